#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod alphabet;
mod check;
mod clue;
mod decode;
mod define;
mod encoding;
mod enumeration;
mod error;
mod filter;
mod knowledge;
mod language;
mod letter_list;
mod lexicon;
mod meaning;
mod pattern;
mod progress;
mod rack;
mod report;
mod search;
mod speller;
mod tile;
mod words;

pub use alphabet::Alphabet;
pub use check::{Checker, Requirement};
pub use clue::{Answer, Answers, Clue};
pub use decode::{Decoded, decode};
pub use define::{Meaning, define};
pub use encoding::{Encoding, EncodingError};
pub use enumeration::Enumeration;
pub use error::QueryError;
pub use filter::{Filter, Vocabulary, VocabularyError};
pub use knowledge::{Knowledge, KnowledgeError};
pub use language::{Language, LanguageError};
pub use lexicon::{
    ChosenColumn, Column, ListError, ListFile, ListFormat, ListNote, ListReader, ListReport,
    SkippedLine,
};
pub use lexicon::{Lexicon, LexiconError, SCOWL_COPYRIGHT, SPHINX_COPYRIGHT};
pub use pattern::Pattern;
pub use progress::{Progress, StoppedError};
pub use report::{Report, Verdict};
pub use search::{Anagram, Anagrams, Count, Query, Ranking, Search, Suggestion};
pub use tile::{Tile, tiles};
pub use words::{Sort, SortError, Word, WordQuery, words};
