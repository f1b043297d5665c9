//! The options that say which word lists are used.

use std::path::PathBuf;

use anyhow::anyhow;
use parlour_words::{Filter, Knowledge, Lexicon, LexiconError, ListNote, ListReader, WordQuery};

use super::installed;
use super::reading::{self, ReadingArgs};
use super::text::TextArgs;
use crate::outcome::Outcome;
use crate::output;
use crate::watch::Watch;

/// How many forms of a Hunspell dictionary are made for each second of a time limit, so that most
/// of it is left for the search; and how many in any case.
const FORMS_A_SECOND: f64 = 150_000.0;
const FEWEST_FORMS: usize = 300_000;

const UNDESCRIBED: &str =
    "Beside --dictionary, options describe only that, so save this list as plain UTF-8";

/// What a list is read for. A Hunspell dictionary makes only the forms that can serve it.
pub(super) enum Need<'a> {
    /// Phrases whose words pass the filter, and use only these letters if they are known.
    Phrases(Option<&'a str>, Filter),
    Words(&'a WordQuery),
    /// Looking up a few words, which is quicker than making any forms.
    Lookups,
    /// Looking up the words of a long text. Those that were not made are still known.
    Text,
}

impl Need<'_> {
    fn narrowed(&self, reader: ListReader) -> ListReader {
        match self {
            Self::Phrases(Some(rack), filter) => reader.rack(*rack).filter(filter.clone()),
            Self::Phrases(None, filter) => reader.filter(filter.clone()),
            Self::Words(query) => reader.query(query),
            Self::Lookups => reader.rack(""),
            Self::Text => reader,
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Word list")]
pub(super) struct SourceArgs {
    /// Your own word list, instead of the built-in one
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,

    /// Add this list's entries to the one in use; may be repeated
    #[arg(long, value_name = "FILE")]
    add: Vec<PathBuf>,

    #[command(flatten)]
    reading: ReadingArgs,
}

impl SourceArgs {
    /// Whether the built-in list is in use, with or without additions.
    pub(super) fn is_built_in(&self) -> bool {
        self.dictionary.is_none()
    }

    /// Whether the user has given any list.
    pub(super) fn is_given(&self) -> bool {
        self.dictionary.is_some() || !self.add.is_empty()
    }

    /// The list in use, with the knowledge.
    pub(super) fn lexicon(
        &self,
        text: &TextArgs,
        need: &Need,
        watch: &Watch,
    ) -> anyhow::Result<Lexicon> {
        with_knowledge(self.read(text, need, watch)?)
    }

    /// The list in use. One that is cut short makes the exit code 3.
    pub(super) fn read(
        &self,
        text: &TextArgs,
        need: &Need,
        watch: &Watch,
    ) -> anyhow::Result<Lexicon> {
        let read = |path, is_described: bool| {
            let mut reader = match is_described {
                true => self.reading.reader(text),
                false => ListReader::new(text.alphabet()),
            };
            if let Some(limit) = watch.limit() {
                let forms = FORMS_A_SECOND * limit.as_secs_f64();
                reader = reader.most_forms(FEWEST_FORMS.max(forms as usize));
            }
            let lexicon =
                reading::read(path, &need.narrowed(reader), watch).map_err(|error| match error
                    .downcast_ref()
                {
                    Some(LexiconError::Refused(_)) if !is_described => {
                        anyhow!("{error:#}. {UNDESCRIBED}")
                    }
                    _ => error,
                })?;
            reading::tell_notes(path, &lexicon);
            if lexicon.is_cut_short() && !matches!(need, Need::Text) {
                let time = watch.limit().map_or("", |_| ", or allow more --time");
                output::note(format_args!(
                    "{}: {}. Narrow the search, as --lengths or --max-length does{time}.",
                    path.display(),
                    ListNote::CutShort
                ));
                Outcome::CutShort.record();
            }
            anyhow::Ok(lexicon)
        };
        if self.reading.is_given() && !self.is_given() {
            output::note("--format and the column options count only with --dictionary or --add");
        }
        let base = match &self.dictionary {
            Some(path) => read(path, true)?,
            None => built_in(text)?,
        };
        // The options describe the main list, which a short list of one's own is seldom like.
        self.add.iter().try_fold(base, |lexicon, path| {
            Ok(lexicon.with_list(read(path, self.is_built_in())?)?)
        })
    }
}

fn with_knowledge(lexicon: Lexicon) -> anyhow::Result<Lexicon> {
    let lexicon = lexicon.with_knowledge(Knowledge::from_data(parlour_knowledge::DATA)?);
    Ok(lexicon.with_thesaurus(parlour_words::Thesaurus::from_data(
        parlour_thesaurus::DATA,
    )?))
}

fn built_in(text: &TextArgs) -> anyhow::Result<Lexicon> {
    Lexicon::english(text.alphabet()).map_err(|error| match error {
        LexiconError::NotEnglish(language) => anyhow!("{error}. {}", installed::advice(language)),
        _ => error.into(),
    })
}
