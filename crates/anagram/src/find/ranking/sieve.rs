//! The score of each word by itself, by which the search picks the shortlist.

use parlour_words::meaning::{Gist, Topic};
use parlour_words::progress::{Budget, STEPS_AN_ITEM, StoppedError};
use parlour_words::store::BIT;
use rustc_hash::FxHashSet;

use super::features::WordFeature as F;
use super::grammar::is_function_word;
use crate::find::Search;
use crate::find::puzzle::Cost;
use crate::find::puzzle::candidates::{Candidate, WordId};
use crate::weights::Weights;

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
    pub(super) search: &'a Search<'a>,
    /// The phrase's meaning, if anagrams that are close to it rank higher.
    pub(super) subject: Option<Topic<'a>>,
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
    pub(crate) fn new(
        search: &'a Search<'a>,
        weights: &Weights<F>,
        budget: &mut Budget,
    ) -> Result<Self, StoppedError> {
        let (lexicon, words) = (search.lexicon, search.listed_words().iter());
        let stem = |word| {
            lexicon
                .alphabet()
                .letters(word)
                .trim_end_matches('s')
                .to_owned()
        };
        let mut sieve = Self {
            search,
            subject: (search.is_about_phrase && search.knowledge().is_some())
                .then(|| Topic::new(lexicon, &search.phrase)),
            own: search.phrase.split_whitespace().map(stem).collect(),
            runs: runs(&search.letters).collect(),
            fits: Vec::new(),
            best_fit: FAIR_FIT,
            scores: Vec::new(),
            asked: weights.of(F::Asked),
        };
        sieve.fits = match &search.means {
            Some(topic) => budget.collect(
                100 * STEPS_AN_ITEM,
                words.map(|word| topic.fit(&word.spelling)),
            )?,
            None => budget.collect(
                4 * STEPS_AN_ITEM,
                words.map(|word| sieve.cosine(word).unwrap_or(0.0)),
            )?,
        };
        sieve.best_fit = sieve.fits.iter().copied().fold(FAIR_FIT, f32::max);
        let scores =
            (0..search.listed as WordId).map(|id| weights.score(|add| sieve.describe(id, add)));
        sieve.scores = budget.collect(STEPS_AN_ITEM, scores)?;
        Ok(sieve)
    }

    /// What each word costs the search. The bounds need costs above zero, so every letter pays
    /// something more: that changes no order, since all anagrams have as many letters.
    pub(crate) fn costs(&self) -> Vec<Cost> {
        let words = self.scores.iter().zip(self.search.listed_words());
        let costs = words.map(|(&score, word)| (cost_of(score), Cost::from(word.length)));
        let surcharge = costs
            .clone()
            .map(|(cost, length)| 1 - cost / length)
            .fold(0, Cost::max);
        costs
            .map(|(cost, length)| cost + surcharge * length)
            .collect()
    }

    /// An included word scores nothing.
    pub(super) fn score(&self, id: WordId) -> f32 {
        self.scores.get(id as usize).copied().unwrap_or(0.0)
    }

    /// What a listed phrase scores as a whole for being close to the meaning that was asked for.
    pub(super) fn score_of_phrase(&self, spelling: &str) -> f32 {
        let fit = self
            .search
            .means
            .as_ref()
            .map_or(0.0, |topic| topic.fit(spelling));
        self.asked * self.closeness(fit) * self.search.rack.length() as f32
    }

    pub(super) fn describe(&self, id: WordId, add: &mut dyn FnMut(F, f32)) {
        let word = self.search.word(id);
        let copied = runs(&word.letters).filter(|run| self.runs.contains(run));
        add(F::Word, 1.0);
        add(F::Rarer, rarer(word).max(0.0));
        add(F::Commoner, -rarer(word).min(0.0));
        add(F::Short, 1.0 / f32::from(word.length));
        add(F::Copied, copied.count() as f32);
        add(F::Reused, self.is_reused(word).into());
        add(F::Apt, self.aptness(id));
        if self.search.means.is_some() {
            add(
                F::Asked,
                f32::from(word.length) * self.closeness(self.fits[id as usize]),
            );
        }
        match word.length {
            _ if !self.search.lexicon.has_built_in() => {}
            _ if is_function_word(&word.spelling) => add(F::Function, 1.0),
            ..=2 => add(F::Stub, 1.0),
            3 => add(F::Brief, 1.0),
            _ => {}
        }
    }

    pub(super) fn aptness(&self, id: WordId) -> f32 {
        let fit = self
            .fits
            .get(id as usize)
            .filter(|_| self.subject.is_some());
        fit.map_or(0.0, |fit| (fit - CHANCE).max(0.0))
    }

    pub(super) fn is_reused(&self, word: &Candidate) -> bool {
        let stem = word.letters.trim_end_matches('s');
        word.length > 2 && self.own.iter().any(|own| own == stem)
    }

    /// Whether a word can say something new of the phrase. A very short one has only the senses
    /// of an abbreviation.
    pub(super) fn may_be_apt(&self, word: &Candidate) -> bool {
        word.length > 2 && !self.is_reused(word) && !is_function_word(&word.spelling)
    }

    fn cosine(&self, word: &Candidate) -> Option<f32> {
        let subject = self.subject.as_ref().filter(|_| self.may_be_apt(word))?;
        Some(
            subject
                .measure(&Gist::rough(self.search.lexicon, word.entry?.id()?))
                .word,
        )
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
