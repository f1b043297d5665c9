//! What the search keeps from one position to the next, and how its threads share an iteration.
//!
//! Threads work by Lazy SMP: during each iteration, helpers search the same root, and share what
//! they find through the transposition table alone. Between iterations the table has one owner
//! again, and can grow.

use super::board::{Board, SPOTS};
use super::history::History;
use super::margins::Margins;
use super::network::Network;
use super::pvs::FLOOR;
use super::root::RootMove;
use super::table::TranspositionTable;
use super::vct::table::ThreatTable;
use super::worker::{Search, Worker};
use crate::{budget::Budget, position::Position, ruleset::Ruleset};

/// A horizon, in plies, that is beyond the end of every game.
pub(crate) const NO_HORIZON: i32 = SPOTS as i32;

/// Until a search has used this many nodes, an iteration is too short to wake other threads for.
#[cfg(feature = "parallel")]
const NODES_BEFORE_HELPERS: u64 = 4_000;

/// Searches positions, and remembers what it finds for as long as the rules stay the same.
///
/// It goes by what a budget has used, so give each search a [`part`](Budget::part) of its own.
pub(crate) struct Engine {
    memory: usize,
    parallel: bool,
    /// Gives the network for the boards that suit one. The trainers put their own here.
    pub(super) network: Box<dyn Fn() -> Option<&'static Network> + Send + Sync>,
    pub(super) margins: Margins,
    /// One for each thread, each with the position that was set up last.
    pub(super) workers: Vec<Worker>,
    pub(super) table: TranspositionTable,
    pub(super) threats: ThreatTable,
    /// It hides every five that is more plies away, however forcing the way to it.
    pub(super) horizon: i32,
}

impl Engine {
    /// An engine that takes at most `memory` bytes, and about `threat_memory` more for wins by
    /// threats. If it is `parallel`, a long search uses rayon's pool, and does not repeat exactly.
    pub(crate) fn new(memory: usize, threat_memory: usize, parallel: bool) -> Self {
        Self {
            memory,
            parallel,
            network: Box::new(|| Some(Network::built_in())),
            margins: Margins::TUNED,
            workers: Vec::new(),
            table: TranspositionTable::new(0),
            threats: ThreatTable::new(threat_memory),
            horizon: NO_HORIZON,
        }
    }

    /// Makes ready to search a position, or returns `None` if the game is over.
    pub(super) fn set_up(&mut self, position: &Position, horizon: i32) -> Option<()> {
        position.to_move()?;
        let ruleset = position.ruleset();
        let has_network = Network::suits(ruleset) && self.memory >= 2 * Network::MEMORY;
        if self.workers.len() != self.threads() || self.board().ruleset() != ruleset {
            let memory = self.memory - Network::MEMORY * usize::from(has_network);
            self.start_afresh(ruleset, memory);
        }
        // A search that may see only so far must not learn from one that saw further.
        if self.horizon.min(horizon) < NO_HORIZON {
            self.table.clear();
            self.workers[0].history = History::new();
        }
        self.horizon = horizon;
        self.table.age();
        // A horizon is for the weaker levels, which need no network.
        let network = (has_network && horizon == NO_HORIZON).then(&self.network);
        for worker in &mut self.workers {
            worker.set_up(position, network.flatten());
        }
        Some(())
    }

    fn start_afresh(&mut self, ruleset: Ruleset, memory: usize) {
        let threads = self.threads();
        let workers =
            (0..threads).map(|_| Worker::new(ruleset, memory / 2 / threads, self.margins));
        self.workers = workers.collect();
        let used = threads * self.board().memory();
        self.table = TranspositionTable::new(memory.saturating_sub(used));
        self.threats.clear();
    }

    fn threads(&self) -> usize {
        match self.parallel {
            #[cfg(feature = "parallel")]
            true => rayon::current_num_threads(),
            _ => 1,
        }
    }

    /// The position that was set up.
    pub(super) fn board(&self) -> &Board {
        &self.workers[0].board
    }

    /// The first thread's search, for questions that need no iteration and cannot be stopped.
    pub(super) fn search<'a>(&'a mut self, budget: &'a Budget) -> Search<'a> {
        self.workers[0].search(&self.table, budget, self.horizon, false)
    }

    /// Runs one iteration. The first cannot be stopped, since until it ends there is no move to show.
    pub(super) fn iterate<T>(
        &mut self,
        moves: &mut [RootMove],
        depth: i32,
        budget: &Budget,
        iteration: &(dyn Fn(&mut Search, &mut [RootMove], i32) -> T + Sync),
    ) -> T {
        self.table.make_room(budget.used());
        let (table, horizon) = (&self.table, self.horizon);
        let run = |worker: &mut Worker, moves: &mut [RootMove], depth, budget: &Budget| {
            let mut search = worker.search(table, budget, horizon, depth > FLOOR);
            iteration(&mut search, moves, depth)
        };
        // The weaker levels keep to one thread, so that they repeat for a seed.
        #[cfg(feature = "parallel")]
        if let [main, helpers @ ..] = &mut self.workers[..]
            && !helpers.is_empty()
            && budget.used() >= NODES_BEFORE_HELPERS
            && horizon == NO_HORIZON
        {
            use {super::worker::PLY, crate::budget::UNLIMITED};
            let (run, share) = (&run, &budget.part(UNLIMITED));
            return rayon::in_place_scope(|scope| {
                for (number, helper) in (1..).zip(helpers) {
                    let mut moves = moves.to_vec();
                    // Every other helper runs a ply ahead, so that they do not keep in step.
                    let depths = (depth + number % 2 * PLY..horizon * PLY).step_by(PLY as usize);
                    scope.spawn(move |_| {
                        for depth in depths.take_while(|_| !share.is_spent()) {
                            run(helper, &mut moves, depth, share);
                        }
                    });
                }
                let result = run(main, moves, depth, budget);
                share.stop();
                result
            });
        }
        run(&mut self.workers[0], moves, depth, budget)
    }
}
