//! The format of a word and then its definition, as in Scrabble lexicons and glossaries.

use super::collector::{Collector, Listed};
use super::lines::{lines, opening};
use super::shape::{DEFINITION_SIGNS, most};
use crate::store::LexiconError;

/// The most words in an entry that a sign ends.
const LONGEST_PHRASE: usize = 3;

/// The entry ends at the sign that most lines have after it, or else at the first space.
pub(super) fn read(text: &str, collector: &mut Collector) -> Result<(), LexiconError> {
    let ends_entry = |line: &str, sign| {
        let entry = line.split_once(sign).map(|(entry, _)| entry);
        entry.is_some_and(|entry| entry.split_whitespace().count() <= LONGEST_PHRASE)
    };
    let (sample, mut signs) = (opening(text), DEFINITION_SIGNS.into_iter());
    let sign = signs.find(|&sign| most(&sample, |line| ends_entry(line, sign)));
    for line in lines(text) {
        let parts = match sign {
            Some(sign) => line.trim().split_once(sign),
            None => line.trim().split_once(char::is_whitespace),
        };
        let (word, definition) = parts.unwrap_or((line, ""));
        let listed = Listed {
            word: without_sense_number(word),
            weight: None,
            definition,
        };
        collector.add(line, listed)?;
    }
    Ok(())
}

/// `tone` from `tone(2)`.
fn without_sense_number(word: &str) -> &str {
    let numbered = word.trim_end().strip_suffix(')');
    let numbered = numbered.and_then(|word| word.rsplit_once('('));
    let numbered = numbered.filter(|(_, number)| number.parse::<u8>().is_ok());
    numbered.map_or(word, |(word, _)| word)
}
