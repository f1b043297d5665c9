//! The scored format of crossword setters: `WORD;50`, perhaps with a clue after another semicolon.
//!
//! Lists that grow by hand have lines without a score, and scores after a tab or a comma.

use super::collector::{Collector, Listed};
use super::lines::{lines, opening, unquoted};
use super::number::{has_decimal_comma, is_number};
use super::shape::goes_on_as_phrase;
use crate::store::LexiconError;

/// Whether the first line with a semicolon is a word and its score, and not a header or a row.
pub(super) fn opens(sample: &[&str]) -> bool {
    let first = sample.iter().find(|line| line.contains(';'));
    let [word, score, _] = first.and_then(|line| split(line)).unwrap_or_default();
    word.contains(char::is_alphabetic) && !word.starts_with('"') && is_number(score)
}

/// Whether any line at all has a score, or the place for one.
pub(super) fn occurs(text: &str) -> bool {
    let has_sign = memchr::memchr3(b';', b'\t', b',', text.as_bytes()).is_some();
    has_sign && lines(text).any(|line| split(line).is_some())
}

/// In a list that has none of the usual signs, the score follows the last space.
pub(super) fn read(text: &str, out: &mut Collector) -> Result<(), LexiconError> {
    let split = if occurs(text) { split } else { split_at_space };
    let scores = opening(text).into_iter().filter_map(split);
    out.weights.has_decimal_comma = has_decimal_comma(scores.map(|[_, score, _]| score));
    out.add_lines(text, |line| {
        let [word, score, clue] = split(line).unwrap_or([line, "", ""]);
        [unquoted(word), score, clue]
    })
}

/// `None` if the line's punctuation is all that of a phrase.
fn split(line: &str) -> Option<Listed<'_>> {
    let line = line.trim();
    let mut signs = line.match_indices([';', '\t', ',']);
    let (word, rest) = signs.find_map(|(at, sign)| {
        let (word, rest) = (&line[..at], &line[at + 1..]);
        let ends_word = match sign {
            ";" => !goes_on_as_phrase(rest),
            "," => !word.ends_with(char::is_numeric) && is_number(rest),
            _ => true,
        };
        ends_word.then_some((word, rest))
    })?;
    let (score, clue) = rest.split_once([';', '\t']).unwrap_or((rest, ""));
    Some([word, score.split(" #").next()?.trim(), clue])
}

fn split_at_space(line: &str) -> Option<Listed<'_>> {
    let (word, score) = line.trim().rsplit_once(' ')?;
    is_number(score).then_some([word, score, ""])
}
