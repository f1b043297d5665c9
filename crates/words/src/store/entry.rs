//! One word of a lexicon.

use crate::Vocabulary;

/// Rarities and costs are counted in this fraction of a bit.
pub const BIT: f32 = 256.0;

/// How much commoner a contraction must be to take a word's place: "can't" does, but not "I'll".
const CONTRACTION_HANDICAP: u16 = 6 * BIT as u16;

/// What a list says of a word.
#[derive(Clone, Copy)]
pub struct Traits {
    /// A word that makes up 2^−n of running text has a rarity of about n bits.
    pub rarity: u16,
    pub role: u8,
    pub kind: Kind,
}

/// What decides whether a filter admits a word. The default is admitted by all.
#[derive(Clone, Copy, Default)]
pub struct Kind(u8);

impl Kind {
    const NAME: u8 = 1;
    const FORM: u8 = 2;
    const OFFENSIVE: u8 = 4;
    const CONTRACTION: u8 = 8;
    const STANDARD: u8 = 16;
    const LARGE: u8 = 32;

    /// From the data file's flags and SCOWL's level.
    pub(crate) fn new(flags: u8, level: u8) -> Self {
        // SCOWL puts nearly all its well-known names at level 50.
        let common = if flags & Self::NAME == 0 { 35 } else { 50 };
        let vocabulary = match level {
            61.. => Self::LARGE,
            _ if level > common => Self::STANDARD,
            _ => 0,
        };
        Self(flags & (Self::NAME | Self::FORM | Self::OFFENSIVE | Self::CONTRACTION) | vocabulary)
    }

    /// That of an entry of the knowledge.
    pub(crate) fn known(vocabulary: Vocabulary, is_name: bool, is_offensive: bool) -> Self {
        let vocabulary = match vocabulary {
            Vocabulary::Common => 0,
            Vocabulary::Standard => Self::STANDARD,
            Vocabulary::Large => Self::LARGE,
        };
        let flag = |flag, is_set| if is_set { flag } else { 0 };
        Self(vocabulary | flag(Self::NAME, is_name) | flag(Self::OFFENSIVE, is_offensive))
    }

    pub fn is_name(self) -> bool {
        self.0 & Self::NAME != 0
    }

    /// An acronym or the like, which passes a check but is never part of an answer.
    pub fn is_form(self) -> bool {
        self.0 & (Self::FORM | Self::CONTRACTION) == Self::FORM
    }

    /// One such as "I'm", which may be part of a phrase but is not a word on its own.
    pub fn is_contraction(self) -> bool {
        self.0 & Self::CONTRACTION != 0
    }

    pub fn is_offensive(self) -> bool {
        self.0 & Self::OFFENSIVE != 0
    }

    pub fn vocabulary(self) -> Vocabulary {
        match self.0 & (Self::STANDARD | Self::LARGE) {
            0 => Vocabulary::Common,
            Self::STANDARD => Vocabulary::Standard,
            _ => Vocabulary::Large,
        }
    }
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

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    record: &'a Record,
    text: &'a str,
}

impl<'a> Entry<'a> {
    pub(crate) fn new(record: &'a Record, text: &'a str) -> Self {
        Self { record, text }
    }

    #[inline]
    pub fn letters(self) -> &'a str {
        let start = self.record.start as usize;
        &self.text[start..start + usize::from(self.record.letters)]
    }

    pub fn spelling(self) -> &'a str {
        let start = self.record.start as usize + usize::from(self.record.letters);
        match usize::from(self.record.spelling) {
            0 => self.letters(),
            length => &self.text[start..start + length],
        }
    }

    /// The number of letters.
    pub fn length(self) -> usize {
        self.letters().chars().count()
    }

    pub fn traits(self) -> Traits {
        self.record.traits
    }

    pub fn kind(self) -> Kind {
        self.record.traits.kind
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
