//! [`Rules`](crate::Rules), compiled into what the engines need: the lines and what spoils them, the forbidden
//! moves, the symmetries, and the properties on which cuts may rest.
//!
//! No engine reads a rule's flag. Each keeps a fast board of its own, and builds it from here.

mod compiled;
mod foul;
mod line;
mod property;
mod symmetry;

pub(crate) use compiled::{Occupant, Ruleset, Spoilers};
pub use foul::Foul;
pub(crate) use line::Line;
pub(crate) use property::Property;
