//! Word games whose rules a pattern cannot express: Wordle and Spelling Bee.

mod bee;
mod error;
mod plain;
mod wordle;

pub use self::bee::{Bee, BeeWord};
pub use self::error::{Contradiction, GameError};
pub use self::wordle::{Guess, NextGuess, Wordle};
