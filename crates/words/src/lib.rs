#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod error;
mod filter;
mod games;
mod import;
pub mod letters;
mod list;
pub mod meaning;
pub mod pattern;
pub mod progress;
pub mod store;
mod words;

pub use error::QueryError;
pub use filter::Filter;
pub use games::{Bee, BeeWord, Contradiction, GameError, Guess, NextGuess, Wordle};
pub use import::{ListFile, ListReader};
pub use letters::{Alphabet, Language};
pub use list::error::{ListError, ListOption};
pub use list::options::{Column, ListFormat};
pub use list::report::{ListNote, ListReport};
pub use meaning::{Meaning, define};
pub use parlour_text::{DecodeError, Encoding, EncodingError};
pub use pattern::{Enumeration, Pattern};
pub use progress::{Progress, StoppedError};
pub use store::{
    Knowledge, KnowledgeError, Lexicon, LexiconError, SCOWL_COPYRIGHT, SPHINX_COPYRIGHT, Thesaurus,
    Vocabulary,
};
pub use words::{Sort, Word, WordQuery};
