//! Iterative deepening, for one move, for several or for all.
//!
//! However soon it is stopped, each looks once at every move. A finished game has no moves.

use std::cmp::Reverse;

use super::board::Spots;
use super::engine::{Engine, NO_HORIZON};
use super::hunt::Hunt;
use super::pvs::FLOOR;
use super::root::{RootMove, centre, sensible_moves};
use super::score::{PROVED, Window};
use super::worker::PLY;
use crate::{budget::Budget, position::Position, value::Value, variation::Variation};

/// An only move needs no search, but its score does.
const NODES_FOR_A_FORCED_MOVE: u64 = 2_000;

impl Engine {
    /// The best move found within the budget, with `seed` choosing among equals.
    pub(crate) fn best(
        &mut self,
        position: &Position,
        seed: u64,
        hunt: Hunt,
        budget: &Budget,
    ) -> Option<Variation> {
        self.set_up(position, NO_HORIZON)?;
        let openings = match position.ruleset().restricted() {
            Some(_) => centre(self.board()),
            None => centre(self.board()).grown(),
        };
        if !openings.is_empty() {
            let best = self.best_of(&openings, seed, hunt.clone(), budget);
            if best.outlook.value() != Some(Value::Loss) {
                return Some(best);
            }
        }
        Some(self.best_of(&sensible_moves(self.board()), seed, hunt, budget))
    }

    fn best_of(&mut self, moves: &Spots, seed: u64, mut hunt: Hunt, budget: &Budget) -> Variation {
        let mut moves = self.search(budget).ordered(moves, seed);
        let mut stability = 0;
        for depth in self.depths(self.margins.deepening.max(1)) {
            let former = moves[0].spot;
            self.iterate(&mut moves, depth, budget, &|search, moves, depth| {
                search.promote_best(moves, depth);
            });
            stability = (stability + 1) * u32::from(moves[0].spot == former);
            // The first iterations are over too soon to say anything.
            let has_searched = || budget.used() >= NODES_FOR_A_FORCED_MOVE;
            budget.set_stability(has_searched().then_some(stability));
            let is_proved = moves[0].is_proved() || hunt.take_turn(self, budget);
            let open = moves.iter().filter(|open| open.score > -PROVED).count();
            if budget.is_spent() || is_proved || open <= 1 && has_searched() {
                break;
            }
        }
        budget.set_stability(None);
        hunt.win.unwrap_or_else(|| moves[0].alone())
    }

    /// The best `count` moves, best first, each with the play that is expected to follow
    /// (multi-PV). `deepened` hears of them after each iteration that is finished.
    pub(crate) fn variations(
        &mut self,
        position: &Position,
        count: usize,
        mut hunt: Hunt,
        budget: &Budget,
        deepened: &mut dyn FnMut(&[Variation]),
    ) -> Vec<Variation> {
        if self.set_up(position, NO_HORIZON).is_none() {
            return Vec::new();
        }
        // Moves that lose at once are listed only for want of others.
        let choices = [centre(self.board()).grown(), sensible_moves(self.board())];
        let moves = choices.into_iter().find(|moves| moves.len() >= count);
        let moves = moves.unwrap_or(*self.board().free());
        let mut moves = self.search(budget).ordered(&moves, 0);
        let (count, mut variations) = (count.min(moves.len()), Vec::new());
        for (iteration, depth) in (1..).zip(self.depths(PLY)) {
            let found = self.iterate(&mut moves, depth, budget, &|search, moves, depth| {
                (0..count).for_each(|rank| search.promote_best(&mut moves[rank..], depth));
                moves[..count].sort_by_key(|best| Reverse(best.score));
                let variation = |&best: &RootMove| search.variation(best, iteration);
                let best: Vec<_> = moves[..count].iter().map(variation).collect();
                (!search.is_stopped()).then_some(best)
            });
            let Some(found) = found else { break };
            let is_won = !moves[0].is_proved() && hunt.take_turn(self, budget);
            variations = hunt.merged_with(found);
            deepened(&variations);
            let is_proved = is_won && count == 1 || moves[..count].iter().all(RootMove::is_proved);
            if budget.is_spent() || is_proved {
                break;
            }
        }
        variations
    }

    /// Every legal move with a score of its own, best first, as far as `horizon` plies show.
    /// It sees less far than `best` for the same work.
    pub(crate) fn scores(
        &mut self,
        position: &Position,
        horizon: i32,
        budget: &Budget,
    ) -> Vec<Variation> {
        if self.set_up(position, horizon).is_none() {
            return Vec::new();
        }
        let free = *self.board().free();
        let mut moves = self.search(budget).ordered(&free, 0);
        for depth in self.depths(PLY) {
            let mut deeper = moves.clone();
            let is_whole = self.iterate(&mut deeper, depth, budget, &|search, moves, depth| {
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
            if budget.is_spent() || moves.iter().all(RootMove::is_proved) {
                break;
            }
        }
        moves.into_iter().map(RootMove::alone).collect()
    }

    /// The depth to follow each move with, iteration by iteration: first the least there is, and
    /// last the depth at which there is nothing more to see.
    fn depths(&self, step: i32) -> impl Iterator<Item = i32> + use<> {
        let last = (self.horizon.min(self.board().free_count() as i32) - 1) * PLY;
        (FLOOR..last).step_by(step as usize).chain([last])
    }
}
