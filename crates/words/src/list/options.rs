//! What a person may settle by hand about a list.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use parlour_text::Quoted;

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
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Scored,
        Self::Table,
        Self::Definitions,
        Self::Json,
        Self::Hunspell,
    ];
}

impl Display for ListFormat {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for ListFormat {
    type Err = OptionError;

    /// Reads a name in any case. `csv` and `tsv` are tables.
    fn from_str(text: &str) -> Result<Self, OptionError> {
        let name = text.trim().to_lowercase();
        let mut formats = Self::ALL.iter().copied();
        (formats.find(|format| format.to_string() == name))
            .or(matches!(&*name, "csv" | "tsv").then_some(Self::Table))
            .ok_or_else(|| OptionError::Format(text.to_owned()))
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
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        Ok(match (text.trim(), text.trim().parse()) {
            ("", _) | (_, Ok(0)) => return Err(OptionError::Column(text.to_owned())),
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

/// Text that is no value of an option for reading lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// It is no [`ListFormat`].
    #[error("{} is not a format of word lists; choose one of plain, scored, table, definitions, json, hunspell", Quoted(.0))]
    Format(String),
    /// It is no [`Column`].
    #[error("{} is not a column; give its name, or its number counted from 1", Quoted(.0))]
    Column(String),
}

/// Which way a column of numbers runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Counts and scores.
    HighestFirst,
    /// Ranks.
    LowestFirst,
}

/// The columns that were asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wanted {
    pub(crate) word: Option<Column>,
    pub(crate) weight: Option<(Column, Order)>,
}

impl Wanted {
    pub(crate) fn columns(&self) -> impl Iterator<Item = &Column> {
        let weight = self.weight.iter().map(|(column, _)| column);
        self.word.iter().chain(weight)
    }
}
