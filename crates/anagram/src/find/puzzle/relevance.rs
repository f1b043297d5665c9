//! What it costs a word to be far from the meaning that was asked for.
//!
//! Every letter pays, unless its word is close in meaning. All anagrams have the same letters, so
//! this is a discount for close words that keeps every cost above zero, as the bounds need.

use super::Cost;
use super::candidates::Candidate;
use crate::{Lexicon, QueryError};
use parlour_words::meaning::Topic;
use parlour_words::progress::{Budget, STEPS_AN_ITEM};
use parlour_words::store::BIT;

/// In bits.
const UNRELATED_LETTER: f32 = 6.0;
/// A word's fit counts in proportion to the best, or to this if the best is poorer.
const FAIR_FIT: f32 = 0.3;

pub(crate) struct Relevance<'a> {
    topic: Topic<'a>,
    best_fit: f32,
}

impl<'a> Relevance<'a> {
    /// Adds to the cost of each word.
    pub(crate) fn weigh(
        lexicon: &'a Lexicon,
        text: &str,
        words: &mut [Candidate],
        budget: &mut Budget,
    ) -> Result<Self, QueryError> {
        let topic = Topic::asked(lexicon, text)?;
        let fits = words.iter().map(|word| topic.fit(&word.spelling));
        let fits = budget.collect(100 * STEPS_AN_ITEM, fits)?;
        let best_fit = fits.iter().copied().fold(FAIR_FIT, f32::max);
        let relevance = Self { topic, best_fit };
        for (word, fit) in words.iter_mut().zip(fits) {
            word.cost += relevance.cost_of_fit(fit, word.length.into());
        }
        Ok(relevance)
    }

    pub(crate) fn cost(&self, spelling: &str, letters: usize) -> Cost {
        self.cost_of_fit(self.topic.fit(spelling), letters)
    }

    /// Nearly every word fits a little, so the square is taken.
    fn cost_of_fit(&self, fit: f32, letters: usize) -> Cost {
        let closeness = (fit / self.best_fit).min(1.0).powi(2);
        (UNRELATED_LETTER * letters as f32 * (1.0 - closeness) * BIT) as Cost
    }
}
