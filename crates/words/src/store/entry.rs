//! One word of a lexicon.

use super::{EntryId, Kind, Lexicon};

/// Rarities and costs are counted in this fraction of a bit.
pub const BIT: f32 = 256.0;

/// How much commoner a contraction must be to take a word's place: "can't" does, but not "I'll".
const CONTRACTION_HANDICAP: u16 = 6 * BIT as u16;

/// What a list says of a word.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    /// A word that makes up 2^−n of running text has a rarity of about n bits.
    pub(crate) rarity: u16,
    /// 0 if it has none.
    pub(crate) role: u8,
    pub(crate) kind: Kind,
}

/// Where a word is in the lexicon's text: its letters, then its spelling if that differs.
pub(crate) struct Record {
    start: u32,
    letters: u16,
    spelling: u16,
    pub(crate) traits: Traits,
}

impl Record {
    pub(crate) fn new(
        start: usize,
        letters: usize,
        spelling: usize,
        traits: Traits,
    ) -> Option<Self> {
        Some(Self {
            start: start.try_into().ok()?,
            letters: letters.try_into().ok()?,
            spelling: spelling.try_into().ok()?,
            traits,
        })
    }
}

/// One word or phrase of a lexicon.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    record: &'a Record,
    lexicon: &'a Lexicon,
}

impl<'a> Entry<'a> {
    #[inline]
    pub(super) fn new(record: &'a Record, lexicon: &'a Lexicon) -> Self {
        Self { record, lexicon }
    }

    /// Its number in the [knowledge](super::Knowledge), if it is built in.
    pub fn id(self) -> Option<EntryId> {
        let index = self.lexicon.records.element_offset(self.record)?;
        self.lexicon.built_in.as_ref()?.id(index)
    }

    /// Its letters, in the lexicon's alphabet.
    #[inline]
    pub fn letters(self) -> &'a str {
        let start = self.record.start as usize;
        &self.lexicon.text[start..start + usize::from(self.record.letters)]
    }

    /// The word as listed.
    #[inline]
    pub fn spelling(self) -> &'a str {
        let start = self.record.start as usize + usize::from(self.record.letters);
        match usize::from(self.record.spelling) {
            0 => self.letters(),
            length => &self.lexicon.text[start..start + length],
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

    pub(crate) fn traits(self) -> Traits {
        self.record.traits
    }

    /// Among spellings of the same letters, the least is shown: the commonest, then the plainest.
    pub fn preference(self) -> (u16, bool, bool) {
        let has_capital = self.spelling().contains(char::is_uppercase);
        let handicap = u16::from(self.kind().is_contraction()) * CONTRACTION_HANDICAP;
        (
            self.record.traits.rarity.saturating_add(handicap),
            has_capital,
            self.record.spelling != 0,
        )
    }
}
