//! The letters that a word must have, and those that it must not.

use crate::error::QueryError;
use crate::letters::{Alphabet, MOST_LETTERS};

/// Each is sorted.
pub(crate) struct Letters {
    required: Vec<char>,
    barred: Vec<char>,
}

impl Letters {
    pub(super) fn new(
        required: &[String],
        barred: &[String],
        alphabet: Alphabet,
    ) -> Result<Self, QueryError> {
        let sorted = |texts: &[String]| {
            let mut letters = Vec::new();
            for text in texts {
                if let Some(sign) = text.chars().find(|sign| "[]@#?*^".contains(*sign)) {
                    return Err(QueryError::RackSign(sign));
                }
                letters.extend(alphabet.letters(text).chars());
            }
            letters.sort_unstable();
            Ok(letters)
        };
        let (required, mut barred) = (sorted(required)?, sorted(barred)?);
        barred.dedup();
        if required.len().max(barred.len()) > MOST_LETTERS {
            return Err(QueryError::TooManyLetters(required.len().max(barred.len())));
        }
        match required.iter().find(|letter| barred.contains(letter)) {
            Some(&letter) => Err(QueryError::RequiredAndBarred(letter)),
            None => Ok(Self { required, barred }),
        }
    }

    /// Whether a word could have these letters, and at most `more` others.
    pub(crate) fn admit_with(&self, some: &str, more: usize) -> bool {
        let runs = self.required.chunk_by(|a, b| a == b);
        let missing = runs.map(|run| run.len().saturating_sub(some.matches(run[0]).count()));
        (self.barred.is_empty() || !some.contains(&self.barred[..]))
            && missing.sum::<usize>() <= more
    }

    pub(crate) fn admit(&self, word: &str) -> bool {
        let mut runs = self.required.chunk_by(|a, b| a == b);
        (self.barred.is_empty() || !word.contains(&self.barred[..]))
            && runs.all(|run| word.matches(run[0]).nth(run.len() - 1).is_some())
    }
}
