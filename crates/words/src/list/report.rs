//! How a list was read, for its owner.

use std::fmt::{self, Display, Formatter};

use parlour_text::Quoted;
use serde::Serialize;

use super::options::ListFormat;

/// How many skipped lines a report displays.
const MOST_SHOWN: usize = 20;

/// Something about how a list was read. It displays as a sentence for the list's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListNote {
    /// It is a Hunspell dictionary without its `.aff`, so only the stems were read.
    #[error(
        "the word list is a Hunspell dictionary and was read as its stems, so plurals and other inflections are missing"
    )]
    Hunspell,
    /// It has several columns of text and no header, and this one, counted from 1, was read.
    #[error("only column {0} of the word list was read as words")]
    Column(usize),
    /// This column has numbers under a heading that is not known, and they were taken for counts.
    #[error("the numbers in column {0} of the word list were taken for counts")]
    Counts(usize),
    /// It has numbers under headings that are not known, and was not ranked by any.
    #[error("no heading says what the word list's numbers are, so they rank nothing")]
    Unranked,
    /// This many weights were not numbers, and their entries rank last.
    #[error("{} of the word list had a weight that is not a number, and ranked last", lines(*.0))]
    BadWeights(usize),
    /// This many lines were meant to give an entry, and gave none. The report has the reasons.
    #[error("{} of the word list held no usable word", lines(*.0))]
    Skipped(usize),
    /// This many lines were taken for a title, a heading, a total or a comment such as `#word`,
    /// and not for entries.
    #[error("{} of the word list seemed to be a heading, a total or a comment, and gave no entry", lines(*.0))]
    Heading(usize),
    /// It is a Hunspell dictionary with too many forms that fit, so some were left out.
    #[error("too many of the dictionary's forms fit to hold at once, so some were left out")]
    CutShort,
}

fn lines(count: usize) -> String {
    format!("{count} line{}", if count == 1 { "" } else { "s" })
}

/// What was made of a list. It displays as a few lines, and serialises as the program's JSON.
/// Both leave out the lexicon's notes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ListReport {
    pub(crate) format: ListFormat,
    pub(crate) encoding: Option<&'static str>,
    columns: Vec<ChosenColumn>,
    pub(crate) entries: usize,
    pub(crate) definitions: usize,
    pub(crate) best: Vec<String>,
    pub(crate) skipped_count: usize,
    pub(crate) skipped: Vec<SkippedLine>,
    #[serde(skip)]
    pub(crate) notes: Vec<ListNote>,
    #[serde(skip)]
    pub(crate) is_partial: bool,
}

impl ListReport {
    /// The format that it was read in.
    pub fn format(&self) -> ListFormat {
        self.format
    }

    /// The number of entries that have a definition.
    pub fn definitions(&self) -> usize {
        self.definitions
    }

    /// The ten entries that rank best; among equals, the first listed.
    pub fn best(&self) -> &[String] {
        &self.best
    }

    /// Whether the lexicon serves every search. If not, it holds only some forms of a Hunspell
    /// dictionary: read the list again for each [`rack`](crate::ListReader::rack) or
    /// [`query`](crate::ListReader::query).
    pub fn is_whole(&self) -> bool {
        !self.is_partial
    }

    pub(crate) fn add_column(&mut self, role: &'static str, number: Option<usize>, name: &str) {
        let name = (!name.is_empty()).then(|| name.to_owned());
        self.columns.push(ChosenColumn { role, number, name });
    }
}

impl Display for ListReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Format:   {}", self.format)?;
        if let Some(encoding) = self.encoding {
            write!(f, "\nEncoding: {encoding}")?;
        }
        for (at, ChosenColumn { role, number, name }) in self.columns.iter().enumerate() {
            f.write_str(if at == 0 { "\nColumns:  " } else { ", " })?;
            match (number, name) {
                (Some(number), Some(name)) => write!(f, "{role} in {number} ({})", Quoted(name))?,
                (Some(number), None) => write!(f, "{role} in {number}")?,
                (None, _) => write!(f, "a {role} in every cell")?,
            }
        }
        write!(f, "\nEntries:  {}", self.entries)?;
        if self.definitions > 0 {
            write!(f, ", {} with a definition", self.definitions)?;
        }
        write!(f, "\nBest:     {}", self.best.join(", "))?;
        match self.skipped_count {
            0 => f.write_str("\nSkipped:  nothing")?,
            count => write!(f, "\nSkipped:  {}", lines(count))?,
        }
        for SkippedLine { line, text, reason } in self.skipped.iter().take(MOST_SHOWN) {
            write!(f, "\n  line {line}, {reason}: {}", Quoted(text))?;
        }
        match self.skipped_count.saturating_sub(MOST_SHOWN) {
            0 => Ok(()),
            more => write!(f, "\n  and {more} more"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct ChosenColumn {
    /// `word`, `weight`, `rank` or `definition`.
    role: &'static str,
    /// Counted from 1, or `None` if every column holds words.
    number: Option<usize>,
    name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct SkippedLine {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) reason: String,
}

/// Why a line gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Reason {
    #[error("no letters")]
    NoLetters,
    #[error("a line break or a control character")]
    Control,
    #[error("more cells than the header")]
    TooManyCells,
    #[error("not part of the list")]
    Aside,
    #[error("over 1,024 bytes")]
    TooLong,
    #[error("a comment")]
    Comment,
    #[error("a heading")]
    Heading,
    #[error("the sum of the rows above")]
    Total,
    #[error("listed as a misspelling")]
    Forbidden,
    #[error("not a word by itself")]
    Bound,
}
