//! Reading one word list from a file, and the options that say how it is written.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Context;
use parlour_words::{Alphabet, Column, Language, Lexicon, LexiconError};
use parlour_words::{ListFile, ListFormat, ListNote, ListReader};

use crate::watch::Watch;
use crate::{input, output};

/// The limit on a word list, and on a text to check.
pub(super) const MEGABYTES: usize = 256;
const FORMS_IN_HASTE: usize = 100_000;

#[derive(clap::Args)]
pub(super) struct ReadingArgs {
    /// The list's format: plain, scored, table, definitions, json or hunspell [default: what the file shows]
    #[arg(long, value_name = "NAME")]
    format: Option<ListFormat>,

    /// The column of words, by name or by number from 1; all takes every cell
    #[arg(long, value_name = "COLUMN")]
    word_column: Option<Column>,

    /// The column of counts or scores, where higher is better; or none
    #[arg(long, value_name = "COLUMN")]
    weight_column: Option<Column>,

    /// The column of ranks, where lower is better
    #[arg(long, value_name = "COLUMN", conflicts_with = "weight_column")]
    rank_column: Option<Column>,

    /// Keep this language's own letters apart: cs da de el en es fi fr he hu it nb nl nn no pl pt ro ru sv tr uk
    #[arg(long, value_name = "CODE", default_value_t, help_heading = "Letters")]
    lang: Language,

    /// Keep every accented letter apart from its plain one
    #[arg(long, help_heading = "Letters")]
    keep_accents: bool,
}

impl ReadingArgs {
    pub(super) fn has_layout(&self) -> bool {
        let columns = [&self.word_column, &self.weight_column, &self.rank_column];
        self.format.is_some() || columns.into_iter().any(Option::is_some)
    }

    pub(super) fn alphabet(&self) -> Alphabet {
        Alphabet::new(self.lang).keep_accents(self.keep_accents)
    }

    pub(super) fn reader(&self) -> ListReader {
        let reader = ListReader::new(self.alphabet());
        let reader = set(reader, &input::encoding(), ListReader::encoding);
        let reader = set(reader, &self.format, ListReader::format);
        let reader = set(reader, &self.word_column, ListReader::word_column);
        let reader = set(reader, &self.weight_column, ListReader::weight_column);
        set(reader, &self.rank_column, ListReader::rank_column)
    }
}

/// Gives a builder the value of an option, if there is one.
pub(super) fn set<B, T: Clone>(builder: B, option: &Option<T>, setter: fn(B, T) -> B) -> B {
    option.iter().cloned().fold(builder, setter)
}

/// Reads a list. Either file of a Hunspell dictionary brings in the other, if it lies beside it.
pub(super) fn read(path: &Path, reader: &ListReader, watch: &Watch) -> anyhow::Result<Lexicon> {
    let path = &partner(path, "aff", "dic").unwrap_or_else(|| path.to_owned());
    let bytes = input::read_file(path, "word list", MEGABYTES)?;
    let affixes =
        partner(path, "dic", "aff").map(|aff| input::read_file(&aff, "affix file", MEGABYTES));
    let (name, affixes) = (path.to_string_lossy(), affixes.transpose()?);
    let file = ListFile::new(&name, &bytes);
    let file = set(file, &affixes.as_deref(), ListFile::affixes);
    // A Hunspell dictionary that takes half of the time is read again with far fewer forms, so that
    // there is still an answer.
    let patience = affixes.as_ref().and(watch.limit()).map(|limit| limit / 2);
    let in_time = |_| match patience {
        Some(patience) if watch.elapsed() >= patience => ControlFlow::Break(()),
        _ => watch.check(),
    };
    let mut lexicon = reader.read(file, in_time);
    if patience.is_some() && matches!(lexicon, Err(LexiconError::Stopped(_))) {
        let hasty = reader.clone().most_forms(FORMS_IN_HASTE);
        lexicon = hasty.read(file, |_| watch.check());
    }
    lexicon.with_context(|| name.to_string())
}

/// The file that has the extension `other` where `path` has `own`, if there is one.
fn partner(path: &Path, own: &str, other: &str) -> Option<PathBuf> {
    path.extension()
        .filter(|extension| extension.eq_ignore_ascii_case(own))?;
    let names = [other.to_owned(), other.to_uppercase()].map(|other| path.with_extension(other));
    names.into_iter().find(|name| name.is_file())
}

/// Prints what the list's owner should know, and what would change it.
pub(super) fn tell_notes(path: &Path, lexicon: &Lexicon) {
    for note in lexicon.notes() {
        let advice = match note {
            ListNote::Hunspell => "Put its .aff file beside it to get them",
            ListNote::Column(_) => "Use --word-column to name one",
            ListNote::Counts(_) | ListNote::Unranked => {
                "Use --weight-column or --rank-column to say what they are"
            }
            ListNote::BadWeights(_) => {
                "Mend them, or use --format plain if they are part of the entries"
            }
            ListNote::CutShort => continue,
            _ => "`parlour anagram list` shows which",
        };
        output::note(format_args!("{}: {note}. {advice}.", path.display()));
    }
}
