//! How a list was read, for its owner.

use std::fmt::{self, Display, Formatter};

use parlour_text::Quoted;

use super::options::ListFormat;

/// How many skipped lines a report keeps, and how many of them it displays.
pub(super) const MOST_KEPT: usize = 1000;
const MOST_SHOWN: usize = 20;

/// Something about how a list was read. It displays as a sentence for the list's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListNote {
    /// It is a Hunspell dictionary without its `.aff`, so only the stems were read.
    Hunspell,
    /// It has several columns of text, of which only this one, counted from 1, was read.
    Column(usize),
    /// This many lines had no letters, had control characters, lacked cells, or were over 1,024 bytes.
    Skipped(usize),
    /// Its bytes may not have been read as meant. The text is that of [`Decoded::note`](crate::Decoded::note).
    Decoding(&'static str),
    /// It opens with this many lines of prose, which were not read as entries.
    Preamble(usize),
    /// It is a Hunspell dictionary with too many forms, so none has more than this many affixes.
    Affixes(usize),
}

impl Display for ListNote {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hunspell => f.write_str(
                "the word list is a Hunspell dictionary and was read as its stems, \
                 so plurals and other inflections are missing",
            ),
            Self::Column(column) => {
                write!(f, "only column {column} of the word list was read as words")
            }
            Self::Skipped(1) => f.write_str("1 line of the word list held no usable word"),
            Self::Skipped(lines) => write!(f, "{lines} lines of the word list held no usable word"),
            Self::Decoding(note) => write!(f, "the word list {note}"),
            Self::Preamble(1) => f.write_str("the word list's first line was taken for a title"),
            Self::Preamble(lines) => {
                write!(
                    f,
                    "the word list's first {lines} lines were taken for a heading"
                )
            }
            Self::Affixes(most) => write!(
                f,
                "the dictionary has too many forms to hold at once, so {} were left out; \
                 a search with few enough letters has them all",
                match most {
                    0 => "all but its stems".into(),
                    1 => "those with several affixes".into(),
                    _ => format!("those with over {most} affixes"),
                }
            ),
        }
    }
}

/// What was made of a list. It displays as a few lines, which leave out the lexicon's notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListReport {
    pub(super) format: ListFormat,
    pub(super) encoding: Option<&'static str>,
    pub(super) columns: Vec<ChosenColumn>,
    pub(super) entries: usize,
    pub(super) definitions: usize,
    pub(super) best: Vec<String>,
    pub(super) skipped: Vec<SkippedLine>,
    pub(super) skipped_count: usize,
    pub(super) is_whole: bool,
}

impl ListReport {
    pub(super) fn new(format: ListFormat) -> Self {
        Self {
            format,
            encoding: None,
            columns: Vec::new(),
            entries: 0,
            definitions: 0,
            best: Vec::new(),
            skipped: Vec::new(),
            skipped_count: 0,
            is_whole: true,
        }
    }

    /// The format that it was read in.
    pub fn format(&self) -> ListFormat {
        self.format
    }

    /// The name of its encoding, unless it was given as text.
    pub fn encoding(&self) -> Option<&str> {
        self.encoding
    }

    /// The columns that were used, if it is a table or JSON.
    pub fn columns(&self) -> &[ChosenColumn] {
        &self.columns
    }

    /// The number of entries, duplicates included.
    pub fn entries(&self) -> usize {
        self.entries
    }

    /// The number of entries that have a definition.
    pub fn definitions(&self) -> usize {
        self.definitions
    }

    /// The ten entries that rank best; among equals, the first listed.
    pub fn best(&self) -> &[String] {
        &self.best
    }

    /// The first 1,000 lines that gave no entry, but for blank lines and comments.
    pub fn skipped(&self) -> &[SkippedLine] {
        &self.skipped
    }

    /// The number of all such lines.
    pub fn skipped_count(&self) -> usize {
        self.skipped_count
    }

    /// Whether the lexicon serves every search. If not, it holds only some forms of a Hunspell
    /// dictionary: read the list again for each [`rack`](crate::ListReader::rack).
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }
}

impl Display for ListReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Format:   {}", self.format)?;
        if let Some(encoding) = self.encoding {
            write!(f, "\nEncoding: {encoding}")?;
        }
        if !self.columns.is_empty() {
            let columns = Vec::from_iter(self.columns.iter().map(ToString::to_string));
            write!(f, "\nColumns:  {}", columns.join(", "))?;
        }
        write!(f, "\nEntries:  {}", self.entries)?;
        if self.definitions > 0 {
            write!(f, ", {} with a definition", self.definitions)?;
        }
        write!(f, "\nBest:     {}", self.best.join(", "))?;
        match self.skipped_count {
            0 => f.write_str("\nSkipped:  nothing")?,
            1 => f.write_str("\nSkipped:  1 line")?,
            lines => write!(f, "\nSkipped:  {lines} lines")?,
        }
        for line in self.skipped.iter().take(MOST_SHOWN) {
            write!(f, "\n  {line}")?;
        }
        match self.skipped_count.saturating_sub(MOST_SHOWN) {
            0 => Ok(()),
            more => write!(f, "\n  and {more} more"),
        }
    }
}

/// A column that was used. It displays as `word in 2 ("lemma")`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChosenColumn {
    pub(super) role: &'static str,
    pub(super) number: Option<usize>,
    pub(super) name: Option<String>,
}

impl ChosenColumn {
    /// What it holds: `word`, `weight` (higher is better), `rank` (lower is) or `definition`.
    pub fn role(&self) -> &'static str {
        self.role
    }

    /// Its place, counted from 1, or `None` if every column holds words.
    pub fn number(&self) -> Option<usize> {
        self.number
    }

    /// Its heading or key.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}

impl Display for ChosenColumn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.number {
            Some(number) => write!(f, "{} in {number}", self.role)?,
            None => write!(f, "a {} in every cell", self.role)?,
        }
        let name = self.name.as_deref();
        name.map_or(Ok(()), |name| write!(f, " ({})", Quoted(name)))
    }
}

/// A line that gave no entry. It displays as `line 7, no letters: "---"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedLine {
    pub(super) number: usize,
    pub(super) text: String,
    pub(super) reason: Reason,
}

impl SkippedLine {
    /// Its number in the file, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Its first 200 bytes or so, unescaped.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Why it was skipped, in a few words.
    pub fn reason(&self) -> &'static str {
        match self.reason {
            Reason::NoLetters => "no letters",
            Reason::Control => "control characters",
            Reason::LineBreak => "a line break in the word",
            Reason::TooFewCells => "too few cells",
            Reason::TooLong => "over 1,024 bytes",
            Reason::Heading => "a heading",
            Reason::Total => "the sum of the rows above",
            Reason::Forbidden => "listed as a misspelling",
            Reason::Bound => "not a word by itself",
        }
    }
}

impl Display for SkippedLine {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (number, reason) = (self.number, self.reason());
        write!(f, "line {number}, {reason}: {}", Quoted(&self.text))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    NoLetters,
    Control,
    LineBreak,
    TooFewCells,
    TooLong,
    Heading,
    Total,
    Forbidden,
    Bound,
}
