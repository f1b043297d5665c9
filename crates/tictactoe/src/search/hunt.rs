//! Threat-space search's share of a search on an open board.
//!
//! It finds long wins by threats, and those that end on a forbidden cell, far sooner than the search
//! does. It takes a turn after each of the search's iterations.

use super::engine::Engine;
use crate::{budget::Budget, value::Value, variation::Variation};

/// A shorter turn is not worth setting up.
const SHORTEST_TURN: u64 = 500;

#[derive(Clone)]
pub(crate) struct Hunt {
    /// The search's nodes for each of its own.
    ratio: u64,
    /// The nodes that it has used, and those that it has been offered.
    used: u64,
    offered: u64,
    pub(super) win: Option<Variation>,
}

impl Hunt {
    pub(crate) const NONE: Self = Self::one_in(u64::MAX);
    /// In play only the move matters, and the search seldom misses a win for long.
    pub(crate) const PLAY: Self = Self::one_in(32);
    /// In a study, a proof is an answer in itself.
    pub(crate) const STUDY: Self = Self::one_in(2);

    const fn one_in(ratio: u64) -> Self {
        Self {
            ratio,
            used: 0,
            offered: 0,
            win: None,
        }
    }

    /// Takes its share of what the search has used of `budget`. Says whether it has found a win.
    pub(super) fn take_turn(&mut self, engine: &mut Engine, budget: &Budget) -> bool {
        // The search's other threads wait for it, so it gets less when there are more.
        let (before, threads) = (budget.used(), engine.workers.len() as u64);
        let nodes = (before - self.used) / self.ratio / threads - self.offered;
        if nodes >= SHORTEST_TURN && !budget.is_spent() && self.win.is_none() {
            self.win = engine.win_by_threats(nodes, budget);
            self.used += budget.used() - before;
            self.offered += nodes;
        }
        self.win.is_some()
    }

    /// The search's lines, best first, where the win displaces the same move or else the worst.
    pub(super) fn merged_with(&self, mut lines: Vec<Variation>) -> Vec<Variation> {
        let Some(win) = &self.win else { return lines };
        let same = lines.iter().position(|line| line.cell() == win.cell());
        let (place, depth) = (same.unwrap_or(lines.len() - 1), lines[0].depth);
        if win.rank(Value::Win) < lines[place].rank(Value::Win) {
            lines[place] = Variation {
                depth,
                ..win.clone()
            };
            lines.sort_by_key(|line| line.rank(Value::Win));
        }
        lines
    }
}
