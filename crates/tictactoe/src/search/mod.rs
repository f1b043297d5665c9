//! The heuristic search, for boards that the solver cannot finish. `docs/engine.md` has the method.
//!
//! A *shape* is what a mark in a free cell would make along one line, and a cell's four shapes are
//! its *pattern*. Whatever the line's length, a *five* is the line, a *four* lacks one mark, and a
//! *fork* makes fours that no one move can stop. The *mover* is the side to move.
//!
//! Estimates may rest on any guess, but a win or a loss is reported only when it is proved: no node
//! is called lost until every move there has been refuted or shown not to matter.

// What the trainers use is `pub`, but leaves the crate only with their feature.
#![cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]

mod board;
mod deepening;
mod engine;
mod evaluator;
mod history;
mod hunt;
mod margins;
mod misere;
mod network;
mod node;
mod picker;
mod pvs;
mod root;
mod score;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "unstable-training")]
pub mod training;
mod variation;
mod vcf;
mod vct;
mod worker;

pub(crate) use engine::{Engine, NO_HORIZON};
pub(crate) use hunt::Hunt;
