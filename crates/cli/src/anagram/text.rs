//! The options that say how bytes become text, and text becomes letters.

use std::fmt::Display;
use std::path::Path;

use parlour_anagram::{Alphabet, Encoding, Language, decode};

use crate::{input, output};

/// The limit on a text to check, and on a word list.
pub(super) const MEGABYTES: usize = 256;

#[derive(clap::Args)]
#[command(next_help_heading = "Letters")]
pub(super) struct TextArgs {
    /// Keep this language's own letters apart: da de el en es fi fr it nl no pl pt ru sv tr
    #[arg(long, value_name = "CODE", default_value_t)]
    lang: Language,

    /// Keep every accented letter apart from its plain one
    #[arg(long)]
    keep_accents: bool,

    /// The encoding of the files, such as latin2 [default: UTF-8, or else Windows-1252]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl TextArgs {
    pub(super) fn alphabet(&self) -> Alphabet {
        Alphabet::new(self.lang).keep_accents(self.keep_accents)
    }

    /// The text of a file. `what` says what it is for.
    pub(super) fn read(&self, path: &Path, what: &str) -> anyhow::Result<String> {
        let bytes = input::read_file(path, what, MEGABYTES)?;
        Ok(self.decoded(&bytes, path.display()))
    }

    pub(super) fn decoded(&self, bytes: &[u8], name: impl Display) -> String {
        let decoded = match self.encoding {
            Some(encoding) => encoding.decode(bytes),
            None => decode(bytes),
        };
        if let Some(note) = decoded.note() {
            output::note(format_args!(
                "{name} {note}. Use --encoding to name another."
            ));
        }
        decoded.into_text()
    }
}
