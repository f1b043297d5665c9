//! Bare fodder, such as `stale (5)`, and phrases that no list has.

use std::ops::ControlFlow;
use std::rc::Rc;

use parlour_words::{Filter, Progress, QueryError, define};
use rustc_hash::FxHashSet;

use super::candidate::{Candidate, Source};
use super::devices::describe_shuffle;
use super::features::ClueFeature as F;
use super::field::Field;
use super::parse::Device;
use super::piece::Piece;
use super::question::Question;
use super::ranking::Ranking;
use super::reading::Reading;
use crate::find::{Query, Search};

/// With no enumeration, a composed phrase has at most so many words and letters.
const OPEN_WORDS: usize = 3;
const OPEN_LETTERS: usize = 21;
/// The most phrases that are composed, which bounds the work that follows a search.
const MOST_PHRASES: usize = 2000;

pub(super) type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// The listed anagrams of the whole clue.
pub(super) fn listed(Question { words, field, .. }: &Question) -> Vec<Candidate> {
    let letters = words.letters(words.whole());
    if !field.lengths().contains(&letters.chars().count()) {
        return Vec::new();
    }
    let mut found = field.anagrams(&letters);
    found.extend(field.outside_store());
    found.retain(|each| is_anagram(&each.letters, &letters));
    found
}

/// Whether the text may be a definition that has the answer's number of letters by chance.
///
/// A clue is printed with just its first letter a capital, and fodder is seldom typed so. Any
/// letters make some phrase, but a listed anagram is a likely chance only for a single term, and
/// then likelier still if it is obscure, as "drib" is of "bird".
pub(super) fn may_be_definition(question: &Question, has_listed_anagram: bool) -> bool {
    let (text, field) = (question.words.text, &question.field);
    let mut letters = text.chars().filter(|c| c.is_alphabetic());
    let is_printed =
        letters.next().is_some_and(char::is_uppercase) && !letters.any(char::is_uppercase);
    if !has_listed_anagram {
        return is_printed;
    }
    let is_term = !define(question.lexicon, text, &field.filter).is_empty();
    is_term && (is_printed || field.has_only_obscure_anagrams(text))
}

fn is_anagram(first: &str, second: &str) -> bool {
    let count = |letters: &str, letter| letters.matches(letter).count();
    let is_balanced = |letter: char| count(first, letter) == count(second, letter);
    first != second && first.len() == second.len() && first.chars().all(is_balanced)
}

/// Adds the best phrases that `find` makes of some letters, and says whether it had time to finish.
pub(super) fn compose(
    field: &Field,
    fodder: &str,
    limit: usize,
    watch: Watch,
    found: &mut Vec<Candidate>,
) -> Result<bool, QueryError> {
    let length = field.lexicon.alphabet().letters(fodder).chars().count();
    let is_too_open = field.length.is_none() && length > OPEN_LETTERS;
    if field.words() == Some(1) || !field.lengths().contains(&length) || is_too_open {
        return Ok(true);
    }
    let query = Query::fodder(fodder).filter(search_filter(field, length));
    let query = query.max_words(field.words().unwrap_or(OPEN_WORDS));
    let search = match Search::prepare(field.lexicon, &query, watch) {
        Err(QueryError::Stopped(_)) => return Ok(false),
        prepared => prepared?,
    };
    let ranking = search.best(limit.min(MOST_PHRASES), watch);
    let phrases = ranking.anagrams().iter();
    let phrases = phrases.map(|anagram| Vec::from_iter(anagram.words()).join(" "));
    let phrases = phrases.filter(|phrase| !field.hides(phrase)).enumerate();
    found.extend(phrases.filter_map(|(rank, phrase)| field.spelt(&phrase, Source::Composed(rank))));
    Ok(ranking.is_finished())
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

/// Those of the candidates that are anagrams of the whole clue, the listed ones first.
pub(super) fn ranking(
    question: &Question,
    mut anagrams: Vec<Candidate>,
    is_finished: bool,
) -> Ranking {
    let (words, weights) = (&question.words, question.weights);
    let fodder = Rc::new(Piece::literal(words, words.whole()));
    anagrams.retain(|each| is_anagram(&each.letters, &fodder.letters));
    let mut readings = Vec::from_iter(anagrams.into_iter().map(|candidate| {
        let (letters, parts) = (&candidate.letters, vec![fodder.clone()]);
        let piece = Piece::new(Device::Anagram, letters, fodder.span, parts).with(weights, |add| {
            candidate.describe(question.lexicon, words, add);
            describe_shuffle(&fodder.letters, letters, add);
            add(F::BareFodder, 1.0);
        });
        Reading::new(candidate, Vec::new(), piece)
    }));
    readings.sort_by(|a, b| {
        let listed_first = a.candidate.is_unlisted().cmp(&b.candidate.is_unlisted());
        listed_first.then(b.piece.score.total_cmp(&a.piece.score))
    });
    let mut seen = FxHashSet::default();
    readings.retain(|reading| seen.insert(reading.candidate.letters.clone()));
    let ranking = Ranking {
        readings,
        wanted: Vec::new(),
        missing: Some(Piece::unexplained("").with(weights, |add| add(F::Missing, 1.0))),
        is_finished,
    };
    ranking.weighed()
}
