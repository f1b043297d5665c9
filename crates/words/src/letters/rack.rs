//! The letters and blanks that words are made from.

use super::alphabet::Alphabet;
use crate::error::{MOST_BLANKS, MOST_LETTERS, QueryError};

/// What stands for any letter in a rack. In a phrase, `.` and `_` are only punctuation.
pub(crate) const BLANKS: [char; 5] = ['?', '？', '*', '.', '_'];

/// Letters up to the end of Cyrillic are found in a table, and others by search.
const TABLED: usize = 0x500;
const ABSENT: u8 = u8::MAX;

/// Some letters and blanks, in no order.
#[derive(Clone, Debug)]
pub struct Rack {
    /// The different letters, sorted.
    letters: Vec<char>,
    /// How many of each are left.
    counts: [u8; MOST_LETTERS],
    blanks: usize,
    indices: Box<[u8; TABLED]>,
}

impl Rack {
    /// Reads `text`, in which each of `blank_signs` is a blank.
    pub fn parse(text: &str, blank_signs: &[char], alphabet: Alphabet) -> Result<Self, QueryError> {
        let blanks = text.matches(blank_signs).count();
        let spelt = alphabet.letters(text);
        match spelt.chars().count() + blanks {
            0 => return Err(QueryError::NoLetters(text.to_owned())),
            length if length > MOST_LETTERS => return Err(QueryError::TooManyLetters(length)),
            _ if blanks > MOST_BLANKS => return Err(QueryError::TooManyBlanks(blanks)),
            _ => {}
        }
        let mut all: Vec<_> = spelt.chars().collect();
        all.sort_unstable();
        let mut rack = Self {
            letters: Vec::new(),
            counts: [0; MOST_LETTERS],
            blanks,
            indices: Box::new([ABSENT; TABLED]),
        };
        for (index, run) in all.chunk_by(|a, b| a == b).enumerate() {
            rack.letters.push(run[0]);
            rack.counts[index] = run.len() as u8;
            if let Some(entry) = rack.indices.get_mut(run[0] as usize) {
                *entry = index as u8;
            }
        }
        Ok(rack)
    }

    /// Makes each letter as plentiful as a word can need.
    pub(crate) fn allow_repeats(&mut self) {
        self.counts[..self.letters.len()].fill(MOST_LETTERS as u8);
    }

    /// How many of each different letter are left, by the letter's index.
    pub fn counts(&self) -> &[u8] {
        &self.counts[..self.letters.len()]
    }

    /// The letter that has this index.
    pub fn letter(&self, index: usize) -> char {
        self.letters[index]
    }

    /// How many blanks are left.
    pub fn blanks(&self) -> usize {
        self.blanks
    }

    /// The number of letters and blanks.
    pub fn length(&self) -> usize {
        let letters = self.counts().iter().copied().map(usize::from);
        letters.sum::<usize>() + self.blanks
    }

    /// The index of a letter, unless the rack never had it.
    #[inline]
    pub fn index(&self, letter: char) -> Option<usize> {
        match self.indices.get(letter as usize) {
            Some(&ABSENT) => None,
            Some(&index) => Some(index.into()),
            None => self.letters.binary_search(&letter).ok(),
        }
    }

    /// The letters of `word` that the rack has run out of, and their places in it.
    pub(crate) fn shortages(&self, word: &str) -> impl Iterator<Item = (usize, char)> {
        let mut counts = self.counts;
        word.chars().enumerate().filter(move |&(_, letter)| {
            let held = self.index(letter).filter(|&index| counts[index] > 0);
            held.inspect(|&index| counts[index] -= 1).is_none()
        })
    }

    /// Whether the letters and blanks are enough for `word`.
    #[inline]
    pub fn makes(&self, word: &str) -> bool {
        // Most words have a letter that the rack never had, which takes no counting to see.
        let mut foreign = word.chars().filter(|&letter| self.index(letter).is_none());
        foreign.nth(self.blanks).is_none() && self.shortages(word).nth(self.blanks).is_none()
    }

    /// Takes out the letters of `word`, using blanks last. An error holds the letters that the
    /// rack is short of, sorted.
    pub fn take(&mut self, word: &str) -> Result<(), String> {
        let mut short = Vec::from_iter(self.shortages(word).map(|(_, letter)| letter));
        if short.len() > self.blanks {
            short.sort_unstable();
            return Err(String::from_iter(short));
        }
        self.blanks -= short.len();
        for (count, &letter) in self.counts.iter_mut().zip(&self.letters) {
            *count = usize::from(*count).saturating_sub(word.matches(letter).count()) as u8;
        }
        Ok(())
    }

    /// The letters in order, then a `?` for each blank.
    pub fn spelt_out(&self) -> String {
        let runs = self.letters.iter().zip(self.counts);
        let runs = runs.map(|(letter, count)| letter.to_string().repeat(count.into()));
        String::from_iter(runs) + &"?".repeat(self.blanks)
    }
}
