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

mod vector;
#[cfg(feature = "unstable-writing")]
mod writer;

use std::borrow::Cow;
use std::fmt::{self, Debug, Formatter};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub(crate) use self::vector::{Direction, Probe, Vector};
#[cfg(feature = "unstable-writing")]
pub use self::writer::ThesaurusSource;
use super::file::Numbers;
use super::{EntryId, KnowledgeError, Lexicon};

const MAGIC: &[u8] = b"Parlour thesaurus 1\n";
const NO_ROW: u16 = u16::MAX;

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

impl Lexicon {
    /// Lends the lexicon a closer measure of meaning, and homophones. It serves only together with
    /// the [knowledge](Self::with_knowledge) of the same version.
    #[must_use]
    pub fn with_thesaurus(mut self, thesaurus: Thesaurus) -> Self {
        self.thesaurus = Some(thesaurus);
        self
    }

    #[inline]
    pub(crate) fn thesaurus(&self) -> Option<&Thesaurus> {
        let (entries, thesaurus) = (self.knowledge()?.size(), self.thesaurus.as_ref());
        thesaurus.filter(|thesaurus| thesaurus.0.entries == entries)
    }
}

impl Thesaurus {
    /// From `DATA` in the crate `parlour-thesaurus`, or the bytes of its `data/thesaurus.bin`.
    pub fn from_data(data: impl Into<Cow<'static, [u8]>>) -> Result<Self, KnowledgeError> {
        let bytes = data.into();
        let (entries, sections) = header(&bytes).ok_or(KnowledgeError)?;
        Ok(Self(Arc::new(Data {
            bytes,
            entries,
            sections,
            rows: OnceLock::new(),
            synonyms: OnceLock::new(),
        })))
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
            for (row, &entry) in (0..).zip(self.words()) {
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

fn header(bytes: &[u8]) -> Option<(usize, [Range<usize>; 4])> {
    let (&entries, mut rest) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
    let mut sections = [const { 0..0 }; 4];
    for section in &mut sections {
        let (&length, after) = rest.split_first_chunk()?;
        rest = after.get(u32::from_le_bytes(length) as usize..)?;
        *section = bytes.len() - after.len()..bytes.len() - rest.len();
    }
    let entries = u32::from_le_bytes(entries) as usize;
    rest.is_empty().then_some((entries, sections))
}
