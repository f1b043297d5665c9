//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::board::mixed;
use super::branch::doublings;
use super::misere;
use super::moves::{Candidates, urge};
use super::pattern::Threat;
use super::score::{PROVED, WIN, Window};
use super::spot::{Spot, Spots};
use super::tree::{FLOOR, PLY, Search};

/// The depth that a move is denied each time its rank doubles.
const CUT_PER_DOUBLING: i32 = 8;

/// An only move needs no search, but its score does.
const NODES_FOR_A_FORCED_MOVE: u64 = 2_000;

/// A move of the root position, and the latest score that it was given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rated {
    pub(super) spot: Spot,
    pub(super) score: i32,
}

impl Search<'_> {
    /// The best move that the limits allow the search to find. The board must have a free cell.
    pub(super) fn best_move(&mut self, seed: u64) -> Rated {
        // The estimate cannot feel an edge that is far away, so the first mark goes near the middle.
        let openings = self.board.openings();
        if !self.misere && !openings.is_empty() {
            let best = self.best_of(&openings, seed);
            if best.score > -PROVED {
                return best;
            }
        }
        self.best_of(&self.sensible_moves(), seed)
    }

    fn best_of(&mut self, moves: &Spots, seed: u64) -> Rated {
        let mut moves = self.ordered(moves, seed);
        for depth in self.depths() {
            self.promote_best(&mut moves, depth);
            self.meter.arm();
            let open = moves.iter().filter(|rated| rated.score > -PROVED).count();
            let is_forced = open <= 1 && self.meter.nodes() >= NODES_FOR_A_FORCED_MOVE;
            if self.meter.is_stopped() || is_forced || moves[0].score.abs() >= PROVED {
                break;
            }
        }
        moves[0]
    }

    /// Every free cell with a score of its own, best first.
    pub(super) fn rated_moves(&mut self) -> Vec<Rated> {
        let mut moves = self.ordered(&{ *self.board.free() }, 0);
        for depth in self.depths() {
            let mut deeper = moves.clone();
            for rated in deeper.iter_mut().filter(|rated| rated.score.abs() < PROVED) {
                let score = self.score_of(rated.spot, depth, Window::ALL);
                if self.meter.is_stopped() {
                    break;
                }
                rated.score = score;
            }
            // Estimates from different depths cannot be compared, but a proof is always welcome.
            for (rated, deeper) in moves.iter_mut().zip(deeper) {
                if !self.meter.is_stopped() || deeper.score.abs() >= PROVED {
                    *rated = deeper;
                }
            }
            moves.sort_by_key(|rated| Reverse(rated.score));
            self.meter.arm();
            if self.meter.is_stopped() || moves.iter().all(|rated| rated.score.abs() >= PROVED) {
                break;
            }
        }
        moves
    }

    /// The depth to follow each move with, iteration by iteration: a glance first, and last the
    /// depth at which there is nothing more to see.
    fn depths(&self) -> impl Iterator<Item = i32> + use<> {
        let plies = self.horizon.min(self.board.free_count() as i32);
        (FLOOR..plies * PLY).step_by(PLY as usize)
    }

    /// A win if there is one; otherwise the moves that do not plainly lose; otherwise a last stand.
    fn sensible_moves(&self) -> Spots {
        let board = &*self.board;
        let fives: Spots = board.threats(board.mover(), Threat::Five).collect();
        let choices = if self.misere {
            [board.free().without(&fives), fives, fives]
        } else {
            let Candidates { mut likely, remote } = Candidates::of(board, self.horizon);
            likely |= &remote;
            [
                fives,
                likely,
                board.threats(board.waiter(), Threat::Fork).collect(),
            ]
        };
        choices
            .into_iter()
            .find(|moves| !moves.is_empty())
            .unwrap_or(*board.free())
    }

    /// The moves, likeliest first. The first of equal scores is played, so `seed` breaks ties here.
    fn ordered(&self, moves: &Spots, seed: u64) -> Vec<Rated> {
        let board = &*self.board;
        let mut moves: Vec<_> = moves.iter().map(|spot| Rated { spot, score: 0 }).collect();
        moves.sort_by_cached_key(|&Rated { spot, .. }| {
            let lot = mixed(mixed(seed) ^ board.key() ^ spot.index() as u64);
            if self.misere {
                (-misere::urge(board, spot), board.promise(spot), lot)
            } else {
                (-urge(board, spot), !board.promise(spot), lot)
            }
        });
        moves
    }

    /// Searches the moves to `depth` and brings the best to the front. A stop leaves there the
    /// best of those that were finished, or, if all of those lose, one that may not.
    fn promote_best(&mut self, moves: &mut [Rated], depth: i32) {
        let mut top = -WIN;
        for index in 0..moves.len() {
            let Rated {
                spot,
                score: earlier,
            } = moves[index];
            if earlier <= -PROVED {
                continue;
            }
            let window = Window::ALL.above(top);
            let score = if top <= -PROVED {
                self.score_of(spot, depth, window)
            } else if self.misere || self.is_exhaustive(depth + PLY) {
                self.score_of_rival(spot, depth, 0, window)
            } else {
                self.score_of_rival(
                    spot,
                    depth,
                    CUT_PER_DOUBLING * doublings(index) / 16,
                    window,
                )
            };
            if self.meter.is_stopped() {
                break;
            }
            moves[index].score = score;
            if score > top {
                top = score;
                moves[..=index].rotate_right(1);
            }
        }
        moves.sort_by_key(|rated| Reverse(rated.score.min(-PROVED + 1)));
    }
}
