//! The entries of a word list, and all that is known of English ones.
//!
//! A [`Lexicon`] is one string and an array of small records, which a search scans. Building it
//! hashes and sorts nothing: a query rules out most of the words, so duplicates are merged among
//! those that are left.
//!
//! The built-in entries lie in two files of one format, and are numbered through both.
//! `english.bin` has the list, and is small enough for a page to fetch at once. `knowledge.bin`
//! has the other entries, and the senses and word pairs of them all. A [`Knowledge`] reads the two
//! in place.

mod builder;
mod definitions;
mod english;
mod entry;
mod file;
mod kind;
mod knowledge;
mod merge;
mod pairs;
mod senses;
mod thesaurus;
mod trie;
#[cfg(feature = "unstable-writing")]
pub mod write;

use std::fmt::{self, Debug, Formatter};
use std::sync::OnceLock;

pub(crate) use self::builder::Builder;
use self::definitions::Definitions;
use self::english::BuiltIn;
pub use self::english::{Links, SCOWL_COPYRIGHT, SPHINX_COPYRIGHT};
use self::entry::Record;
pub(crate) use self::entry::Traits;
pub use self::entry::{BIT, Entry};
pub use self::kind::{Kind, Vocabulary};
pub use self::knowledge::{EntryId, Knowledge, KnowledgeError};
pub use self::pairs::{Association, Follower, Token};
pub use self::senses::{Inflection, PartOfSpeech, Relation, Sense, SenseId};
pub use self::thesaurus::Thesaurus;
#[cfg(feature = "unstable-writing")]
pub use self::thesaurus::ThesaurusSource;
pub(crate) use self::thesaurus::{Direction, Probe, Vector};
pub use self::trie::{Cursor, Trie};

use crate::letters::{Alphabet, Language};
use crate::list::error::ListError;
use crate::list::report::{ListNote, ListReport};
use crate::progress::StoppedError;

/// A word list in the letters of an alphabet. Build it once, and share it between searches.
pub struct Lexicon {
    alphabet: Alphabet,
    pub(crate) text: String,
    pub(crate) records: Vec<Record>,
    built_in: Option<BuiltIn>,
    knowledge: Option<Knowledge>,
    thesaurus: Option<Thesaurus>,
    pub(crate) notes: Vec<ListNote>,
    pub(crate) report: Option<ListReport>,
    pub(crate) definitions: Definitions,
    /// For each Hunspell dictionary of which only some forms are among the records, whether it
    /// has a form with these letters.
    pub(crate) dictionaries: Vec<Box<HasLetters>>,
    /// The records in the order of their letters, once a word has been looked up.
    index: OnceLock<Vec<u32>>,
}

type HasLetters = dyn Fn(&str) -> bool + Send + Sync;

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
    /// The file is no word list, has two plausible readings, or does not fit the options.
    #[error(transparent)]
    Refused(#[from] ListError),
    /// The caller stopped the reading.
    #[error("reading the word list was stopped before it had finished")]
    Stopped(#[from] StoppedError),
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

    /// Whether forms of a Hunspell dictionary were left out, so that answers may be incomplete.
    pub fn is_cut_short(&self) -> bool {
        self.notes.contains(&ListNote::CutShort)
    }

    /// How it was read, unless it is the built-in list.
    pub fn report(&self) -> Option<&ListReport> {
        self.report.as_ref()
    }

    /// Whether some entry has the letters of `word`, in their order. No [`Filter`](crate::Filter)
    /// applies, so names and rare words count.
    ///
    /// ```
    /// use parlour_words::{Alphabet, Lexicon};
    ///
    /// let lexicon = Lexicon::from_list("café\nice cream", Alphabet::default())?;
    /// assert!(lexicon.contains("CAFE") && lexicon.contains("ice-cream"));
    /// assert!(!lexicon.contains("face"));
    /// # Ok::<(), parlour_words::LexiconError>(())
    /// ```
    pub fn contains(&self, word: &str) -> bool {
        self.has_letters(&self.alphabet.letters(word))
    }

    /// The spelling and the definition of each entry with the letters of `word` that the list defines.
    pub fn definitions(&self, word: &str) -> impl Iterator<Item = (&str, &str)> + use<'_> {
        let records =
            (self.definitions.len() > 0).then(|| self.records_of(&self.alphabet.letters(word)));
        let defined = |record| Some((self.entry(record).spelling(), self.definitions.of(record)?));
        records.into_iter().flatten().filter_map(defined)
    }

    /// Every entry, duplicates included.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.records.iter().map(|record| Entry::new(record, self))
    }

    /// Whether some word has just these letters, in this order.
    pub fn has_letters(&self, letters: &str) -> bool {
        self.records_of(letters).next().is_some()
            || self.dictionaries.iter().any(|has| has(letters))
    }

    fn entry(&self, record: usize) -> Entry<'_> {
        Entry::new(&self.records[record], self)
    }

    /// The records that have these letters, in their order.
    fn records_of(&self, letters: &str) -> impl Iterator<Item = usize> + use<'_> {
        let letters_of = |&record: &u32| self.entry(record as usize).letters();
        let index = self.index.get_or_init(|| {
            let mut index: Vec<_> = (0..self.records.len() as u32).collect();
            // Lists come mostly sorted, which the stable sort makes use of.
            index.sort_by_key(letters_of);
            index
        });
        let start = index.partition_point(|record| letters_of(record) < letters);
        let count = index[start..].partition_point(|record| letters_of(record) == letters);
        index[start..][..count]
            .iter()
            .map(|&record| record as usize)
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
