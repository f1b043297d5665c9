//! From the bytes of a list to its lexicon.

use std::ops::ControlFlow;

use parlour_text::Encoding;

use super::collector::Collector;
use super::hunspell::{self, File, Scope};
use super::lines::{doubtful_comments, lines, split_heading, unquoted};
use super::{choice, definitions, json, scored, table};
use crate::filter::Filter;
use crate::letters::Alphabet;
use crate::list::error::{Fault, ListError};
use crate::list::options::ListFormat::{self, Definitions, Hunspell, Json, Plain, Scored, Table};
use crate::list::options::{Column, Wanted};
use crate::list::report::Reason;
use crate::progress::Progress;
use crate::store::{Lexicon, LexiconError};
use crate::words::WordQuery;

/// The bytes of a word list, and its name.
#[derive(Clone, Copy, Debug)]
pub struct ListFile<'a> {
    name: &'a str,
    bytes: &'a [u8],
    affixes: Option<&'a [u8]>,
}

impl<'a> ListFile<'a> {
    /// Only the extension of `name` matters, and it may be empty.
    pub fn new(name: &'a str, bytes: &'a [u8]) -> Self {
        Self {
            name,
            bytes,
            affixes: None,
        }
    }

    /// Adds the bytes of the `.aff` that goes with a Hunspell `.dic`.
    #[must_use]
    pub fn affixes(mut self, bytes: &'a [u8]) -> Self {
        self.affixes = Some(bytes);
        self
    }
}

/// Reads word lists in any [`ListFormat`]. What is not set is taken from what the file says.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_words::{Alphabet, ListFile, ListReader};
///
/// let file = ListFile::new("top.csv", b"word,rank\nnote,2\ntone,1\n");
/// let lexicon = ListReader::new(Alphabet::default()).read(file, |_| ControlFlow::Continue(()))?;
/// assert_eq!(lexicon.report().unwrap().best(), ["tone", "note"]);
/// # Ok::<(), parlour_words::LexiconError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ListReader {
    alphabet: Alphabet,
    format: Option<ListFormat>,
    wanted: Wanted,
    encoding: Option<Encoding>,
    rack: Option<String>,
    filter: Filter,
    query: Option<WordQuery>,
    most_forms: Option<usize>,
}

impl ListReader {
    /// A reader that spells words in this alphabet.
    pub fn new(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            ..Self::default()
        }
    }

    /// Sets the format.
    #[must_use]
    pub fn format(mut self, format: ListFormat) -> Self {
        self.format = Some(format);
        self
    }

    /// Sets the column of words, in a table or JSON.
    #[must_use]
    pub fn word_column(mut self, column: Column) -> Self {
        self.wanted.word = Some(column);
        self
    }

    /// Ranks the words by a column of counts or scores, highest first, unless it is headed `rank`.
    #[must_use]
    pub fn weight_column(mut self, column: Column) -> Self {
        (self.wanted.weight, self.wanted.is_rank) = (Some(column), false);
        self
    }

    /// Ranks the words by a column of ranks instead, lowest first.
    #[must_use]
    pub fn rank_column(mut self, column: Column) -> Self {
        (self.wanted.weight, self.wanted.is_rank) = (Some(column), true);
        self
    }

    /// Sets the encoding. A byte-order mark outranks it, and it outranks the `SET` of an `.aff`.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = Some(encoding);
        self
    }

    /// Says that only phrases made of these letters will be sought. `?`, `.`, `_` and `*` are
    /// blanks, and an enumeration in brackets may end them. A Hunspell dictionary then makes no
    /// other forms, which is far quicker. [`Lexicon::contains`] still knows them all.
    #[must_use]
    pub fn rack(mut self, letters: impl Into<String>) -> Self {
        self.rack = Some(letters.into());
        self
    }

    /// Says that the words of those phrases will have the lengths that this filter allows.
    #[must_use]
    pub fn filter(mut self, filter: Filter) -> Self {
        self.filter = filter;
        self
    }

    /// Says instead that only this question about single words will be asked.
    #[must_use]
    pub fn query(mut self, query: &WordQuery) -> Self {
        self.query = Some(query.clone());
        self
    }

    /// Lowers the number of forms of a Hunspell dictionary that are made, from about 6 million.
    /// Where more fit, the lexicon [is cut short](Lexicon::is_cut_short).
    #[must_use]
    pub fn most_forms(mut self, forms: usize) -> Self {
        self.most_forms = Some(forms);
        self
    }

    /// Reads a list. It is refused if it is not text, or could be read in two ways.
    ///
    /// `watch` is called about every millisecond, and may stop the reading.
    pub fn read(
        &self,
        file: ListFile,
        mut watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Lexicon, LexiconError> {
        let format = self.format.or(file.affixes.and(Some(Hunspell)));
        if let Some(format) = format.filter(|format| !matches!(format, Table | Json))
            && self.wanted.columns().next().is_some()
        {
            let error = ListError::from(Fault::NoColumns(format));
            return Err(error.or_use("format", [Table]).into());
        }
        let affixes = file.affixes.filter(|_| format == Some(Hunspell));
        let encoding = match (self.encoding, affixes) {
            (None, Some(affixes)) => hunspell::encoding(affixes)?,
            (named, _) => named.unwrap_or_default(),
        };
        let in_force = encoding.unless_marked(file.bytes);
        choice::ensure_text(file.bytes, in_force)?;
        let Some(affixes) = affixes else {
            let text = encoding.decode(file.bytes);
            let text = text.map_err(|cause| Fault::Undecodable("", cause))?;
            let mut out = Collector::new(text.as_bytes(), self.alphabet, &mut watch);
            out.report.encoding = Some(in_force.name());
            let (_, extension) = file.name.rsplit_once('.').unwrap_or_default();
            return self.read_text(&text, &extension.to_lowercase(), out);
        };
        let scope = match &self.query {
            Some(query) => Scope::of_query(query, self.alphabet),
            None => Scope::of_phrase(self.rack.as_deref(), &self.filter, self.alphabet),
        };
        let dic = File::new("", file.bytes, encoding)?;
        let aff = File::new("in the .aff file, ", affixes, encoding)?;
        let mut out = Collector::new(&dic.bytes, self.alphabet, &mut watch);
        (out.report.format, out.report.encoding) = (Hunspell, Some(in_force.name()));
        hunspell::read(&dic, &aff, scope, self.most_forms, out)
    }

    fn read_text(
        &self,
        mut text: &str,
        extension: &str,
        mut out: Collector,
    ) -> Result<Lexicon, LexiconError> {
        let declared = self.format.or_else(|| choice::declared(text, extension));
        if !matches!(declared, Some(Json | Hunspell)) {
            let (heading, list) = split_heading(text);
            lines(heading).for_each(|line| out.skip(line, Reason::Heading));
            doubtful_comments(list).for_each(|line| out.skip(line, Reason::Comment));
            text = list;
        }
        out.report.format = match declared {
            Some(format) => format,
            None if self.wanted.columns().next().is_some() => Table,
            None => choice::by_lines(text, extension)?,
        };
        match out.report.format {
            Plain => out.add_lines(text, |line| [unquoted(line), "", ""]),
            Scored => scored::read(text, &mut out),
            Table => table::read(text, extension, &self.wanted, &mut out),
            Definitions => definitions::read(text, &mut out),
            Json => json::read(text, &self.wanted, &mut out),
            Hunspell => hunspell::read_stems(text, &mut out),
        }?;
        out.finish()
    }
}

impl Lexicon {
    /// Reads the text of a list, as a [`ListReader`] without options would.
    ///
    /// ```
    /// use parlour_words::{Alphabet, Lexicon};
    ///
    /// let lexicon = Lexicon::from_list("# mine\nDIRTY;50\nice cream;60", Alphabet::default())?;
    /// assert_eq!(lexicon.size(), 2);
    /// # Ok::<(), parlour_words::LexiconError>(())
    /// ```
    pub fn from_list(text: &str, alphabet: Alphabet) -> Result<Self, LexiconError> {
        let mut watch = |_| ControlFlow::Continue(());
        let out = Collector::new(text.as_bytes(), alphabet, &mut watch);
        ListReader::new(alphabet).read_text(text, "", out)
    }
}
