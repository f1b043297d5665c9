//! Bytes as text, where nobody has named the encoding.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

/// How far decoded text can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fidelity {
    /// Every byte was valid.
    Exact,
    /// Some bytes were not valid in the encoding that the mark names, and became U+FFFD.
    Damaged,
    /// It has no mark and is not UTF-8, so it was read as Windows-1252.
    Guessed,
}

/// A whole file. A byte-order mark decides; without one it is read as by [`decode_fragment`].
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Fidelity) {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return match encoding.decode(bytes) {
            (text, _, true) => (text, Fidelity::Damaged),
            (text, _, false) => (text, Fidelity::Exact),
        };
    }
    match decode_fragment(bytes) {
        text @ Cow::Borrowed(_) => (text, Fidelity::Exact),
        text => (text, Fidelity::Guessed),
    }
}

/// A line or an argument, which has no mark: UTF-8 if it can be, and otherwise Windows-1252.
pub fn decode_fragment(bytes: &[u8]) -> Cow<'_, str> {
    let legacy = |_| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    str::from_utf8(bytes).map_or_else(legacy, Cow::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_are_not_utf_8_are_windows_1252() {
        assert_eq!(
            decode(b"\x80 \x8Aa\x92 \x9F\xA0\xEB"),
            ("€ Ša’ Ÿ\u{a0}ë".into(), Fidelity::Guessed)
        );
    }

    #[test]
    fn a_mark_decides_even_after_a_bad_byte() {
        assert_eq!(
            decode(b"\xEF\xBB\xBFcaf\xC3\xA9\xFF"),
            ("café\u{fffd}".into(), Fidelity::Damaged)
        );
        assert_eq!(decode(b"\xFF\xFE\xE9\0"), ("é".into(), Fidelity::Exact));
        assert_eq!(decode(b"\xFE\xFF\0\xE9"), ("é".into(), Fidelity::Exact));
    }
}
