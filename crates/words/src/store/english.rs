//! The built-in English list, read from its data file.
//!
//! `cargo xtask wordlist` writes the file. It keeps like with like, so that it compresses well:
//!
//! | Bytes | What |
//! |---|---|
//! | 20 | `Parlour word list 1` and a line feed |
//! | 4 | the number of words, little-endian |
//! | 1 | the number of roles |
//! | roles² | the links between roles, row by row, in signed quarter bits |
//! | 1 a word | SCOWL's levels |
//! | 1 a word | flags: 1 a name, 2 a form for `check` alone, 4 offensive, 8 a form that is a contraction |
//! | 1 a word | rarities in bits, or 0 if not known |
//! | 1 a word | roles |
//! | the rest | for each word, a byte below 32 that says how many bytes it shares with the word before, then its other bytes |

use super::{BIT, Builder, Kind, Lexicon, LexiconError, Links, Traits};
use crate::{Alphabet, Language};

/// The copyright file of SCOWL, from which the built-in list takes its words.
pub const SCOWL_COPYRIGHT: &str = include_str!("../../data/SCOWL-COPYRIGHT");

/// The notice of the CMU Sphinx language model, from which the built-in list takes how often
/// its words occur, and beside which others.
pub const SPHINX_COPYRIGHT: &str = include_str!("../../data/SPHINX-COPYRIGHT");

const MAGIC: &[u8] = b"Parlour word list 1\n";

impl Lexicon {
    /// The built-in English list. The alphabet must be English, with or without accents.
    #[cfg(feature = "english")]
    pub fn english(alphabet: Alphabet) -> Result<Self, LexiconError> {
        Self::from_data(include_bytes!("../../data/english.bin"), alphabet)
    }

    /// The built-in English list, from the bytes of this crate's `data/english.bin`.
    ///
    /// This is for a build that fetches the file when it is needed, rather than embedding it.
    pub fn from_data(data: &[u8], alphabet: Alphabet) -> Result<Self, LexiconError> {
        match alphabet.language() {
            Language::English => read(data, alphabet).ok_or(LexiconError::Damaged),
            other => Err(LexiconError::NotEnglish(other)),
        }
    }
}

fn read(data: &[u8], alphabet: Alphabet) -> Option<Lexicon> {
    let (count, rest) = data.strip_prefix(MAGIC)?.split_first_chunk()?;
    let count = u32::from_le_bytes(*count) as usize;
    let (&role_count, mut rest) = rest.split_first()?;
    let links = rest.split_off(..usize::from(role_count).pow(2))?;
    let mut column = || rest.split_off(..count);
    let (levels, flags, rarities, roles) = (column()?, column()?, column()?, column()?);
    if roles.iter().max()? >= &role_count {
        return None;
    }
    let mut builder = Builder::new(alphabet);
    builder.lexicon.records.reserve(count);
    let mut spellings = FrontCoded {
        rest: str::from_utf8(rest).ok()?,
        word: String::new(),
    };
    for index in 0..count {
        let kind = Kind::new(flags[index], levels[index]);
        let rarity = (rarity(levels[index], rarities[index], kind) * BIT) as u16;
        let traits = Traits {
            rarity,
            role: roles[index],
            kind,
        };
        builder.push(spellings.next_word()?, traits).ok()?;
    }
    builder.lexicon.links = Some(Links {
        roles: role_count.into(),
        quarter_bits: links.iter().map(|&byte| byte as i8).collect(),
    });
    spellings.rest.is_empty().then_some(builder.lexicon)
}

/// A word's rarity in bits, from its level and what the language model measured.
///
/// The model knows no capitals and much chatter, so it takes "la" and "um" for common words. The
/// level says how common a word can really be, and stands in where the model has not met it.
fn rarity(level: u8, measured: u8, kind: Kind) -> f32 {
    let level = f32::from(level);
    let unmet = 21.0 + level / 14.0;
    let rarity = match measured {
        0 => unmet,
        bits => f32::from(bits).min(unmet),
    };
    let least = match level {
        ..=10.0 => 0.0,
        _ if kind.is_contraction() => 0.0,
        _ => 11.0 + level / 7.0,
    };
    // A name is never preferred to the same letters as a common word.
    rarity.max(least) + if kind.is_name() { 1.0 } else { 0.0 }
}

struct FrontCoded<'a> {
    rest: &'a str,
    word: String,
}

impl FrontCoded<'_> {
    fn next_word(&mut self) -> Option<&str> {
        let (&shared, bytes) = self.rest.as_bytes().split_first()?;
        let length = bytes
            .iter()
            .position(|&byte| byte < b' ')
            .unwrap_or(bytes.len());
        let (own, rest) = self.rest.get(1..)?.split_at(length);
        if !self.word.is_char_boundary(shared.into()) {
            return None;
        }
        self.word.truncate(shared.into());
        self.word.push_str(own);
        self.rest = rest;
        Some(&self.word)
    }
}
