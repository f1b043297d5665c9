//! A position under search: making and taking back moves, and what is known of each cell.

use fearless_simd::{Level, dispatch};

use super::line::{Line, LineCache, lines_through};
use super::pattern::{Pattern, Profile, Profiles, Threat};
use super::shape::{Shape, ShapeReader, View};
use super::spot::{STEPS, Spot, Spots};
use super::weights::{TEMPO, VALUE_SCALE};
use crate::{position::Position, ruleset::Ruleset};

/// Sixty-four well-mixed bits for each number (SplitMix64).
pub(crate) fn splitmix64(number: u64) -> u64 {
    let bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Sums over the free cells, by side. A move saves a copy, which is how it is taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    /// The cells whose threat is a four or more.
    fours: [Spots; 2],
    forks: [u16; 2],
    fives: [u16; 2],
    /// The evaluation for each side, were it that side's turn.
    value: [i32; 2],
}

impl Totals {
    /// Accounts for a change in what `side` threatens at `spot`.
    #[inline(always)]
    fn replace_threat(&mut self, spot: Spot, side: usize, [old, new]: [Threat; 2]) {
        self.fours[side].set(spot, new != Threat::None);
        self.forks[side] += u16::from(new == Threat::Fork);
        self.forks[side] -= u16::from(old == Threat::Fork);
        self.fives[side] += u16::from(new == Threat::Five);
        self.fives[side] -= u16::from(old == Threat::Five);
    }
}

/// What it takes to undo a move.
struct Played {
    spot: Spot,
    side: usize,
    key: u64,
    totals: Totals,
    /// The lines through `spot`, as they were.
    lines: [Line; 4],
}

/// A position under search. The sides are 0 for X and 1 for O.
pub(crate) struct Board {
    /// A move copies much, which goes quicker on wide vectors.
    vectors: Level,
    cache: LineCache,
    ruleset: Ruleset,
    profiles: [&'static Profiles; 2],
    cells: Spots,
    free: Spots,
    free_count: usize,
    /// By direction and number.
    lines: [[Line; 64]; 4],
    totals: Totals,
    /// What an average cell of the empty board gives the mover. With lines shorter than five,
    /// even that has twos and threes, and the evaluation would grow with the size of the board.
    bias: i32,
    keeps_value: bool,
    mover: usize,
    key: u64,
    played: Vec<Played>,
}

impl Board {
    /// An empty board, whose tables keep within `memory` bytes.
    pub(crate) fn new(ruleset: Ruleset, memory: usize) -> Self {
        let cache = LineCache::new(ruleset, memory);
        let mut board = Self {
            profiles: [0, 1].map(|side| Profiles::shared(cache.reader.restricted == Some(side))),
            vectors: Level::new(),
            cache,
            ruleset,
            cells: ruleset.rules().cells().map(Spot::of).collect(),
            free: Spots::default(),
            free_count: 0,
            lines: [[Line::OUTSIDE; 64]; 4],
            totals: Totals::default(),
            bias: 0,
            keeps_value: true,
            mover: 0,
            key: 0,
            played: Vec::new(),
        };
        board.fill(|_| None, 0);
        board.bias = board.totals.value[0] / board.free_count as i32;
        board
    }

    pub(crate) fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The bytes that its tables may come to fill.
    pub(crate) fn memory(&self) -> usize {
        self.cache.memory()
    }

    pub(super) fn reader(&self) -> &ShapeReader {
        &self.cache.reader
    }

    /// Replaces the position with another under the same rules. Unless it `keeps_value`, moves are
    /// quicker and `evaluation` means nothing.
    pub(crate) fn set_up(&mut self, position: &Position, keeps_value: bool) {
        self.keeps_value = keeps_value;
        let owner = |spot: Spot| position.at(spot.cell()).map(|mark| mark as usize);
        self.fill(owner, position.turn() as usize);
    }

    fn fill(&mut self, owner: impl Fn(Spot) -> Option<usize>, mover: usize) {
        self.lines = [[Line::OUTSIDE; 64]; 4];
        let is_free = |&spot: &Spot| owner(spot).is_none();
        self.free = self.cells.iter().filter(is_free).collect();
        self.free_count = self.free.len();
        (self.mover, self.key, self.totals) = (mover, 0, Totals::default());
        self.played.clear();
        for spot in self.cells.iter() {
            let owner = owner(spot);
            self.key ^= owner.map_or(0, |side| Self::zobrist_key(spot, side));
            for (direction, (number, place)) in lines_through(spot).into_iter().enumerate() {
                for (side, marks) in self.lines[direction][number].marks.iter_mut().enumerate() {
                    *marks ^= u32::from(owner != Some(side)) << place;
                }
            }
        }
        for line in self.lines.as_flattened_mut() {
            *line = *self.cache.line(line.marks);
        }
        for spot in self.free.iter() {
            for side in 0..2 {
                self.replace(spot, side, None, Some(self.pattern(spot, side)));
            }
        }
    }

    fn zobrist_key(spot: Spot, side: usize) -> u64 {
        splitmix64((2 * spot.index() + side) as u64)
    }

    pub(super) fn view(&self, spot: Spot, direction: usize) -> View {
        let (number, place) = lines_through(spot)[direction];
        self.lines[direction][number].view(place, self.reader().reach)
    }

    /// A byte of `Line::shapes` for each direction through the free cell `spot`.
    #[inline(always)]
    pub(super) fn shape_bytes(&self, spot: Spot) -> u32 {
        let lines = lines_through(spot);
        u32::from_le_bytes(std::array::from_fn(|direction| {
            let (number, place) = lines[direction];
            self.lines[direction][number].shapes[place as usize % 32]
        }))
    }

    /// Puts the mover's mark on the free cell `spot`.
    pub(crate) fn play(&mut self, spot: Spot) {
        dispatch!(self.vectors, _ => self.put(spot));
    }

    #[inline(always)]
    fn put(&mut self, spot: Spot) {
        let lines = lines_through(spot);
        let old = |direction: usize| self.lines[direction][lines[direction].0];
        self.played.push(Played {
            spot,
            side: self.mover,
            key: self.key,
            totals: self.totals,
            lines: [old(0), old(1), old(2), old(3)],
        });
        let shapes = self.shape_bytes(spot);
        // For each side, the places of the four lines whose patterns need a new look.
        let mut notable = [0u128; 2];
        self.mark::<0>(lines, &mut notable);
        self.mark::<1>(lines, &mut notable);
        self.mark::<2>(lines, &mut notable);
        self.mark::<3>(lines, &mut notable);
        for (side, mut notable) in notable.into_iter().enumerate() {
            self.replace(spot, side, Some(Pattern::of(shapes, side)), None);
            while notable != 0 {
                let bit = notable.trailing_zeros() as usize;
                notable &= notable - 1;
                let (direction, place) = (bit / 32, bit % 32);
                let steps = place as isize - lines[direction].1 as isize;
                let other = spot.shifted(steps * STEPS[direction]);
                let (after, shift) = (self.shape_bytes(other), 8 * direction);
                let byte = self.played[self.played.len() - 1].lines[direction].shapes[place];
                let before = after & !(0xff << shift) | u32::from(byte) << shift;
                let pattern = |shapes| Some(Pattern::of(shapes, side));
                self.replace(other, side, pattern(before), pattern(after));
            }
        }
        self.key ^= Self::zobrist_key(spot, self.mover);
        self.free.set(spot, false);
        self.free_count -= 1;
        self.pass();
    }

    /// Adds the mover's mark to one of its `lines`, and that line's notable places to the rest.
    #[inline(always)]
    fn mark<const DIRECTION: usize>(&mut self, lines: [(usize, u32); 4], notable: &mut [u128; 2]) {
        let (number, place) = lines[DIRECTION];
        let old = &mut self.lines[DIRECTION][number];
        let marks = |side| old.marks[side] | u32::from(side == self.mover) << place;
        let new = self.cache.line([marks(0), marks(1)]);
        let places = match self.keeps_value {
            true => [old.changes(new); 2],
            false => [0, 1].map(|side| old.forcing[side] | new.forcing[side]),
        };
        for (notable, places) in notable.iter_mut().zip(places) {
            *notable |= u128::from(places & new.free()) << (32 * DIRECTION);
        }
        *old = *new;
    }

    /// Accounts for a change in one side's pattern at `spot`. A cell that is taken has none.
    #[inline(always)]
    fn replace(&mut self, spot: Spot, side: usize, old: Option<Pattern>, new: Option<Pattern>) {
        let (profiles, totals) = (self.profiles[side], &mut self.totals);
        let threat = |it: Option<_>| it.map_or(Threat::None, |it| profiles.threat(it));
        totals.replace_threat(spot, side, [threat(old), threat(new)]);
        if self.keeps_value {
            let value = |it: Option<_>| it.map_or([0; 2], |it| profiles.get(it).value);
            let (old, new) = (value(old), value(new));
            totals.value[side] += i32::from(new[0] - old[0]);
            totals.value[side ^ 1] -= i32::from(new[1] - old[1]);
        }
    }

    /// Takes back the last move.
    pub(crate) fn undo(&mut self) {
        dispatch!(self.vectors, _ => if let Some(last) = self.played.last() {
            for (direction, (number, _)) in lines_through(last.spot).into_iter().enumerate() {
                self.lines[direction][number] = last.lines[direction];
            }
            (self.totals, self.key, self.mover) = (last.totals, last.key, last.side);
            self.free.insert(last.spot);
            self.free_count += 1;
            self.played.pop();
        });
    }

    /// Hands the turn over without a move. A second pass takes it back.
    pub(crate) fn pass(&mut self) {
        self.mover ^= 1;
    }

    pub(crate) fn mover(&self) -> usize {
        self.mover
    }

    pub(crate) fn opponent(&self) -> usize {
        self.mover ^ 1
    }

    /// The moves played since the position was set up.
    pub(crate) fn ply(&self) -> i32 {
        self.played.len() as i32
    }

    /// The move that was played at `ply`, and its side.
    pub(crate) fn move_at(&self, ply: usize) -> (Spot, usize) {
        (self.played[ply].spot, self.played[ply].side)
    }

    /// A hash of the marks as they were after so many of those moves.
    pub(crate) fn marks_after(&self, plies: usize) -> u64 {
        self.played.get(plies).map_or(self.key, |next| next.key)
    }

    /// The last of those moves, or the one that came `back` plies before it.
    pub(crate) fn earlier_move(&self, back: usize) -> Option<Spot> {
        self.played.iter().nth_back(back).map(|played| played.spot)
    }

    /// A hash of the marks and the turn.
    pub(crate) fn key(&self) -> u64 {
        if self.mover == 0 { self.key } else { !self.key }
    }

    /// What that would be once the mover had played `spot`.
    pub(crate) fn key_after(&self, spot: Spot) -> u64 {
        !self.key() ^ Self::zobrist_key(spot, self.mover)
    }

    pub(crate) fn owner(&self, spot: Spot) -> Option<usize> {
        let row = self.lines[0][spot.row()].marks;
        (0..2).find(|&side| row[side] >> spot.column() & 1 == 1)
    }

    pub(crate) fn free(&self) -> &Spots {
        &self.free
    }

    pub(crate) fn free_count(&self) -> usize {
        self.free_count
    }

    /// The free cells within two steps of a mark.
    pub(crate) fn near(&self) -> Spots {
        let mut near = self.cells.without(&self.free).grown().grown();
        near &= &self.free;
        near
    }

    /// The pair tables' evaluation of the position, for the mover.
    pub(crate) fn evaluation(&self) -> i32 {
        (self.totals.value[self.mover] + TEMPO - self.bias * self.free_count as i32) / VALUE_SCALE
    }

    fn pattern(&self, spot: Spot, side: usize) -> Pattern {
        Pattern::of(self.shape_bytes(spot), side)
    }

    /// What a mark of `side`'s at `spot` would make in each direction, weakest first.
    pub(crate) fn shapes(&self, spot: Spot, side: usize) -> [Shape; 4] {
        self.pattern(spot, side).shapes()
    }

    pub(crate) fn profile(&self, spot: Spot, side: usize) -> &'static Profile {
        self.profiles[side].get(self.pattern(spot, side))
    }

    pub(crate) fn threat(&self, spot: Spot, side: usize) -> Threat {
        self.profiles[side].threat(self.pattern(spot, side))
    }

    /// The cells where `side` would make a four, a fork or a five.
    pub(crate) fn fours(&self, side: usize) -> &Spots {
        &self.totals.fours[side]
    }

    pub(crate) fn fork_count(&self, side: usize) -> u16 {
        self.totals.forks[side]
    }

    pub(crate) fn five_count(&self, side: usize) -> u16 {
        self.totals.fives[side]
    }
}
