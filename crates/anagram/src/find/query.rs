//! What to search for.

use parlour_words::Filter;

/// A phrase, and what its anagrams must be like.
///
/// ```
/// use parlour_anagram::{Filter, Query};
///
/// let query = Query::new("clint eastwood")
///     .max_words(3)
///     .include("west")
///     .filter(Filter::default().min_length(3));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub(super) phrase: String,
    pub(super) filter: Filter,
    pub(super) max_words: Option<usize>,
    pub(super) included: Vec<String>,
    pub(super) excluded: Vec<String>,
    pub(super) means: Option<String>,
    pub(super) is_fodder: bool,
}

impl Query {
    /// Asks for the anagrams of a phrase of up to 128 letters. Up to 8 of them may be `?` or
    /// `*`, a blank that stands for any letter. An enumeration in brackets may end it.
    pub fn new(phrase: impl Into<String>) -> Self {
        Self {
            phrase: phrase.into(),
            ..Self::default()
        }
    }

    /// The same for a clue's fodder, whose meaning says nothing of the answer.
    pub(crate) fn fodder(phrase: &str) -> Self {
        Self {
            is_fodder: true,
            ..Self::new(phrase)
        }
    }

    /// Sets the bounds on the lexicon's words, and the pattern.
    #[must_use]
    pub fn filter(mut self, filter: Filter) -> Self {
        self.filter = filter;
        self
    }

    /// Sets the most words in an anagram, included words among them.
    #[must_use]
    pub fn max_words(mut self, words: usize) -> Self {
        self.max_words = Some(words);
        self
    }

    /// Adds a word that every anagram must have. It need not be in the lexicon or within the
    /// filter's bounds, but it must fit the pattern.
    #[must_use]
    pub fn include(mut self, word: impl Into<String>) -> Self {
        self.included.push(word.into());
        self
    }

    /// Takes a word out of the lexicon, in all its spellings.
    #[must_use]
    pub fn exclude(mut self, word: impl Into<String>) -> Self {
        self.excluded.push(word.into());
        self
    }

    /// Ranks first the anagrams whose words are close in meaning to `text`, of up to 60 words. The
    /// meanings are the list's own definitions and its [knowledge](crate::Lexicon::with_knowledge)'s.
    #[must_use]
    pub fn means(mut self, text: impl Into<String>) -> Self {
        self.means = Some(text.into());
        self
    }
}
