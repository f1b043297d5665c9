//! The words that a game takes: those without a space, a sign or a digit.

use std::ops::ControlFlow;

use super::error::GameError;
use crate::letters::{Kind, kind};
use crate::store::Lexicon;
use crate::words::{Word, WordQuery};

pub(super) fn plain_words<'a>(
    query: &WordQuery,
    lexicon: &'a Lexicon,
) -> Result<Vec<Word<'a>>, GameError> {
    let mut words = query.run(lexicon, |_| ControlFlow::Continue(()))?;
    words.retain(|word| word.spelling().chars().all(is_plain));
    Ok(words)
}

pub(super) fn is_plain(c: char) -> bool {
    c.is_ascii_alphabetic() || kind(c) != Kind::Other && !c.is_numeric()
}
