//! The score of each word by itself, by which the search picks the shortlist.

use parlour_words::meaning::{Gist, Topic};
use parlour_words::progress::{Budget, STEPS_AN_ITEM, StoppedError};
use parlour_words::store::BIT;
use rustc_hash::FxHashSet;

use super::features::WordFeature as F;
use super::grammar::is_function_word;
use crate::find::candidate::{Candidate, WordId};
use crate::find::pool::Pool;
use crate::find::puzzle::Cost;
use crate::weights::{Add, Weights};

/// The rarity, in bits, of a word that is familiar to all.
const FAMILIAR: f32 = 14.0;
/// A point of score as a cost, such that a bit of rarity costs about a [`BIT`].
const POINT: f32 = 2.5 * BIT;
/// A run of this many letters, taken unchanged from the phrase, counts as copied.
const RUN: usize = 4;
/// Unrelated words reach this cosine by chance.
const CHANCE: f32 = 0.1;
/// A word's fit to a meaning counts in proportion to the best, or to this if the best is poorer.
const FAIR_FIT: f32 = 0.3;

pub(super) fn cost_of(score: f32) -> Cost {
    (-score * POINT) as Cost
}

pub(crate) struct Sieve<'a> {
    pub(super) pool: &'a Pool<'a>,
    /// The phrase's meaning, if anagrams that are close to it rank higher.
    subject: Option<Topic<'a>>,
    /// The letters of each of the phrase's words, without a final s.
    own: Vec<String>,
    runs: FxHashSet<[char; RUN]>,
    /// How well each listed word fits the meaning that was asked for, or else the subject.
    fits: Vec<f32>,
    best_fit: f32,
    scores: Vec<f32>,
    /// What each letter of a perfect fit to a meaning scores.
    asked: f32,
}

impl<'a> Sieve<'a> {
    pub(in crate::find) fn new(
        pool: &'a Pool<'a>,
        weights: &Weights<F>,
        budget: &mut Budget,
    ) -> Result<Self, StoppedError> {
        let (lexicon, phrase, words) = (pool.lexicon, &pool.query.phrase, pool.listed().iter());
        let has_subject =
            pool.means.is_none() && !pool.query.is_fodder && pool.knowledge().is_some();
        let own = phrase
            .split_whitespace()
            .map(|word| lexicon.alphabet().letters(word));
        let mut sieve = Self {
            pool,
            subject: has_subject.then(|| Topic::new(lexicon, phrase)),
            own: Vec::from_iter(own.map(|word| word.trim_end_matches('s').to_owned())),
            runs: runs(&pool.letters).collect(),
            fits: Vec::new(),
            best_fit: FAIR_FIT,
            scores: Vec::new(),
            asked: weights.of(F::Asked),
        };
        let fits = words.map(|word| match &pool.means {
            Some(topic) => topic.fit(&word.spelling),
            None => sieve.cosine(word).unwrap_or(0.0),
        });
        let work = if pool.means.is_some() { 100 } else { 4 };
        sieve.fits = budget.collect(work * STEPS_AN_ITEM, fits)?;
        sieve.best_fit = sieve.fits.iter().copied().fold(FAIR_FIT, f32::max);
        let ids = 0..pool.listed().len() as WordId;
        let scores = ids.map(|id| weights.score(|add| sieve.describe(id, add)));
        sieve.scores = budget.collect(STEPS_AN_ITEM, scores)?;
        Ok(sieve)
    }

    /// What each word costs the search. The bounds need costs above zero, so every letter pays
    /// something more: that changes no order, since all anagrams have as many letters.
    pub(super) fn costs(&self) -> Vec<Cost> {
        let words = self.scores.iter().zip(self.pool.listed());
        let costs = words.map(|(&score, word)| (cost_of(score), Cost::from(word.length)));
        let shortfalls = costs.clone().map(|(cost, length)| 1 - cost / length);
        let surcharge = shortfalls.fold(0, Cost::max);
        Vec::from_iter(costs.map(|(cost, length)| cost + surcharge * length))
    }

    /// An included word scores nothing.
    pub(super) fn score(&self, id: WordId) -> f32 {
        self.scores.get(id as usize).copied().unwrap_or(0.0)
    }

    /// What a listed phrase scores as a whole for being close to the meaning that was asked for.
    pub(super) fn score_of_phrase(&self, spelling: &str) -> f32 {
        let means = self.pool.means.as_ref();
        let fit = means.map_or(0.0, |topic| topic.fit(spelling));
        self.asked * self.closeness(fit) * self.pool.rack.length() as f32
    }

    pub(crate) fn describe(&self, id: WordId, add: Add<F>) {
        let word = self.pool.word(id);
        let copied = runs(&word.letters).filter(|run| self.runs.contains(run));
        add(F::Word, 1.0);
        add(F::Rarer, rarer(word).max(0.0));
        add(F::Commoner, -rarer(word).min(0.0));
        add(F::Short, 1.0 / f32::from(word.length));
        add(F::Copied, copied.count() as f32);
        add(F::Reused, self.is_reused(word).into());
        add(F::Apt, self.aptness(id));
        if self.pool.means.is_some() {
            let closeness = self.closeness(self.fits[id as usize]);
            add(F::Asked, f32::from(word.length) * closeness);
        }
        match word.length {
            _ if !self.pool.lexicon.has_built_in() => {}
            _ if is_function_word(&word.spelling) => add(F::Function, 1.0),
            ..=2 => add(F::Stub, 1.0),
            3 => add(F::Brief, 1.0),
            _ => {}
        }
    }

    pub(super) fn aptness(&self, id: WordId) -> f32 {
        let fit = self.subject.as_ref().and(self.fits.get(id as usize));
        fit.map_or(0.0, |fit| (fit - CHANCE).max(0.0))
    }

    pub(super) fn is_reused(&self, word: &Candidate) -> bool {
        let stem = word.letters.trim_end_matches('s');
        word.length > 2 && self.own.iter().any(|own| own == stem)
    }

    /// The subject, if the word can say something new of it. A very short one has only the senses
    /// of an abbreviation.
    pub(super) fn subject_for(&self, word: &Candidate) -> Option<&Topic<'a>> {
        let subject = self.subject.as_ref()?;
        let is_apt = word.length > 2 && !self.is_reused(word) && !is_function_word(&word.spelling);
        is_apt.then_some(subject)
    }

    fn cosine(&self, word: &Candidate) -> Option<f32> {
        let (subject, entry) = (self.subject_for(word)?, word.entry?.id()?);
        Some(subject.measure(&Gist::rough(self.pool.lexicon, entry)).word)
    }

    /// Nearly every word fits a little, so the square is taken.
    fn closeness(&self, fit: f32) -> f32 {
        (fit / self.best_fit).min(1.0).powi(2)
    }
}

/// How many bits rarer a word is than a familiar one.
pub(super) fn rarer(word: &Candidate) -> f32 {
    word.entry.map_or(0.0, |entry| entry.rarity() - FAMILIAR)
}

fn runs(letters: &str) -> impl Iterator<Item = [char; RUN]> {
    let windows = letters.chars().scan(['\0'; RUN], |window, letter| {
        window.rotate_left(1);
        window[RUN - 1] = letter;
        Some(*window)
    });
    windows.skip(RUN - 1)
}
