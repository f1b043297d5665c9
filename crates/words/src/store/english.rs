//! The built-in English list.

use super::entries::{BIT, Entries, EntryId, Traits};
use super::file::{File, Section};
use super::trie::{Trie, VERBATIM, spell};
use crate::letters::Alphabet;

#[cfg(feature = "english")]
pub(super) static DATA: &[u8] = include_bytes!("../../data/english.bin");

/// The copyright file of SCOWL, from which the built-in list takes its words.
pub const SCOWL_COPYRIGHT: &str = include_str!("../../data/SCOWL-COPYRIGHT");

/// The notice of the CMU Sphinx language model, from which the built-in list takes how often
/// its words occur, and beside which others.
pub const SPHINX_COPYRIGHT: &str = include_str!("../../data/SPHINX-COPYRIGHT");

/// Every entry of a file, as a search scans them. `None` if it is damaged.
pub(super) fn unpacked(file: &File, first_id: EntryId, alphabet: Alphabet) -> Option<Entries> {
    let (mut text, mut entries) = (Vec::with_capacity(12 * file.size()), Entries::default());
    entries.records.reserve(file.size());
    let shapes = Vec::from_iter(file.rows(Section::Shapes).iter());
    let (mut profiles, roles) = (file.profiles(0), file.bytes(Section::Roles));
    Trie::new(file, &[]).each(|letters| {
        let profile = profiles.next()??;
        let (start, shape) = (text.len(), *shapes.get(usize::from(profile.shape))?);
        match shape {
            [VERBATIM, whole @ ..] => {
                text.extend(alphabet.letters(str::from_utf8(whole).ok()?).bytes())
            }
            _ => text.extend_from_slice(letters),
        }
        let middle = text.len();
        if !shape.is_empty() {
            spell(letters, shape, &mut text);
        }
        let traits = Traits {
            rarity: (profile.rarity * BIT) as u16,
            role: roles.get(entries.len()).copied().unwrap_or(0),
            kind: profile.kind,
        };
        entries.push([start, middle, text.len()], traits).ok()
    })?;
    let last_role = roles.iter().max();
    let is_sound = entries.len() == file.size()
        && file.bytes(Section::Heads).is_ascii()
        && file.bytes(Section::Tails).is_ascii()
        && last_role.is_none_or(|&role| usize::from(role) < Links::of(file).roles);
    entries.text = String::from_utf8(text).ok()?;
    entries.ids = first_id..first_id + file.size() as EntryId;
    is_sound.then_some(entries)
}

/// A class bigram model: how well each role follows each other. A role is a cluster of words, much
/// like a part of speech.
#[derive(Clone, Copy, Debug)]
pub struct Links<'a> {
    roles: usize,
    quarter_bits: &'a [u8],
}

impl<'a> Links<'a> {
    /// The role of the start and the end of a phrase.
    pub const BOUNDARY: u8 = 0;

    pub(super) fn of(file: &'a File) -> Self {
        let quarter_bits = file.bytes(Section::RoleLinks);
        Self {
            roles: quarter_bits.len().isqrt(),
            quarter_bits,
        }
    }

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
