//! The score of a whole anagram.

use parlour_words::meaning::{Fit, Gist};
use rustc_hash::FxHashMap;

use super::features::AnagramFeature as F;
use super::grammar::{self, Tags};
use super::reading::Reader;
use super::shortlist::Set;
use super::sieve::{Sieve, cost_of, rarer};
use crate::find::candidate::WordId;
use crate::find::phrases::Phrases;
use crate::find::pool::Pool;
use crate::find::puzzle::Cost;
use crate::weights::{Add, Weights};

/// How many of the best also have their senses weighed, which takes far longer than reading does.
const CONTENDERS: usize = 192;

/// Anagrams with all their words, best first, and each in its own best order.
type Ranked = Vec<(Cost, Vec<WordId>)>;

pub(crate) struct Judge<'a> {
    sieve: &'a Sieve<'a>,
    weights: &'a Weights<F>,
    pub(crate) reader: Reader<'a>,
    tags: FxHashMap<WordId, Tags>,
    fits: FxHashMap<WordId, Fit>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(sieve: &'a Sieve<'a>, weights: &'a Weights<F>) -> Self {
        Self {
            sieve,
            weights,
            reader: Reader::new(sieve.pool, weights),
            tags: FxHashMap::default(),
            fits: FxHashMap::default(),
        }
    }

    /// The listed phrases join the band, whatever their words cost.
    pub(super) fn ranked(&mut self, band: &[Set], phrases: &Phrases) -> Ranked {
        let (sieve, weights) = (self.sieve, self.weights);
        let mut ranked = sorted(sieve.pool, band, |words| self.score(words));
        for (cost, words) in ranked.iter_mut().take(CONTENDERS) {
            *cost += cost_of(weights.score(|add| self.describe_senses(words, add)));
        }
        for (words, phrase) in &phrases.listed {
            let as_listed = weights.score(|add| {
                self.describe_senses(words, add);
                add(F::Listed, 1.0);
                add(F::ListedRarity, phrase.rarity);
                add(F::Sieved, sieve.score_of_phrase(&phrase.spelling));
            });
            let score = self.score(&mut sieve.pool.with_included(words)) + as_listed;
            ranked.push((cost_of(score), phrase.shown.clone()));
        }
        ranked.sort();
        ranked
    }

    /// This is far quicker.
    pub(super) fn roughly_ranked(&self, band: &[Set]) -> Ranked {
        sorted(self.sieve.pool, band, |words| {
            self.reader.skim(words) + self.weights.score(|add| self.describe_words(words, add))
        })
    }

    /// Puts all the words of an anagram in their best order, and scores all but their senses.
    fn score(&mut self, words: &mut [WordId]) -> f32 {
        self.reader.read(words) + self.weights.score(|add| self.describe(words, add))
    }

    pub(crate) fn describe(&mut self, words: &[WordId], add: Add<F>) {
        self.describe_words(words, add);
        let pool = self.sieve.pool;
        if let Some(knowledge) = pool.knowledge() {
            let tags = words.iter().map(|&id| {
                let word = pool.word(id);
                let entry = word.entry.and_then(|entry| entry.id());
                let tags = || Tags::of(&word.spelling, knowledge, entry);
                *self.tags.entry(id).or_insert_with(tags)
            });
            grammar::describe(tags, add);
        }
    }

    pub(crate) fn describe_senses(&mut self, words: &[WordId], add: Add<F>) {
        let (sieve, pool) = (self.sieve, self.sieve.pool);
        for &id in words {
            if let Some(subject) = sieve.subject_for(pool.word(id)) {
                let measure = || subject.measure(&Gist::of(pool.lexicon, &pool.word(id).spelling));
                let fit = self.fits.entry(id).or_insert_with(measure);
                add(F::AptSense, fit.sense.powi(2));
                add(F::AptGloss, fit.overlap);
            }
        }
    }

    fn describe_words(&self, ids: &[WordId], add: Add<F>) {
        let (sieve, pool) = (self.sieve, self.sieve.pool);
        let words = || ids.iter().map(|&id| pool.word(id));
        let reused = words().filter(|word| sieve.is_reused(word));
        let reused: usize = reused.map(|word| word.letters.len()).sum();
        let reused = reused as f32 / pool.letters.len().max(1) as f32;
        let repeats = (1..ids.len()).filter(|&at| ids[..at].contains(&ids[at]));
        let aptness = ids.iter().map(|&id| sieve.aptness(id));
        add(F::Sieved, ids.iter().map(|&id| sieve.score(id)).sum());
        add(F::Words, ids.len() as f32);
        add(F::OneWord, (ids.len() == 1).into());
        add(F::Rarest, words().map(rarer).fold(0.0, f32::max));
        add(F::Aptest, aptness.fold(0.0, f32::max));
        add(F::Repeat, repeats.count() as f32);
        add(F::Reused, reused.powi(2));
        add(F::Recut, is_recut(pool, ids).into());
    }
}

/// `score` may put the words in another order.
fn sorted(pool: &Pool, band: &[Set], mut score: impl FnMut(&mut [WordId]) -> f32) -> Ranked {
    let anagrams = band.iter().map(|words| pool.with_included(words));
    let mut ranked = Vec::from_iter(anagrams.map(|mut words| (cost_of(score(&mut words)), words)));
    ranked.sort_unstable();
    ranked
}

/// Whether the words seem to spell the phrase in some order. It takes the longest that fits at each
/// step, so it may miss a way.
fn is_recut(pool: &Pool, words: &[WordId]) -> bool {
    if !words.iter().any(|&word| pool.word(word).opens_phrase) {
        return false;
    }
    let mut unused = Vec::from_iter(words.iter().map(|&word| &*pool.word(word).letters));
    unused.sort_by_key(|letters| letters.len());
    let mut rest = &*pool.letters;
    while let Some(next) = unused.iter().rposition(|letters| rest.starts_with(letters)) {
        rest = &rest[unused.remove(next).len()..];
    }
    unused.is_empty()
}
