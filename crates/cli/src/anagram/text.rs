//! The options that say how text becomes letters, and reading the text of a file.

use std::path::Path;

use anyhow::Context;
use parlour_words::{Alphabet, Language};

use crate::input;

/// The limit on a text to check, and on a word list.
pub(super) const MEGABYTES: usize = 256;

#[derive(clap::Args)]
#[command(next_help_heading = "Letters")]
pub(super) struct TextArgs {
    /// Keep this language's own letters apart: cs da de el en es fi fr he hu it nb nl nn no pl pt ro ru sv tr uk
    #[arg(long, value_name = "CODE", default_value_t)]
    lang: Language,

    /// Keep every accented letter apart from its plain one
    #[arg(long)]
    keep_accents: bool,
}

impl TextArgs {
    pub(super) fn alphabet(&self) -> Alphabet {
        Alphabet::new(self.lang).keep_accents(self.keep_accents)
    }
}

/// Hands the text of a file to `take`, uncopied if it is UTF-8.
pub(super) fn with_text<T>(
    path: &Path,
    take: impl FnOnce(&str) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let bytes = input::read_file(path, "text", MEGABYTES)?;
    let text = input::encoding().unwrap_or_default().decode(&bytes);
    take(&text.with_context(|| path.display().to_string())?)
}
