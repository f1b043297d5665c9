//! Shares the time between the solver, which proves, and the search, which always has an answer.
//!
//! The two take [`turns`]: whenever the caller says stop, each has had a fixed share, and both keep
//! their tables in between. On a board too open for a proof, the search shares the time with a [`Hunt`].

use std::fmt;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::endgame::{Endgame, is_endgame};
use super::threat::forced_block;
use crate::budget::{Budget, UNLIMITED};
use crate::outlook::{Choice, Outlook};
use crate::search::{Engine, Hunt, NO_HORIZON};
use crate::solver::{ExactSolver, is_solvable, turns};
use crate::{cell::Cell, options::ComputerOptions, position::Position};
use crate::{value::Value, variation::Variation};

/// The search's nodes for each of the solver's. They are cheaper, so it gets about a third of the time.
pub(super) const SEARCH_RATIO: u64 = 3;
/// The nodes that the search gets to find a natural move once the value is proved.
const POLISH_NODES: u64 = 50_000;
/// The nodes that it gets in play to judge a move that is forced.
const FORCED_NODES: u64 = 4_096;

pub(super) struct Analyst {
    pub(super) options: ComputerOptions,
    pub(super) rng: Pcg64,
    pub(super) solver: ExactSolver,
    pub(super) engine: Engine,
}

impl Analyst {
    pub(super) fn new(options: ComputerOptions) -> Self {
        let (eighth, parallel) = (options.memory / 8, options.is_parallel());
        Self {
            options,
            rng: Pcg64::seed_from_u64(options.seed),
            solver: ExactSolver::new(3 * eighth, parallel),
            engine: Engine::new(4 * eighth, eighth, parallel),
        }
    }

    /// The best move, with no time spent on one that is forced. `None` if the game is over.
    pub(super) fn best(&mut self, position: &Position, budget: &Budget) -> Option<Choice> {
        if forced_block(position).is_some() && !is_endgame(position) {
            return self.search(position, Hunt::NONE, &budget.part(FORCED_NODES));
        }
        self.think(position, Hunt::PLAY, budget)
    }

    /// The best move, and as much as can be learnt of its outlook. `None` if the game is over.
    pub(super) fn study(&mut self, position: &Position, budget: &Budget) -> Option<Choice> {
        self.think(position, Hunt::STUDY, budget)
    }

    fn think(&mut self, position: &Position, hunt: Hunt, budget: &Budget) -> Option<Choice> {
        position.to_move()?;
        if let Some(cell) = forced_block(position) {
            let next = position.after(cell).ok()?;
            let outlook = Outlook::of_study(self.think(&next, hunt, budget), &next).opposite();
            return Some(Choice { cell, outlook });
        }
        if !is_solvable(position) {
            return self.search(position, hunt, &budget.part(UNLIMITED));
        }
        let choice = self.take_turns(position, budget)?;
        match Endgame::of(position, &mut self.solver, budget).and_then(Endgame::best_moves) {
            Some((value, cells)) => Some(Choice::proved(*cells.choose(&mut self.rng)?, value)),
            None => Some(choice),
        }
    }

    fn take_turns(&mut self, position: &Position, budget: &Budget) -> Option<Choice> {
        let mut searches = Vec::new();
        for nodes in turns(budget) {
            if let Some(proof) = self.proof(position, &budget.part(nodes)) {
                return self.polished(position, proof, budget);
            }
            let turn = budget.part(nodes.saturating_mul(SEARCH_RATIO));
            let choice = self.search(position, Hunt::NONE, &turn)?;
            if choice.outlook.is_proved() {
                return Some(choice);
            }
            searches.push((turn.used(), choice));
        }
        Some(searches.into_iter().max_by_key(|&(nodes, _)| nodes)?.1)
    }

    /// The solver's move keeps the value, but may be aimless, and is always the same. The search's
    /// presses on, resists and varies, so it is played instead if it too is proved to keep the value.
    fn polished(&mut self, position: &Position, proof: Choice, budget: &Budget) -> Option<Choice> {
        let found = self.search(position, Hunt::NONE, &budget.part(POLISH_NODES))?;
        let check = budget.part(POLISH_NODES.max(2 * budget.used()));
        let keeps_value = proof.outlook == Outlook::LOST
            || found.outlook == Outlook::WON
            || self.value_of_move(position, found.cell, &check) == proof.outlook.value();
        let cell = if keeps_value { found.cell } else { proof.cell };
        Some(Choice { cell, ..proof })
    }

    fn search(&mut self, position: &Position, hunt: Hunt, turn: &Budget) -> Option<Choice> {
        let best = self.engine.best(position, self.rng.random(), hunt, turn)?;
        Some(best.choice())
    }

    /// The outlook of every legal move, in the search's order.
    pub(super) fn outlooks(&mut self, position: &Position, budget: &Budget) -> Vec<Choice> {
        let mut moves: Vec<Choice> = Vec::new();
        for nodes in turns(budget) {
            let turn = budget.part(match is_solvable(position) {
                true => nodes.saturating_mul(SEARCH_RATIO),
                false => UNLIMITED,
            });
            let scores = self.engine.scores(position, NO_HORIZON, &turn);
            // A turn that was cut short has seen less than the one before it.
            if moves.is_empty() || !budget.is_spent() {
                moves.retain(|it| it.outlook.is_proved());
                let proof = |cell| moves.iter().copied().find(|it| it.cell == cell);
                let latest = |line: &Variation| proof(line.cell()).unwrap_or(line.choice());
                moves = scores.iter().map(latest).collect();
            }
            if !is_solvable(position) {
                break;
            }
            let open = Vec::from_iter(moves.iter_mut().filter(|it| !it.outlook.is_proved()));
            let share = nodes / open.len().max(1) as u64;
            for Choice { cell, outlook } in open {
                let value = self.value_of_move(position, *cell, &budget.part(share));
                *outlook = value.map_or(*outlook, Outlook::proved);
            }
            if moves.iter().all(|it| it.outlook.is_proved()) {
                break;
            }
        }
        moves
    }

    /// A best move and the position's value, if the solver can prove them within a budget.
    pub(super) fn proof(&mut self, position: &Position, budget: &Budget) -> Option<Choice> {
        let solution = self.solver.solve(position, budget)?;
        Some(Choice::proved(solution.best_move()?, solution.value()))
    }

    /// What the solver can prove of one move within a budget, unless that is already spent.
    pub(super) fn value_of_move(
        &mut self,
        position: &Position,
        cell: Cell,
        budget: &Budget,
    ) -> Option<Value> {
        let next = position.after(cell).ok().filter(|_| !budget.is_spent())?;
        Some(self.solver.solve(&next, budget)?.value().opposite())
    }
}

impl fmt::Debug for Analyst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.options.fmt(f)
    }
}
