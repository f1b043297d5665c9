//! Word vectors, loose synonyms and homophones, for the entries of the store.
//!
//! The file is `Parlour thesaurus 1` and a line feed, the number of entries in the store, and four
//! sections, each after its length. Those numbers take four bytes, little-endian, as entries do.
//!
//! | Section | Holds |
//! |---|---|
//! | words | the entry of each row, in order. There are fewer than 65,536 |
//! | vectors | a [`Vector`] for each row |
//! | synonyms | for each row, the later rows that it is listed with, as steps in LEB128, and then 0 |
//! | homophones | pairs of entries that sound alike, in order |

use std::borrow::Cow;
use std::fmt::{self, Debug, Formatter};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::entries::EntryId;
use super::error::KnowledgeError;
use super::file::{Numbers, sections};
use super::vector::Vector;

pub(super) const MAGIC: &[u8] = b"Parlour thesaurus 1\n";
pub(super) const NO_ROW: u16 = u16::MAX;

/// Which English words mean much the same, and which sound the same.
///
/// Give it to a lexicon [`with_thesaurus`](crate::Lexicon::with_thesaurus). Clones share its data.
#[derive(Clone)]
pub struct Thesaurus(Arc<Data>);

struct Data {
    bytes: Cow<'static, [u8]>,
    entries: usize,
    sections: [Range<usize>; 4],
    /// The row of each entry, once a vector has been asked for.
    rows: OnceLock<Vec<u16>>,
    /// The synonyms of each row, earlier ones too, once any have been asked for.
    synonyms: OnceLock<Vec<Vec<u16>>>,
}

#[derive(Clone, Copy)]
enum Section {
    Words,
    Vectors,
    Synonyms,
    Homophones,
}

impl Thesaurus {
    /// From `DATA` in the crate `parlour-thesaurus`, or the bytes of its `data/thesaurus.bin`.
    pub fn from_data(data: impl Into<Cow<'static, [u8]>>) -> Result<Self, KnowledgeError> {
        let bytes = data.into();
        let header = bytes
            .strip_prefix(MAGIC)
            .and_then(<[u8]>::split_first_chunk);
        let (&entries, rest) = header.ok_or(KnowledgeError)?;
        Ok(Self(Arc::new(Data {
            entries: u32::from_le_bytes(entries) as usize,
            sections: sections(&bytes, rest).ok_or(KnowledgeError)?,
            bytes,
            rows: OnceLock::new(),
            synonyms: OnceLock::new(),
        })))
    }

    /// The number of entries in the store that it was written for.
    #[inline]
    pub(super) fn entries(&self) -> usize {
        self.0.entries
    }

    pub(crate) fn vector(&self, entry: EntryId) -> Option<&Vector> {
        let (vectors, _) = self.section(Section::Vectors).as_chunks();
        vectors.get(self.row(entry)?)
    }

    /// Every entry that has a vector.
    pub(crate) fn vectors(&self) -> impl Iterator<Item = (EntryId, &Vector)> {
        let (vectors, _) = self.section(Section::Vectors).as_chunks();
        let entries = self.words().iter().copied().map(u32::from_le_bytes);
        entries.zip(vectors)
    }

    pub(crate) fn synonyms(&self, entry: EntryId) -> impl Iterator<Item = EntryId> {
        let all = self.0.synonyms.get_or_init(|| self.both_ways());
        let rows = self.row(entry).into_iter().flat_map(|row| &all[row]);
        rows.map(|&row| u32::from_le_bytes(self.words()[usize::from(row)]))
    }

    pub(crate) fn homophones(&self, entry: EntryId) -> impl Iterator<Item = EntryId> {
        let (entries, _) = self.section(Section::Homophones).as_chunks();
        let (pairs, _) = entries.as_chunks();
        let start = pairs.partition_point(|&[first, _]| u32::from_le_bytes(first) < entry);
        let pairs = pairs[start..].iter().map(|p| p.map(u32::from_le_bytes));
        pairs.map_while(move |[first, second]| (first == entry).then_some(second))
    }

    fn section(&self, section: Section) -> &[u8] {
        &self.0.bytes[self.0.sections[section as usize].clone()]
    }

    fn words(&self) -> &[[u8; 4]] {
        let (words, _) = self.section(Section::Words).as_chunks();
        &words[..words.len().min(NO_ROW.into())]
    }

    fn row(&self, entry: EntryId) -> Option<usize> {
        let rows = self.0.rows.get_or_init(|| {
            let mut rows = vec![NO_ROW; self.0.entries];
            for (row, &entry) in (0..NO_ROW).zip(self.words()) {
                if let Some(place) = rows.get_mut(u32::from_le_bytes(entry) as usize) {
                    *place = row;
                }
            }
            rows
        });
        let row = rows.get(entry as usize).filter(|&&row| row != NO_ROW);
        row.map(|&row| row.into())
    }

    fn both_ways(&self) -> Vec<Vec<u16>> {
        let mut all = vec![Vec::new(); self.words().len()];
        let mut steps = Numbers(self.section(Section::Synonyms));
        for row in 0..all.len() {
            let mut later = row;
            for step in steps.by_ref().take_while(|&step| step != 0) {
                later = later.saturating_add(step as usize);
                if later < all.len() {
                    all[row].push(later as u16);
                    all[later].push(row as u16);
                }
            }
        }
        all
    }
}

impl Debug for Thesaurus {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thesaurus").finish_non_exhaustive()
    }
}
