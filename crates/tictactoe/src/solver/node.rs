//! A position as the solver sees it, and its key in the table.

use super::board::{Board, Symmetry};
use super::cells::Cells;
use crate::{mark::Mark, position::Position, ruleset::Property};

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
    /// The attacker's win counts only if it leaves so many cells free. It is below 32.
    pub(super) spare: u8,
}

/// A whole node, not a hash of one, so two different nodes can never be confused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key<const W: usize> {
    /// The cells that each side holds or could still take.
    open_to: [Cells<W>; 2],
    /// The rest of the node, as bits.
    question: u8,
}

impl<const W: usize> Node<W> {
    pub(super) fn new(position: &Position, attacker: Mark, spare: u8) -> Self {
        let holding = |mark| {
            let cells = 0..position.marks().len();
            cells.filter(|&at| position.marks()[at] == mark).collect()
        };
        Self {
            attacker: holding(Some(attacker)),
            defender: holding(Some(attacker.other())),
            free: holding(None),
            attacker_moves: position.to_move() == Some(attacker),
            maker_breaker: false,
            attacker_restricted: position.ruleset().restricted() == Some(attacker),
            spare,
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

    /// Whether a win of the attacker's would still count if it took so many more plies.
    pub(super) fn is_in_time(&self, plies: usize) -> bool {
        self.spare == 0 || self.free.len() >= plies + usize::from(self.spare)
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

    /// The key that it shares with its mirror images, and the symmetry that leads to that.
    pub(super) fn canonical<'a>(&self, board: &'a Board<W>) -> (Key<W>, &'a Symmetry<W>) {
        let own = [self.attacker | self.free, self.defender | self.free];
        let (mut open_to, mut chosen) = (own, &board.symmetries[0]);
        for symmetry in &board.symmetries[1..] {
            let first = symmetry.of(own[0]);
            if first <= open_to[0] {
                let image = [first, symmetry.of(own[1])];
                if image < open_to {
                    (open_to, chosen) = (image, symmetry);
                }
            }
        }
        let question = u8::from(self.attacker_moves)
            | u8::from(!self.maker_breaker) << 1
            | u8::from(self.attacker_restricted) << 2
            | self.spare << 3;
        (Key { open_to, question }, chosen)
    }
}

impl<const W: usize> Key<W> {
    /// Says only where to look in the table.
    pub(super) fn hash(&self) -> u64 {
        let seed = 1 + u64::from(self.question);
        let words = self.open_to.iter().flat_map(|cells| cells.words());
        words.fold(seed, |hash, word| mixed(mixed(hash) ^ word))
    }
}

pub(super) fn mixed(word: u64) -> u64 {
    let product = u128::from(word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
