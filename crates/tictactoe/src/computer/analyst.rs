//! Shares the time between the solver, which proves, and the search, which always has an answer.
//!
//! Nobody knows how long the caller will wait. So the two take turns, with budgets that double:
//! whenever the caller says stop, each has had a fixed share, and both keep their tables between
//! turns. On a board too open for a proof, the search shares the time with a [`Hunt`].

use std::{fmt, iter};

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::endgame::Endgame;
use super::hunt::{Hunt, Purpose};
use super::threat::forced_block;
use super::{Choice, ComputerOptions, Outlook, Variation};
use crate::budget::{Budget, UNLIMITED};
use crate::search::{self, Engine, Score, ThreatSolver};
use crate::solver::{ExactSolver, FIRST_TURN, is_solvable};
use crate::{Cell, Position, SolverOptions, Value};

/// The search's nodes for each of the solver's. They are cheaper, so it gets about a third of the time.
pub(super) const SEARCH_RATIO: u64 = 3;
/// The nodes that the search gets to find a natural move once the value is proved.
const POLISH_NODES: u64 = 50_000;

pub(super) struct Analyst {
    options: ComputerOptions,
    rng: Pcg64,
    solver: ExactSolver,
    threats: ThreatSolver,
    engine: Engine,
}

impl Analyst {
    pub(super) fn new(options: ComputerOptions) -> Self {
        let parallel = options.parallel && options.nodes.is_none();
        let solving = SolverOptions::default()
            .memory(options.memory / 8 * 3)
            .parallel(parallel);
        Self {
            options,
            rng: Pcg64::seed_from_u64(options.seed),
            solver: ExactSolver::new(solving),
            threats: ThreatSolver::new(options.memory / 8),
            engine: Engine::new(options.memory / 2, parallel),
        }
    }

    pub(super) fn node_limit(&self) -> u64 {
        self.options.nodes.unwrap_or(UNLIMITED)
    }

    pub(super) fn rng(&mut self) -> &mut Pcg64 {
        &mut self.rng
    }

    /// The best move, with no time spent on one that is forced. `None` if the game is over.
    pub(super) fn best(&mut self, position: &Position, budget: &Budget) -> Option<Choice> {
        if forced_block(position).is_some() && !Endgame::covers(position) {
            let found = self.search(position, FIRST_TURN, Purpose::Play, budget)?;
            return Some(Choice::scored(found.cell, found.score));
        }
        self.think(position, Purpose::Play, budget)
    }

    /// The best move, and as much as can be learnt of its outlook. `None` if the game is over.
    pub(super) fn study(&mut self, position: &Position, budget: &Budget) -> Option<Choice> {
        self.think(position, Purpose::Study, budget)
    }

    fn think(&mut self, position: &Position, purpose: Purpose, budget: &Budget) -> Option<Choice> {
        let Some(cell) = forced_block(position) else {
            let choice = self.take_turns(position, purpose, budget)?;
            return Some(self.endgame_move(position, budget).unwrap_or(choice));
        };
        let next = position.after(cell).ok()?;
        let outlook = Outlook::of_study(self.think(&next, purpose, budget), &next).opposite();
        Some(Choice { cell, outlook })
    }

    /// The outlook of every legal move, in no set order.
    pub(super) fn outlooks(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Vec<(Cell, Outlook)> {
        let mut outlooks: Vec<(Cell, Outlook)> = Vec::new();
        for nodes in turns(position) {
            let scores = self.scores(position, None, nodes.saturating_mul(SEARCH_RATIO), budget);
            // A turn that was cut short has seen less than the one before it.
            if outlooks.is_empty() || !budget.is_spent() {
                outlooks = scores
                    .into_iter()
                    .map(|(cell, score)| (cell, proof_or_score(&outlooks, cell, score)))
                    .collect();
            }
            if !is_solvable(position) {
                break;
            }
            let open: Vec<_> = outlooks
                .iter_mut()
                .filter(|(_, outlook)| !outlook.is_proved())
                .collect();
            let share = nodes / open.len().max(1) as u64;
            for (cell, outlook) in open {
                let value = self.value_of_move(position, *cell, share, budget);
                *outlook = value.map_or(*outlook, Outlook::proved);
            }
            if budget.is_spent() || outlooks.iter().all(|(_, outlook)| outlook.is_proved()) {
                break;
            }
        }
        outlooks
    }

    /// The search's score for every legal move, best first.
    pub(super) fn scores(
        &mut self,
        position: &Position,
        horizon: Option<u32>,
        nodes: u64,
        budget: &Budget,
    ) -> Vec<(Cell, Score)> {
        self.engine.scores(position, horizon, &budget.part(nodes))
    }

    /// The search's best `count` moves. `deepened` hears of them after each depth.
    pub(super) fn variations(
        &mut self,
        position: &Position,
        count: usize,
        nodes: u64,
        budget: &Budget,
        deepened: &mut dyn FnMut(&[Variation]),
    ) -> Vec<Variation> {
        let budget = budget.part(nodes);
        let mut hunt = Hunt::new(&mut self.threats, position, Purpose::Study, &self.engine);
        let mut best = Vec::new();
        self.engine
            .variations(position, count, &budget, &mut |found| {
                let is_open = found
                    .first()
                    .is_some_and(|it| matches!(it.score, Score::Estimate(_)));
                if is_open && hunt.take_turn(&budget) && count == 1 {
                    budget.stop();
                }
                best = Variation::merged(found, hunt.attack.as_ref());
                deepened(&best);
            });
        best
    }

    /// What the solver can prove of one move within a budget, unless the time is already up.
    pub(super) fn value_of_move(
        &mut self,
        position: &Position,
        cell: Cell,
        nodes: u64,
        budget: &Budget,
    ) -> Option<Value> {
        if budget.is_spent() {
            return None;
        }
        let solution = self
            .solver
            .solve(&position.after(cell).ok()?, &budget.part(nodes))?;
        Some(solution.value().opposite())
    }

    fn take_turns(
        &mut self,
        position: &Position,
        purpose: Purpose,
        budget: &Budget,
    ) -> Option<Choice> {
        position.to_move()?;
        let mut deepest: Option<(u64, search::Choice)> = None;
        for nodes in turns(position) {
            if let Some(proof) = self.proof(position, nodes, budget) {
                return Some(self.polished(position, proof, budget));
            }
            let before = budget.used();
            let found = self.search(
                position,
                nodes.saturating_mul(SEARCH_RATIO),
                purpose,
                budget,
            )?;
            let choice = Choice::scored(found.cell, found.score);
            if choice.outlook.is_proved() {
                return Some(choice);
            }
            deepest = deepest
                .into_iter()
                .chain([(budget.used() - before, found)])
                .max_by_key(|&(nodes, _)| nodes);
            if budget.is_spent() {
                break;
            }
        }
        deepest.map(|(_, found)| Choice::scored(found.cell, found.score))
    }

    /// A best move and the position's value, if the solver can prove them within so many nodes.
    pub(super) fn proof(
        &mut self,
        position: &Position,
        nodes: u64,
        budget: &Budget,
    ) -> Option<(Cell, Value)> {
        if !is_solvable(position) {
            return None;
        }
        let solution = self.solver.solve(position, &budget.part(nodes))?;
        Some((solution.best_move()?, solution.value()))
    }

    /// The solver's move keeps the value, but may be aimless, and is always the same. The search's
    /// presses on, resists and varies, so it is played instead if it too is proved to keep the value.
    fn polished(
        &mut self,
        position: &Position,
        (cell, value): (Cell, Value),
        budget: &Budget,
    ) -> Choice {
        let Some(found) = self.search(position, POLISH_NODES, Purpose::Play, budget) else {
            return Choice::proved(cell, value);
        };
        let nodes = POLISH_NODES.max(2 * budget.used());
        let keeps_value = value == Value::Loss
            || matches!(found.score, Score::Win { .. })
            || self.value_of_move(position, found.cell, nodes, budget) == Some(value);
        Choice::proved(if keeps_value { found.cell } else { cell }, value)
    }

    fn endgame_move(&mut self, position: &Position, budget: &Budget) -> Option<Choice> {
        if !Endgame::covers(position) {
            return None;
        }
        let (value, cells) = Endgame::best_moves(position, budget)?;
        Some(Choice::proved(*cells.choose(&mut self.rng)?, value))
    }

    fn search(
        &mut self,
        position: &Position,
        nodes: u64,
        purpose: Purpose,
        budget: &Budget,
    ) -> Option<search::Choice> {
        let (seed, budget) = (self.rng.random(), budget.part(nodes));
        let mut hunt = Hunt::new(&mut self.threats, position, purpose, &self.engine);
        let found = self.engine.best(position, seed, &budget, &mut |score| {
            if matches!(score, Score::Estimate(_)) && hunt.take_turn(&budget) {
                budget.stop();
            }
        });
        let won = hunt.attack.map(|attack| search::Choice {
            cell: attack.moves[0],
            score: attack.score(),
        });
        won.or(found)
    }
}

impl fmt::Debug for Analyst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.options.fmt(f)
    }
}

/// The nodes for each turn: one endless turn if the search has the position to itself.
pub(super) fn turns(position: &Position) -> impl Iterator<Item = u64> + use<> {
    let first = if is_solvable(position) {
        FIRST_TURN
    } else {
        UNLIMITED
    };
    iter::successors(Some(first), |nodes| nodes.checked_mul(2))
}

/// What is already proved of a cell, or else its new score.
fn proof_or_score(known: &[(Cell, Outlook)], cell: Cell, score: Score) -> Outlook {
    let proof = known
        .iter()
        .find(|(other, outlook)| *other == cell && outlook.is_proved());
    proof.map_or(Outlook::of_score(score), |&(_, outlook)| outlook)
}
