//! The score of a whole anagram.

use parlour_words::meaning::{Fit, Gist};
use rustc_hash::FxHashMap;

use super::features::AnagramFeature as F;
use super::grammar::{self, Tags};
use super::reading::Reader;
use super::sieve::{Sieve, rarer};
use crate::find::phrases::Phrase;
use crate::find::puzzle::candidates::WordId;
use crate::weights::Weights;

pub(crate) struct Judge<'a> {
    sieve: &'a Sieve<'a>,
    weights: &'a Weights<F>,
    pub(super) reader: Reader<'a>,
    tags: FxHashMap<WordId, Tags>,
    fits: FxHashMap<WordId, Fit>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(sieve: &'a Sieve<'a>, weights: &'a Weights<F>) -> Self {
        Self {
            sieve,
            weights,
            reader: Reader::new(sieve.search, weights),
            tags: FxHashMap::default(),
            fits: FxHashMap::default(),
        }
    }

    /// Puts all the words of an anagram in their best order, and scores all but their senses.
    pub(super) fn score(&mut self, words: &mut [WordId]) -> f32 {
        self.reader.read(words) + self.weights.score(|add| self.describe(words, add))
    }

    /// The same, far more quickly and roughly.
    pub(super) fn skim(&self, words: &mut [WordId]) -> f32 {
        self.reader.skim(words) + self.weights.score(|add| self.describe_words(words, add))
    }

    pub(super) fn score_of_senses(&mut self, words: &[WordId]) -> f32 {
        self.weights.score(|add| self.describe_senses(words, add))
    }

    /// What a listed phrase scores beyond its words.
    pub(super) fn score_of_listing(&self, phrase: &Phrase) -> f32 {
        self.weights.score(|add| {
            add(F::Listed, 1.0);
            add(F::ListedRarity, phrase.rarity);
            add(F::Sieved, self.sieve.score_of_phrase(&phrase.spelling));
        })
    }

    pub(super) fn describe(&mut self, words: &[WordId], add: &mut dyn FnMut(F, f32)) {
        self.describe_words(words, add);
        let search = self.sieve.search;
        if let Some(knowledge) = search.knowledge() {
            let tags = words.iter().map(|&id| {
                *self.tags.entry(id).or_insert_with(|| {
                    let word = search.word(id);
                    let entry = word.entry.and_then(|entry| Some((knowledge, entry.id()?)));
                    Tags::of(&word.spelling, entry)
                })
            });
            grammar::describe(tags, add);
        }
    }

    pub(super) fn describe_senses(&mut self, words: &[WordId], add: &mut dyn FnMut(F, f32)) {
        let Sieve {
            search,
            subject: Some(subject),
            ..
        } = self.sieve
        else {
            return;
        };
        for &id in words
            .iter()
            .filter(|&&id| self.sieve.may_be_apt(search.word(id)))
        {
            let measure = || subject.measure(&Gist::of(search.lexicon, &search.word(id).spelling));
            let fit = self.fits.entry(id).or_insert_with(measure);
            add(F::AptSense, fit.sense.powi(2));
            add(F::AptGloss, fit.overlap);
        }
    }

    fn describe_words(&self, ids: &[WordId], add: &mut dyn FnMut(F, f32)) {
        let (sieve, search) = (self.sieve, self.sieve.search);
        let words = || ids.iter().map(|&id| search.word(id));
        let reused = words().filter(|word| sieve.is_reused(word));
        let [reused, all] = [
            reused.map(|word| word.letters.len()).sum(),
            search.letters.len().max(1),
        ];
        let repeats = (1..ids.len()).filter(|&at| ids[..at].contains(&ids[at]));
        add(F::Sieved, ids.iter().map(|&id| sieve.score(id)).sum());
        add(F::Words, ids.len() as f32);
        add(F::OneWord, (ids.len() == 1).into());
        add(F::Rarest, words().map(rarer).fold(0.0, f32::max));
        add(
            F::Aptest,
            ids.iter().map(|&id| sieve.aptness(id)).fold(0.0, f32::max),
        );
        add(F::Repeat, repeats.count() as f32);
        add(F::Reused, (reused as f32 / all as f32).powi(2));
        add(F::Recut, search.is_recut(ids).into());
    }
}
