//! Encodings that the user names.

use std::str::FromStr;

use parlour_text::{Fidelity, Quoted};

use crate::decode::Decoded;

/// A text encoding, parsed from a label such as `latin2` or `koi8-r`.
///
/// ```
/// let encoding: parlour_anagram::Encoding = "iso-8859-2".parse()?;
/// assert_eq!(encoding.decode(b"\xb3\xb1ka").text(), "łąka");
/// # Ok::<(), parlour_anagram::EncodingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Reads `bytes` in this encoding, unless a byte-order mark says otherwise.
    pub fn decode(self, bytes: &[u8]) -> Decoded<'_> {
        match self.0.decode(bytes) {
            (text, _, true) => Decoded::new(text, Fidelity::Damaged),
            (text, _, false) => Decoded::new(text, Fidelity::Exact),
        }
    }
}

impl FromStr for Encoding {
    type Err = EncodingError;

    fn from_str(label: &str) -> Result<Self, EncodingError> {
        // People write latin-1 and iso_8859_2 too.
        let spellings = [
            label.to_owned(),
            label.replace('_', "-"),
            label.replace(['-', '_'], ""),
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
