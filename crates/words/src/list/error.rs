//! Why a list was refused, and the options that would settle it.

use std::fmt::{self, Display, Formatter};

use parlour_text::{DecodeError, Quoted};

use super::options::{Column, ListFormat};

/// A list that cannot be read as it stands.
///
/// It displays as the cause, and then what to do, in terms of the program's options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ListError {
    fault: Fault,
    choices: Vec<ListOption>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    /// The text says in which file, if there are two.
    #[error("{}{}", .0, .1.cause())]
    Undecodable(&'static str, DecodeError),
    #[error("the .aff file is in {}, which is not a known encoding. Convert both files to UTF-8, and use --encoding utf-8", Quoted(.0))]
    UnknownEncoding(String),
    #[error("the file is {0}, not a list of words. Save its words as text, one a line")]
    Foreign(&'static str),
    #[error("the file is not text, unless it is UTF-16 without a byte-order mark")]
    Binary,
    #[error("the list is not valid JSON: {0} at line {1}")]
    Json(String, usize),
    #[error("the list is in no known format: save its words one a line, unless {} is really one entry", Quoted(.0))]
    Markup(String),
    #[error("a line such as {} could be one entry, or a word and {}", Quoted(.0), .1)]
    EntryOrMore(String, &'static str),
    #[error("the words could be in {0}")]
    WordColumns(String),
    #[error("the words could be ranked by {0}")]
    WeightColumns(String),
    #[error("{0} could hold ranks or counts")]
    RanksOrCounts(String),
    #[error("the list has no column {0}; it has {1}")]
    NoSuchColumn(Column, String),
    #[error("{0} has no numbers")]
    NoNumbers(String),
    #[error("a list in the {0} format has no columns to choose from")]
    NoColumns(ListFormat),
}

impl ListError {
    /// Adds ways to read the list: an option with each of these values.
    pub(crate) fn or_use(
        mut self,
        name: &'static str,
        values: impl IntoIterator<Item: ToString>,
    ) -> Self {
        for value in values.into_iter().map(|value| value.to_string()) {
            self.choices.push(ListOption { name, value });
        }
        self
    }

    /// What is wrong, without the options, for a front end that offers them in its own way.
    pub fn cause(&self) -> String {
        self.fault.to_string()
    }

    /// The options that each settle it, likeliest first. There may be none.
    pub fn choices(&self) -> &[ListOption] {
        &self.choices
    }
}

impl From<Fault> for ListError {
    fn from(fault: Fault) -> Self {
        let may_be_legacy = matches!(fault, Fault::Undecodable(_, cause) if !cause.is_marked());
        let choices = Vec::new();
        Self { fault, choices }.or_use("encoding", may_be_legacy.then_some("windows-1252"))
    }
}

impl Display for ListError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Fault::Undecodable(file, cause) = &self.fault {
            return write!(f, "{file}{cause}");
        }
        self.fault.fmt(f)?;
        for (at, ListOption { name, value }) in self.choices.iter().enumerate() {
            let lead = if at == 0 { ". Use" } else { ", or" };
            write!(f, "{lead} --{name} {value}")?;
        }
        Ok(())
    }
}

/// A way to read a list, as one of the program's options and its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListOption {
    name: &'static str,
    value: String,
}

impl ListOption {
    /// `format`, `word-column`, `weight-column`, `rank-column` or `encoding`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The text that parses to its value.
    pub fn value(&self) -> &str {
        &self.value
    }
}
