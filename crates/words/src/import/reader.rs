//! From the bytes of a list to its lexicon.

use std::ops::ControlFlow;

use super::collector::Collector;
use super::detect::Evidence;
use super::error::ListError;
use super::lines::lines;
use super::options::{Column, ListFormat, Options, Order};
use super::report::{ListNote, Reason};
use super::sample::sample;
use super::{definitions, guard, hunspell, json, plain, preamble, scored, table};
use crate::progress::Watch;
use crate::{Alphabet, Encoding, Lexicon, LexiconError, Pattern, Progress};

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
        let affixes = None;
        Self {
            name,
            bytes,
            affixes,
        }
    }

    /// Adds the bytes of the `.aff` that goes with a Hunspell `.dic`.
    #[must_use]
    pub fn affixes(mut self, bytes: &'a [u8]) -> Self {
        self.affixes = Some(bytes);
        self
    }
}

/// Reads word lists in any [`ListFormat`]. What is not set is worked out from the file.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_words::{Alphabet, ListFile, ListFormat, ListReader};
///
/// let file = ListFile::new("top.csv", b"word,rank\nnote,2\ntone,1\n");
/// let lexicon = ListReader::new(Alphabet::default()).read(file, |_| ControlFlow::Continue(()))?;
/// let report = lexicon.report().unwrap();
/// assert_eq!(report.format(), ListFormat::Table);
/// assert_eq!(report.best(), ["tone", "note"]);
/// # Ok::<(), parlour_words::LexiconError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ListReader {
    alphabet: Alphabet,
    options: Options,
    encoding: Option<Encoding>,
    rack: Option<String>,
    pattern: Option<Pattern>,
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
        self.options.format = Some(format);
        self
    }

    /// Sets the column of words, in a table or JSON.
    #[must_use]
    pub fn word_column(mut self, column: Column) -> Self {
        self.options.word = Some(column);
        self
    }

    /// Ranks the words by a column of counts or scores, highest first, unless it is headed `rank`.
    #[must_use]
    pub fn weight_column(mut self, column: Column) -> Self {
        self.options.weight = Some((column, Order::HighestFirst));
        self
    }

    /// Ranks the words by a column of ranks instead, lowest first.
    #[must_use]
    pub fn rank_column(mut self, column: Column) -> Self {
        self.options.weight = Some((column, Order::LowestFirst));
        self
    }

    /// Sets the encoding. A byte-order mark outranks it, and it outranks the `SET` of an `.aff`.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = Some(encoding);
        self
    }

    /// Says that only words made of these letters will be searched, with `?`, `.`, `_` and `*` as
    /// blanks. A Hunspell dictionary then makes no other forms, which is far quicker.
    /// [`Lexicon::contains`] still knows them all.
    #[must_use]
    pub fn rack(mut self, letters: impl Into<String>) -> Self {
        self.rack = Some(letters.into());
        self
    }

    /// The same, for a search of single words that must each fit the whole of this pattern.
    #[must_use]
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.pattern = Some(pattern);
        self
    }

    /// Reads a list. It is refused if it is not text, or has two plausible readings.
    ///
    /// `watch` is called about every millisecond, and may stop the reading.
    pub fn read(
        &self,
        file: ListFile,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Lexicon, LexiconError> {
        self.read_file(file, &mut watch)
    }

    fn read_file(&self, file: ListFile, watch: Watch) -> Result<Lexicon, LexiconError> {
        let Options { format, .. } = self.options;
        let affixes = file
            .affixes
            .filter(|_| format.is_none_or(|format| format == ListFormat::Hunspell));
        let format = affixes.map(|_| ListFormat::Hunspell).or(format);
        if let Some(format) =
            format.filter(|format| !matches!(format, ListFormat::Table | ListFormat::Json))
            && self.options.names_columns()
        {
            let cause = format!("a list in the {format} format has no columns to choose from");
            return Err(ListError::new(cause, "Use --format table, or name no column").into());
        }
        let named = match (self.encoding, affixes) {
            (None, Some(affixes)) => hunspell::encoding(affixes)?,
            (encoding, _) => encoding,
        };
        let (decoded, encoding) = Encoding::read(file.bytes, named);
        guard::ensure_text(decoded.text())?;
        let mut lexicon = match affixes {
            Some(affixes) => {
                let [dic, aff] =
                    [file.bytes, affixes].map(|bytes| hunspell::File::new(bytes, named));
                let scope = hunspell::Scope::new(
                    self.rack.as_deref(),
                    self.pattern.as_ref(),
                    self.alphabet,
                );
                hunspell::read(&dic, &aff, self.alphabet, scope, watch)?
            }
            None => {
                let extension = file
                    .name
                    .rsplit_once('.')
                    .map_or("", |(_, extension)| extension);
                self.read_text(decoded.text(), &extension.to_lowercase(), watch)?
            }
        };
        if format.is_none() && self.options.word.is_none() {
            guard::ensure_words(&lexicon)?;
        }
        lexicon
            .notes
            .splice(..0, decoded.note().map(ListNote::Decoding));
        if let Some(report) = &mut lexicon.report {
            report.encoding = Some(encoding.name());
        }
        Ok(lexicon)
    }

    fn read_text(
        &self,
        whole: &str,
        extension: &str,
        watch: Watch,
    ) -> Result<Lexicon, LexiconError> {
        let options = &self.options;
        let mut collector = Collector::new(whole.as_bytes(), self.alphabet, watch);
        let format = options
            .format
            .or(json::is_usual(whole).then_some(ListFormat::Json));
        let (preamble, text) = match format {
            Some(ListFormat::Json | ListFormat::Hunspell) => whole.split_at(0),
            _ => preamble::split(whole),
        };
        lines(preamble).for_each(|line| collector.skip(line, Reason::Heading));
        let preamble = collector.report.skipped_count;
        let sample = &sample(text);
        let evidence = Evidence {
            extension,
            text,
            sample,
        };
        let format = format.map_or_else(|| evidence.format(options), Ok)?;
        collector.report.format = format;
        match format {
            ListFormat::Plain => plain::read(text, &mut collector),
            ListFormat::Scored => scored::read(text, sample, &mut collector),
            ListFormat::Table => table::read(
                text,
                evidence.table_separator(options),
                options,
                &mut collector,
            ),
            ListFormat::Definitions => definitions::read(text, sample, &mut collector),
            ListFormat::Json => json::read(text, options, &mut collector),
            ListFormat::Hunspell => hunspell::read_stems(text, &mut collector),
        }?;
        // Above a header row, a title is beyond doubt.
        if preamble > 0
            && collector
                .report
                .columns
                .iter()
                .all(|column| column.name.is_none())
        {
            collector.note(ListNote::Preamble(preamble));
        }
        collector.finish()
    }
}

impl Lexicon {
    /// Reads a list in any [`ListFormat`]. [`decode`](crate::decode) makes text of a file's bytes.
    ///
    /// Of two plausible readings it takes the likelier, where a [`ListReader`] would refuse. A
    /// Hunspell `.dic` is read as its stems.
    ///
    /// ```
    /// use parlour_words::{Alphabet, Lexicon};
    ///
    /// let lexicon = Lexicon::from_list("# mine\nDIRTY;50\nice cream;60", Alphabet::default())?;
    /// assert_eq!(lexicon.size(), 2);
    /// # Ok::<(), parlour_words::LexiconError>(())
    /// ```
    pub fn from_list(text: &str, alphabet: Alphabet) -> Result<Self, LexiconError> {
        let mut reader = ListReader::new(alphabet);
        reader.options.never_refuses = true;
        reader.read_text(text, "", &mut |_| ControlFlow::Continue(()))
    }
}
