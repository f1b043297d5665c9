//! Lines: the four cells on either hand of a cell in one direction, as one number.
//!
//! Each hand is a number in base 3, nearest cell first (0 free, 1 X, 2 O), after an offset for how
//! many of its cells are on the board. So a new mark changes a line by one addition.

use crate::search::board::{Board, SPOTS, STEPS, Spot};
use crate::size::Size;

/// The cells on one hand.
pub(super) const REACH: usize = 4;

/// Where the hands with 0 to 4 cells on the board start, and where they end.
const HAND_OFFSETS: [usize; REACH + 2] = [0, 1, 4, 13, 40, 121];
const HANDS: usize = HAND_OFFSETS[REACH + 1];

/// How many lines there are. Diagonals are told apart from rows and columns.
pub const COUNT: usize = 2 * HANDS * HANDS;

/// How many inputs the mapping has: see [`inputs`].
pub const INPUTS: usize = 3 * 256 + 2;

/// Columns and rows for a step in each direction, in the order of `STEPS`.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The lines through `spot` on an empty board.
fn empty(size: Size, spot: Spot) -> [u16; 4] {
    DIRECTIONS.map(|(right, up)| {
        let room = |step, place: usize, length: usize| match step {
            ..0 => place,
            0 => REACH,
            1.. => length - 1 - place,
        };
        let hand = |sign: isize| {
            let across = room(sign * right, spot.column(), size.width());
            let down = room(sign * up, spot.row(), size.height());
            HAND_OFFSETS[across.min(down).min(REACH)]
        };
        let (before, after) = (hand(-1), hand(1));
        (usize::from(right * up != 0) * HANDS * HANDS + after * HANDS + before) as u16
    })
}

/// The lines through each spot of a board.
pub(crate) fn of_board(board: &Board) -> Box<[[u16; 4]; SPOTS]> {
    let rules = board.ruleset().rules();
    let mut lines = Box::new([[0u16; 4]; SPOTS]);
    for spot in rules.cells().map(Spot::of) {
        let empty = empty(rules.size(), spot);
        for (line, empty) in lines[spot.index()].iter_mut().zip(empty) {
            *line = line.wrapping_add(empty);
        }
        let Some(side) = board.owner(spot) else {
            continue;
        };
        for (n, (offset, added)) in NEIGHBOURS.into_iter().enumerate() {
            let line = &mut lines[spot.shifted(offset).index()][n / 8];
            *line = line.wrapping_add(added << side);
        }
    }
    lines
}

/// The cells that have a spot on a line of theirs, eight for each direction: how far the index of
/// each is from the spot's, and what a mark of X's adds to that line. One of O's adds twice as much.
pub(super) const NEIGHBOURS: [(isize, u16); 8 * REACH] = {
    let (mut all, mut n) = ([(0, 0); _], 0);
    while n < all.len() {
        let (offset, place) = (STEPS[n / 8] * (n as isize % 4 + 1), 3u16.pow(n as u32 % 4));
        all[n] = [(offset, place), (-offset, place * HANDS as u16)][n / 4 % 2];
        n += 1;
    }
    all
};

/// The inputs that a line sets as `side` sees it, or `None` if it holds no mark.
///
/// There is one for what each of the five ways to make five through the middle holds, and one for
/// being a diagonal or not. A line and its mirror image set the same.
pub fn inputs(line: usize, side: usize) -> Option<[usize; 6]> {
    const EDGE: usize = 3;
    let hand = |hand: usize| -> [usize; REACH] {
        let on_board = HAND_OFFSETS.partition_point(|&offset| offset <= hand) - 1;
        let digits = hand - HAND_OFFSETS[on_board];
        std::array::from_fn(|n| match digits / [1, 3, 9, 27][n] % 3 {
            _ if n >= on_board => EDGE,
            0 => 0,
            mark => 1 + ((mark - 1) ^ side),
        })
    };
    let [a, b] = [line % HANDS, line / HANDS % HANDS].map(hand);
    let code = |cells: [usize; 4]| cells.iter().fold(0, |code, cell| 4 * code + cell);
    let lopsided = |a: [usize; 4], b: [usize; 4]| 256 + code([a[2], a[1], a[0], b[0]]);
    let middle = |a: [usize; 4], b: [usize; 4]| 512 + code([a[1], a[0], b[0], b[1]]);
    a.iter().chain(&b).any(|cell| cell % EDGE != 0).then(|| {
        [
            code(a),
            code(b),
            lopsided(a, b),
            lopsided(b, a),
            middle(a, b).min(middle(b, a)),
            768 + line / (HANDS * HANDS),
        ]
    })
}
