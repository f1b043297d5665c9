//! Bare fodder, such as `stale (5)`, and phrases that no list has.

use std::rc::Rc;

use parlour_words::{Filter, QueryError, StoppedError};
use rustc_hash::FxHashSet;

use super::candidate::{Candidate, Source};
use super::chart::literal;
use super::devices::describe_shuffle;
use super::features::{ClueFeature as F, Weights};
use super::field::Field;
use super::parse::Device;
use super::piece::Piece;
use super::reading::Reading;
use super::solver::Watch;
use super::words::Words;
use crate::find::{Query, Search};

/// With no enumeration, a composed phrase has at most so many words and letters.
const OPEN_WORDS: usize = 3;
const OPEN_LETTERS: usize = 21;
/// The most phrases that are composed, which bounds the work that follows a search.
const MOST_PHRASES: usize = 2000;

/// The listed anagrams of the whole clue.
pub(super) fn listed(words: &Words, field: &Field) -> Vec<Candidate> {
    let letters = words.letters(words.whole());
    if !field.lengths().contains(&letters.chars().count()) {
        return Vec::new();
    }
    let mut found = field.anagrams(&letters);
    found.extend(field.outside_store());
    found.retain(|each| is_anagram(&each.letters, &letters));
    found
}

fn is_anagram(first: &str, second: &str) -> bool {
    let count = |letters: &str, letter| letters.matches(letter).count();
    let is_balanced = |letter: char| count(first, letter) == count(second, letter);
    first != second && first.len() == second.len() && first.chars().all(is_balanced)
}

/// Adds the best phrases that `find` makes of some letters. It gives whether it was stopped.
pub(super) fn composed(
    field: &Field,
    fodder: &str,
    limit: usize,
    watch: Watch,
    found: &mut Vec<Candidate>,
) -> Result<Result<(), StoppedError>, QueryError> {
    let length = field.lexicon.alphabet().letters(fodder).chars().count();
    let is_too_open = field.length.is_none() && length > OPEN_LETTERS;
    if field.words() == Some(1) || !field.lengths().contains(&length) || is_too_open {
        return Ok(Ok(()));
    }
    let query = Query::fodder(fodder).filter(search_filter(field, length));
    let query = query.max_words(field.words().unwrap_or(OPEN_WORDS));
    let search = match Search::prepare(field.lexicon, &query, watch) {
        Err(QueryError::Stopped(stopped)) => return Ok(Err(stopped)),
        prepared => prepared?,
    };
    let ranking = search.best(limit.min(MOST_PHRASES), watch);
    let phrases = ranking.anagrams().iter();
    let phrases = phrases.map(|anagram| Vec::from_iter(anagram.words()).join(" "));
    let phrases = phrases.filter(|phrase| !field.hides(phrase)).enumerate();
    found.extend(phrases.filter_map(|(rank, phrase)| field.spelt(&phrase, Source::Composed(rank))));
    Ok(ranking.is_finished().then_some(()).ok_or(StoppedError))
}

/// A search takes the pattern only if the length of every word is known.
fn search_filter(field: &Field, length: usize) -> Filter {
    let slots = field.filter.slots(length, field.lexicon.alphabet());
    match &field.enumeration {
        Some(enumeration) if enumeration.words.is_none() && slots.is_ok() => field.filter.clone(),
        Some(enumeration) => field.filter.unshaped().enumeration(enumeration.clone()),
        None => field.filter.unshaped(),
    }
}

/// Each anagram of the whole clue as a reading, the listed ones first.
pub(super) fn readings(
    words: &Words,
    field: &Field,
    anagrams: Vec<Candidate>,
    weights: &Weights,
) -> Vec<Reading> {
    let fodder = Rc::new(literal(words, words.whole(), weights));
    let anagrams = anagrams
        .into_iter()
        .filter(|each| is_anagram(&each.letters, &fodder.letters));
    let mut readings = Vec::from_iter(anagrams.map(|candidate| {
        let (letters, parts) = (candidate.letters.clone(), vec![fodder.clone()]);
        let piece = Piece::new(
            Device::Anagram,
            letters,
            fodder.span,
            parts,
            weights,
            |add| {
                candidate.describe(field.lexicon, words, add);
                describe_shuffle(&fodder.letters, &candidate.letters, add);
                add(F::BareFodder, 1.0);
            },
        );
        let definitions = Vec::new();
        Reading {
            candidate,
            definitions,
            piece,
        }
    }));
    readings.sort_by(|a, b| {
        let listed_first = a.candidate.is_unlisted().cmp(&b.candidate.is_unlisted());
        listed_first.then(b.piece.score.total_cmp(&a.piece.score))
    });
    let mut seen = FxHashSet::default();
    readings.retain(|reading| seen.insert(reading.candidate.letters.clone()));
    readings
}
