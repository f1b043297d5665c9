//! The scored format of crossword setters: `WORD;50`, perhaps with a clue after another semicolon.
//!
//! Lists that grow by hand have lines without a score, and scores after a tab or a comma.

use super::collector::{Collector, Listed};
use super::lines::{lines, split_line};
use super::number::{Notation, bare_number, is_number};
use super::plain;
use super::report::Reason;
use super::sample::most;
use super::total::Sum;
use crate::store::LexiconError;

/// How far down a header row is looked for.
const TOP: usize = 5;

/// Whether most lines are `WORD;50`, with no header row above them and no quoted cells.
pub(super) fn is_usual(sample: &[&str]) -> bool {
    let has_score = |line: &&str| split(line).is_some_and(|(_, score, _)| is_number(score));
    let has_word = |line: &&str| {
        let (word, _) = line.split_once(';').unwrap_or_default();
        word.contains(char::is_alphabetic)
    };
    let mut top = sample.iter().take(TOP).filter(|line| line.contains(';'));
    top.all(has_score)
        && most(sample, |line| has_score(line) && has_word(line))
        && !sample.iter().any(|line| line.starts_with('"'))
}

/// Whether any line at all has a score, or the place for one.
pub(super) fn occurs(mut text: &str) -> bool {
    while let Some(sign) = memchr::memchr3(b';', b'\t', b',', text.as_bytes()) {
        let start = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..sign]);
        let (line, rest) = split_line(&text[start.map_or(0, |end| end + 1)..]);
        let parts = lines(line).next().and_then(split);
        if parts.is_some_and(|(_, score, _)| is_number(score) || !line.contains('\t')) {
            return true;
        }
        text = rest;
    }
    false
}

pub(super) fn read(
    text: &str,
    sample: &[&str],
    collector: &mut Collector,
) -> Result<(), LexiconError> {
    let scores = sample.iter().copied().filter_map(split);
    let notation = Notation::of(&Vec::from_iter(scores.map(|(_, score, _)| score)));
    let mut sum = Sum::of_scores();
    for line in lines(text) {
        let (word, score, definition) = split(line).unwrap_or((line, "", ""));
        let listed = Listed {
            word: plain::entry(word),
            weight: notation.read(score),
            definition,
        };
        if sum.is_total(listed) {
            collector.skip(line, Reason::Total);
        } else {
            collector.add(line, listed)?;
        }
    }
    Ok(())
}

/// The word, the score and the clue, unless the line's punctuation is all that of a phrase.
fn split(line: &str) -> Option<(&str, &str, &str)> {
    let line = line.trim_start();
    let (word, rest) = line.bytes().enumerate().find_map(|(at, sign)| {
        let parts = || (&line[..at], &line[at + 1..]);
        let ends_word = match sign {
            b'\t' => true,
            b';' => !is_phrase_after_sign(parts().1),
            b',' => {
                let (word, count) = parts();
                !word.ends_with(char::is_numeric) && bare_number(count.trim_end()).is_some()
            }
            _ => false,
        };
        ends_word.then(parts)
    })?;
    let (score, clue) = rest.split_once([';', '\t']).unwrap_or((rest, ""));
    Some((word, score.split(" #").next()?.trim(), clue.trim()))
}

/// Whether this text, after a comma or a semicolon, goes on as a phrase does: `; easy go`.
pub(super) fn is_phrase_after_sign(rest: &str) -> bool {
    let after_space = rest.strip_prefix(' ');
    after_space.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}
