//! Bytes as text: UTF-8, unless a byte-order mark or a name says otherwise.

use std::borrow::Cow;
use std::str::FromStr;

use crate::escape::Quoted;

/// A text encoding, parsed from a label such as `latin2`, `koi8-r` or `Shift_JIS`. The default is
/// UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Reads a file in this encoding, unless a byte-order mark names another.
    pub fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
        match self.decode_lossy(bytes) {
            (text, None) => Ok(text),
            (_, Some(error)) => Err(error),
        }
    }

    /// The same, with U+FFFD in place of bad bytes, and the error for the first of them.
    pub fn decode_lossy(self, bytes: &[u8]) -> (Cow<'_, str>, Option<DecodeError>) {
        let (text, encoding, is_damaged) = self.0.decode(bytes);
        let error = is_damaged.then(|| {
            // Decoding again, strictly, tells a bad byte from a U+FFFD that the file really has.
            let mut good = String::with_capacity(text.len() + 4);
            let mut strict = self.0.new_decoder();
            let _ = strict.decode_to_string_without_replacement(bytes, &mut good, true);
            let ends = good.matches(['\n', '\r']).count() - good.matches("\r\n").count();
            DecodeError {
                is_marked: encoding_rs::Encoding::for_bom(bytes).is_some(),
                ..DecodeError::new(ends + 1, Self(encoding))
            }
        });
        (text, error)
    }

    /// The encoding in which [`Self::decode`] reads these bytes.
    #[must_use]
    pub fn unless_marked(self, bytes: &[u8]) -> Self {
        encoding_rs::Encoding::for_bom(bytes).map_or(self, |(marked, _)| Self(marked))
    }

    /// Whether a file can be cut at the bytes of ASCII signs before it is decoded.
    pub fn is_byte_wise(self) -> bool {
        self.0.is_single_byte() || self == Self::default()
    }

    /// Its usual name, which parses back to it.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = EncodingError;

    fn from_str(label: &str) -> Result<Self, EncodingError> {
        // Hunspell's `.aff` files have names of their own.
        let name = match label.trim().to_lowercase().as_str() {
            "tis620-2533" => "tis-620".to_owned(),
            "iso8859-16" => "iso-8859-16".to_owned(),
            name => name.trim_start_matches("microsoft-").to_owned(),
        };
        // People write latin-1 and iso_8859_2 too.
        [name.replace('_', "-"), name.replace(['-', '_'], ""), name]
            .iter()
            .find_map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()))
            .map(Self)
            .ok_or_else(|| EncodingError(label.to_owned()))
    }
}

/// The label names no known encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} is not a known encoding; try one such as utf-8, utf-16le, windows-1252, iso-8859-2 or koi8-r",
    Quoted(.0)
)]
pub struct EncodingError(String);

/// Bytes that are not text in their encoding. It displays as the cause, and then what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}. {}", self.cause(), self.advice())]
pub struct DecodeError {
    line: usize,
    encoding: Encoding,
    is_marked: bool,
}

impl DecodeError {
    /// For a reader that decodes a line at a time. Lines are counted from 1.
    pub fn new(line: usize, encoding: Encoding) -> Self {
        Self {
            line,
            encoding,
            is_marked: false,
        }
    }

    /// What is wrong, without the advice, for a front end that has no `--encoding`.
    pub fn cause(&self) -> String {
        format!("line {} is not valid {}", self.line, self.encoding.name())
    }

    /// Whether a byte-order mark chose the encoding, so that naming another would not help.
    pub fn is_marked(&self) -> bool {
        self.is_marked
    }

    fn advice(&self) -> &'static str {
        match self.is_marked {
            true => "Mend that line: the file's byte-order mark outranks --encoding",
            false => "Use --encoding to name the right encoding, such as windows-1252 or koi8-r",
        }
    }
}
