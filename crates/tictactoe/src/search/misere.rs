//! The search under misère rules, where a cell that would make a line is one to keep out of.
//!
//! Nothing can be forced, so there are no threats to follow. The game is a race not to run out
//! of safe cells, and a plain alpha-beta search counts them.

use super::board::{Board, Spot, Threat};
use super::score::{LARGEST_ESTIMATE, WIN, Window};
use super::worker::{PLY, Search};

/// What it is worth to have one safe cell more than the opponent.
const SAFE_CELL: i32 = 40;

/// What it costs to have a cell that would make another one unsafe.
const RISKY_CELL: i32 = 6;

impl Search<'_> {
    /// The score of the position for the mover.
    pub(super) fn misere_score(&mut self, depth: i32, window: Window) -> i32 {
        let mover = self.board.mover();
        let cornered = usize::from(self.board.five_count(mover)) == self.board.free_count();
        if cornered && self.plies_left() > 0 {
            return -self.win_in(1);
        }
        if depth <= 0 {
            return evaluation(self.board);
        }
        let known = self.probe();
        if let Some(known) = known.filter(|known| known.settles(depth, window)) {
            return known.score;
        }
        let start = self.picker.end();
        for spot in self.board.free().iter() {
            let score = match known {
                Some(known) if known.best == spot => i16::MAX.into(),
                _ => order(self.board, spot),
            };
            self.picker.add(spot, score);
        }
        let (mut top, mut best, mut last) = (-WIN, None, i32::MAX);
        while top < window.beta
            && !self.is_stopped()
            && let Some((spot, _)) = self.picker.next(start, &mut last)
        {
            let score = self.score_of(spot, depth - PLY, window.above(top));
            if score > top {
                (top, best) = (score, Some(spot));
            }
        }
        self.picker.drop_from(start);
        self.store(best, top, depth, window);
        top
    }
}

fn evaluation(board: &Board) -> i32 {
    let burden = |side| {
        SAFE_CELL * i32::from(board.five_count(side)) + RISKY_CELL * board.fours(side).len() as i32
    };
    let estimate = burden(board.opponent()) - burden(board.mover()) - board.evaluation() / 16;
    estimate.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
}

/// The ordering score of a move. It prefers cells that build nothing, and leaves the opponent
/// those that it cannot use.
pub(super) fn order(board: &Board, spot: Spot) -> i32 {
    let harm = |side| match board.threat(spot, side) {
        Threat::Five => 1000,
        _ => i32::from(board.profile(spot, side).ordering[0]),
    };
    -4 * harm(board.mover()) - harm(board.opponent())
}
