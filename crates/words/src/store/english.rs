//! The built-in English list, and what a lexicon gains from the knowledge.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::file::{File, Profile, Section};
use super::trie::{Run, VERBATIM, spell};
use super::{BIT, Builder, Entry, EntryId, Knowledge, Lexicon, LexiconError, Record, Traits};
use crate::letters::{Alphabet, Language};

/// The copyright file of SCOWL, from which the built-in list takes its words.
pub const SCOWL_COPYRIGHT: &str = include_str!("../../data/SCOWL-COPYRIGHT");

/// The notice of the CMU Sphinx language model, from which the built-in list takes how often
/// its words occur, and beside which others.
pub const SPHINX_COPYRIGHT: &str = include_str!("../../data/SPHINX-COPYRIGHT");

/// The data file whose entries open a lexicon.
pub(super) struct BuiltIn {
    file: File,
    first_id: EntryId,
    /// The knowledge's own entries, once they have been asked for.
    rarer: OnceLock<Option<Box<Lexicon>>>,
}

impl BuiltIn {
    pub(super) fn id(&self, record: usize) -> Option<EntryId> {
        (record < self.file.size()).then_some(self.first_id + record as EntryId)
    }
}

impl Lexicon {
    /// The built-in English list. The alphabet must be English, with or without accents.
    #[cfg(feature = "english")]
    pub fn english(alphabet: Alphabet) -> Result<Self, LexiconError> {
        Self::from_bytes(super::knowledge::ENGLISH.into(), alphabet)
    }

    /// The built-in English list, from the bytes of this crate's `data/english.bin`.
    ///
    /// This is for a build that fetches the file when it is needed, rather than embedding it.
    pub fn from_data(data: &[u8], alphabet: Alphabet) -> Result<Self, LexiconError> {
        Self::from_bytes(data.to_vec().into(), alphabet)
    }

    fn from_bytes(data: Cow<'static, [u8]>, alphabet: Alphabet) -> Result<Self, LexiconError> {
        if alphabet.language() != Language::English {
            return Err(LexiconError::NotEnglish(alphabet.language()));
        }
        let file = File::new(data).filter(|file| file.bytes(Section::Roles).len() == file.size());
        file.and_then(|file| unpacked(file, 0, alphabet))
            .ok_or(LexiconError::Damaged)
    }

    /// Lends the lexicon meanings, and the built-in list also phrases, names and word pairs.
    ///
    /// Clues, definitions and rankings gain from them. A search's anagrams and their count stay
    /// the same. The knowledge is English, so a lexicon of another language gains nothing.
    #[must_use]
    pub fn with_knowledge(mut self, knowledge: Knowledge) -> Self {
        let list = self.built_in.as_ref().map(|built_in| &built_in.file);
        let is_english = self.alphabet.language() == Language::English;
        self.knowledge = knowledge.with_list(list).filter(|_| is_english);
        self
    }

    /// The knowledge that it was lent. Its entries are answers only if the lexicon
    /// [has the built-in list](Self::has_built_in).
    #[inline]
    pub fn knowledge(&self) -> Option<&Knowledge> {
        self.knowledge.as_ref()
    }

    /// Whether it is the built-in list, with or without additions.
    #[inline]
    pub fn has_built_in(&self) -> bool {
        self.built_in.is_some()
    }

    /// The entries that came from somebody's own lists.
    pub fn own_entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let built_in = self
            .built_in
            .as_ref()
            .map_or(0, |built_in| built_in.file.size());
        self.records[built_in..]
            .iter()
            .map(|record| Entry::new(record, self))
    }

    /// The phrases and rare words that the knowledge adds to the built-in list.
    pub(crate) fn rarer(&self) -> Option<&Self> {
        let (built_in, knowledge) = self.built_in.as_ref().zip(self.knowledge())?;
        let first_id = built_in.file.size() as EntryId;
        let unpack = || unpacked(knowledge.file.clone(), first_id, self.alphabet).map(Box::new);
        built_in.rarer.get_or_init(unpack).as_deref()
    }

    /// How well the built-in list's roles follow each other.
    pub fn links(&self) -> Option<Links<'_>> {
        let quarter_bits = self.built_in.as_ref()?.file.bytes(Section::RoleLinks);
        let roles = quarter_bits.len().isqrt();
        Some(Links {
            roles,
            quarter_bits,
        })
    }
}

/// Every entry of a file, as a search scans them.
fn unpacked(file: File, first_id: EntryId, alphabet: Alphabet) -> Option<Lexicon> {
    let mut text = Vec::with_capacity(12 * file.size());
    let mut records = Vec::with_capacity(file.size());
    let shapes = Vec::from_iter(file.rows(Section::Shapes).iter());
    let (profiles, roles) = (file.column(Section::Profiles), file.bytes(Section::Roles));
    let mut profile_ids = file.column(Section::ProfileIds).iter();
    Run::new(&file, 0, &[]).each(|letters| {
        let profile =
            Profile::new(*profiles.get(usize::from(u16::from_le_bytes(*profile_ids.next()?)))?);
        let (start, shape) = (text.len(), *shapes.get(usize::from(profile.shape))?);
        match shape {
            [VERBATIM, spelling @ ..] => {
                text.extend(alphabet.letters(str::from_utf8(spelling).ok()?).bytes())
            }
            _ => text.extend_from_slice(letters),
        }
        let length = text.len() - start;
        if !shape.is_empty() {
            spell(letters, shape, &mut text);
        }
        let traits = Traits {
            rarity: (profile.rarity * BIT) as u16,
            role: roles.get(records.len()).copied().unwrap_or(0),
            kind: profile.kind,
        };
        records.push(Record::new(
            start,
            length,
            text.len() - start - length,
            traits,
        )?);
        Some(())
    })?;
    let role_count = file.bytes(Section::RoleLinks).len().isqrt();
    let is_sound = records.len() == file.size()
        && file.bytes(Section::Heads).is_ascii()
        && file.bytes(Section::Tails).is_ascii()
        && roles
            .iter()
            .max()
            .is_none_or(|&role| usize::from(role) < role_count);
    let rarer = OnceLock::new();
    Some(Lexicon {
        text: String::from_utf8(text).ok().filter(|_| is_sound)?,
        records,
        built_in: Some(BuiltIn {
            file,
            first_id,
            rarer,
        }),
        ..Builder::new(alphabet).lexicon
    })
}

/// A class bigram model: how well each role follows each other. A role is a cluster of words, much
/// like a part of speech.
#[derive(Clone, Copy, Debug)]
pub struct Links<'a> {
    roles: usize,
    quarter_bits: &'a [u8],
}

impl Links<'_> {
    /// The role of the start and the end of a phrase.
    pub const BOUNDARY: u8 = 0;

    /// The number of roles.
    pub fn roles(self) -> usize {
        self.roles
    }

    /// How many bits less likely than by chance it is that `second` follows `first`.
    #[inline]
    pub fn bits(self, first: usize, second: usize) -> f32 {
        f32::from(self.quarter_bits[first * self.roles + second] as i8) / 4.0
    }
}
