//! Rules, players and a tree of steps. Undo, redo, saving and review all come from that tree.

pub(crate) mod draft;
mod error;
pub(crate) mod notation;
mod play;
pub(crate) mod reader;
mod state;
pub(crate) mod tree;
mod turn;
mod variations;

pub use error::{MovesError, StepError};
pub use state::{Game, Terms};
pub use variations::Entry;
