//! Iterative deepening, for one move, for several or for all.
//!
//! Threads work by Lazy SMP: during each iteration, helpers search the same root, and share what
//! they find through the transposition table alone. Between iterations the table has one owner
//! again, and can grow.

use std::cmp::Reverse;

use super::board::{SPOTS, Spots};
use super::pvs::FLOOR;
use super::root::{self, RootMove};
use super::score::{PROVED, Score, Window};
use super::table::TranspositionTable;
use super::variation::Variation;
use super::worker::{PLY, Search, Worker};
use crate::budget::Budget;

/// An only move needs no search, but its score does.
const NODES_FOR_A_FORCED_MOVE: u64 = 2_000;

/// Until a search has used this many nodes, an iteration is too short to wake other threads for.
#[cfg(feature = "parallel")]
const NODES_BEFORE_HELPERS: u64 = 4_000;

/// The search of one position, which every worker has on its board. The game is not over.
pub(super) struct Deepening<'a> {
    workers: &'a mut [Worker],
    table: &'a mut TranspositionTable,
    budget: &'a Budget<'a>,
    horizon: i32,
    /// What the budget had used before this search.
    start: u64,
}

impl<'a> Deepening<'a> {
    pub(super) fn new(
        workers: &'a mut [Worker],
        table: &'a mut TranspositionTable,
        horizon: Option<u32>,
        budget: &'a Budget,
    ) -> Self {
        Self {
            workers,
            table,
            budget,
            horizon: horizon.unwrap_or(u32::MAX).min(SPOTS as u32) as i32,
            start: budget.used(),
        }
    }

    /// The best move that the budget allows the search to find.
    pub(super) fn best_move(mut self, seed: u64, deepened: &mut dyn FnMut(Score)) -> RootMove {
        let board = &self.workers[0].board;
        let openings = match board.ruleset().restricted() {
            Some(_) => root::centre(board),
            None => root::centre(board).grown(),
        };
        if !openings.is_empty() {
            let best = self.best_of(&openings, seed, deepened);
            if best.score > -PROVED {
                return best;
            }
        }
        let moves = root::sensible_moves(&self.workers[0].board, self.horizon);
        self.best_of(&moves, seed, deepened)
    }

    fn best_of(&mut self, moves: &Spots, seed: u64, deepened: &mut dyn FnMut(Score)) -> RootMove {
        let mut moves = self.search().ordered(moves, seed);
        let mut stability = 0;
        for depth in self.depths() {
            let former = moves[0].spot;
            self.iterate(&mut moves, depth, &|search, moves, depth| {
                search.promote_best(moves, depth);
            });
            stability = if moves[0].spot == former {
                stability + 1
            } else {
                0
            };
            // The first iterations are over too soon to say anything.
            self.budget
                .set_stability(Some(stability).filter(|_| self.nodes() >= NODES_FOR_A_FORCED_MOVE));
            deepened(Score::from_points(moves[0].score));
            let open = moves.iter().filter(|open| open.score > -PROVED).count();
            let is_forced = open <= 1 && self.nodes() >= NODES_FOR_A_FORCED_MOVE;
            if self.budget.is_spent() || is_forced || moves[0].is_proved() {
                break;
            }
        }
        self.budget.set_stability(None);
        moves[0]
    }

    /// The best `count` moves, as the last iteration to finish saw them.
    pub(super) fn variations(
        mut self,
        count: usize,
        deepened: &mut dyn FnMut(&[Variation]),
    ) -> Vec<Variation> {
        let board = &self.workers[0].board;
        // Moves that lose at once are listed only for want of others.
        let moves = [
            root::centre(board).grown(),
            root::sensible_moves(board, self.horizon),
        ]
        .into_iter()
        .find(|moves| moves.len() >= count);
        let moves = moves.unwrap_or(*board.free());
        let mut moves = self.search().ordered(&moves, 0);
        let count = count.min(moves.len());
        let mut variations = Vec::new();
        for (iteration, depth) in (1..).zip(self.depths()) {
            let found = self.iterate(&mut moves, depth, &|search, moves, depth| {
                (0..count).for_each(|rank| search.promote_best(&mut moves[rank..], depth));
                moves[..count].sort_by_key(|best| Reverse(best.score));
                let best = moves[..count]
                    .iter()
                    .map(|&best| search.variation(best, iteration));
                Some(best.collect()).filter(|_| !search.is_stopped())
            });
            let Some(found) = found else { break };
            variations = found;
            deepened(&variations);
            if self.budget.is_spent() || moves[..count].iter().all(RootMove::is_proved) {
                break;
            }
        }
        variations
    }

    /// Every legal move with a score of its own, best first.
    pub(super) fn scored_moves(mut self) -> Vec<RootMove> {
        let free = *self.workers[0].board.free();
        let mut moves = self.search().ordered(&free, 0);
        for depth in self.depths() {
            let mut deeper = moves.clone();
            let is_whole = self.iterate(&mut deeper, depth, &|search, moves, depth| {
                for open in moves.iter_mut().filter(|open| !open.is_proved()) {
                    let score = search.score_of(open.spot, depth, Window::ALL);
                    if search.is_stopped() {
                        return false;
                    }
                    open.score = score;
                }
                true
            });
            // Estimates from different depths cannot be compared, but a proof is always welcome.
            for (scored, deeper) in moves.iter_mut().zip(deeper) {
                if is_whole || deeper.is_proved() {
                    *scored = deeper;
                }
            }
            moves.sort_by_key(|scored| Reverse(scored.score));
            if self.budget.is_spent() || moves.iter().all(RootMove::is_proved) {
                break;
            }
        }
        moves
    }

    /// The depth to follow each move with, iteration by iteration: first the least there is, and
    /// last the depth at which there is nothing more to see.
    fn depths(&self) -> impl Iterator<Item = i32> + use<> {
        let plies = self.horizon.min(self.workers[0].board.free_count() as i32);
        (FLOOR..plies * PLY).step_by(PLY as usize)
    }

    /// The first thread's search, for questions that need no iteration.
    pub(super) fn search(&mut self) -> Search<'_> {
        self.workers[0].search(self.table, self.budget, self.horizon, false)
    }

    fn nodes(&self) -> u64 {
        self.budget.used() - self.start
    }

    /// Runs one iteration. The first cannot be stopped, since until it ends there is no move to show.
    fn iterate<T>(
        &mut self,
        moves: &mut [RootMove],
        depth: i32,
        iteration: &(dyn Fn(&mut Search, &mut [RootMove], i32) -> T + Sync),
    ) -> T {
        let nodes = self.nodes();
        self.table.make_room(nodes);
        let (table, budget, horizon) = (&*self.table, self.budget, self.horizon);
        let run = |worker: &mut Worker, moves: &mut [RootMove], depth, budget: &Budget| {
            let mut search = worker.search(table, budget, horizon, depth > FLOOR);
            iteration(&mut search, moves, depth)
        };
        match self.workers {
            #[cfg(feature = "parallel")]
            [main, helpers @ ..] if !helpers.is_empty() && nodes >= NODES_BEFORE_HELPERS => {
                let (run, share) = (&run, &budget.part(crate::budget::UNLIMITED));
                rayon::in_place_scope(|scope| {
                    for (number, helper) in (1..).zip(helpers) {
                        let mut moves = moves.to_vec();
                        // Every other helper runs a ply ahead, so that they do not keep in step.
                        let depths =
                            (depth + number % 2 * PLY..horizon * PLY).step_by(PLY as usize);
                        scope.spawn(move |_| {
                            for depth in depths.take_while(|_| !share.is_spent()) {
                                run(helper, &mut moves, depth, share);
                            }
                        });
                    }
                    let result = run(main, moves, depth, budget);
                    share.stop();
                    result
                })
            }
            ref mut workers => run(&mut workers[0], moves, depth, budget),
        }
    }
}
