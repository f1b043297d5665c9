//! What the board's patterns force under the rules in play: legal moves, blocks and forks.
//!
//! Ordinarily a five is stopped only in its own cell, and two are a win. Under renju the one block
//! may be forbidden. Under caro a five can also be stopped by enclosing it, so there may be a choice
//! of blocks, and one move may stop two fives.

use std::iter::repeat;

use super::pattern::{Legality, Threat};
use super::shape::{Gaps, Shape};
use super::spot::{STEPS, Spot, Spots, ones};
use super::state::Board;
use crate::ruleset::Occupant;

/// What the mover must do about the opponent's fives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    /// There are none.
    Unneeded,
    /// One legal move stops them.
    Forced(Spot),
    /// Several moves do.
    Choice,
    /// No legal move does.
    Hopeless,
}

impl Board {
    /// Whether some moves are forbidden to `side`.
    pub(crate) fn is_restricted(&self, side: usize) -> bool {
        self.reader().restricted == Some(side)
    }

    /// Whether a side's marks can spoil a line of the other's from outside it.
    pub(crate) fn has_enclosures(&self) -> bool {
        self.reader().has_enclosures()
    }

    /// Whether the shapes at the free cell `spot` alone show that `side` may play there.
    pub(crate) fn is_plainly_legal(&self, spot: Spot, side: usize) -> bool {
        !self.is_restricted(side) || self.profile(spot, side).legality == Legality::Legal
    }

    /// Whether the mover may play in the free cell `spot`.
    #[inline]
    pub(crate) fn is_legal(&self, spot: Spot) -> bool {
        self.is_plainly_legal(spot, self.mover()) || self.is_allowed_after_all(spot)
    }

    /// Those of the free cells `moves` where the mover may play.
    pub(crate) fn legal(&self, moves: &Spots) -> Spots {
        moves.iter().filter(|&spot| self.is_legal(spot)).collect()
    }

    fn is_allowed_after_all(&self, spot: Spot) -> bool {
        let occupant = |cell| match self.owner(Spot::of(cell)) {
            None => Occupant::Nobody,
            Some(side) if side == self.mover() => Occupant::Own,
            Some(_) => Occupant::Other,
        };
        self.profile(spot, self.mover()).legality == Legality::Doubtful
            && self.ruleset().foul(spot.cell(), &occupant).is_none()
    }

    #[inline]
    pub(crate) fn block(&self) -> Block {
        if self.five_count(self.opponent()) == 0 {
            return Block::Unneeded;
        }
        if !self.has_enclosures() {
            let mut fives = self.threats(self.opponent(), Threat::Five);
            let is_single = self.five_count(self.opponent()) == 1;
            let block = fives
                .next()
                .filter(|&spot| is_single && self.is_legal(spot));
            return block.map_or(Block::Hopeless, Block::Forced);
        }
        let answers = self.answers_to_fives().iter();
        let mut blocks = answers.filter(|&spot| self.is_legal(spot));
        match (blocks.next(), blocks.next()) {
            (None, _) => Block::Hopeless,
            (Some(only), None) => Block::Forced(only),
            (Some(_), Some(_)) => Block::Choice,
        }
    }

    /// The cells where a mark would stop every five of the opponent's, who must have one.
    pub(crate) fn answers_to_fives(&self) -> Spots {
        let mut answers = *self.free();
        for five in self.threats(self.opponent(), Threat::Five) {
            let mut stops = self.stops(five, self.opponent(), 0);
            stops.insert(five);
            answers &= &stops;
        }
        answers
    }

    /// The moves that may save a mover whose opponent is about to fork.
    ///
    /// A fork is stopped only by a mark on its cell, on one of its finishes or, under caro, on a
    /// flank, and a move must stop every fork. Any other move loses in four plies, unless it is a
    /// four, which gains a turn.
    pub(crate) fn answers_to_forks(&self) -> Spots {
        let mut answers = *self.free();
        for fork in self.forks(self.opponent()) {
            let mut stops = self.cells_of(fork, self.opponent(), |line| line.cells | line.flanks);
            stops.insert(fork);
            answers &= &stops;
        }
        answers |= self.fours(self.mover());
        answers
    }

    /// The cells where `side` would make just this threat.
    pub(crate) fn threats(&self, side: usize, threat: Threat) -> impl Iterator<Item = Spot> {
        let fours = self.fours(side).iter();
        fours.filter(move |&spot| self.threat(spot, side) == threat)
    }

    /// Whether `side` may play `spot`, and no one move would then stop all of its fives.
    pub(crate) fn is_fork(&self, spot: Spot, side: usize) -> bool {
        self.threat(spot, side) == Threat::Fork
            && (!self.has_enclosures() || self.stops(spot, side, 1).is_empty())
    }

    pub(crate) fn forks(&self, side: usize) -> impl Iterator<Item = Spot> {
        let fours = self.fours(side).iter();
        fours.filter(move |&spot| self.is_fork(spot, side))
    }

    #[inline]
    pub(crate) fn has_fork(&self, side: usize) -> bool {
        self.fork_count(side) > 0 && (!self.has_enclosures() || self.forks(side).next().is_some())
    }

    /// Whether the opponent is about to fork, as with an open three.
    pub(crate) fn is_threatened(&self) -> bool {
        self.has_fork(self.opponent())
    }

    /// The cells that would finish a line for `side` once it had played `spot`.
    pub(crate) fn finishes(&self, spot: Spot, side: usize) -> Spots {
        self.cells_of(spot, side, |line| line.cells)
    }

    pub(crate) fn could_share_a_line(&self, one: Spot, other: Spot) -> bool {
        let (across, down) = one.distance_to(other);
        let is_in_line = (across == 0) | (down == 0) | (across == down);
        is_in_line && across.max(down) <= self.reader().reach as usize
    }

    /// How far along the lines through `spot` are, for both sides. Unlike a pattern, this counts
    /// lines that lack any number of marks, so it can guide the opening when lines are long.
    pub(crate) fn potential(&self, spot: Spot) -> u64 {
        let weight = |side| -> u64 {
            let lines = self.ways_through(spot, side);
            lines
                .map(|(line, _)| 1u64 << (2 * (25 - line.cells.count_ones())))
                .sum()
        };
        3 * weight(self.mover()) + 2 * weight(self.opponent())
    }

    /// The chosen cells of each line that would lack one mark once `side` had played `spot`.
    fn cells_of(&self, spot: Spot, side: usize, choose: impl Fn(Gaps) -> u64) -> Spots {
        let mut cells = Spots::default();
        for (direction, shapes) in self.shape_bytes(spot).to_le_bytes().into_iter().enumerate() {
            if shapes >> (4 * side) & 15 >= Shape::Four as u8 {
                let lines = self.reader().gaps(self.view(spot, direction), side);
                let lines = lines.filter(|line| line.cells.is_power_of_two());
                for bit in ones(lines.fold(0, |all, line| all | choose(line))) {
                    cells.insert(self.along(spot, STEPS[direction], bit));
                }
            }
        }
        cells
    }

    /// The cells where one mark would stop every line that would lack `marks` once `side` had
    /// played `spot`.
    fn stops(&self, spot: Spot, side: usize, marks: u32) -> Spots {
        let mut stops = *self.free();
        let lines = self.ways_through(spot, side);
        for (line, step) in lines.filter(|(line, _)| line.cells.count_ones() == marks) {
            let last_flank = line.flanks * u64::from(line.flanks.is_power_of_two());
            let cells = ones(line.cells | last_flank).map(|bit| self.along(spot, step, bit));
            stops &= &cells.collect();
        }
        stops
    }

    /// Each way in which `side` could make a line through `spot`, with its direction's step.
    fn ways_through(&self, spot: Spot, side: usize) -> impl Iterator<Item = (Gaps, isize)> {
        let views = (0..4).map(move |direction| (self.view(spot, direction), STEPS[direction]));
        views.flat_map(move |(view, step)| self.reader().gaps(view, side).zip(repeat(step)))
    }

    /// The spot for a bit of a view from `spot`.
    fn along(&self, spot: Spot, step: isize, bit: u32) -> Spot {
        spot.shifted((bit as isize - self.reader().reach as isize) * step)
    }
}
