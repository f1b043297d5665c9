//! Solving a crossword clue whose answer is an anagram of some of its words.

mod answers;
mod judge;
mod solver;
mod spelling;
mod wordplay;

use std::ops::ControlFlow;
use std::str::FromStr;

pub use self::answers::{Answer, Answers};
use crate::Enumeration;
use crate::{Alphabet, Filter, Lexicon, Progress, QueryError};
use parlour_words::meaning::MOST_WORDS;
use parlour_words::progress::Budget;

/// A clue as it is printed, or bare fodder, with or without an enumeration.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_anagram::{Alphabet, Clue, Filter, Knowledge, Lexicon, Vocabulary};
///
/// # let list = include_bytes!("../../../words/data/english.bin");
/// let knowledge = Knowledge::from_data(parlour_knowledge::DATA)?;
/// let lexicon = Lexicon::from_data(list, Alphabet::default())?.with_knowledge(knowledge);
/// let everything = Filter::default().vocabulary(Vocabulary::Large).proper_nouns(true);
///
/// let clue: Clue = "Novelist has to check islanders out (7,7)".parse()?;
/// let answers = clue.solve(&lexicon, &everything, 10, |_| ControlFlow::Continue(()))?;
/// let best = &answers.best()[0];
/// assert_eq!((best.text(), best.fodder()), ("Charles Dickens", "check islanders"));
/// assert_eq!(best.definition(), Some("Novelist"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Without its number and its enumeration.
    text: String,
    enumeration: Option<Enumeration>,
}

impl Clue {
    /// The enumeration that it ends in.
    pub fn enumeration(&self) -> Option<&Enumeration> {
        self.enumeration.as_ref()
    }

    /// The best answers: listed words and phrases, and after them other phrases.
    ///
    /// Every run of the clue's words with the right number of letters is tried as the fodder. An
    /// answer ranks by how common it is, how well the other words read as an indicator and a
    /// definition, and how well it fits that definition.
    ///
    /// The filter's pattern gives crossing letters, with or without the gaps between words. Its
    /// [`Vocabulary::Large`](crate::Vocabulary::Large) lets in the rarest words of the
    /// [knowledge](Lexicon::with_knowledge). If `watch` says stop, the answers are the best so far.
    pub fn solve(
        &self,
        lexicon: &Lexicon,
        filter: &Filter,
        limit: usize,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Answers, QueryError> {
        let filter = match &self.enumeration {
            Some(enumeration) => &filter.with_enumeration(enumeration)?,
            None => filter,
        };
        solver::solve(&self.text, lexicon, filter, limit, Budget::new(&mut watch))
    }
}

impl FromStr for Clue {
    type Err = QueryError;

    fn from_str(printed: &str) -> Result<Self, QueryError> {
        let (text, enumeration) = without_enumeration(printed.trim())?;
        let text = without_number(text).trim().to_owned();
        match wordplay::words(&text, Alphabet::default()).len() {
            0 => Err(QueryError::NoLetters(printed.to_owned())),
            words if words > MOST_WORDS => Err(QueryError::TooManyWords(words)),
            _ => Ok(Self { text, enumeration }),
        }
    }
}

/// An enumeration is in brackets, or else is the last word: `check islanders 7,7`.
fn without_enumeration(printed: &str) -> Result<(&str, Option<Enumeration>), QueryError> {
    let bare = || {
        let (text, last) = printed.rsplit_once(char::is_whitespace)?;
        Some((
            text,
            Enumeration::parse(last).filter(|_| !last.ends_with(')'))?,
        ))
    };
    if let Some((text, enumeration)) = Enumeration::split_off(printed).or_else(bare) {
        return Ok((text, Some(enumeration)));
    }
    // `(4, 9 words)` is a faulty enumeration too, but `(1984 film)` is part of the clue.
    let is_faulty = |last: &str| {
        let lengths = last.split_once(',').map_or(last, |(first, _)| first);
        lengths.contains(char::is_numeric) && !lengths.contains(char::is_alphabetic)
    };
    match printed.rfind('(').map(|at| &printed[at..]) {
        Some(last) if is_faulty(last) => Err(QueryError::Enumeration(last.to_owned())),
        _ => Ok((printed, None)),
    }
}

/// Drops the clue's place in the grid: `12`, `12a.`, `3,14 down`.
fn without_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || ",/ ".contains(c));
    if rest.len() == text.len() {
        return text;
    }
    let is_joined = !text[..text.len() - rest.len()].ends_with(' ');
    let (word, after) = rest.split_at(
        rest.find(|c: char| !c.is_alphabetic())
            .unwrap_or(rest.len()),
    );
    match &*word.to_lowercase() {
        "across" | "down" | "ac" | "dn" => after,
        "a" | "d" if is_joined => after,
        "" => rest,
        _ if is_joined => text,
        _ => rest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_is_parted_from_its_number_and_its_enumeration() {
        for (printed, text, length) in [
            ("12 A sad tale (4)", "A sad tale", Some(4)),
            ("3,14 down\tSad tale (2, 2).", "Sad tale", Some(4)),
            ("7a Sad tale 2-2", "Sad tale", Some(4)),
            ("1st tale (sad)", "1st tale (sad)", None),
            ("Sad tale (1984 film)", "Sad tale (1984 film)", None),
            ("Sad tale of 1066", "Sad tale of 1066", None),
        ] {
            let clue: Clue = printed.parse().unwrap();
            let found = clue.enumeration.map(|enumeration| enumeration.length);
            assert_eq!((&*clue.text, found), (text, length));
        }
    }
}
