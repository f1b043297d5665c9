#![doc = include_str!("../README.md")]

mod decode;
mod encoding;
mod error;
mod filter;
mod import;
pub mod letters;
pub mod meaning;
pub mod pattern;
pub mod progress;
pub mod store;
mod words;

pub use decode::{Decoded, decode};
pub use encoding::{Encoding, EncodingError};
pub use error::QueryError;
pub use filter::Filter;
pub use import::{
    ChosenColumn, Column, ListError, ListFile, ListFormat, ListNote, ListReader, ListReport,
    SkippedLine,
};
pub use letters::{Alphabet, Language, LanguageError};
pub use meaning::{Meaning, define};
pub use pattern::{Enumeration, Pattern};
pub use progress::{Progress, StoppedError};
pub use store::{
    Knowledge, KnowledgeError, Lexicon, LexiconError, SCOWL_COPYRIGHT, SPHINX_COPYRIGHT, Vocabulary,
};
pub use words::{Sort, Word, WordQuery};
