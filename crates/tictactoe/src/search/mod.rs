//! The heuristic search, for boards that the solver cannot finish. `docs/engine.md` has the method.
//!
//! A *shape* is what a mark in a free cell would make along one line, and a cell's four shapes are
//! its *pattern*. Whatever the line's length, a *five* is the line, a *four* lacks one mark, and a
//! *fork* makes fours that no one move can stop. The *mover* is the side to move.
//!
//! Estimates may rest on any guess, but a win or a loss is reported only when it is proved: no node
//! is called lost until every move there has been refuted or shown not to matter.

// What the trainers use is `pub`, but leaves the crate only with their feature.
#![cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]

mod board;
mod deepening;
mod evaluator;
mod misere;
mod network;
mod node;
mod picker;
mod pvs;
mod root;
mod score;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "unstable-training")]
pub mod training;
mod variation;
mod vcf;
mod vct;
mod worker;

pub(crate) use score::{Score, chance};
pub(crate) use variation::Variation;
pub(crate) use vct::{Attack, ThreatSolver};

use std::sync::Arc;

use crate::budget::Budget;
use crate::ruleset::Ruleset;
use crate::{Cell, Position};
use deepening::Deepening;
use network::Network;
use table::TranspositionTable;
use worker::Worker;

/// The move that a search settled on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) cell: Cell,
    /// What the position is worth to the side that plays it.
    pub(crate) score: Score,
}

/// Searches positions, and remembers what it finds for as long as the rules stay the same.
pub(crate) struct Engine {
    memory: usize,
    parallel: bool,
    /// Gives the network for the boards that suit one. The trainers put their own here.
    network: Box<dyn Fn() -> Option<Arc<Network>> + Send + Sync>,
    /// One for each thread that has been used under the present rules.
    workers: Vec<Worker>,
    table: TranspositionTable,
    /// The horizon under which the table was filled.
    horizon: Option<u32>,
}

impl Engine {
    /// An engine whose tables stay within `memory` bytes. They start small. If it is `parallel`,
    /// a long search uses rayon's current pool, and does not repeat exactly.
    pub(crate) fn new(memory: usize, parallel: bool) -> Self {
        Self {
            memory,
            parallel,
            network: Box::new(|| Some(Network::shared())),
            workers: Vec::new(),
            table: TranspositionTable::new(0),
            horizon: None,
        }
    }

    /// The best move found within the budget, with `seed` choosing among equals;
    /// `None` if the game is over. However soon it is stopped, it looks once at every move.
    /// `deepened` hears of the best score after each depth.
    pub(crate) fn best(
        &mut self,
        position: &Position,
        seed: u64,
        budget: &Budget,
        deepened: &mut dyn FnMut(Score),
    ) -> Option<Choice> {
        let best = self
            .deepening(position, None, budget)?
            .best_move(seed, deepened);
        Some(Choice {
            cell: best.spot.cell(),
            score: Score::from_points(best.score),
        })
    }

    /// Every legal move with its score, best first. It sees less far than `best` for the same work.
    ///
    /// A `horizon` hides every five that is more plies away than that, however forcing the way to it.
    pub(crate) fn scores(
        &mut self,
        position: &Position,
        horizon: Option<u32>,
        budget: &Budget,
    ) -> Vec<(Cell, Score)> {
        let deepening = self.deepening(position, horizon, budget);
        let moves = deepening.map(Deepening::scored_moves).unwrap_or_default();
        moves
            .into_iter()
            .map(|scored| (scored.spot.cell(), Score::from_points(scored.score)))
            .collect()
    }

    /// The best `count` moves, best first, each with the play that is expected to follow
    /// (multi-PV). `deepened` hears of them after each depth.
    pub(crate) fn variations(
        &mut self,
        position: &Position,
        count: usize,
        budget: &Budget,
        deepened: &mut dyn FnMut(&[Variation]),
    ) -> Vec<Variation> {
        self.deepening(position, None, budget)
            .map(|deepening| deepening.variations(count, deepened))
            .unwrap_or_default()
    }

    fn deepening<'a>(
        &'a mut self,
        position: &Position,
        horizon: Option<u32>,
        budget: &'a Budget,
    ) -> Option<Deepening<'a>> {
        position.to_move()?;
        let (ruleset, threads) = (position.ruleset(), self.threads());
        if self.workers.len() != threads || self.workers[0].board.ruleset() != ruleset {
            let memory = self.memory - Network::MEMORY * usize::from(self.has_network(ruleset));
            let workers = (0..threads).map(|_| Worker::new(ruleset, memory / 2 / threads));
            self.workers = workers.collect();
            let used: usize = self.workers.iter().map(Worker::memory).sum();
            self.table = TranspositionTable::new(memory.saturating_sub(used));
        }
        // A search that may see only so far must not learn from one that saw further.
        if self.horizon.is_some() || horizon.is_some() {
            self.table.clear();
        }
        self.horizon = horizon;
        self.table.age();
        // A horizon is for the weaker levels, which need no network and must repeat for a seed.
        let network = (horizon.is_none() && self.has_network(ruleset))
            .then(&self.network)
            .flatten();
        let workers = &mut self.workers[..horizon.map_or(threads, |_| 1)];
        for worker in &mut *workers {
            worker.set_up(position, network.clone());
        }
        Some(Deepening::new(workers, &mut self.table, horizon, budget))
    }

    fn has_network(&self, ruleset: Ruleset) -> bool {
        Network::suits(ruleset) && self.memory >= 2 * Network::MEMORY
    }

    pub(crate) fn threads(&self) -> usize {
        match self.parallel {
            #[cfg(feature = "parallel")]
            true => rayon::current_num_threads(),
            _ => 1,
        }
    }
}
