#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod check;
mod clue;
mod find;

pub use check::{Checker, Report, Requirement, Tile, Verdict, tiles};
pub use clue::{Answer, Answers, Clue};
pub use find::{Anagram, Anagrams, Cause, Count, Obstacle, Query, Ranking, Search, Suggestion};
pub use parlour_words::{
    Alphabet, Encoding, Enumeration, Filter, Knowledge, Language, Lexicon, LexiconError, ListFile,
    ListReader, Pattern, Progress, QueryError, SCOWL_COPYRIGHT, SPHINX_COPYRIGHT, StoppedError,
    Vocabulary, WordQuery, define,
};
