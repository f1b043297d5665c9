//! The public solver: a portfolio of the exact solver, threat-space search and the engine's search.

use std::ops::ControlFlow;
use std::{fmt, iter};

use super::exact::{ExactSolver, MOST_CELLS_TO_SOLVE, is_solvable};
use super::solution::{MoveValues, Solution};
use crate::budget::{Budget, UNLIMITED};
use crate::forced_win::{ForcedWin, Threats};
use crate::progress::{Progress, StoppedError};
use crate::search::{Engine, Hunt};
use crate::{options::ComputerOptions, position::Position, ruleset::Property, value::Value};

/// The nodes of each prover's first turn.
const FIRST_TURN: u64 = 4_096;
/// On a board that it seldom solves, the exact solver's nodes are this many times dearer than the others'.
const OPEN_BOARD_COST: u64 = 64;
/// The nodes that each move gets at first, so that a hard one cannot use up the easy ones' time.
const QUICK_LOOK: u64 = 1_000;

/// Proves what positions are worth. The default may use 1 GB and one thread.
///
/// What it learns from one position speeds up the next under the same rules, and a search that was
/// stopped carries on when asked again. Values depend on neither memory nor threads.
pub struct Solver {
    options: ComputerOptions,
    /// For the rules under which the exact solver needs no help, and so gets all the memory.
    alone: ExactSolver,
    exact: ExactSolver,
    engine: Engine,
}

impl Solver {
    /// A solver that knows nothing yet. It has no use for a seed.
    pub fn new(options: ComputerOptions) -> Self {
        let (share, parallel) = (options.memory / 3, options.is_parallel());
        Self {
            options,
            alone: ExactSolver::new(options.memory, parallel),
            exact: ExactSolver::new(share, parallel),
            engine: Engine::new(share, share, parallel),
        }
    }

    /// Solves a position, or returns `None` if it is stopped first.
    ///
    /// A finished game has its result for the side that would have moved next, and no move.
    pub fn solve(
        &mut self,
        position: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<Solution> {
        self.solve_within(position, &self.options.budget(&watch))
    }

    /// Looks for a win by these threats alone, until it is known whether there is one.
    /// There is none in a finished game, or where a line loses.
    pub fn forced_win(
        &mut self,
        position: &Position,
        by: Threats,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<ForcedWin, StoppedError> {
        let budget = self.options.budget(&watch);
        let win = self.engine.shortest_win(position, by, &budget)?;
        Ok(win.map_or(ForcedWin::None, |win| ForcedWin::by(win.moves, position)))
    }

    /// Solves a position and each of its legal moves, or as many as it can before it is stopped.
    ///
    /// The easy moves are proved first, then the position, and then the hard moves.
    pub fn solve_each(
        &mut self,
        position: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> MoveValues {
        let budget = self.options.budget(&watch);
        let mut moves: Vec<_> = position.legal_moves().map(|cell| (cell, None)).collect();
        let mut value_each = |solver: &mut Self, nodes| {
            let open = moves.iter_mut().filter(|(_, value)| value.is_none());
            for (cell, value) in open.take_while(|_| !budget.is_spent()) {
                let next = position.after(*cell).expect("the move is legal");
                let solution = solver.solve_within(&next, &budget.part(nodes));
                *value = solution.map(|solution| solution.value.opposite());
            }
        };
        value_each(self, QUICK_LOOK);
        let solution = self.solve_within(position, &budget);
        value_each(self, UNLIMITED);
        MoveValues { solution, moves }
    }

    fn solve_within(&mut self, position: &Position, budget: &Budget) -> Option<Solution> {
        let (ruleset, cells) = (position.ruleset(), position.rules().cell_count());
        let has_every_cut =
            ruleset.has(Property::Monotone) && ruleset.has(Property::FullLinesCount);
        if !ruleset.lines_win() || has_every_cut && cells <= MOST_CELLS_TO_SOLVE {
            return self.alone.solve(position, budget);
        }
        let cost = match is_solvable(position) {
            true => 1,
            false => OPEN_BOARD_COST,
        };
        turns(budget).find_map(|nodes| {
            let solution = self.exact.solve(position, &budget.part(nodes / cost));
            solution.or_else(|| self.search(position, nodes, budget))
        })
    }

    /// What the engine can prove: a win by threats, or else a win that needs quiet moves, or a loss.
    fn search(&mut self, position: &Position, nodes: u64, budget: &Budget) -> Option<Solution> {
        let (engine, turn) = (&mut self.engine, budget.part(nodes));
        let win = engine.any_win(position, nodes, budget);
        let mut search = || engine.variations(position, 1, Hunt::NONE, &turn, &mut |_| {});
        let best = win.or_else(|| search().pop())?;
        let (value, best_move) = (best.outlook.value()?, Some(best.cell()));
        // On the empty board it looks only at the middle.
        let is_empty = position.free_cells().count() == position.rules().cell_count();
        (value == Value::Win || !is_empty).then_some(Solution { value, best_move })
    }
}

/// Nobody knows which prover will finish, nor how long the caller will wait, so provers take turns.
/// These are the nodes of each turn: the first, and then twice as many until the budget is spent.
pub(crate) fn turns(budget: &Budget) -> impl Iterator<Item = u64> {
    let doubling = iter::successors(Some(FIRST_TURN), |nodes| nodes.checked_mul(2));
    doubling.take_while(|&nodes| nodes == FIRST_TURN || !budget.is_spent())
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(ComputerOptions::default().memory(1 << 30))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solver").field(&self.options).finish()
    }
}
