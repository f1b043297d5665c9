//! Phrases, names, meanings and word pairs, read in place from their data file.
//!
//! `cargo xtask wordlist` writes the file: `Parlour knowledge 1` and a line feed, then eight
//! sections, each after its length in four bytes, little-endian. Most are tables of [`rows`].
//!
//! | Section | One for each | Holds |
//! |---|---|---|
//! | spellings | entry, in the order of their letters | a byte (5 bits: how many bytes it shares with the entry before in its block; 2: its vocabulary; 1: offensive), then its other bytes |
//! | rarities | entry | a byte, in half bits |
//! | links | entry | numbers: `sense << 1`, or `step << 3 \| part << 1 \| 1` to an entry that it is a form of |
//! | senses | WordNet synset | numbers: `lemmas << 3 \| offensive << 2 \| part`, how many relations, the lemmas' entries, each `step << 2 \| relation`, the gloss's pieces |
//! | pieces | word or stop of the glosses | a number: one more than the entry that it stands for, or 0; then its text |
//! | tokens | word of the language model, from 1 | its entry, in four bytes. Token 0 is the edge of a phrase |
//! | pairs | token | its backoff, then for each token that is listed after it, two bytes big-endian and their association |
//! | triples | token | for each two tokens listed after it, four bytes and what they add to the last pair's association |
//!
//! Backoffs and associations are a signed byte, in half bits.

mod entries;
mod ngrams;
mod rows;
mod senses;

use std::borrow::Cow;
use std::fmt::{self, Debug, Formatter};
use std::ops::Range;
use std::sync::Arc;

pub use self::entries::{EntryId, Listed};
pub use self::ngrams::{Association, Follower, Token};
use self::rows::Rows;
pub use self::senses::{Relation, Sense, SenseId};

const MAGIC: &[u8] = b"Parlour knowledge 1\n";

/// English phrases, names, rare words, meanings and word pairs.
///
/// Give it to a lexicon [`with_knowledge`](crate::Lexicon::with_knowledge). Its data is read in
/// place as it is needed, so making one takes no time, and clones share it.
#[derive(Clone)]
pub struct Knowledge {
    data: Arc<Cow<'static, [u8]>>,
    sections: [Range<usize>; 8],
}

/// The bytes are not the data file of this version of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the data of phrases and meanings is damaged, or from another version")]
#[non_exhaustive]
pub struct KnowledgeError;

#[derive(Clone, Copy)]
enum Section {
    Spellings,
    Rarities,
    Links,
    Senses,
    Pieces,
    Tokens,
    Pairs,
    Triples,
}

impl Knowledge {
    /// From `DATA` in the crate `parlour-knowledge`, or the bytes of its `data/knowledge.bin`.
    pub fn from_data(data: impl Into<Cow<'static, [u8]>>) -> Result<Self, KnowledgeError> {
        let data = data.into();
        Ok(Self {
            sections: sections(&data).ok_or(KnowledgeError)?,
            data: Arc::new(data),
        })
    }

    fn section(&self, section: Section) -> &[u8] {
        &self.data[self.sections[section as usize].clone()]
    }

    fn rows(&self, section: Section) -> Rows<'_> {
        Rows::new(self.section(section)).unwrap_or_default()
    }
}

impl Debug for Knowledge {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Knowledge").finish_non_exhaustive()
    }
}

fn sections(data: &[u8]) -> Option<[Range<usize>; 8]> {
    let mut rest = data.strip_prefix(MAGIC)?;
    let mut sections = [const { 0..0 }; 8];
    for section in &mut sections {
        let (&length, after) = rest.split_first_chunk()?;
        rest = after.get(u32::from_le_bytes(length) as usize..)?;
        *section = data.len() - after.len()..data.len() - rest.len();
    }
    rest.is_empty().then_some(sections)
}
