#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod cell;
mod excerpt;
mod line;
mod mark;
mod notation;
mod position;
mod progress;
mod rules;
mod setup;
mod size;
mod value;

pub use cell::Cell;
pub use mark::{Mark, MarkError};
pub use notation::CellError;
pub use position::{MoveError, Position, Status};
pub use progress::Progress;
pub use rules::{Rules, RulesError};
pub use setup::{PositionError, Setup};
pub use size::Size;
pub use value::Value;
