//! The exact solver, and the [`Solver`] in which it takes turns with the other provers.
//!
//! The exact solver asks one question at a time: can the **attacker** force a win, or does the **defender** hold?
//! A **line** is a place where a side could still make one, and its **gaps** are its free cells.
//! A proof that the defender holds comes with a relevancy **zone**: the free cells that it depends on.
//!
//! `prover` turns answers into a value, `dfpn` searches for them, and a `pruner` (`monotone` or
//! `general`) makes the cuts that the ruleset's properties allow, each beside the reason why it is sound.

mod board;
mod cells;
mod dfpn;
mod forced_win;
mod frame;
mod general;
mod monotone;
mod node;
mod pairing;
mod potential;
mod prover;
mod pruner;
mod table;
mod threats;
mod verdict;

pub use forced_win::{ForcedWin, Threats, ThreatsError};
pub(crate) use prover::ExactSolver;

use std::ops::ControlFlow;
use std::{fmt, iter};

use crate::budget::{Budget, UNLIMITED};
use crate::ruleset::Property;
use crate::search::{Engine, Score, ThreatSolver};
use crate::{Cell, Position, Progress, Value};

/// With more free cells than this, the exact solver seldom finishes.
const MOST_CELLS_TO_SOLVE: usize = 64;
/// On such a board its nodes are this many times dearer than the other provers'.
const OPEN_BOARD_COST: u64 = 64;
/// The nodes of each prover's first turn.
pub(crate) const FIRST_TURN: u64 = 4_096;
/// The nodes that each move gets at first, so that a hard one cannot use up the easy ones' time.
const QUICK_LOOK: u64 = 1_000;

/// Proves what positions are worth.
///
/// What it learns from one position speeds up the next under the same rules, and a search that was
/// stopped carries on when asked again.
pub struct Solver {
    options: SolverOptions,
    /// For the positions where the exact solver needs no help.
    alone: ExactSolver,
    exact: ExactSolver,
    threats: ThreatSolver,
    engine: Engine,
}

/// What a [`Solver`] may use. The default is 1 GB and one thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverOptions {
    memory: usize,
    parallel: bool,
}

/// A proved value, and a move that keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    value: Value,
    best_move: Option<Cell>,
}

/// What was proved of a position and of each of its moves before `watch` said stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveValues {
    solution: Option<Solution>,
    moves: Vec<(Cell, Option<Value>)>,
}

impl Solver {
    /// A solver that knows nothing yet. It takes memory only as it needs it.
    pub fn new(options: SolverOptions) -> Self {
        let share = options.memory / 3;
        Self {
            options,
            alone: ExactSolver::new(options),
            exact: ExactSolver::new(options.memory(share)),
            threats: ThreatSolver::new(share),
            engine: Engine::new(share, options.parallel),
        }
    }

    /// Solves a position, or returns `None` if `watch` says stop first.
    ///
    /// A finished game has its result for the side that would have moved next, and no move.
    pub fn solve(
        &mut self,
        position: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<Solution> {
        self.solve_within(position, &Budget::new(&watch, UNLIMITED))
    }

    /// Looks for a win by these threats alone, or returns `None` if `watch` says stop before it is
    /// known whether there is one. There is none in a finished game, or where a line loses.
    pub fn forced_win(
        &mut self,
        position: &Position,
        by: Threats,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<ForcedWin> {
        let attack = self
            .threats
            .shortest_win(position, by, &Budget::new(&watch, UNLIMITED))?;
        Some(attack.map_or(ForcedWin::None, |it| ForcedWin::by(it.moves, position)))
    }

    /// Solves a position and each of its legal moves, or as many as it can before `watch` says stop.
    ///
    /// The easy moves are proved first, then the position, and then the hard moves.
    pub fn solve_each(
        &mut self,
        position: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> MoveValues {
        let budget = Budget::new(&watch, UNLIMITED);
        let mut moves: Vec<_> = position.legal_moves().map(|cell| (cell, None)).collect();
        let mut value_each = |solver: &mut Self, nodes| {
            let open = moves.iter_mut().filter(|(_, value)| value.is_none());
            for (cell, value) in open.take_while(|_| !budget.is_spent()) {
                let next = position.after(*cell).ok();
                let solution =
                    next.and_then(|next| solver.solve_within(&next, &budget.part(nodes)));
                *value = solution.map(|solution| solution.value.opposite());
            }
        };
        value_each(self, QUICK_LOOK);
        let solution = self.solve_within(position, &budget);
        value_each(self, UNLIMITED);
        MoveValues { solution, moves }
    }

    /// Nobody knows which prover will finish, so they take turns with budgets that double.
    fn solve_within(&mut self, position: &Position, budget: &Budget) -> Option<Solution> {
        let ruleset = position.ruleset();
        let has_every_cut =
            ruleset.has(Property::Monotone) && ruleset.has(Property::FullLinesCount);
        let is_small = ruleset.rules().cell_count() <= MOST_CELLS_TO_SOLVE;
        if !ruleset.lines_win() || has_every_cut && is_small {
            return self.alone.solve(position, budget);
        }
        let turns = iter::successors(Some(FIRST_TURN), |nodes| nodes.checked_mul(2));
        let mut turns = turns.take_while(|&nodes| nodes == FIRST_TURN || !budget.is_spent());
        turns.find_map(|nodes| {
            let cost = if is_solvable(position) {
                1
            } else {
                OPEN_BOARD_COST
            };
            let solution = self.exact.solve(position, &budget.part(nodes / cost));
            solution.or_else(|| {
                let attack = self.threats.any_win(position, nodes, budget);
                let proof = attack.map(|attack| (Value::Win, attack.moves[0]));
                let (value, cell) = proof.or_else(|| self.search(position, &budget.part(nodes)))?;
                Some(Solution {
                    value,
                    best_move: Some(cell),
                })
            })
        })
    }

    /// What the heuristic search can prove: a win that needs quiet moves, or a loss.
    fn search(&mut self, position: &Position, budget: &Budget) -> Option<(Value, Cell)> {
        let best = self
            .engine
            .variations(position, 1, budget, &mut |_| {})
            .pop()?;
        // On the empty board it looks only at the middle.
        let is_empty = position.free_cells().count() == position.rules().cell_count();
        match best.score {
            Score::Win { .. } => Some((Value::Win, best.moves[0])),
            Score::Loss { .. } if !is_empty => Some((Value::Loss, best.moves[0])),
            _ => None,
        }
    }
}

/// Whether few enough cells are free for the exact solver to have a fair chance.
pub(crate) fn is_solvable(position: &Position) -> bool {
    position.free_cells().count() <= MOST_CELLS_TO_SOLVE
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(SolverOptions::default())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

impl SolverOptions {
    /// Caps the solver's table, in bytes. With less it is slower, and just as right.
    #[must_use]
    pub const fn memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            ..self
        }
    }

    /// Sets whether long searches use rayon's current pool, where the `parallel` feature is on.
    /// Values do not depend on it; the choice among equal moves may.
    #[must_use]
    pub const fn parallel(self, parallel: bool) -> Self {
        Self { parallel, ..self }
    }
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self {
            memory: 1 << 30,
            parallel: false,
        }
    }
}

impl Solution {
    /// The result of perfect play for the side to move.
    pub const fn value(self) -> Value {
        self.value
    }

    /// A move that keeps that value; `None` only if the game is over.
    pub const fn best_move(self) -> Option<Cell> {
        self.best_move
    }
}

impl MoveValues {
    /// The position's own solution, if it was found.
    pub const fn solution(&self) -> Option<Solution> {
        self.solution
    }

    /// Each legal move in the order of their numbers, with its value for the side that plays it
    /// if that was found.
    pub fn moves(&self) -> &[(Cell, Option<Value>)] {
        &self.moves
    }
}
