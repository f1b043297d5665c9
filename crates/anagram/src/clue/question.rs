//! All that the solver is given.

use parlour_words::{Filter, Lexicon, QueryError};

use super::features::Weights;
use super::field::Field;
use super::words::Words;

pub(super) struct Question<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) words: Words<'a>,
    pub(super) field: Field<'a>,
    pub(super) weights: &'a Weights,
}

impl<'a> Question<'a> {
    /// The filter has the clue's enumeration, and the text is without it.
    pub(super) fn new(
        text: &'a str,
        lexicon: &'a Lexicon,
        filter: Filter,
        weights: &'a Weights,
    ) -> Result<Self, QueryError> {
        let words = Words::new(text, lexicon);
        if words.all.is_empty() {
            return Err(QueryError::NoLetters(text.to_owned()));
        }
        Ok(Self {
            lexicon,
            words,
            field: Field::new(lexicon, filter)?,
            weights,
        })
    }
}
