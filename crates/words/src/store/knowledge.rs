//! Every English word, name and phrase, by its number or its letters.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::{self, Debug, Formatter};

use super::Kind;
use super::file::{File, Section};
use super::trie::{Cursor, Run, Trie, spell};
use crate::letters::{Alphabet, Rack};

/// The number of a built-in entry. Those of the list come first, and then those of the knowledge.
pub type EntryId = u32;

/// The bytes of `data/english.bin`.
#[cfg(feature = "english")]
pub(super) static ENGLISH: &[u8] = include_bytes!("../../data/english.bin");

/// The English list together with its phrases, names, rare words, meanings and word pairs.
///
/// Give it to a lexicon [`with_knowledge`](super::Lexicon::with_knowledge). Its data is read in
/// place as it is needed, so making one takes no time, and clones share it.
#[derive(Clone)]
pub struct Knowledge {
    /// Empty until it is known.
    list: File,
    pub(super) file: File,
}

/// The bytes are not the data file of this version of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the data of phrases and meanings is damaged, or from another version")]
#[non_exhaustive]
pub struct KnowledgeError;

impl Knowledge {
    /// From `DATA` in the crate `parlour-knowledge`, or the bytes of its `data/knowledge.bin`.
    ///
    /// That file does not repeat the words of the English list. Without the feature `english`,
    /// this knowledge therefore serves only that list: for another, use [`Self::from_files`].
    pub fn from_data(data: impl Into<Cow<'static, [u8]>>) -> Result<Self, KnowledgeError> {
        #[cfg(feature = "english")]
        return Self::from_files(ENGLISH, data);
        #[cfg(not(feature = "english"))]
        Self::without_list(data.into()).ok_or(KnowledgeError)
    }

    /// From the bytes of both `english.bin` and `knowledge.bin`.
    pub fn from_files(
        list: impl Into<Cow<'static, [u8]>>,
        knowledge: impl Into<Cow<'static, [u8]>>,
    ) -> Result<Self, KnowledgeError> {
        let joined =
            || Self::without_list(knowledge.into())?.with_list(Some(&File::new(list.into())?));
        joined().ok_or(KnowledgeError)
    }

    fn without_list(data: Cow<'static, [u8]>) -> Option<Self> {
        let file = File::new(data).filter(|file| !file.bytes(Section::Skips).is_empty())?;
        let list = File::default();
        Some(Self { list, file })
    }

    /// `None` unless this list, or else the one that it has, is the one that it was written with.
    pub(super) fn with_list(mut self, list: Option<&File>) -> Option<Self> {
        self.list = list.cloned().unwrap_or(self.list);
        let fits = self.list.bytes(Section::Fingerprint) == self.file.bytes(Section::Fingerprint);
        (fits && self.size() == self.skips().len()).then_some(self)
    }

    /// The number of entries.
    pub fn size(&self) -> usize {
        self.list.size() + self.file.size()
    }

    /// An entry as it is written.
    pub fn spelling(&self, id: EntryId) -> String {
        let ((file, index), mut spelling) = (self.place(id), Vec::new());
        let shape = file
            .rows(Section::Shapes)
            .row(file.profile(index).shape.into());
        spell(self.letters(id).as_bytes(), shape, &mut spelling);
        String::from_utf8(spelling).unwrap_or_default()
    }

    /// An entry's letters, in the default alphabet.
    pub fn letters(&self, id: EntryId) -> String {
        let (file, index) = self.place(id);
        let letters = Run::new(file, id as usize - index, self.skips()).letters(index);
        String::from_utf8(letters.unwrap_or_default()).unwrap_or_default()
    }

    /// In bits: an entry that makes up 2^−n of running text has a rarity of about n.
    #[inline]
    pub fn rarity(&self, id: EntryId) -> f32 {
        let (file, index) = self.place(id);
        file.profile(index).rarity
    }

    /// What sort of entry it is.
    #[inline]
    pub fn kind(&self, id: EntryId) -> Kind {
        let (file, index) = self.place(id);
        file.profile(index).kind
    }

    /// The entries' letters, to be walked from their [`root`](Trie::root).
    pub fn trie(&self) -> Trie<'_> {
        Trie([
            Run::new(&self.list, 0, self.skips()),
            Run::new(&self.file, self.list.size(), self.skips()),
        ])
    }

    /// The entries that have the letters of `text`, in that order.
    pub fn spelt(&self, text: &str) -> Vec<EntryId> {
        let letters = match text.is_ascii() {
            true => text
                .to_ascii_lowercase()
                .replace(|c: char| !c.is_ascii_alphanumeric(), ""),
            false => Alphabet::default().letters(text),
        };
        let trie = self.trie();
        Vec::from_iter(
            trie.root()
                .walk(&letters)
                .into_iter()
                .flat_map(Cursor::entries),
        )
    }

    /// The entry that is written just so.
    pub fn id(&self, spelling: &str) -> Option<EntryId> {
        let mut ids = self.spelt(spelling).into_iter();
        ids.find(|&id| self.spelling(id) == spelling)
    }

    /// The entries that use up a rack.
    pub fn anagrams(&self, rack: &Rack) -> Vec<EntryId> {
        let (mut counts, mut found) = ([0; 256], Vec::new());
        for (index, &count) in rack.counts().iter().enumerate() {
            match u8::try_from(rack.letter(index)) {
                Ok(letter) => counts[usize::from(letter)] = count,
                Err(_) => return found,
            }
        }
        let (trie, length) = (self.trie(), rack.length());
        gather(
            trie.root(),
            length,
            &counts.map(Cell::new),
            rack.blanks(),
            &mut found,
        );
        found
    }

    fn skips(&self) -> &[[u8; 2]] {
        self.file.column(Section::Skips)
    }

    /// The file that has an entry, and its index there.
    #[inline]
    fn place(&self, id: EntryId) -> (&File, usize) {
        match (id as usize).checked_sub(self.list.size()) {
            None => (&self.list, id as usize),
            Some(index) => (&self.file, index),
        }
    }
}

/// Follows each letter that is left, or that a blank can stand for, until the prefix is `length` long.
fn gather(
    prefix: Cursor,
    length: usize,
    counts: &[Cell<u8>; 256],
    blanks: usize,
    found: &mut Vec<EntryId>,
) {
    if prefix.depth() == length {
        return found.extend(prefix.entries());
    }
    let count = |letter: u8| &counts[usize::from(letter)];
    for (letter, next) in prefix.children_where(|letter| blanks > 0 || count(letter).get() > 0) {
        let had = count(letter).replace(count(letter).get().saturating_sub(1));
        gather(next, length, counts, blanks - usize::from(had == 0), found);
        count(letter).set(had);
    }
}

impl Debug for Knowledge {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Knowledge").finish_non_exhaustive()
    }
}
