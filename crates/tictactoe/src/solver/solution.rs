//! What the solver has proved.

use crate::{cell::Cell, value::Value};

/// A proved value, and a move that keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) value: Value,
    pub(super) best_move: Option<Cell>,
}

/// What was proved of a position and of each of its moves before `watch` said stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveValues {
    pub(super) solution: Option<Solution>,
    pub(super) moves: Vec<(Cell, Option<Value>)>,
}

impl Solution {
    /// The result of perfect play for the side to move.
    pub const fn value(self) -> Value {
        self.value
    }

    /// A move that keeps that value; `None` only if the game is over.
    pub const fn best_move(self) -> Option<Cell> {
        self.best_move
    }
}

impl MoveValues {
    /// The position's own solution, if it was found.
    pub const fn solution(&self) -> Option<Solution> {
        self.solution
    }

    /// Each legal move in the order of their numbers, with its value for the side that plays it
    /// if that was found.
    pub fn moves(&self) -> &[(Cell, Option<Value>)] {
        &self.moves
    }

    /// Whether the position and all its moves were proved.
    pub fn is_finished(&self) -> bool {
        self.solution.is_some() && self.moves.iter().all(|(_, value)| value.is_some())
    }
}
