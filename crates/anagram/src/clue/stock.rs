//! The lists in `data/clue/`: what setters usually mean by a word.
//!
//! A clue has few phrases, so each file is scanned for them, which is quicker than indexing it.

use std::borrow::Cow;

use parlour_words::store::Inflection;

use super::words::{Phrases, Span};

/// Lines of `phrase: letters, letters`, the likeliest first.
const ABBREVIATIONS: &str = include_str!("../../data/clue/abbreviations.txt");
const SYNONYMS: &str = include_str!("../../data/clue/synonyms.txt");
/// Lines of `letters: phrase, phrase`.
const PARTS: &str = include_str!("../../data/clue/parts.txt");
const ANSWERS: &str = include_str!("../../data/clue/answers.txt");

/// A listed phrase that a span of the clue says.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) span: Span,
    /// How the clue inflects it.
    pub(super) inflection: Option<Inflection>,
    /// Its place in its list, from 0.
    pub(super) rank: usize,
}

/// What a span stands for.
pub(super) struct Stock {
    pub(super) found: Found,
    pub(super) spelling: &'static str,
    pub(super) is_abbreviation: bool,
}

/// Where the clue has the phrases of a file of indicators.
pub(super) fn indicators(file: &'static str, phrases: &Phrases) -> impl Iterator<Item = Found> {
    let listed = lines(file).flat_map(items).enumerate();
    listed.flat_map(|(rank, phrase)| find(phrase, rank, phrases))
}

pub(super) fn meanings(phrases: &Phrases) -> Vec<Stock> {
    let mut all = Vec::new();
    for (file, is_abbreviation) in [(ABBREVIATIONS, true), (SYNONYMS, false)] {
        for (phrase, meanings) in pairs(file) {
            for found in find(phrase, 0, phrases) {
                all.extend(items(meanings).enumerate().map(|(rank, spelling)| Stock {
                    found: Found { rank, ..found },
                    spelling,
                    is_abbreviation,
                }));
            }
        }
    }
    for (spelling, definitions) in pairs(PARTS).chain(pairs(ANSWERS)) {
        for (rank, phrase) in items(definitions).enumerate() {
            all.extend(find(phrase, rank, phrases).map(|found| Stock {
                found,
                spelling,
                is_abbreviation: false,
            }));
        }
    }
    all
}

/// The words and phrases that often fill grids, some of which no dictionary of ours has.
pub(super) fn usual_fill() -> impl Iterator<Item = &'static str> {
    pairs(ANSWERS).map(|(spelling, _)| spelling)
}

fn find<'a>(
    phrase: &str,
    rank: usize,
    phrases: &'a Phrases,
) -> impl Iterator<Item = Found> + use<'a> {
    let key = match phrase.bytes().any(|byte| matches!(byte, b'\'' | b'-')) {
        true => Cow::from(phrase.replace('\'', "").replace('-', " ")),
        false => Cow::from(phrase),
    };
    let places = phrases.get(&*key).into_iter().flatten();
    places.map(move |&(span, inflection)| Found {
        span,
        inflection,
        rank,
    })
}

fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

fn pairs(file: &str) -> impl Iterator<Item = (&str, &str)> {
    lines(file).filter_map(|line| line.split_once(':'))
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    let items = list.split(',').map(str::trim_ascii);
    items.filter(|item| !item.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clue::grammar::Sign;

    #[test]
    fn every_item_is_written_as_it_is_looked_up() {
        let is_plain = |c| matches!(c, 'a'..='z' | '0'..='9' | ' ' | '\'' | '-');
        let tables = [ABBREVIATIONS, SYNONYMS, PARTS, ANSWERS];
        let indicators = Sign::ALL.iter().map(|sign| (sign.file(), 0));
        for (file, colons) in indicators.chain(tables.map(|file| (file, 1))) {
            for line in lines(file).filter(|line| !line.is_empty()) {
                assert_eq!(line.matches(':').count(), colons, "{line}");
                let mut items = line.split(':').flat_map(items);
                assert!(items.all(|item| item.chars().all(is_plain)), "{line}");
            }
        }
    }
}
