//! The words of a lexicon, as a search scans them.

use std::num::TryFromIntError;
use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::kind::Kind;

/// The number of a built-in entry. Those of the list come first, and then those of the knowledge.
pub type EntryId = u32;

/// Rarities and costs are counted in this fraction of a bit.
pub const BIT: f32 = 256.0;

/// How much commoner a contraction must be to take a word's place: "can't" does, but not "I'll".
const CONTRACTION_HANDICAP: u16 = 6 * BIT as u16;

/// What a list says of a word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Traits {
    /// A word that makes up 2^−n of running text has a rarity of about n bits.
    pub(crate) rarity: u16,
    /// 0 if it has none.
    pub(crate) role: u8,
    pub(crate) kind: Kind,
}

/// Where a word is in the text: its letters, then its spelling if that differs.
pub(crate) struct Record {
    start: u32,
    letters: u16,
    spelling: u16,
    pub(crate) traits: Traits,
}

#[derive(Default)]
pub(crate) struct Entries {
    pub(crate) text: String,
    pub(crate) records: Vec<Record>,
    /// Those of the built-in entries, which come first.
    pub(super) ids: Range<EntryId>,
    /// By the index of the record.
    pub(crate) definitions: FxHashMap<usize, Box<str>>,
    /// The records in the order of their letters, once a word has been looked up.
    pub(super) index: OnceLock<Vec<u32>>,
}

impl Entries {
    /// Adds a word, by where its letters start, where they end, and where its spelling ends.
    #[inline]
    pub(super) fn push(
        &mut self,
        [start, middle, end]: [usize; 3],
        traits: Traits,
    ) -> Result<(), TryFromIntError> {
        self.records.push(Record {
            start: start.try_into()?,
            letters: (middle - start).try_into()?,
            spelling: (end - middle).try_into()?,
            traits,
        });
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.records.len()
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Entry<'_>> {
        self.records
            .iter()
            .map(|record| Entry { record, all: self })
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Entry<'_> {
        let record = &self.records[index];
        Entry { record, all: self }
    }

    /// The entries that have just these letters, in this order.
    pub(super) fn with_letters(&self, letters: &str) -> impl Iterator<Item = Entry<'_>> + use<'_> {
        let entry = |&record: &u32| self.get(record as usize);
        let index = self.index.get_or_init(|| {
            let mut index = Vec::from_iter(0..self.len() as u32);
            // Lists come mostly sorted, which the stable sort makes use of.
            index.sort_by_key(|record| entry(record).letters());
            index
        });
        let rest = &index[index.partition_point(|record| entry(record).letters() < letters)..];
        let count = rest.partition_point(|record| entry(record).letters() == letters);
        rest[..count].iter().map(entry)
    }
}

/// One word or phrase of a lexicon.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    record: &'a Record,
    all: &'a Entries,
}

impl<'a> Entry<'a> {
    /// Its number in the [knowledge](super::Knowledge), if it is built in.
    pub fn id(self) -> Option<EntryId> {
        let index = self.all.records.element_offset(self.record)?;
        self.all.ids.clone().nth(index)
    }

    /// Its letters, in the lexicon's alphabet.
    #[inline]
    pub fn letters(self) -> &'a str {
        let start = self.record.start as usize;
        &self.all.text[start..start + usize::from(self.record.letters)]
    }

    /// The word as listed.
    #[inline]
    pub fn spelling(self) -> &'a str {
        let start = self.record.start as usize + usize::from(self.record.letters);
        match usize::from(self.record.spelling) {
            0 => self.letters(),
            length => &self.all.text[start..start + length],
        }
    }

    /// The number of letters.
    #[inline]
    pub fn length(self) -> usize {
        self.letters().chars().count()
    }

    /// In bits: a word that makes up 2^−n of running text has a rarity of about n.
    #[inline]
    pub fn rarity(self) -> f32 {
        f32::from(self.record.traits.rarity) / BIT
    }

    /// Its [role](super::Links), if it has one.
    #[inline]
    pub fn role(self) -> Option<u8> {
        Some(self.record.traits.role).filter(|&role| role != 0)
    }

    /// What sort of entry it is.
    #[inline]
    pub fn kind(self) -> Kind {
        self.record.traits.kind
    }

    pub(super) fn definition(self) -> Option<&'a str> {
        let index = self.all.records.element_offset(self.record)?;
        Some(self.all.definitions.get(&index)?)
    }

    pub(crate) fn traits(self) -> Traits {
        self.record.traits
    }

    /// Among spellings of the same letters, the least is shown: the commonest, then the plainest.
    pub fn preference(self) -> (u16, bool, bool) {
        let has_capital = self.spelling().contains(char::is_uppercase);
        let handicap = u16::from(self.kind().is_contraction()) * CONTRACTION_HANDICAP;
        let rarity = self.record.traits.rarity.saturating_add(handicap);
        (rarity, has_capital, self.record.spelling != 0)
    }
}
