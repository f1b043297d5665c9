//! The entries of a word list, and all that is known of English ones.
//!
//! A [`Lexicon`] is one string and an array of small records, which a search scans. Building it
//! hashes and sorts nothing: a query rules out most of the words, so duplicates are merged among
//! those that are left.
//!
//! The built-in entries lie in two files of one format, and are numbered through both.
//! `english.bin` has the list, and is small enough for a page to fetch at once. `knowledge.bin`
//! has the other entries, and the senses and word pairs of them all. A [`Knowledge`] reads the two
//! in place.

pub(crate) mod builder;
mod english;
mod entries;
mod error;
mod file;
mod kind;
mod knowledge;
mod lexicon;
mod pairs;
mod senses;
mod thesaurus;
mod trie;
pub(crate) mod vector;
#[cfg(feature = "unstable-writing")]
pub mod write;

pub use self::english::{Links, SCOWL_COPYRIGHT, SPHINX_COPYRIGHT};
pub use self::entries::{BIT, Entry, EntryId};
pub(crate) use self::entries::{Entries, Traits};
pub use self::error::{KnowledgeError, LexiconError};
pub use self::kind::{Kind, Vocabulary};
pub use self::knowledge::Knowledge;
pub use self::lexicon::Lexicon;
pub use self::pairs::{Association, Follower, Token};
pub use self::senses::{Inflection, PartOfSpeech, Relation, Sense};
pub use self::thesaurus::Thesaurus;
