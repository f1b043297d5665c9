#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod alphabet;
mod check;
mod decode;
mod encoding;
mod enumeration;
mod error;
mod filter;
mod language;
mod lexicon;
mod pattern;
mod progress;
mod quote;
mod rack;
mod report;
mod search;
mod speller;
mod tile;
mod words;

pub use alphabet::Alphabet;
pub use check::{Checker, Requirement};
pub use decode::{Decoded, decode};
pub use encoding::{Encoding, EncodingError};
pub use enumeration::Enumeration;
pub use error::QueryError;
pub use filter::{Filter, Vocabulary, VocabularyError};
pub use language::{Language, LanguageError};
pub use lexicon::{
    ChosenColumn, Column, ListError, ListFile, ListFormat, ListNote, ListReader, ListReport,
    SkippedLine,
};
pub use lexicon::{Lexicon, LexiconError, SCOWL_COPYRIGHT, SPHINX_COPYRIGHT};
pub use pattern::Pattern;
pub use progress::{Progress, StoppedError};
pub use report::{Report, Verdict};
pub use search::{Anagram, Anagrams, Count, Query, Ranking, Search};
pub use tile::{Tile, tiles};
pub use words::{Sort, SortError, Word, WordQuery, words};
