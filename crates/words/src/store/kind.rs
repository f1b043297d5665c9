//! What sort of entry a word is.

use std::str::FromStr;

use crate::error::QueryError;

/// How rare the built-in list's words may be. None is a tournament's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Vocabulary {
    /// Words that everybody knows: up to SCOWL's level 35.
    Common,
    /// Those of a desk dictionary: up to level 60.
    #[default]
    Standard,
    /// Rare ones too: up to level 70.
    Large,
    /// Variant spellings, and the oddities of word games: up to level 80. It needs the
    /// [knowledge](super::Lexicon::with_knowledge).
    Huge,
}

impl Vocabulary {
    /// Every vocabulary, from the smallest.
    pub const ALL: [Self; 4] = [Self::Common, Self::Standard, Self::Large, Self::Huge];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        ["common", "standard", "large", "huge"][self as usize]
    }
}

impl FromStr for Vocabulary {
    type Err = QueryError;

    fn from_str(text: &str) -> Result<Self, QueryError> {
        QueryError::choose(text, "a vocabulary", &Self::ALL, Self::name)
    }
}

/// What decides whether a filter admits an entry. The default is admitted by all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kind(pub(super) u8);

impl Kind {
    /// The lowest bits hold the vocabulary.
    pub(super) const UNGRADED: u8 = 7;
    pub(super) const NAME: u8 = 8;
    pub(super) const FORM: u8 = 16;
    pub(super) const CONTRACTION: u8 = 32;
    pub(super) const PHRASE: u8 = 64;
    pub(super) const OFFENSIVE: u8 = 128;

    /// The least vocabulary that has it. Phrases and the rarest words are in none.
    #[inline]
    pub fn vocabulary(self) -> Option<Vocabulary> {
        let grade = usize::from(self.0 & Self::UNGRADED);
        Vocabulary::ALL.get(grade).copied()
    }

    /// Whether it is a proper noun.
    #[inline]
    pub fn is_name(self) -> bool {
        self.0 & Self::NAME != 0
    }

    /// An acronym or the like, which passes a check but is never part of an anagram.
    #[inline]
    pub fn is_form(self) -> bool {
        self.0 & Self::FORM != 0
    }

    /// One such as "I'm", which may be part of a phrase but is not a word on its own.
    #[inline]
    pub fn is_contraction(self) -> bool {
        self.0 & Self::CONTRACTION != 0
    }

    /// Whether it is a built-in entry with a space or a hyphen.
    #[inline]
    pub fn is_phrase(self) -> bool {
        self.0 & Self::PHRASE != 0
    }

    /// Whether it is a slur or an obscenity.
    #[inline]
    pub fn is_offensive(self) -> bool {
        self.0 & Self::OFFENSIVE != 0
    }
}
