//! The options that say which word lists are used.

use std::path::PathBuf;

use anyhow::anyhow;
use parlour_words::{Knowledge, Lexicon, LexiconError, ListReader, Pattern};

use super::installed;
use super::reading::{self, ReadingArgs};
use super::text::TextArgs;
use crate::output;
use crate::watch::Watch;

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

    /// The list in use with the knowledge, or `None` if time ran out, which is noted.
    ///
    /// `rack` has all the letters that a word may use, if they are known. A Hunspell dictionary
    /// then makes only the forms that fit.
    pub(super) fn lexicon(
        &self,
        text: &TextArgs,
        rack: Option<&str>,
        watch: &Watch,
    ) -> anyhow::Result<Option<Lexicon>> {
        self.lexicon_fitting(text, rack, None, watch)
    }

    /// The same, where each word must also fit the whole of `pattern`.
    pub(super) fn lexicon_fitting(
        &self,
        text: &TextArgs,
        rack: Option<&str>,
        pattern: Option<&Pattern>,
        watch: &Watch,
    ) -> anyhow::Result<Option<Lexicon>> {
        match self.read(text, rack, pattern, watch) {
            Err(error) if error.downcast_ref() == Some(&LexiconError::Stopped) => {
                output::note("time ran out while the word list was being read. Raise --time.");
                Ok(None)
            }
            lexicon => with_knowledge(lexicon?).map(Some),
        }
    }

    /// The same without the knowledge. Running out of time is an error.
    pub(super) fn read(
        &self,
        text: &TextArgs,
        rack: Option<&str>,
        pattern: Option<&Pattern>,
        watch: &Watch,
    ) -> anyhow::Result<Lexicon> {
        let read = |path, is_described: bool| {
            let reader = match is_described {
                true => self.reading.reader(text),
                false => ListReader::new(text.alphabet()),
            };
            let reader = rack
                .into_iter()
                .fold(reader, |reader, rack| reader.rack(rack));
            let reader = pattern
                .into_iter()
                .cloned()
                .fold(reader, ListReader::pattern);
            let lexicon = reading::read(path, &reader, watch)?;
            reading::tell_notes(path, &lexicon);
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

pub(super) fn with_knowledge(lexicon: Lexicon) -> anyhow::Result<Lexicon> {
    Ok(lexicon.with_knowledge(Knowledge::from_data(parlour_knowledge::DATA)?))
}

fn built_in(text: &TextArgs) -> anyhow::Result<Lexicon> {
    Lexicon::english(text.alphabet()).map_err(|error| match error {
        LexiconError::NotEnglish(language) => anyhow!("{error}. {}", installed::advice(language)),
        _ => error.into(),
    })
}
