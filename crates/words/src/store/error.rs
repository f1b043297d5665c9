//! Why data or a list makes no lexicon.

use crate::letters::Language;
use crate::list::error::{Fault, ListError};
use crate::progress::StoppedError;

/// Bytes or text that make no lexicon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LexiconError {
    /// No line of the list holds a word.
    #[error("the word list has no usable word; it should be text, with one word a line")]
    Empty,
    /// The list's letters take more than 4 GB.
    #[error("the word list is too large")]
    TooLarge,
    /// The built-in list was asked for in another language than English.
    #[error("the built-in word list is English, so {} needs a list of its own", .0.name())]
    NotEnglish(Language),
    /// The bytes are not the data file of this version of the library.
    #[error("the built-in word list's data is damaged, or from another version")]
    Damaged,
    /// The file is no word list, has two plausible readings, or does not fit the options.
    #[error(transparent)]
    Refused(#[from] ListError),
    /// The caller stopped the reading.
    #[error("reading the word list was stopped before it had finished")]
    Stopped(#[from] StoppedError),
}

impl From<Fault> for LexiconError {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault.into())
    }
}

/// The bytes are not the data file of this version of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the data of phrases and meanings is damaged, or from another version")]
#[non_exhaustive]
pub struct KnowledgeError;
