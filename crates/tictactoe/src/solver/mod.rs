//! The exact solver.
//!
//! It asks one question at a time: can the **attacker** force a win, or does the **defender** hold?
//! A **line** is a place where a side could still make one, and its **gaps** are its free cells.
//! A proof that the defender holds comes with a **zone**: the free cells that it depends on.
//!
//! `inquiry` turns answers into a value, `proof` searches for them, and a `judge` (`ordinary` or
//! `variant`) makes the cuts that the rules allow, each beside the reason why it is sound.

mod board;
mod cells;
mod finding;
mod fork;
mod inquiry;
mod judge;
mod node;
mod ordinary;
mod pairing;
mod potential;
mod proof;
mod table;
mod threats;
mod variant;

use std::fmt;
use std::ops::ControlFlow;

use self::inquiry::{Inquire, Inquiry};
use crate::{Cell, Position, Progress, Rules, Status, Value};

/// Proves what positions are worth.
///
/// What it learns from one position speeds up the next under the same rules, and a search that was
/// stopped carries on when asked again.
pub struct Solver {
    options: SolverOptions,
    inquiry: Option<(Rules, Box<dyn Inquire>)>,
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

impl Solver {
    /// A solver that knows nothing yet. It takes memory only as it needs it.
    pub fn new(options: SolverOptions) -> Self {
        Self {
            options,
            inquiry: None,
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
        let value = match position.status() {
            Status::ToMove(mover) => return self.inquiry(position).solve(position, mover, &watch),
            Status::Won(_) if position.rules().is_misere() => Value::Win,
            Status::Won(_) => Value::Loss,
            Status::Draw => Value::Draw,
        };
        Some(Solution {
            value,
            best_move: None,
        })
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
        Some(
            self.solve(&position.after(cell).ok()?, watch)?
                .value
                .opposite(),
        )
    }

    fn inquiry(&mut self, position: &Position) -> &dyn Inquire {
        let (rules, options) = (position.rules(), self.options);
        self.inquiry.take_if(|(known, _)| *known != rules);
        let (_, inquiry) = self.inquiry.get_or_insert_with(|| {
            let inquiry: Box<dyn Inquire> = match rules.cell_count() {
                ..=64 => Box::new(Inquiry::<1>::new(position, options)),
                65..=256 => Box::new(Inquiry::<4>::new(position, options)),
                257.. => Box::new(Inquiry::<11>::new(position, options)),
            };
            (rules, inquiry)
        });
        &**inquiry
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
