//! What a question demands of a word's letters.

use crate::error::QueryError;
use crate::filter::Filter;
use crate::letters::{Alphabet, MOST_LETTERS, Rack};
use crate::pattern::Glob;

/// The default admits every word.
#[derive(Default)]
pub(crate) struct Criteria {
    pub(crate) rack: Option<Rack>,
    pub(crate) filter: Filter,
    pub(crate) glob: Option<Glob>,
    /// The letters that a word must have, and those that it must not. Each is sorted.
    pub(crate) required: Vec<char>,
    pub(crate) barred: Vec<char>,
}

impl Criteria {
    /// Whether a word that fits could have `some` letters, and at most `more` others.
    #[inline]
    pub(crate) fn allow(&self, some: &str, more: usize) -> bool {
        let runs = self.required.chunk_by(|a, b| a == b);
        let missing = runs.map(|run| run.len().saturating_sub(some.matches(run[0]).count()));
        self.rack.as_ref().is_none_or(|rack| rack.makes(some))
            && (self.barred.is_empty() || !some.contains(&self.barred[..]))
            && missing.sum::<usize>() <= more
    }

    /// Whether a word fits.
    #[inline]
    pub(crate) fn admit(&self, letters: &str, spelling: &str) -> bool {
        self.allow(letters, 0)
            && self.filter.admits_length(letters.chars().count())
            && self
                .glob
                .as_ref()
                .is_none_or(|glob| glob.matches(letters, spelling))
    }

    pub(super) fn checked(mut self) -> Result<Self, QueryError> {
        self.barred.dedup();
        let most = self.required.len().max(self.barred.len());
        if most > MOST_LETTERS {
            return Err(QueryError::TooManyLetters(most));
        }
        if let Some(&letter) = self.required.iter().find(|it| self.barred.contains(it)) {
            return Err(QueryError::RequiredAndBarred(letter));
        }
        let least = self.glob.as_ref().map(Glob::least_length);
        if let Some((pattern, letters)) = least.zip(self.rack.as_ref().map(Rack::length))
            && pattern > letters
        {
            return Err(QueryError::PatternLength { pattern, letters });
        }
        self.filter.test(None).map(drop)?;
        Ok(self)
    }
}

/// The letters of these texts, which must have no sign of a pattern.
pub(super) fn sorted_letters(
    texts: &[String],
    alphabet: Alphabet,
) -> Result<Vec<char>, QueryError> {
    let text = texts.join(" ");
    if let Some(sign) = text.chars().find(|sign| "[]@#?*^".contains(*sign)) {
        return Err(QueryError::RackSign(sign));
    }
    let mut letters = Vec::from_iter(alphabet.letters(&text).chars());
    letters.sort_unstable();
    Ok(letters)
}
