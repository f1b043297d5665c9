#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod cell;
mod excerpt;
mod line;
mod mark;
mod notation;
mod position;
mod rules;
mod setup;
mod size;

pub use cell::Cell;
pub use mark::{Mark, MarkError};
pub use notation::CellError;
pub use position::{MoveError, Position, Status};
pub use rules::{Rules, RulesError};
pub use setup::{PositionError, Setup};
pub use size::Size;
