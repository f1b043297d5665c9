//! The exact solver.
//!
//! It asks one question at a time: can the **attacker** force a win, or does the **defender** hold?
//! A **line** is a place where a side could still make one, and its **gaps** are its free cells.
//! A proof that the defender holds comes with a relevancy **zone**: the free cells that it depends on.
//!
//! `prover` turns answers into a value, `dfpn` searches for them, and a `pruner` (`monotone` or
//! `general`) makes the cuts that the ruleset's properties allow, each beside the reason why it is sound.

mod board;
mod cells;
mod dfpn;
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

use std::fmt;
use std::ops::ControlFlow;

use self::prover::{Prove, Prover};
use crate::budget::{Budget, UNLIMITED};
use crate::ruleset::Ruleset;
use crate::{Cell, Position, Progress, Value};

/// The nodes that each move gets at first, so that a hard one cannot use up the easy ones' time.
const QUICK_LOOK: u64 = 1_000;

/// Proves what positions are worth.
///
/// What it learns from one position speeds up the next under the same rules, and a search that was
/// stopped carries on when asked again.
pub struct Solver {
    options: SolverOptions,
    prover: Option<(Ruleset, Box<dyn Prove>)>,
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
        Self {
            options,
            prover: None,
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

    /// What playing `cell` is worth to the side that plays it.
    ///
    /// Returns `None` if `watch` says stop first, or if the move cannot be played.
    pub fn value_of_move(
        &mut self,
        position: &Position,
        cell: Cell,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<Value> {
        self.value_of_move_within(position, cell, &Budget::new(&watch, UNLIMITED))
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
                *value = solver.value_of_move_within(position, *cell, &budget.part(nodes));
            }
        };
        value_each(self, QUICK_LOOK);
        let solution = self.solve_within(position, &budget);
        value_each(self, UNLIMITED);
        MoveValues { solution, moves }
    }

    pub(crate) fn solve_within(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Option<Solution> {
        match position.to_move() {
            Some(mover) => self
                .prover(position.ruleset())
                .solve(position, mover, budget),
            None => position.result().map(|value| Solution {
                value,
                best_move: None,
            }),
        }
    }

    pub(crate) fn value_of_move_within(
        &mut self,
        position: &Position,
        cell: Cell,
        budget: &Budget,
    ) -> Option<Value> {
        let solution = self.solve_within(&position.after(cell).ok()?, budget)?;
        Some(solution.value.opposite())
    }

    fn prover(&mut self, ruleset: Ruleset) -> &dyn Prove {
        let options = self.options;
        self.prover.take_if(|(known, _)| *known != ruleset);
        let (_, prover) = self.prover.get_or_insert_with(|| {
            let prover: Box<dyn Prove> = match ruleset.rules().cell_count() {
                ..=64 => Box::new(Prover::<1>::new(ruleset, options)),
                65..=256 => Box::new(Prover::<4>::new(ruleset, options)),
                257.. => Box::new(Prover::<11>::new(ruleset, options)),
            };
            (ruleset, prover)
        });
        &**prover
    }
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
