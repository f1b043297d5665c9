//! The lengths that a crossword prints after a clue.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::error::QueryError;
use crate::letters::{APOSTROPHES, HYPHENS, MOST_LETTERS};

const NUMERALS: [&str; 5] = ["two", "three", "four", "five", "six"];

/// The lengths of an answer's words, such as `(3-2,4)`, `(4'1)` or `(9, two words)`.
///
/// ```
/// use parlour_words::Enumeration;
///
/// assert_eq!("3-2, 4".parse::<Enumeration>()?.to_string(), "(3-2,4)");
/// # Ok::<(), parlour_words::QueryError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enumeration {
    /// The number of letters.
    pub length: usize,
    /// Each space, hyphen and apostrophe, after how many letters it comes.
    pub marks: Vec<(usize, char)>,
    /// The number of words, where that is given in place of their lengths.
    pub words: Option<usize>,
}

impl Enumeration {
    /// That of words that end after these numbers of letters.
    pub fn spaced(breaks: &[usize], length: usize) -> Self {
        let marks = breaks.iter().map(|&at| (at, ' ')).collect();
        Self {
            length,
            marks,
            words: None,
        }
    }

    /// Reads one, with or without its brackets.
    pub fn parse(text: &str) -> Option<Self> {
        let inside = text.trim().trim_start_matches(['(', '[', '（']);
        let inside = inside.trim_end_matches([')', ']', '）']);
        let (mut rest, words) = without_word_count(inside.trim());
        let (mut length, mut marks) = (0, Vec::new());
        loop {
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let number: usize = rest[..rest.len() - after.len()].parse().ok()?;
            length += Some(number).filter(|number| (1..=MOST_LETTERS).contains(number))?;
            let Some(next) = after.find(|c: char| c.is_ascii_digit()) else {
                let has_room = words.is_none_or(|words| (1..=length).contains(&words));
                return (after.is_empty() && has_room).then_some(Self {
                    length,
                    marks,
                    words,
                });
            };
            let mark = match Vec::from_iter(after[..next].trim().chars())[..] {
                [] | [',' | '.' | ';' | '/'] => ' ',
                [c] if HYPHENS.contains(&c) => '-',
                [c] if APOSTROPHES.contains(&c) => '\'',
                [c, ','] if HYPHENS.contains(&c) || APOSTROPHES.contains(&c) => ' ',
                _ => return None,
            };
            marks.push((length, mark));
            rest = &after[next..];
        }
    }

    /// The text before the enumeration in brackets that ends it, and that enumeration.
    pub fn split_off(text: &str) -> Option<(&str, Self)> {
        let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '.');
        let (before, last) = text.split_at(text.rfind(['(', '[', '（'])?);
        Some((before, Self::parse(last)?))
    }

    /// After how many letters each space or hyphen comes.
    pub fn gaps(&self) -> impl Iterator<Item = usize> {
        let gaps = self.marks.iter().filter(|&&(_, mark)| mark != '\'');
        gaps.map(|&(at, _)| at)
    }

    /// The length of each word. An apostrophe does not end one.
    pub fn lengths(&self) -> Vec<usize> {
        let starts = [0].into_iter().chain(self.gaps());
        let ends = self.gaps().chain([self.length]);
        starts.zip(ends).map(|(start, end)| end - start).collect()
    }
}

impl FromStr for Enumeration {
    type Err = QueryError;

    /// Reads one of up to 128 letters, with or without its brackets.
    fn from_str(text: &str) -> Result<Self, QueryError> {
        let enumeration = Self::parse(text).ok_or_else(|| QueryError::Enumeration(text.into()))?;
        match enumeration.length {
            ..=MOST_LETTERS => Ok(enumeration),
            length => Err(QueryError::TooManyLetters(length)),
        }
    }
}

impl Display for Enumeration {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut start = 0;
        f.write_str("(")?;
        for &(end, mark) in &self.marks {
            write!(f, "{}{}", end - start, if mark == ' ' { ',' } else { mark })?;
            start = end;
        }
        match self.words {
            Some(words) => write!(f, "{}, {words} words)", self.length - start),
            None => write!(f, "{})", self.length - start),
        }
    }
}

/// Barred puzzles print `9, two words`, `9, 2 wds` or `9, hyphenated`.
fn without_word_count(text: &str) -> (&str, Option<usize>) {
    let counted = text.split_once([',', ';']).and_then(|(length, note)| {
        let note = note.trim_end_matches('.').to_ascii_lowercase();
        let words = match Vec::from_iter(note.split_whitespace())[..] {
            ["hyphenated" | "hyph"] => 2,
            [count, "words" | "wds"] => {
                let named = NUMERALS.iter().position(|&numeral| numeral == count);
                named.map(|at| at + 2).or(count.parse().ok())?
            }
            _ => return None,
        };
        Some((length.trim(), Some(words)))
    });
    counted.unwrap_or((text, None))
}
