//! The scored format of crossword setters: `WORD;50`, perhaps with a clue after another semicolon.
//!
//! Lists that grow by hand have lines without a score, and scores after a tab or a comma.

use super::collector::{Collector, Listed};
use super::lines::{lines, opening, split_line};
use super::number::{Notation, is_number};
use super::plain::unquoted;
use super::shape::goes_on_as_phrase;
use crate::store::LexiconError;

/// Whether the first line with a semicolon is a word and its score, and not a header or a row.
pub(super) fn opens(sample: &[&str]) -> bool {
    let first = sample.iter().find(|line| line.contains(';'));
    first
        .and_then(|line| split(line))
        .is_some_and(|(word, score, _)| {
            word.contains(char::is_alphabetic) && !word.starts_with('"') && is_number(score)
        })
}

/// Whether any line at all has a score, or the place for one.
pub(super) fn occurs(mut text: &str) -> bool {
    while let Some(sign) = memchr::memchr3(b';', b'\t', b',', text.as_bytes()) {
        let start = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..sign]);
        let (line, rest) = split_line(&text[start.map_or(0, |end| end + 1)..]);
        if lines(line).next().and_then(split).is_some() {
            return true;
        }
        text = rest;
    }
    false
}

/// In a list that has none of the usual signs, the score follows the last space.
pub(super) fn read(text: &str, collector: &mut Collector) -> Result<(), LexiconError> {
    let parts = if occurs(text) { split } else { split_at_space };
    let scores = opening(text).into_iter().filter_map(parts);
    let notation = Notation::of(&Vec::from_iter(scores.map(|(_, score, _)| score)));
    for line in lines(text) {
        let (word, score, definition) = parts(line).unwrap_or((line, "", ""));
        let listed = Listed {
            word: unquoted(word),
            weight: collector.weight(score, notation),
            definition,
        };
        collector.add(line, listed)?;
    }
    Ok(())
}

/// The word, the score and the clue, unless the line's punctuation is all that of a phrase.
fn split(line: &str) -> Option<(&str, &str, &str)> {
    let line = line.trim();
    let (word, rest) = line.bytes().enumerate().find_map(|(at, sign)| {
        let parts = || (&line[..at], &line[at + 1..]);
        let ends_word = match sign {
            b'\t' => true,
            b';' => !goes_on_as_phrase(parts().1),
            b',' => !parts().0.ends_with(char::is_numeric) && is_number(parts().1.trim()),
            _ => false,
        };
        ends_word.then(parts)
    })?;
    let (score, clue) = rest.split_once([';', '\t']).unwrap_or((rest, ""));
    Some((word, score.split(" #").next()?.trim(), clue.trim()))
}

fn split_at_space(line: &str) -> Option<(&str, &str, &str)> {
    let (word, score) = line.trim().rsplit_once(' ')?;
    is_number(score).then_some((word, score, ""))
}
