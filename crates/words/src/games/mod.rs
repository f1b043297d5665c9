//! Word games whose rules a pattern cannot express: Wordle and Spelling Bee.

mod bee;
mod error;
mod wordle;

pub use self::bee::{Bee, BeeWord};
pub use self::error::{Contradiction, GameError};
pub use self::wordle::{Guess, NextGuess, Wordle};

use std::ops::ControlFlow;

use crate::letters::{Kind, kind};
use crate::store::Lexicon;
use crate::words::{Word, WordQuery};

/// The answers to `query` that a game takes: those without a space, a sign or a digit.
fn plain_words<'a>(query: &WordQuery, lexicon: &'a Lexicon) -> Result<Vec<Word<'a>>, GameError> {
    let mut words = query.run(lexicon, |_| ControlFlow::Continue(()))?;
    words.retain(|word| is_plain(word.spelling()));
    Ok(words)
}

fn is_plain(text: &str) -> bool {
    let is_letter = |c: char| kind(c) != Kind::Other && !c.is_numeric();
    text.chars()
        .all(|c| c.is_ascii_alphabetic() || is_letter(c))
}
