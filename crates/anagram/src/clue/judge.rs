//! How good an answer is. Costs are in bits, and the least is best.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::answers::Answer;
use super::spelling::{Gaps, is_gap};
use super::wordplay::{Fodder, Word};
use crate::{Filter, Lexicon};
use parlour_words::meaning::{Concepts, Topic};
use parlour_words::store::Entry;

/// Setters choose from a dictionary, not from running text, so each bit of rarity costs only this.
/// Below `FAMILIAR` bits it makes no difference.
const RARITY: f32 = 0.4;
const FAMILIAR: f32 = 18.0;
const INFLECTION: f32 = 1.2;
const OTHER_HYPHENS: f32 = 2.0;
const OTHER_SPACES: f32 = 6.0;
/// The weight of what a search says that an unlisted phrase costs.
const UNLISTED: f32 = 0.7;
/// What a perfect fit to the definition saves. One below `LEAST_FIT` is not called a match.
const MEANING: f32 = 20.0;
const LEAST_FIT: f32 = 0.1;
/// What each letter of fodder saves, since a long run seldom makes a word by chance.
const LETTER: f32 = 1.5;
/// The cost of each letter, up to five, of a word that is in both the clue and the answer.
const ECHO: f32 = 0.8;
/// The cost of each three letters in a row that the answer keeps from the fodder.
const UNSHUFFLED: f32 = 0.8;

pub(super) struct Candidate {
    /// Whether it is not listed with the enumeration's spaces. Such answers follow all others.
    pub(super) is_unlisted: bool,
    pub(super) cost: f32,
    pub(super) text: String,
    /// The spelling of the entry that it is, if it is one.
    entry: Option<String>,
    fodder: String,
    definition: Option<Range<usize>>,
}

pub(super) struct Judge<'a> {
    lexicon: &'a Lexicon,
    clue: &'a str,
    words: &'a [Word],
    /// Each definition that has been tried, by where it is in the clue.
    topics: FxHashMap<Range<usize>, Topic<'a>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(lexicon: &'a Lexicon, clue: &'a str, words: &'a [Word]) -> Self {
        let topics = FxHashMap::default();
        Self {
            lexicon,
            clue,
            words,
            topics,
        }
    }

    /// An entry as an answer, written as `text`.
    pub(super) fn listed(
        &mut self,
        fodder: &Fodder,
        entry: Entry,
        text: String,
        gaps: Gaps,
    ) -> Candidate {
        let (spelling, rarity) = (entry.spelling(), entry.rarity());
        let is_inflection = self.lexicon.knowledge().is_some_and(|knowledge| {
            knowledge.id(spelling).is_some_and(|id| {
                knowledge
                    .senses(id)
                    .next()
                    .is_some_and(|(lemma, _)| lemma != id)
            })
        });
        let respelling = match gaps {
            Gaps::Same => 0.0,
            Gaps::Hyphenated => OTHER_HYPHENS,
            Gaps::Spaced | Gaps::Moved => OTHER_SPACES,
        };
        let cost =
            RARITY * rarity.max(FAMILIAR) + INFLECTION * f32::from(is_inflection) + respelling;
        Candidate {
            is_unlisted: gaps == Gaps::Spaced,
            entry: Some(spelling.to_owned()),
            ..self.candidate(fodder, &Concepts::of(self.lexicon, spelling), text, cost)
        }
    }

    /// A phrase that a search made at a cost of `bits`.
    pub(super) fn unlisted(&mut self, fodder: &Fodder, text: String, bits: f32) -> Candidate {
        self.candidate(
            fodder,
            &Concepts::of(self.lexicon, &text),
            text,
            UNLISTED * bits,
        )
    }

    pub(super) fn answer(&self, candidate: Candidate, filter: &Filter) -> Answer {
        let topic = candidate
            .definition
            .as_ref()
            .and_then(|span| self.topics.get(span));
        Answer {
            text: candidate.text,
            fodder: candidate.fodder,
            definition: candidate.definition.map(|span| self.clue[span].to_owned()),
            meaning: candidate.entry.and_then(|entry| {
                parlour_words::meaning::nearest(self.lexicon, &entry, filter, topic)
            }),
        }
    }

    /// Adds to `cost` that of the reading of the clue that suits the answer best.
    fn candidate(
        &mut self,
        fodder: &Fodder,
        concepts: &Concepts,
        text: String,
        cost: f32,
    ) -> Candidate {
        let readings = fodder.readings.iter().map(|reading| {
            let fit = reading.definition.clone().map_or(0.0, |span| {
                let words = &self.clue[span.clone()];
                self.topics
                    .entry(span)
                    .or_insert_with(|| Topic::new(self.lexicon, words))
                    .fit_of(concepts)
            });
            (
                reading.cost - MEANING * fit,
                reading.definition.clone().filter(|_| fit >= LEAST_FIT),
            )
        });
        let (reading, definition) = readings
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default();
        Candidate {
            is_unlisted: true,
            cost: cost + reading + self.echoes(fodder, &text) - length_saving(fodder),
            text,
            entry: None,
            fodder: fodder.text.to_lowercase(),
            definition,
        }
    }

    /// Setters do not put a word of the answer in the clue, and they shuffle the fodder well.
    fn echoes(&self, fodder: &Fodder, answer: &str) -> f32 {
        let parts = Vec::from_iter(
            answer
                .split(is_gap)
                .map(|part| self.lexicon.alphabet().letters(part)),
        );
        let said = parts
            .iter()
            .filter(|&part| self.words.iter().any(|word| word.letters == *part));
        let said: usize = said.map(|part| part.chars().count().min(5)).sum();
        let (letters, fodder) = (parts.concat(), Vec::from_iter(fodder.letters.chars()));
        let kept = fodder
            .windows(3)
            .filter(|&run| letters.contains(&String::from_iter(run)));
        ECHO * said as f32 + UNSHUFFLED * kept.count() as f32
    }
}

/// What is known for and against a fodder before any answer is.
pub(super) fn prior(fodder: &Fodder) -> f32 {
    let costs = fodder.readings.iter().map(|reading| reading.cost);
    costs.fold(f32::MAX, f32::min) - length_saving(fodder)
}

fn length_saving(fodder: &Fodder) -> f32 {
    LETTER * fodder.letters.chars().count() as f32
}
