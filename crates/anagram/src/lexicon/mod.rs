//! Word lists, ready to be searched.
//!
//! A lexicon is one string and a row of small records. Building it hashes and sorts nothing: a
//! question throws out most of the words, so duplicates are merged among those that are left.

mod builder;
mod columns;
mod english;
mod entry;
mod lines;
mod list;

use std::fmt::{self, Debug, Formatter};
use std::sync::OnceLock;

use self::builder::Builder;
pub use self::english::{SCOWL_COPYRIGHT, SPHINX_COPYRIGHT};
use self::entry::Record;
pub(crate) use self::entry::{BIT, Entry, Kind, Traits};
pub use self::list::ListNote;
use crate::{Alphabet, Language};

/// A word list in the letters of an alphabet. Build it once, and share it between searches.
pub struct Lexicon {
    alphabet: Alphabet,
    text: String,
    records: Vec<Record>,
    links: Option<Links>,
    notes: Vec<ListNote>,
    /// The records in the order of their letters, once a word has been looked up.
    index: OnceLock<Vec<u32>>,
}

/// Bytes or text that make no lexicon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LexiconError {
    /// No line of the list holds a word.
    #[error("the word list has no usable word; it should be text, with one word a line")]
    Empty,
    /// The list's letters take more than 4 GB.
    #[error("the word list is too large")]
    TooLarge,
    /// The built-in list was asked for in another language than English.
    #[error("the built-in word list is English, so {} needs a list of its own", .0.name())]
    NotEnglish(Language),
    /// The bytes are not the data file of this version of the library.
    #[error("the built-in word list's data is damaged, or from another version")]
    Damaged,
}

impl Lexicon {
    /// The rules by which its words, and any question put to it, become letters.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The number of entries, duplicates included.
    pub fn size(&self) -> usize {
        self.records.len()
    }

    /// What the owner of the list should be told about how it was read.
    pub fn notes(&self) -> &[ListNote] {
        &self.notes
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.records
            .iter()
            .map(|record| Entry::new(record, &self.text))
    }

    pub(crate) fn links(&self) -> Option<&Links> {
        self.links.as_ref()
    }

    /// Whether some entry has just these letters, in this order.
    pub(crate) fn has_letters(&self, letters: &str) -> bool {
        let letters_of =
            |&record: &u32| Entry::new(&self.records[record as usize], &self.text).letters();
        let index = self.index.get_or_init(|| {
            let mut index: Vec<_> = (0..self.records.len() as u32).collect();
            // Lists come mostly sorted, which the stable sort makes use of.
            index.sort_by_key(letters_of);
            index
        });
        index.binary_search_by_key(&letters, letters_of).is_ok()
    }
}

impl Debug for Lexicon {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexicon")
            .field("alphabet", &self.alphabet)
            .field("size", &self.size())
            .finish_non_exhaustive()
    }
}

/// How well each role follows each other. A role is a kind of word, much like a part of speech.
pub(crate) struct Links {
    roles: usize,
    quarter_bits: Vec<i8>,
}

impl Links {
    /// The role of the start and the end of a phrase.
    pub(crate) const BOUNDARY: u8 = 0;

    pub(crate) fn roles(&self) -> usize {
        self.roles
    }

    /// How many bits less likely than by chance it is that `second` follows `first`.
    pub(crate) fn bits(&self, first: usize, second: usize) -> f32 {
        f32::from(self.quarter_bits[first * self.roles + second]) / 4.0
    }
}
