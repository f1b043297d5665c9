//! A position as the solver sees it, and its key in the table.

use super::board::Board;
use super::cells::Cells;
use crate::ruleset::Property;
use crate::{Mark, Position};

/// Stands for the question "can the attacker force a win from here?".
///
/// A cell in none of the three sets no longer matters, and blocks every line through it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<const W: usize> {
    pub(super) attacker: Cells<W>,
    pub(super) defender: Cells<W>,
    pub(super) free: Cells<W>,
    pub(super) attacker_moves: bool,
    /// Whether this is the Maker-Breaker game, in which the defender's lines do not count.
    pub(super) maker_breaker: bool,
    /// Whether the attacker is the side with forbidden moves. If the rules have such a side and
    /// this is false, the defender is.
    pub(super) attacker_restricted: bool,
}

/// A whole node, not a hash of one, so two different nodes can never be confused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key<const W: usize> {
    /// The cells that each side holds or could still take.
    open_to: [Cells<W>; 2],
    attacker_moves: bool,
    maker_breaker: bool,
    attacker_restricted: bool,
}

/// The key that a node shares with its mirror images, and the symmetry that leads to it.
pub(super) struct Canonical<const W: usize> {
    pub(super) key: Key<W>,
    pub(super) symmetry: usize,
}

impl<const W: usize> Node<W> {
    pub(super) fn new(position: &Position, attacker: Mark) -> Self {
        let holding = |mark| {
            let marks = position.marks().iter().enumerate();
            marks
                .filter(|(_, held)| **held == mark)
                .map(|(index, _)| index)
                .collect()
        };
        Self {
            attacker: holding(Some(attacker)),
            defender: holding(Some(attacker.other())),
            free: holding(None),
            attacker_moves: position.to_move() == Some(attacker),
            maker_breaker: false,
            attacker_restricted: position.ruleset().restricted() == Some(attacker),
        }
    }

    pub(super) fn after(mut self, cell: usize) -> Self {
        let cell = Cells::only(cell);
        if self.attacker_moves {
            self.attacker |= cell;
        } else {
            self.defender |= cell;
        }
        self.free -= cell;
        self.attacker_moves = !self.attacker_moves;
        self
    }

    /// What belongs to the side to move, and what to the other.
    pub(super) fn mover_first<T>(&self, attacker: T, defender: T) -> (T, T) {
        match self.attacker_moves {
            true => (attacker, defender),
            false => (defender, attacker),
        }
    }

    pub(super) fn restricts_defender(&self, board: &Board<W>) -> bool {
        board.ruleset.restricted().is_some() && !self.attacker_restricted
    }

    /// Whether the defender holds if it keeps the attacker from filling a line, and may play
    /// anywhere to do so.
    pub(super) fn blocking_holds(&self, board: &Board<W>) -> bool {
        board.ruleset.has(Property::BlockingHolds) && !self.restricts_defender(board)
    }

    pub(super) fn canonical(&self, board: &Board<W>) -> Canonical<W> {
        let own = [self.attacker | self.free, self.defender | self.free];
        let (mut open_to, mut chosen) = (own, 0);
        for (index, symmetry) in board.symmetries.iter().enumerate().skip(1) {
            let first = symmetry.of(own[0]);
            if first <= open_to[0] {
                let image = [first, symmetry.of(own[1])];
                if image < open_to {
                    (open_to, chosen) = (image, index);
                }
            }
        }
        let key = Key {
            open_to,
            attacker_moves: self.attacker_moves,
            maker_breaker: self.maker_breaker,
            attacker_restricted: self.attacker_restricted,
        };
        Canonical {
            key,
            symmetry: chosen,
        }
    }
}

impl<const W: usize> Key<W> {
    /// Says only where to look in the table.
    pub(super) fn hash(&self) -> u64 {
        let seed = 1 + u64::from(self.attacker_moves) + 2 * u64::from(!self.maker_breaker);
        let words = self.open_to.iter().flat_map(|cells| cells.words());
        words.fold(seed, |hash, word| mixed(mixed(hash) ^ word))
    }
}

pub(super) fn mixed(word: u64) -> u64 {
    let product = u128::from(word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
