//! The orders that words can be listed in.

use std::cmp::Reverse;
use std::str::FromStr;

use super::word::Word;
use crate::error::QueryError;
use crate::letters::Alphabet;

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
    const ALL: [Self; 4] = [Self::Length, Self::Common, Self::Score, Self::Alphabet];

    fn name(self) -> &'static str {
        ["length", "common", "score", "alphabet"][self as usize]
    }

    /// Sorts words that come in the order of their letters' code points.
    pub(super) fn apply(self, words: &mut [Word], alphabet: Alphabet) {
        let place = |(letter, _)| alphabet.language().place(letter);
        // For a to z, that order is already the alphabet's.
        if !words.iter().all(|word| word.letters.is_ascii()) {
            words.sort_by_cached_key(|word| Vec::from_iter(word.letters().map(place)));
        }
        let longest = |word: &Word| Reverse(word.length());
        match self {
            Self::Length => words.sort_by_cached_key(longest),
            Self::Common => words.sort_by_cached_key(|word| (word.rarity, longest(word))),
            Self::Score => words.sort_by_cached_key(|word| (Reverse(word.score()), longest(word))),
            Self::Alphabet => {}
        }
    }
}

impl FromStr for Sort {
    type Err = QueryError;

    /// Reads `length`, `common`, `score` or `alphabet`.
    fn from_str(text: &str) -> Result<Self, QueryError> {
        QueryError::choose(text, "an order", &Self::ALL, Self::name)
    }
}
