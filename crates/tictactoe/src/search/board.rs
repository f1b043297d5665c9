//! The search's own board: marks by line, and the patterns of every free cell, kept up move by move.

use super::pattern::{Pattern, Profile, Profiles, Threat};
use super::shape::{Reader, View};
use super::spot::{MAX_SIDE, SPOTS, STRIDE, Spot, Spots, ones};
use super::weights::{TEMPO, WORTH_SCALE};

/// How a spot's index changes with a step along each direction.
const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, 1 - STRIDE as isize];

/// For each direction, the number of the line through `spot` and the spot's place on it.
fn lines_through(spot: Spot) -> [(usize, u32); 4] {
    let (column, row) = (spot.column(), spot.row());
    [
        (row, column),
        (column, row),
        (column + MAX_SIDE - row, column),
        (column + row, column),
    ]
    .map(|(line, place)| (line % 64, place as u32))
}

/// Sixty-four well-mixed bits for each number (the SplitMix64 finaliser).
pub(super) fn mixed(number: u64) -> u64 {
    let bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Sums over the free cells, by side. A move saves a copy, which is how it is taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Tally {
    /// The cells whose threat is a four or more.
    fours: [Spots; 2],
    forks: [u16; 2],
    fives: [u16; 2],
    /// The estimate for each side, were it that side's turn.
    worth: [i32; 2],
}

impl Tally {
    /// Accounts for a change in one side's pattern at `spot`.
    #[inline]
    fn replace(&mut self, spot: Spot, side: usize, old: &Profile, new: &Profile) {
        self.worth[side] += i32::from(new.worth[0] - old.worth[0]);
        self.worth[side ^ 1] -= i32::from(new.worth[1] - old.worth[1]);
        if old.threat != new.threat {
            self.fours[side].set(spot, new.threat != Threat::None);
            self.forks[side] += u16::from(new.threat == Threat::Fork);
            self.forks[side] -= u16::from(old.threat == Threat::Fork);
            self.fives[side] += u16::from(new.threat == Threat::Five);
            self.fives[side] -= u16::from(old.threat == Threat::Five);
        }
    }
}

/// What it takes to undo a move.
struct Played {
    spot: Spot,
    tally: Tally,
    changes: usize,
}

/// A position under search. The sides are 0 and 1.
pub(super) struct Board {
    reader: Reader,
    profiles: &'static Profiles,
    cells: Spots,
    free: Spots,
    free_count: usize,
    /// By direction and line, each side's marks; the bits beyond the edge are set for both.
    lines: [[[u64; 2]; 64]; 4],
    /// For each free cell, a byte of `Reader::shapes` a direction. A taken cell keeps its last.
    shapes: [u32; SPOTS],
    tally: Tally,
    /// What an average cell of the empty board gives the mover. With lines shorter than five,
    /// even that has twos and threes, and the estimate would grow with the size of the board.
    bias: i32,
    mover: usize,
    key: u64,
    played: Vec<Played>,
    /// The earlier `shapes` of each cell that the moves in `played` changed.
    changes: Vec<(Spot, u32)>,
}

impl Board {
    pub(super) fn new(width: usize, height: usize, reader: Reader) -> Self {
        let row = |row| (0..width).map(move |column| Spot::new(column, row));
        let mut board = Self {
            reader,
            profiles: Profiles::shared(),
            cells: (0..height).flat_map(row).collect(),
            free: Spots::default(),
            free_count: 0,
            lines: [[[0; 2]; 64]; 4],
            shapes: [0; SPOTS],
            tally: Tally::default(),
            bias: 0,
            mover: 0,
            key: 0,
            played: Vec::new(),
            changes: Vec::new(),
        };
        board.set_up(|_| None, 0);
        board.bias = board.tally.worth[0] / board.free_count as i32;
        board
    }

    /// Replaces the position with the one in which `owner` says who has each cell.
    pub(super) fn set_up(&mut self, owner: impl Fn(Spot) -> Option<usize>, mover: usize) {
        self.lines = [[[u64::MAX; 2]; 64]; 4];
        (self.free, self.free_count) = (self.cells, self.cells.len());
        (self.mover, self.key, self.tally) = (mover, 0, Tally::default());
        self.played.clear();
        self.changes.clear();
        for spot in self.cells.iter() {
            self.toggle(spot, 0);
            self.toggle(spot, 1);
            self.key ^= Self::mark_key(spot, 0) ^ Self::mark_key(spot, 1);
            if let Some(side) = owner(spot) {
                self.toggle(spot, side);
                self.free.set(spot, false);
                self.free_count -= 1;
            }
        }
        for spot in self.free.iter() {
            let shapes = self.views(spot).map(|view| self.reader.shapes(view));
            self.shapes[spot.index()] = u32::from_le_bytes(shapes);
            for side in 0..2 {
                self.tally
                    .replace(spot, side, &Profile::default(), self.profile(spot, side));
            }
        }
    }

    fn mark_key(spot: Spot, side: usize) -> u64 {
        mixed((2 * spot.index() + side) as u64)
    }

    fn toggle(&mut self, spot: Spot, side: usize) {
        for (direction, (line, place)) in lines_through(spot).into_iter().enumerate() {
            self.lines[direction][line][side] ^= 1 << place;
        }
        self.key ^= Self::mark_key(spot, side);
    }

    fn views(&self, spot: Spot) -> [View; 4] {
        let lines = lines_through(spot);
        std::array::from_fn(|direction| {
            let (line, place) = lines[direction];
            self.reader.view(self.lines[direction][line], place)
        })
    }

    /// Puts the mover's mark on the free cell `spot`.
    pub(super) fn play(&mut self, spot: Spot) {
        self.played.push(Played {
            spot,
            tally: self.tally,
            changes: self.changes.len(),
        });
        for side in 0..2 {
            self.tally
                .replace(spot, side, self.profile(spot, side), &Profile::default());
        }
        self.toggle(spot, self.mover);
        self.free.set(spot, false);
        self.free_count -= 1;
        self.pass();
        for (direction, (line, place)) in lines_through(spot).into_iter().enumerate() {
            self.reread(spot, direction, self.lines[direction][line], place);
        }
    }

    /// Brings up to date the free cells that can see `spot`, which is at `place` on `line`.
    #[inline]
    fn reread(&mut self, spot: Spot, direction: usize, line: [u64; 2], place: u32) {
        let [free, _] = self.reader.view([!(line[0] | line[1]), 0], place);
        for bit in ones(free) {
            let offset = bit as i32 - self.reader.reach() as i32;
            let other = spot.shifted(offset as isize * STEPS[direction]);
            let view = self.reader.view(line, place.wrapping_add_signed(offset));
            let shapes = u32::from(self.reader.shapes(view));
            let old = self.shapes[other.index()];
            let new = old & !(0xff << (8 * direction)) | shapes << (8 * direction);
            self.shapes[other.index()] = new;
            self.changes.push((other, old));
            for side in 0..2 {
                let [old, new] = [old, new].map(|all| self.profiles.get(Pattern::of(all, side)));
                self.tally.replace(other, side, old, new);
            }
        }
    }

    /// Takes back the last move.
    pub(super) fn undo(&mut self) {
        let Some(last) = self.played.last() else {
            return;
        };
        let spot = last.spot;
        self.tally = last.tally;
        for (other, shapes) in self.changes.drain(last.changes..) {
            self.shapes[other.index()] = shapes;
        }
        self.played.pop();
        self.pass();
        self.toggle(spot, self.mover);
        self.free.insert(spot);
        self.free_count += 1;
    }

    /// Hands the turn over without a move. A second pass takes it back.
    pub(super) fn pass(&mut self) {
        self.mover ^= 1;
    }

    pub(super) fn mover(&self) -> usize {
        self.mover
    }

    pub(super) fn waiter(&self) -> usize {
        self.mover ^ 1
    }

    /// The moves played since the position was set up.
    pub(super) fn ply(&self) -> i32 {
        self.played.len() as i32
    }

    pub(super) fn movers_last_move(&self) -> Option<Spot> {
        self.played.iter().nth_back(1).map(|played| played.spot)
    }

    /// A hash of the marks and the turn.
    pub(super) fn key(&self) -> u64 {
        if self.mover == 0 { self.key } else { !self.key }
    }

    pub(super) fn free(&self) -> &Spots {
        &self.free
    }

    pub(super) fn free_count(&self) -> usize {
        self.free_count
    }

    /// The free cells within two steps of a mark.
    pub(super) fn near(&self) -> Spots {
        let mut near = self.cells.without(&self.free).grown().grown();
        near &= &self.free;
        near
    }

    /// The middle cell and its neighbours, if no mark has been made.
    pub(super) fn openings(&self) -> Spots {
        let middle = self.cells.iter().last().filter(|_| self.free == self.cells);
        let middle = middle.map(|corner| Spot::new(corner.column() / 2, corner.row() / 2));
        Spots::from_iter(middle).grown()
    }

    /// The patterns' estimate of the position, for the mover.
    pub(super) fn worth(&self) -> i32 {
        (self.tally.worth[self.mover] + TEMPO - self.bias * self.free_count as i32) / WORTH_SCALE
    }

    pub(super) fn pattern(&self, spot: Spot, side: usize) -> Pattern {
        Pattern::of(self.shapes[spot.index()], side)
    }

    pub(super) fn profile(&self, spot: Spot, side: usize) -> &'static Profile {
        self.profiles.get(self.pattern(spot, side))
    }

    pub(super) fn threat(&self, spot: Spot, side: usize) -> Threat {
        self.profile(spot, side).threat
    }

    /// The cells where `side` would make a four, a fork or a five.
    pub(super) fn fours(&self, side: usize) -> &Spots {
        &self.tally.fours[side]
    }

    pub(super) fn fork_count(&self, side: usize) -> u16 {
        self.tally.forks[side]
    }

    pub(super) fn five_count(&self, side: usize) -> u16 {
        self.tally.fives[side]
    }

    /// Whether the waiter is about to fork, as with an open three.
    pub(super) fn is_threatened(&self) -> bool {
        self.fork_count(self.waiter()) > 0
    }

    pub(super) fn could_share_a_line(&self, one: Spot, other: Spot) -> bool {
        one.steps_to(other)
            .is_some_and(|steps| steps <= self.reader.reach() as usize)
    }

    /// The cells where `side` would make just this threat.
    pub(super) fn threats(&self, side: usize, threat: Threat) -> impl Iterator<Item = Spot> {
        self.fours(side)
            .iter()
            .filter(move |&spot| self.threat(spot, side) == threat)
    }

    /// The cells that would finish a line for `side` once it had played `spot`.
    pub(super) fn finishes(&self, spot: Spot, side: usize) -> Spots {
        let mut finishes = Spots::default();
        for (view, step) in self.views(spot).into_iter().zip(STEPS) {
            for gap in self
                .reader
                .gaps(view, side)
                .filter(|gap| gap.is_power_of_two())
            {
                let offset = gap.trailing_zeros() as isize - self.reader.reach() as isize;
                finishes.insert(spot.shifted(offset * step));
            }
        }
        finishes
    }

    /// How far along the lines through `spot` are, for both sides. Unlike a pattern, this counts
    /// lines that lack any number of marks, so it can guide the opening when lines are long.
    pub(super) fn promise(&self, spot: Spot) -> u64 {
        let gaps = |view, side| self.reader.gaps(view, side).map(move |gap| (gap, side));
        let lines = self
            .views(spot)
            .into_iter()
            .flat_map(|view| gaps(view, 0).chain(gaps(view, 1)));
        lines
            .map(|(gap, side)| (2 + u64::from(side == self.mover)) << (2 * (25 - gap.count_ones())))
            .sum()
    }
}
