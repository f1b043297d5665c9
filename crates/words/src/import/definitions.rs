//! The format of a word and then its definition, as in Scrabble lexicons and glossaries.

use super::collector::Collector;
use super::lines::opening;
use super::shape::{DEFINITION_SIGNS, most};
use crate::store::LexiconError;

/// The most words in an entry that a sign ends.
const LONGEST_PHRASE: usize = 3;

/// The entry ends at the sign that most lines have after it, or else at the first space.
pub(super) fn read(text: &str, out: &mut Collector) -> Result<(), LexiconError> {
    let is_entry = |(entry, _): (&str, _)| entry.split_whitespace().count() <= LONGEST_PHRASE;
    let (sample, mut signs) = (opening(text), DEFINITION_SIGNS.into_iter());
    let sign = signs.find(|&sign| most(&sample, |it| it.split_once(sign).is_some_and(is_entry)));
    out.add_lines(text, |line| {
        let parts = match sign {
            Some(sign) => line.trim().split_once(sign),
            None => line.trim().split_once(char::is_whitespace),
        };
        let (word, definition) = parts.unwrap_or((line, ""));
        [without_sense_number(word).unwrap_or(word), "", definition]
    })
}

/// `tone` from `tone(2)`.
fn without_sense_number(word: &str) -> Option<&str> {
    let (word, number) = word.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u8>().is_ok().then_some(word)
}
