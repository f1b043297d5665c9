//! The options that say how bytes become text, and text becomes letters.

use std::fmt::Display;
use std::path::Path;

use parlour_words::{Alphabet, Decoded, Encoding, Language, decode};

use crate::{input, output};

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

    /// The encoding of the files, such as latin2 [default: UTF-8, or else Windows-1252]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl TextArgs {
    pub(super) fn alphabet(&self) -> Alphabet {
        Alphabet::new(self.lang).keep_accents(self.keep_accents)
    }

    pub(super) fn encoding(&self) -> Option<Encoding> {
        self.encoding
    }

    /// Hands the text of a file to `take`, uncopied if it is UTF-8. `what` says what it is for.
    pub(super) fn with_file<T>(
        &self,
        path: &Path,
        what: &str,
        take: impl FnOnce(&str) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let bytes = input::read_file(path, what, MEGABYTES)?;
        take(self.decoded(&bytes, path.display()).text())
    }

    pub(super) fn decoded<'a>(&self, bytes: &'a [u8], name: impl Display) -> Decoded<'a> {
        let decoded = match self.encoding {
            Some(encoding) => encoding.decode(bytes),
            None => decode(bytes),
        };
        if let Some(note) = decoded.note() {
            output::note(format_args!(
                "{name} {note}. Use --encoding to name another."
            ));
        }
        decoded
    }
}
