//! Which of a lexicon's words may be used.

use crate::error::QueryError;
use crate::letters::{Alphabet, MOST_LETTERS, Rack};
use crate::pattern::{Enumeration, Glob, Pattern, Slots};
use crate::store::{Entry, Kind, Lexicon, Vocabulary};

/// The bounds on words that every kind of search shares.
///
/// Vocabulary, names and offence concern the built-in list. Every entry of another is a word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    min_length: usize,
    max_length: Option<usize>,
    pattern: Option<Pattern>,
    enumeration: Option<Enumeration>,
    vocabulary: Vocabulary,
    proper_nouns: bool,
    allow_offensive: bool,
}

impl Filter {
    /// Sets the fewest letters in a word.
    #[must_use]
    pub fn min_length(mut self, letters: usize) -> Self {
        self.min_length = letters;
        self
    }

    /// Sets the most letters in a word.
    #[must_use]
    pub fn max_length(mut self, letters: usize) -> Self {
        self.max_length = Some(letters);
        self
    }

    /// Sets the pattern that an answer must fill.
    #[must_use]
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.pattern = Some(pattern);
        self
    }

    /// Sets the lengths of an answer's words. A pattern must agree, but may leave out the breaks.
    #[must_use]
    pub fn enumeration(mut self, enumeration: Enumeration) -> Self {
        self.enumeration = Some(enumeration);
        self
    }

    /// Sets how rare a word may be.
    #[must_use]
    pub fn vocabulary(mut self, vocabulary: Vocabulary) -> Self {
        self.vocabulary = vocabulary;
        self
    }

    /// Lets in names.
    #[must_use]
    pub fn proper_nouns(mut self, allow: bool) -> Self {
        self.proper_nouns = allow;
        self
    }

    /// Lets in slurs and obscenities.
    #[must_use]
    pub fn allow_offensive(mut self, allow: bool) -> Self {
        self.allow_offensive = allow;
        self
    }

    /// The pattern and the enumeration together, if there is either.
    pub fn glob(&self, alphabet: Alphabet) -> Result<Option<Glob>, QueryError> {
        Glob::new(self.pattern.as_ref(), self.enumeration.as_ref(), alphabet)
    }

    /// The slots that an anagram of this many letters must fill, if any, and its most words.
    pub fn slots(
        &self,
        letters: usize,
        alphabet: Alphabet,
    ) -> Result<(Option<Slots>, usize), QueryError> {
        let Some(slots) = self.glob(alphabet)?.map(Slots::new).transpose()? else {
            return Ok((None, MOST_LETTERS));
        };
        let (pattern, count) = (slots.length(), slots.count());
        if pattern != letters {
            return Err(QueryError::PatternLength { pattern, letters });
        }
        // `(9, two words)` leaves it to a pattern to say where the words end.
        if let Some(enumeration) = &self.enumeration
            && let Some(words) = enumeration.words.filter(|&words| words != count)
        {
            return match self.pattern {
                Some(_) => Err(QueryError::Disagreement(enumeration.to_string())),
                None => Ok((None, words)),
            };
        }
        Ok((Some(slots), count))
    }

    /// Moves an enumeration in brackets from the end of `text` into the filter.
    pub fn with_pasted_enumeration<'t>(
        &self,
        text: &'t str,
    ) -> Result<(&'t str, Self), QueryError> {
        match Enumeration::split_off(text).filter(|(before, _)| !before.trim().is_empty()) {
            Some((text, pasted)) => Ok((text, self.with_enumeration(&pasted)?)),
            None => Ok((text, self.clone())),
        }
    }

    /// Adds an enumeration that came with the text. Any that the filter has must agree.
    pub fn with_enumeration(&self, pasted: &Enumeration) -> Result<Self, QueryError> {
        match &self.enumeration {
            Some(given) if given.lengths() != pasted.lengths() => {
                Err(QueryError::TwoEnumerations {
                    pasted: pasted.to_string(),
                    given: given.to_string(),
                })
            }
            _ => Ok(self.clone().enumeration(pasted.clone())),
        }
    }

    /// The enumeration that it was given.
    pub fn given_enumeration(&self) -> Option<&Enumeration> {
        self.enumeration.as_ref()
    }

    /// The same, without its pattern and its enumeration.
    pub fn unshaped(&self) -> Self {
        Self {
            pattern: None,
            enumeration: None,
            ..self.clone()
        }
    }

    /// Whether slurs and obscenities are let in.
    pub fn allows_offensive(&self) -> bool {
        self.allow_offensive
    }

    /// Whether a word may have this many letters.
    #[inline]
    pub fn admits_length(&self, letters: usize) -> bool {
        (self.min_length..=self.max_length.unwrap_or(MOST_LETTERS)).contains(&letters)
    }

    /// The entries that are worth testing: the list's, and for the huge vocabulary the knowledge's.
    pub fn candidates<'a>(
        &self,
        lexicon: &'a Lexicon,
    ) -> Result<impl Iterator<Item = Entry<'a>> + use<'a>, QueryError> {
        let rarer = (self.vocabulary == Vocabulary::Huge && lexicon.has_built_in())
            .then(|| lexicon.rarer().ok_or(QueryError::NoKnowledge))
            .transpose()?;
        Ok(lexicon.entries().chain(rarer.into_iter().flatten()))
    }

    /// Whether an entry passes, and the rack makes it if there is one. The pattern is not applied.
    pub fn test(&self, rack: Option<&Rack>) -> Result<impl Fn(&Entry) -> bool, QueryError> {
        let least = self.min_length;
        if let Some(most) = self.max_length.filter(|&most| most < least) {
            return Err(QueryError::Lengths { least, most });
        }
        Ok(move |entry: &Entry| {
            rack.is_none_or(|rack| rack.makes(entry.letters()))
                && self.admits(entry.kind())
                && self.admits_length(entry.length())
        })
    }

    /// Whether it is a word of the vocabulary, and one that may be shown.
    #[inline]
    pub fn admits(&self, kind: Kind) -> bool {
        let is_known = |least| least <= self.vocabulary;
        !kind.is_form() && kind.vocabulary().is_some_and(is_known) && self.shows(kind)
    }

    /// The same for a crossword, where the large vocabulary has phrases and the rarest words too.
    #[inline]
    pub fn admits_rare(&self, kind: Kind) -> bool {
        self.admits(kind) || self.vocabulary >= Vocabulary::Large && self.shows(kind)
    }

    /// Whether a name or an offensive entry is let in, however rare it is.
    #[inline]
    pub fn shows(&self, kind: Kind) -> bool {
        (self.proper_nouns || !kind.is_name()) && (self.allow_offensive || !kind.is_offensive())
    }
}
