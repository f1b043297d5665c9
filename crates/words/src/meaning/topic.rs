//! How well a word fits some text, such as a clue's definition.

use rustc_hash::FxHashMap;

use super::gist::{Cue, Gist, Identity, words_of};
use crate::error::{MOST_WORDS, QueryError};
use crate::progress::{Budget, STEPS_AN_ITEM, StoppedError};
use crate::store::Lexicon;
use crate::store::vector::{Direction, Probe};

/// The most words in a phrase that a topic looks up.
const LONGEST_PHRASE: usize = 4;
/// How many words of a long list are measured in full.
const MOST_MEASURED: usize = 6000;
/// What "the" weighs, so that text of only little words still means them.
const LEAST_WEIGHT: f32 = 0.03;
/// Unrelated words reach this cosine by chance.
const CHANCE: f32 = 0.1;
/// The share of a single figure for a fit that comes from the overlap.
const OVERLAP: f32 = 0.3;

/// Some text, ready for many words to be measured against it.
pub struct Topic<'a> {
    lexicon: &'a Lexicon,
    /// Each of its words and listed phrases, with its share of the whole.
    terms: Vec<(Vec<Identity>, f32)>,
    pub(super) probe: Option<Probe>,
}

/// Three measures of how well a word fits a topic, each up to about 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    /// The cosine between its vector and the topic's.
    pub word: f32,
    /// The same for the words that describe its nearest sense.
    pub sense: f32,
    /// The share of the topic's words that are among those of one sense, as in Lesk's measure.
    pub overlap: f32,
}

impl Fit {
    /// From 0 for an unrelated word to about 1 for a synonym.
    pub(super) fn overall(self) -> f32 {
        let cosine = self.sense.max(self.word.midpoint(self.sense)).min(1.0);
        (cosine - CHANCE).max(0.0) + OVERLAP * self.overlap
    }
}

impl<'a> Topic<'a> {
    /// What a user has asked answers to mean.
    pub fn asked(lexicon: &'a Lexicon, text: &str) -> Result<Self, QueryError> {
        match words_of(text).count() {
            words if words > MOST_WORDS => Err(QueryError::TooManyWords(words)),
            _ => Ok(Self::new(lexicon, text)),
        }
    }

    /// Its vector is the sum of those of its words and its listed phrases, the rarer weighing more.
    pub fn new(lexicon: &'a Lexicon, text: &str) -> Self {
        let words = Vec::from_iter(words_of(text));
        let runs = (2..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
        let phrases = runs.map(|run| run.join(" ")).filter(|phrase| {
            (lexicon.knowledge()).is_some_and(|known| !known.entries_of(phrase).is_empty())
        });
        let (mut terms, mut direction) = (Vec::new(), Direction::NONE);
        for term in words.iter().map(|&word| word.to_owned()).chain(phrases) {
            let mut cues = Cue::of_word(lexicon, &term);
            let weight = cues[0].weight.max(LEAST_WEIGHT);
            terms.push((cues.iter().map(|cue| cue.identity).collect(), weight));
            // A word with no vector of its own is the sum of the words that describe it.
            let mut sum_length = 1.0;
            if cues.iter().all(|cue| cue.vector.is_none()) {
                cues = Gist::of(lexicon, &term).senses.concat();
                sum_length = 2.0;
            }
            let vectors = Vec::from_iter(cues.iter().filter_map(|cue| cue.vector));
            let share = sum_length * weight / vectors.len() as f32;
            vectors.iter().for_each(|each| direction.add(each, share));
        }
        let whole: f32 = terms.iter().map(|&(_, weight)| weight).sum();
        terms.iter_mut().for_each(|(_, weight)| *weight /= whole);
        Self {
            lexicon,
            terms,
            probe: direction.probe(),
        }
    }

    /// How well a word or phrase fits: 0 if not at all, and about 1 for a synonym.
    pub fn fit(&self, word: &str) -> f32 {
        self.measure(&Gist::of(self.lexicon, word)).overall()
    }

    /// The words, the closest first. Of very many, only those whose vectors are near are measured
    /// in full, and the rest follow them in the order of their vectors.
    pub(crate) fn sorted<'t, T>(
        &self,
        words: Vec<T>,
        spelling: impl Fn(&T) -> &'t str,
        budget: &mut Budget,
    ) -> Result<Vec<T>, StoppedError> {
        let by_fit = |a: &(f32, T), b: &(f32, T)| b.0.total_cmp(&a.0);
        let is_many = words.len() > MOST_MEASURED && self.probe.is_some();
        // A phrase is as near as its nearest word, and most of those are in many phrases.
        let mut cosines = FxHashMap::default();
        let fitted = words.into_iter().map(|word| {
            let parts = words_of(spelling(&word)).take_while(|_| is_many);
            let cosine = |part| *cosines.entry(part).or_insert_with(|| self.rough_fit(part));
            let fit = parts.filter_map(cosine).reduce(f32::max);
            (fit.unwrap_or(f32::MAX), word)
        });
        let mut fitted = budget.collect(10 * STEPS_AN_ITEM, fitted)?;
        fitted.sort_by(by_fit);
        let unknown = fitted.partition_point(|&(fit, _)| fit == f32::MAX);
        let near = fitted.len().min(unknown + MOST_MEASURED);
        for (fit, word) in &mut fitted[..near] {
            *fit = self.fit(spelling(word));
            budget.spend(100 * STEPS_AN_ITEM)?;
        }
        fitted[..near].sort_by(by_fit);
        Ok(fitted.into_iter().map(|(_, word)| word).collect())
    }

    /// The best cosine of an entry with these letters, if any has a vector.
    fn rough_fit(&self, word: &str) -> Option<f32> {
        let entries = self.lexicon.knowledge()?.spelt(word).into_iter();
        let gists = entries.map(|entry| Gist::rough(self.lexicon, entry));
        let fits = gists.filter(Gist::has_vector).map(|it| self.measure(&it));
        fits.map(|fit| fit.word).reduce(f32::max)
    }

    /// The measures behind [`Self::fit`].
    pub fn measure(&self, gist: &Gist) -> Fit {
        let cosine = |cue: &Cue| Some(self.probe.as_ref()?.cosine(cue.vector?));
        let mut fit = Fit {
            word: gist.own.iter().filter_map(cosine).fold(0.0, f32::max),
            ..Fit::default()
        };
        for cues in &gist.senses {
            let (mut sum, mut weights) = (0.0, 0.0_f32);
            for (cue, cosine) in cues.iter().filter_map(|cue| Some((cue, cosine(cue)?))) {
                sum += cue.weight * cosine;
                weights += cue.weight;
            }
            // The words of a sense are alike, so their sum is longer than that of random ones.
            fit.sense = fit.sense.max(sum / weights.max(1.0).powf(0.75));
            let is_said = |term: &[Identity]| cues.iter().any(|cue| term.contains(&cue.identity));
            let said = self.terms.iter().filter(|(term, _)| is_said(term));
            fit.overlap = fit.overlap.max(said.map(|&(_, share)| share).sum());
        }
        fit
    }
}
