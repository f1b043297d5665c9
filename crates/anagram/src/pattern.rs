//! Enumerations and crossing letters.

use std::str::FromStr;

use crate::rack::MOST_LETTERS;
use crate::{Alphabet, QueryError};

/// What stands for a letter that is not known.
pub(crate) const UNKNOWN: [char; 4] = ['?', '.', '_', '？'];

/// The lengths of an answer's words, in order, and any letters of them that are known.
///
/// ```
/// use parlour_anagram::Pattern;
///
/// assert_eq!(Pattern::from_lengths("(3-4,2)")?, "??? ???? ??".parse()?);
/// let crossed: Pattern = "o?? w... ______".parse()?;
/// # Ok::<(), parlour_anagram::QueryError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Which characters are letters is not known until an alphabet is.
    text: String,
}

impl Pattern {
    /// Reads a crossword enumeration, such as `3,4,6` or `(3-4,6)`.
    pub fn from_lengths(enumeration: &str) -> Result<Self, QueryError> {
        let inside = enumeration
            .trim()
            .trim_start_matches(['(', '['])
            .trim_end_matches([')', ']']);
        let length = |number: &str| {
            let length = number.trim().parse().ok();
            length.filter(|length| (1..=MOST_LETTERS).contains(length))
        };
        let numbers = inside
            .split([',', '-', '–'])
            .flat_map(|part| part.trim().split(' '));
        let lengths: Option<Vec<usize>> = numbers.map(length).collect();
        let lengths = lengths.ok_or_else(|| QueryError::Enumeration(enumeration.to_owned()))?;
        match lengths.iter().sum() {
            total if total > MOST_LETTERS => Err(QueryError::TooManyLetters(total)),
            _ => Vec::from_iter(lengths.iter().map(|&length| "?".repeat(length)))
                .join(" ")
                .parse(),
        }
    }

    pub(crate) fn slots(&self, alphabet: Alphabet) -> Result<Slots, QueryError> {
        let mut slots = Slots {
            cells: Vec::new(),
            edges: vec![0],
            alphabet,
        };
        for slot in self.text.split(separates) {
            for (index, known) in slot.split(UNKNOWN).enumerate() {
                slots.cells.extend((index > 0).then_some(None));
                slots
                    .cells
                    .extend(alphabet.letters(known).chars().map(Some));
            }
            slots.edges.push(slots.cells.len());
        }
        slots.edges.dedup();
        match slots.length() {
            0 => Err(QueryError::NoLetters(self.text.clone())),
            length if length > MOST_LETTERS => Err(QueryError::TooManyLetters(length)),
            _ => Ok(slots),
        }
    }
}

impl FromStr for Pattern {
    type Err = QueryError;

    /// Reads slots that are split by spaces, hyphens or commas. `?`, `.` and `_` are unknown.
    fn from_str(text: &str) -> Result<Self, QueryError> {
        // A phone's keyboard turns three full stops into this.
        let pattern = Self {
            text: text.replace('…', "..."),
        };
        if pattern.text.contains('*') {
            return Err(QueryError::Wildcard);
        }
        pattern.slots(Alphabet::default().keep_accents(true))?;
        Ok(pattern)
    }
}

fn separates(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | '‐' | '–' | ',')
}

/// The slots that a word fills, as a set of bits. Most words fill one.
pub(crate) type Place = u128;

/// A pattern in letters.
#[derive(Debug)]
pub(crate) struct Slots {
    cells: Vec<Option<char>>,
    /// The cell at which each slot starts, and last the number of cells.
    edges: Vec<usize>,
    alphabet: Alphabet,
}

impl Slots {
    pub(crate) fn count(&self) -> usize {
        self.edges.len() - 1
    }

    pub(crate) fn length(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn lengths(&self) -> impl Iterator<Item = usize> {
        self.edges.windows(2).map(|pair| pair[1] - pair[0])
    }

    /// The place that is the whole pattern.
    pub(crate) fn whole(&self) -> Place {
        Place::MAX >> (Place::BITS as usize - self.count())
    }

    /// Where a word fits. It may cross from one slot to the next where its spelling has a gap.
    pub(crate) fn places(&self, letters: &str, spelling: &str) -> impl Iterator<Item = Place> {
        let length = letters.chars().count();
        (0..self.count()).filter_map(move |first| {
            let start = self.edges[first];
            let end = self.edges.binary_search(&(start + length)).ok()?;
            let mut cells = self.cells[start..].iter().zip(letters.chars());
            let mut crossed = self.edges.get(first + 1..end)?.iter();
            let fits = cells.all(|(cell, letter)| cell.is_none_or(|known| known == letter))
                && crossed.all(|edge| self.has_gap(spelling, edge - start));
            fits.then(|| (first..end).map(|slot| 1 << slot).sum())
        })
    }

    fn has_gap(&self, spelling: &str, after_letters: usize) -> bool {
        let mut gaps = spelling.match_indices(|c| c == '_' || separates(c));
        gaps.any(|(at, _)| self.alphabet.letters(&spelling[..at]).chars().count() == after_letters)
    }
}
