//! Every English word, name and phrase, by its number or its letters.

use std::borrow::Cow;
use std::convert::Infallible;
use std::fmt::{self, Debug, Formatter};

use super::entries::EntryId;
use super::error::KnowledgeError;
use super::file::{File, Profile, Section};
use super::kind::Kind;
use super::trie::{Trie, spell};
use crate::letters::{Alphabet, Rack};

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

impl Knowledge {
    /// From `DATA` in the crate `parlour-knowledge`, or the bytes of its `data/knowledge.bin`.
    ///
    /// That file does not repeat the words of the English list. Without the feature `english`,
    /// this knowledge therefore serves only that list: for another, use [`Self::from_files`].
    pub fn from_data(data: impl Into<Cow<'static, [u8]>>) -> Result<Self, KnowledgeError> {
        #[cfg(feature = "english")]
        return Self::from_files(super::english::DATA, data);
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
        let (shapes, mut spelling) = (self.place(id).0.rows(Section::Shapes), Vec::new());
        let shape = shapes.row(self.profile(id).shape.into());
        spell(self.letters(id).as_bytes(), shape, &mut spelling);
        String::from_utf8(spelling).unwrap_or_default()
    }

    /// An entry's letters, in the default alphabet.
    pub fn letters(&self, id: EntryId) -> String {
        let (file, index) = self.place(id);
        let trie = self.trie(file, id as usize - index);
        String::from_utf8(trie.letters(index)).unwrap_or_default()
    }

    /// In bits: an entry that makes up 2^−n of running text has a rarity of about n.
    #[inline]
    pub fn rarity(&self, id: EntryId) -> f32 {
        self.profile(id).rarity
    }

    /// What sort of entry it is.
    #[inline]
    pub fn kind(&self, id: EntryId) -> Kind {
        self.profile(id).kind
    }

    /// The entries that have the letters of `text`, in that order.
    pub fn spelt(&self, text: &str) -> Vec<EntryId> {
        let mut letters = match text.is_ascii() {
            true => text.as_bytes().to_ascii_lowercase(),
            false => Alphabet::default().letters(text).into_bytes(),
        };
        letters.retain(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        let mut found = Vec::new();
        for (file, first) in self.files() {
            let indices = self.trie(file, first).find(&letters).unwrap_or_default();
            found.extend(indices.map(|index| (first + index) as EntryId));
        }
        found
    }

    /// Those of them that are one word just if `text` is: "a head" is not "ahead".
    pub fn entries_of(&self, text: &str) -> Vec<EntryId> {
        let (mut entries, is_phrase) = (self.spelt(text), text.trim().contains([' ', '-']));
        entries.retain(|&id| self.kind(id).is_phrase() == is_phrase);
        entries
    }

    /// The entry that is written just so.
    pub fn id(&self, spelling: &str) -> Option<EntryId> {
        let mut ids = self.spelt(spelling).into_iter();
        ids.find(|&id| self.spelling(id) == spelling)
    }

    /// Hands over each entry, with its letters, if it `admits` them all at their places, counted
    /// from 0. The walk is depth first, so `admits` may keep a stack.
    /// The list's entries come first, and then the others, each in the order of their letters.
    pub fn walk<E>(
        &self,
        mut admits: impl FnMut(usize, u8) -> bool,
        mut take: impl FnMut(EntryId, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        for (file, first) in self.files() {
            self.trie(file, first).walk(&mut admits, |index, letters| {
                str::from_utf8(letters)
                    .map_or(Ok(()), |letters| take((first + index) as EntryId, letters))
            })?;
        }
        Ok(())
    }

    /// The entries that use up a rack, in the order of their letters.
    pub fn anagrams(&self, rack: &Rack) -> Vec<EntryId> {
        const BLANK: usize = 256;
        let (mut left, mut used, mut found) = ([0; BLANK + 1], Vec::new(), Vec::new());
        left[BLANK] = rack.blanks() as u8;
        for (index, &count) in rack.counts().iter().enumerate() {
            match u8::try_from(rack.letter(index)) {
                Ok(letter) => left[usize::from(letter)] = count,
                Err(_) => return Vec::new(),
            }
        }
        let admits = |place, letter: u8| {
            used.drain(place..).for_each(|tile| left[tile] += 1);
            let tile = [letter.into(), BLANK]
                .into_iter()
                .find(|&tile| left[tile] > 0);
            used.extend(tile);
            tile.inspect(|&tile| left[tile] -= 1).is_some()
        };
        let length = rack.length();
        let Ok(()) = self.walk::<Infallible>(admits, |id, letters| {
            found.extend((letters.len() == length).then(|| (letters.to_owned(), id)));
            Ok(())
        });
        found.sort();
        found.into_iter().map(|(_, id)| id).collect()
    }

    /// Each file, and the number of its first entry.
    fn files(&self) -> [(&File, usize); 2] {
        [(&self.list, 0), (&self.file, self.list.size())]
    }

    /// The file that has an entry, and its index there.
    #[inline]
    fn place(&self, id: EntryId) -> (&File, usize) {
        match (id as usize).checked_sub(self.list.size()) {
            None => (&self.list, id as usize),
            Some(index) => (&self.file, index),
        }
    }

    #[inline]
    fn profile(&self, id: EntryId) -> Profile {
        let (file, index) = self.place(id);
        file.profiles(index).next().flatten().unwrap_or_default()
    }

    fn trie<'a>(&'a self, file: &'a File, first: usize) -> Trie<'a> {
        Trie::new(file, self.skips().get(first..).unwrap_or_default())
    }

    fn skips(&self) -> &[[u8; 2]] {
        self.file.column(Section::Skips)
    }
}

impl Debug for Knowledge {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Knowledge").finish_non_exhaustive()
    }
}
