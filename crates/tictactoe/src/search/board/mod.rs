//! The search's own board: marks by line, and the patterns of every free cell, kept up move by move.

mod line;
mod pattern;
mod shape;
mod spot;
mod state;
mod threats;
pub(super) mod weights;

pub(super) use pattern::Threat;
pub use shape::Shape;
pub(super) use spot::{SPOTS, STEPS, Spot, Spots, ones};
pub(super) use state::{Board, splitmix64};
pub(super) use threats::Block;
