//! The format of a word and then its definition, as in Scrabble lexicons and glossaries.

use super::collector::{Collector, Listed};
use super::lines::lines;
use super::sample::{are_tags, distinct, is_part_of_speech, most, share};
use crate::store::LexiconError;

/// What may part a word from its definition, where a space alone does not.
const SIGNS: [&str; 6] = ["\t", " - ", " – ", " — ", ":", "="];
/// The words that definitions often open with.
const OPENINGS: [&str; 6] = ["a", "an", "the", "to", "one", "of"];

/// Whether the lines are plainly words with definitions, and not phrases.
pub(super) fn is_usual(sample: &[&str]) -> bool {
    let gap = gap(sample);
    let pairs = pairs(sample, gap);
    let is_headword =
        |word: &str| word.contains(char::is_alphabetic) && !word.contains([' ', ',', ';', '|']);
    let is_pair = |&(word, rest): &_| is_headword(word) && (gap != " " || is_set_apart(word, rest));
    let words = Vec::from_iter(pairs.iter().map(|&(word, _)| word));
    let least = if gap == " " { 0.65 } else { 0.5 };
    2 * pairs.len() > sample.len() && share(&pairs, is_pair) > least && !are_tags(&words)
}

/// Whether they could be either: they are long, and no two open with the same word.
pub(super) fn is_possible(sample: &[&str]) -> bool {
    let pairs = pairs(sample, " ");
    let words = Vec::from_iter(pairs.iter().map(|&(word, _)| word));
    let reaches = |least| most(&pairs, |(_, rest)| rest.split_whitespace().count() >= least);
    let opens_definition = |(_, rest): &(_, &str)| {
        let first = rest.split_whitespace().next().unwrap_or_default();
        OPENINGS.iter().any(|word| first.eq_ignore_ascii_case(word))
    };
    let is_long = match pairs.len() {
        0..=1 => reaches(12),
        _ if most(&pairs, opens_definition) => reaches(3),
        2..20 => reaches(12),
        _ => reaches(5),
    };
    is_long && 10 * distinct(&words) >= 9 * sample.len()
}

pub(super) fn read(
    text: &str,
    sample: &[&str],
    collector: &mut Collector,
) -> Result<(), LexiconError> {
    let gap = gap(sample);
    for line in lines(text) {
        let (word, definition) = split(line.trim(), gap).unwrap_or((line, ""));
        let listed = Listed {
            word: without_sense_number(word),
            weight: None,
            definition,
        };
        collector.add(line, listed)?;
    }
    Ok(())
}

/// The sign that most lines have after a word or a short phrase, or else a space.
fn gap(sample: &[&str]) -> &'static str {
    let follows_word = |line: &str, sign| {
        let word = line.split_once(sign).map(|(word, _)| word);
        word.is_some_and(|word| word.split_whitespace().count() <= 3)
    };
    let mut signs = SIGNS.into_iter();
    let usual = signs.find(|&sign| most(sample, |line| follows_word(line, sign)));
    usual.unwrap_or(" ")
}

/// A gap of one space stands for any white space.
fn split<'a>(line: &'a str, gap: &str) -> Option<(&'a str, &'a str)> {
    match gap {
        " " => line.split_once(char::is_whitespace),
        sign => line.split_once(sign),
    }
}

fn pairs<'a>(sample: &[&'a str], gap: &str) -> Vec<(&'a str, &'a str)> {
    let pairs = sample.iter().filter_map(|line| split(line, gap));
    pairs.map(|(word, rest)| (word.trim_end(), rest)).collect()
}

/// Whether something shows that `rest` is about `word`, and not the remainder of a phrase.
fn is_set_apart(word: &str, rest: &str) -> bool {
    let next = rest.split_whitespace().next().unwrap_or_default();
    let is_capitals =
        word.chars().count() > 1 && word.contains(char::is_uppercase) && !has_lower_case(word);
    let changes_script = next.starts_with(char::is_alphabetic) && has_case(word) != has_case(next);
    is_capitals && has_lower_case(rest)
        || rest.starts_with([' ', '(', '[', '{', '<', '/'])
        || is_part_of_speech(next)
        || changes_script
        || is_pronunciation(word, rest)
}

/// Whether `rest` is a row of phones, as in `note N OW1 T`: about one for each letter.
fn is_pronunciation(word: &str, rest: &str) -> bool {
    let phones = Vec::from_iter(rest.split_whitespace().map(|phone| phone.chars().count()));
    let letters = word.chars().count();
    let is_spelt_out =
        letters > 3 && 2 * phones.len() >= letters && most(&phones, |&length| length < 3);
    let changes_case = has_lower_case(word) && !has_lower_case(rest);
    phones.len() > 1 && phones.iter().all(|&length| length <= 3) && (is_spelt_out || changes_case)
}

fn has_lower_case(text: &str) -> bool {
    text.contains(char::is_lowercase)
}

fn has_case(text: &str) -> bool {
    has_lower_case(text) || text.contains(char::is_uppercase)
}

/// `tone` from `tone(2)`.
fn without_sense_number(word: &str) -> &str {
    let numbered = word
        .trim_end()
        .strip_suffix(')')
        .and_then(|word| word.rsplit_once('('));
    let numbered = numbered.filter(|(_, number)| number.parse::<u8>().is_ok());
    numbered.map_or(word, |(word, _)| word)
}
