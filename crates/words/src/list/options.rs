//! What a person may settle by hand about a list.

use std::convert::Infallible;
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use parlour_text::Quoted;

use crate::error::QueryError;

/// How the entries of a word list are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ListFormat {
    /// One entry a line.
    #[default]
    Plain,
    /// `WORD;50`, as crossword setters keep their lists.
    Scored,
    /// CSV, TSV, or columns separated by spaces.
    Table,
    /// A word, and then its definition.
    Definitions,
    /// An array of words or records, or an object of counts or definitions.
    Json,
    /// The `.dic` of a Hunspell dictionary.
    Hunspell,
}

impl ListFormat {
    /// Every format.
    pub const ALL: &[Self] = {
        use ListFormat::*;
        &[Plain, Scored, Table, Definitions, Json, Hunspell]
    };

    fn name(self) -> &'static str {
        [
            "plain",
            "scored",
            "table",
            "definitions",
            "json",
            "hunspell",
        ][self as usize]
    }
}

impl Display for ListFormat {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for ListFormat {
    type Err = QueryError;

    /// Reads a name in any case. `csv` and `tsv` are tables.
    fn from_str(text: &str) -> Result<Self, QueryError> {
        match text.trim().to_lowercase().as_str() {
            "csv" | "tsv" => Ok(Self::Table),
            _ => QueryError::choose(text, "a format of word lists", Self::ALL, Self::name),
        }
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
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(match (text.trim(), text.trim().parse()) {
            (_, Ok(number)) => Self::Number(number),
            ("all", _) => Self::All,
            ("none", _) => Self::None,
            (name, _) => Self::Name(name.to_owned()),
        })
    }
}

impl Display for Column {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => Quoted(name).fmt(f),
            Self::All => f.write_str("all"),
            Self::None => f.write_str("none"),
        }
    }
}

/// The columns that were asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wanted {
    pub(crate) word: Option<Column>,
    pub(crate) weight: Option<Column>,
    /// Whether the lowest weight is the best.
    pub(crate) is_rank: bool,
}

impl Wanted {
    pub(crate) fn columns(&self) -> impl Iterator<Item = &Column> {
        self.word.iter().chain(&self.weight)
    }

    pub(crate) fn takes_all(&self) -> bool {
        self.word == Some(Column::All)
    }
}
