//! A word that can take part in a search.

use std::borrow::Cow;

use parlour_words::store::Entry;

use super::patterns::FitId;

/// A word's index among the candidates.
pub(super) type WordId = u32;

#[derive(Default)]
pub(super) struct Candidate<'a> {
    pub(super) letters: Cow<'a, str>,
    pub(super) spelling: Cow<'a, str>,
    /// `None` for a word that the lexicon lacks.
    pub(super) entry: Option<Entry<'a>>,
    /// Whether the phrase starts with its letters.
    pub(super) opens_phrase: bool,
    pub(super) fit: FitId,
    pub(super) length: u8,
    /// The entry's, kept at hand for putting words in order.
    pub(super) role: Option<u8>,
}
