//! The exact solver, and the [`Solver`] in which it takes turns with the other provers.
//!
//! The exact solver asks one question at a time: can the **attacker** force a win, or does the **defender** hold?
//! A **line** is a place where a side could still make one, and its **gaps** are its free cells.
//! A proof that the defender holds comes with a relevancy **zone**: the free cells that it depends on.
//!
//! `exact` turns answers into a value, `dfpn` searches for them, and a `pruner` (`monotone` or
//! `general`) makes the cuts that the ruleset's properties allow, each beside the reason why it is sound.

mod board;
mod cells;
mod dfpn;
mod exact;
mod general;
mod monotone;
mod node;
mod pairing;
mod portfolio;
mod potential;
mod pruner;
mod solution;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod verdict;

pub(crate) use exact::{ExactSolver, is_solvable};
pub use portfolio::Solver;
pub(crate) use portfolio::turns;
pub use solution::{MoveValues, Solution};
