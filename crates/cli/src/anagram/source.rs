//! The options that say which word lists are used.

use std::path::PathBuf;

use anyhow::anyhow;
use parlour_words::{Alphabet, Knowledge, Lexicon, LexiconError, ListNote, ListReader, Thesaurus};

use super::installed;
use super::reading::{self, ReadingArgs};
use crate::outcome::Outcome;
use crate::output;
use crate::watch::Watch;

/// How many forms of a Hunspell dictionary are made for each second of a time limit, so that most
/// of it is left for the search; and how many in any case.
const FORMS_A_SECOND: f64 = 150_000.0;
const FEWEST_FORMS: usize = 300_000;

const NARROW: &str = "Narrow the search, as --lengths or --max-length does";
const UNDESCRIBED: &str =
    "Beside --dictionary, options describe only that, so save this list as plain UTF-8";

/// Tells a reader the question, so that a Hunspell dictionary makes only the forms that can serve it.
type Narrow<'a> = &'a dyn Fn(ListReader) -> ListReader;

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

    pub(super) fn alphabet(&self) -> Alphabet {
        self.reading.alphabet()
    }

    /// The list in use, with the knowledge. One that is cut short makes the exit code 3.
    pub(super) fn lexicon(&self, watch: &Watch, narrow: Narrow) -> anyhow::Result<Lexicon> {
        let lexicon = self.read(watch, narrow, true)?;
        let lexicon = lexicon.with_knowledge(Knowledge::from_data(parlour_knowledge::DATA)?);
        Ok(lexicon.with_thesaurus(Thesaurus::from_data(parlour_thesaurus::DATA)?))
    }

    /// The list alone. Looking words up needs no forms to be made.
    pub(super) fn read(
        &self,
        watch: &Watch,
        narrow: Narrow,
        needs_forms: bool,
    ) -> anyhow::Result<Lexicon> {
        if self.reading.has_layout() && !self.is_given() {
            output::note("--format and the column options count only with --dictionary or --add");
        }
        let read = |path, reader| {
            let forms = watch
                .limit()
                .map(|limit| FORMS_A_SECOND * limit.as_secs_f64());
            let forms = forms.map(|forms| FEWEST_FORMS.max(forms as usize));
            let reader = reading::set(narrow(reader), &forms, ListReader::most_forms);
            let lexicon = reading::read(path, &reader, watch)?;
            reading::tell_notes(path, &lexicon);
            if needs_forms && lexicon.is_cut_short() {
                let time = watch.limit().map_or("", |_| ", or allow more --time");
                let (path, note) = (path.display(), ListNote::CutShort);
                output::note(format_args!("{path}: {note}. {NARROW}{time}."));
                Outcome::CutShort.record();
            }
            anyhow::Ok(lexicon)
        };
        let base = match &self.dictionary {
            Some(path) => read(path, self.reading.reader())?,
            None => built_in(self.alphabet())?,
        };
        // The options describe the main list, which a short list of one's own is seldom like.
        self.add.iter().try_fold(base, |lexicon, path| {
            let added = match self.is_built_in() {
                true => read(path, self.reading.reader()),
                false => read(path, ListReader::new(self.alphabet())).map_err(undescribed),
            };
            Ok(lexicon.with_list(added?)?)
        })
    }
}

fn undescribed(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(LexiconError::Refused(_)) => anyhow!("{error:#}. {UNDESCRIBED}"),
        _ => error,
    }
}

fn built_in(alphabet: Alphabet) -> anyhow::Result<Lexicon> {
    Lexicon::english(alphabet).map_err(|error| match error {
        LexiconError::NotEnglish(language) => anyhow!("{error}. {}", installed::advice(language)),
        _ => error.into(),
    })
}
