#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod check;
mod clue;
mod find;
mod weights;

/// What `cargo xtask fit` needs. It is not stable.
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub mod training {
    pub use crate::clue::{ClueFeature, Lesson};
    pub use crate::find::{AnagramFeature, AnagramLesson, WordFeature};
    pub use crate::weights::{Feature, Sample, Weights};
}

pub use check::{Checker, Report, Requirement, Tile, Verdict, tiles};
pub use clue::{Answer, Answers, Clue, Device, Doubt, Parse, Part, Role};
pub use find::{Anagram, Anagrams, Count, Obstacle, Query, Ranking, Search, Suggestion};
pub use parlour_words::{
    Alphabet, Encoding, Enumeration, Filter, Knowledge, KnowledgeError, Language, Lexicon,
    LexiconError, ListFile, ListReader, Meaning, Pattern, Progress, QueryError, SCOWL_COPYRIGHT,
    SPHINX_COPYRIGHT, StoppedError, Thesaurus, Vocabulary, Word, WordQuery, define,
};
