//! Encodings that the user names.

use std::borrow::Cow;
use std::str::FromStr;

use parlour_text::{Fidelity, Quoted};

use crate::decode::{Decoded, GUESSED, decode};

/// A text encoding, parsed from a label such as `latin2`, `koi8-r` or `microsoft-cp1251`.
///
/// ```
/// let encoding: parlour_words::Encoding = "iso-8859-2".parse()?;
/// assert_eq!(encoding.decode(b"\xb3\xb1ka").text(), "łąka");
/// # Ok::<(), parlour_words::EncodingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub(crate) const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);

    /// Reads `bytes` in this encoding, unless a byte-order mark says otherwise.
    pub fn decode(self, bytes: &[u8]) -> Decoded<'_> {
        match self.0.decode(bytes) {
            (text, _, true) => Decoded::new(text, Fidelity::Damaged),
            (text, _, false) => Decoded::new(text, Fidelity::Exact),
        }
    }

    /// Reads a file in the `named` encoding, or else as [`decode`] does, and says which it was in.
    pub(crate) fn read(bytes: &[u8], named: Option<Self>) -> (Decoded<'_>, Self) {
        let decoded = named.map_or_else(|| decode(bytes), |named| named.decode(bytes));
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(marked, _)| Self(marked));
        let unnamed = match decoded.note {
            Some(GUESSED) => Self(encoding_rs::WINDOWS_1252),
            _ => Self::UTF_8,
        };
        (decoded, marked.or(named).unwrap_or(unnamed))
    }

    /// Reads a part of a file, where no byte-order mark can be.
    pub(crate) fn decode_part(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    /// Whether a file can be cut at the bytes of ASCII signs before it is decoded.
    pub(crate) fn is_byte_wise(self) -> bool {
        self.0.is_single_byte() || self == Self::UTF_8
    }

    pub(crate) fn name(self) -> &'static str {
        self.0.name()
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
        let spellings = [
            name.clone(),
            name.replace('_', "-"),
            name.replace(['-', '_'], ""),
        ];
        spellings
            .iter()
            .find_map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()))
            .map(Self)
            .ok_or_else(|| EncodingError(label.to_owned()))
    }
}

/// The label names no known encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} is not a known encoding; try one such as utf-8, utf-16le, windows-1250, iso-8859-2 or koi8-r",
    Quoted(.0)
)]
#[non_exhaustive]
pub struct EncodingError(String);
