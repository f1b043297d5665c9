//! The lists in `data/clue/`: what setters usually mean by a word.

use std::borrow::Cow;
use std::sync::LazyLock;

use parlour_words::store::Inflection;
use rustc_hash::{FxHashMap, FxHashSet};

use super::grammar::Sign;
use super::words::{Span, Words};

/// Lines of `phrase: letters, letters`, the likeliest first.
const ABBREVIATIONS: &str = include_str!("../../data/clue/abbreviations.txt");
const SYNONYMS: &str = include_str!("../../data/clue/synonyms.txt");
/// Lines of `letters: phrase, phrase`.
const PARTS: &str = include_str!("../../data/clue/parts.txt");
const ANSWERS: &str = include_str!("../../data/clue/answers.txt");

pub(super) static STOCK: LazyLock<Stock> = LazyLock::new(Stock::read);

/// What a list says that a phrase may be.
#[derive(Clone, Copy)]
pub(super) enum Usage {
    Indicator(Sign),
    Abbreviation(&'static str),
    Synonym(&'static str),
}

/// A usage, as a clue has it.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) usage: Usage,
    /// Its place in its list, from 0.
    pub(super) rank: usize,
    pub(super) inflection: Option<Inflection>,
}

#[derive(Default)]
pub(super) struct Stock {
    /// Each with its rank, by the letters of the phrase's words.
    usages: FxHashMap<Cow<'static, str>, Vec<(Usage, usize)>>,
    /// The words and phrases that often fill grids, some of which no dictionary of ours has.
    pub(super) fill: Vec<&'static str>,
    pub(super) letters_of_fill: FxHashSet<String>,
}

impl Stock {
    /// What the lists say of these words of a clue, in any of their forms.
    pub(super) fn find(&self, words: &Words, span: Span) -> impl Iterator<Item = Found> {
        let forms = words.forms(span).into_iter();
        forms.flat_map(|(phrase, inflection)| {
            let usages = self.usages.get(&*phrase).into_iter().flatten();
            usages.map(move |&(usage, rank)| Found {
                usage,
                rank,
                inflection,
            })
        })
    }

    fn read() -> Self {
        let mut stock = Self::default();
        for &sign in Sign::ALL {
            for (phrase, rank) in lines(sign.file()).flat_map(items).zip(0..) {
                stock.add(phrase, Usage::Indicator(sign), rank);
            }
        }
        for (phrase, letters, rank) in pairs(ABBREVIATIONS) {
            stock.add(phrase, Usage::Abbreviation(letters), rank);
        }
        for (phrase, letters, rank) in pairs(SYNONYMS) {
            stock.add(phrase, Usage::Synonym(letters), rank);
        }
        for (letters, phrase, rank) in pairs(PARTS) {
            stock.add(phrase, Usage::Synonym(letters), rank);
        }
        for (answer, phrase, rank) in pairs(ANSWERS) {
            stock.add(phrase, Usage::Synonym(answer), rank);
            stock.fill.extend((rank == 0).then_some(answer));
        }
        let letters = |fill: &&str| fill.replace([' ', '-', '\''], "");
        stock.letters_of_fill = stock.fill.iter().map(letters).collect();
        stock
    }

    fn add(&mut self, phrase: &'static str, usage: Usage, rank: usize) {
        let key = match phrase.bytes().any(|byte| matches!(byte, b'\'' | b'-')) {
            true => Cow::from(phrase.replace('\'', "").replace('-', " ")),
            false => Cow::from(phrase),
        };
        self.usages.entry(key).or_default().push((usage, rank));
    }
}

fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

/// Each line's key, with each of its items and that item's rank.
fn pairs(file: &str) -> impl Iterator<Item = (&str, &str, usize)> {
    let lines = lines(file).filter_map(|line| line.split_once(':'));
    lines.flat_map(|(key, list)| {
        let ranked = items(list).zip(0..);
        ranked.map(move |(item, rank)| (key, item, rank))
    })
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    let items = list.split(',').map(str::trim_ascii);
    items.filter(|item| !item.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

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
