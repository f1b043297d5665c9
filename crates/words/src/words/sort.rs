//! The orders that words can be listed in.

use std::cmp::Reverse;
use std::str::FromStr;

use parlour_text::Quoted;

use super::word::Word;
use crate::Alphabet;

/// The order of a list of words. Ties go longest first, and then alphabetically.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sort {
    /// Longest first.
    #[default]
    Length,
    /// Commonest first, or in your own list the highest weight.
    Common,
    /// Highest [`score`](Word::score) first.
    Score,
    /// As the language's dictionaries go.
    Alphabet,
}

impl Sort {
    /// Sorts words that come in the order of their letters' code points.
    pub(super) fn applied<'a>(self, mut words: Vec<Word<'a>>, alphabet: Alphabet) -> Vec<Word<'a>> {
        let place = |(letter, _)| alphabet.language().place(letter);
        // For a to z, that order is already the alphabet's.
        if !words.iter().all(Word::is_ascii) {
            words.sort_by_cached_key(|word| Vec::from_iter(word.letters().map(place)));
        }
        let longest = |word: &Word| Reverse(word.length());
        match self {
            Self::Length => words.sort_by_cached_key(longest),
            Self::Common => words.sort_by_cached_key(|word| (word.rarity(), longest(word))),
            Self::Score => words.sort_by_cached_key(|word| (Reverse(word.score()), longest(word))),
            Self::Alphabet => {}
        }
        words
    }
}

impl FromStr for Sort {
    type Err = SortError;

    /// Reads `length`, `common`, `score` or `alphabet`.
    fn from_str(text: &str) -> Result<Self, SortError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "length" => Ok(Self::Length),
            "common" => Ok(Self::Common),
            "score" => Ok(Self::Score),
            "alphabet" => Ok(Self::Alphabet),
            _ => Err(SortError(text.to_owned())),
        }
    }
}

/// The text names no order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not an order; choose length, common, score or alphabet", Quoted(.0))]
#[non_exhaustive]
pub struct SortError(String);
