//! The threat solver's share of a search on an open board.
//!
//! It finds long wins by threats, and those that end on a forbidden cell, far sooner than the search
//! does. It takes a turn after each of the search's iterations.

use crate::Position;
use crate::budget::Budget;
use crate::search::{Attack, Engine, ThreatSolver};
use crate::solver::is_solvable;

/// A shorter turn is not worth setting up.
const SHORTEST_TURN: u64 = 500;

/// What a search is for, as the search's nodes for each of the threat solver's.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// Only the move matters, and the search seldom misses a win for long.
    Play = 32,
    /// A proof is an answer in itself.
    Study = 2,
}

pub(super) struct Hunt<'a> {
    solver: &'a mut ThreatSolver,
    position: &'a Position,
    ratio: u64,
    /// The nodes that it has used, and those that it has been offered.
    used: u64,
    offered: u64,
    pub(super) attack: Option<Attack>,
}

impl<'a> Hunt<'a> {
    pub(super) fn new(
        solver: &'a mut ThreatSolver,
        position: &'a Position,
        purpose: Purpose,
        engine: &Engine,
    ) -> Self {
        Self {
            solver,
            position,
            // The search's other threads wait for it.
            ratio: purpose as u64 * engine.threads() as u64,
            used: 0,
            offered: 0,
            attack: None,
        }
    }

    /// Takes its share of what the search has used of `budget`. Says whether it has found a win.
    pub(super) fn take_turn(&mut self, budget: &Budget) -> bool {
        let before = budget.used();
        let nodes = (before - self.used) / self.ratio - self.offered;
        let is_due = nodes >= SHORTEST_TURN && !budget.is_spent();
        if is_due && self.attack.is_none() && !is_solvable(self.position) {
            self.attack = self.solver.any_win(self.position, nodes, budget);
            self.used += budget.used() - before;
            self.offered += nodes;
        }
        self.attack.is_some()
    }
}
