//! A position as the solver sees it, and its key in the table.

use super::board::Board;
use super::cells::Cells;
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
    /// Whether the defender's lines count. If not, it can only block.
    pub(super) armed: bool,
}

/// A whole node, not a hash of one, so two different nodes can never be confused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key<const W: usize> {
    /// The cells that each side holds or could still take.
    open_to: [Cells<W>; 2],
    attacker_moves: bool,
    armed: bool,
}

/// The key that a node shares with its mirror images, and the symmetry that leads to it.
pub(super) struct Place<const W: usize> {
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
            armed: true,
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

    pub(super) fn place(&self, board: &Board<W>) -> Place<W> {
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
            armed: self.armed,
        };
        Place {
            key,
            symmetry: chosen,
        }
    }
}

impl<const W: usize> Key<W> {
    /// Says only where to look in the table.
    pub(super) fn hash(&self) -> u64 {
        let seed = 1 + u64::from(self.attacker_moves) + 2 * u64::from(self.armed);
        let words = self.open_to.iter().flat_map(|cells| cells.words());
        words.fold(seed, |hash, word| mixed(mixed(hash) ^ word))
    }
}

pub(super) fn mixed(word: u64) -> u64 {
    let product = u128::from(word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
