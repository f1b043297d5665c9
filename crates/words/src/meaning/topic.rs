//! How well a word fits a text of several words, such as a clue's definition.

use super::concepts::{Concepts, salience_of, words_of};
use crate::{Lexicon, QueryError};

/// The most words in a clue, and in a meaning that is asked for.
pub const MOST_WORDS: usize = 60;
/// The most words in a phrase that a topic looks up.
const LONGEST_PHRASE: usize = 4;
/// Each part of a topic counts for this much of the one that is closer.
const NEXT_PART: f32 = 0.5;

/// Some text, ready for many words to be measured against it.
pub struct Topic<'a> {
    lexicon: &'a Lexicon,
    /// Its words and its listed phrases, and how much each counts.
    parts: Vec<(Concepts, f32)>,
}

impl<'a> Topic<'a> {
    /// What a user has asked answers to mean. Every word of it is weighed against every candidate.
    pub fn asked(lexicon: &'a Lexicon, text: &str) -> Result<Self, QueryError> {
        match words_of(text).count() {
            words if words > MOST_WORDS => Err(QueryError::TooManyWords(words)),
            _ => Ok(Self::new(lexicon, text)),
        }
    }

    pub fn new(lexicon: &'a Lexicon, text: &str) -> Self {
        let words = Vec::from_iter(words_of(text));
        let weighed = |word: &str, weight| (Concepts::of(lexicon, word), weight);
        let mut parts = Vec::from_iter(
            words
                .iter()
                .map(|word| weighed(word, salience_of(lexicon, word))),
        );
        // Text that has only little words, such as "go", must mean them.
        let most = parts.iter().map(|&(_, weight)| weight).fold(0.0, f32::max);
        parts
            .iter_mut()
            .for_each(|(_, weight)| *weight = if most > 0.0 { *weight / most } else { 1.0 });
        if let Some(knowledge) = lexicon.knowledge() {
            let runs = (2..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
            let phrases = runs.map(|run| run.join(" "));
            let listed = phrases.filter(|phrase| {
                knowledge
                    .spelt(phrase)
                    .iter()
                    .any(|&entry| knowledge.kind(entry).is_phrase())
            });
            parts.extend(listed.map(|phrase| weighed(&phrase, 1.0)));
        }
        parts.retain(|&(_, weight)| weight > 0.0);
        Self { lexicon, parts }
    }

    /// How well a word or phrase fits: 0 if not at all, and about 1 for a synonym.
    pub fn fit(&self, word: &str) -> f32 {
        self.fit_of(&Concepts::of(self.lexicon, word))
    }

    /// The closest part counts in full, and each of the others for less than the one before.
    pub fn fit_of(&self, word: &Concepts) -> f32 {
        let mut fits = Vec::from_iter(
            self.parts
                .iter()
                .map(|(part, weight)| weight * part.closeness(word)),
        );
        fits.sort_by(f32::total_cmp);
        fits.into_iter()
            .fold(0.0, |rest, fit| fit + NEXT_PART * rest)
    }
}
