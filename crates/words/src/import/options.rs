//! What a person may settle by hand about a list.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use parlour_text::Quoted;

use super::error::ListError;

/// How the entries of a word list are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ListFormat {
    /// One entry a line.
    Plain,
    /// `WORD;50`, as crossword setters keep their lists.
    Scored,
    /// CSV, TSV, or columns parted by spaces.
    Table,
    /// A word, and then its definition.
    Definitions,
    /// An array of words or records, or an object of counts.
    Json,
    /// The `.dic` of a Hunspell dictionary.
    Hunspell,
}

impl ListFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Scored,
        Self::Table,
        Self::Definitions,
        Self::Json,
        Self::Hunspell,
    ];

    /// The name that [`FromStr`] reads back.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Scored => "scored",
            Self::Table => "table",
            Self::Definitions => "definitions",
            Self::Json => "json",
            Self::Hunspell => "hunspell",
        }
    }
}

impl Display for ListFormat {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for ListFormat {
    type Err = ListError;

    /// Reads a name in any case. `csv` and `tsv` are tables.
    fn from_str(text: &str) -> Result<Self, ListError> {
        let name = match text.trim().to_lowercase().as_str() {
            "csv" | "tsv" => "table".into(),
            "definition" => "definitions".into(),
            name => name.to_owned(),
        };
        let mut formats = Self::ALL.iter().copied();
        formats.find(|format| format.name() == name).ok_or_else(|| {
            let names = Vec::from_iter(Self::ALL.iter().map(|format| format.name()));
            ListError::new(
                format!("{} is not a format of word lists", Quoted(text)),
                format!("Choose one of {}", names.join(", ")),
            )
        })
    }
}

/// A column of a table, or a field of JSON records. It is parsed from `2`, `lemma`, `all` or `none`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// By its place, counted from 1.
    Number(usize),
    /// By its heading or key, in any case.
    Name(String),
    /// For words: every cell is one.
    All,
    /// For weights: there are none.
    None,
}

impl FromStr for Column {
    type Err = ListError;

    fn from_str(text: &str) -> Result<Self, ListError> {
        Ok(match (text.trim(), text.trim().parse()) {
            ("", _) | (_, Ok(0)) => {
                return Err(ListError::new(
                    format!("{} is not a column", Quoted(text)),
                    "Give its name, or its number counted from 1",
                ));
            }
            (_, Ok(number)) => Self::Number(number),
            ("all", _) => Self::All,
            ("none", _) => Self::None,
            (name, _) => Self::Name(name.to_owned()),
        })
    }
}

/// Which way a column of numbers runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// Counts and scores.
    HighestFirst,
    /// Ranks.
    LowestFirst,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Options {
    pub(super) format: Option<ListFormat>,
    pub(super) word: Option<Column>,
    pub(super) weight: Option<(Column, Order)>,
    /// Whether to take the first of two plausible readings, for a caller who cannot settle it.
    pub(super) never_refuses: bool,
}

impl Options {
    /// Refuses a list that has a second plausible reading.
    pub(super) fn ambiguous(&self, cause: impl Display, remedy: &str) -> Result<(), ListError> {
        match self.never_refuses {
            true => Ok(()),
            false => Err(ListError::new(cause, remedy)),
        }
    }

    pub(super) fn names_columns(&self) -> bool {
        self.word.is_some() || self.weight.is_some()
    }
}
