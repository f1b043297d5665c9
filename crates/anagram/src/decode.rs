//! Turning the bytes of a text or word list into text.
//!
//! The three encodings that need no name are read here, without `encoding_rs`, whose tables for
//! every other encoding would come along into WebAssembly.

use std::borrow::Cow;

/// What Windows-1252 has at 0x80 to 0x9F. The rest of it is the start of Unicode.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Text that has been decoded from bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) note: Option<&'static str>,
}

pub(crate) const DAMAGED: &str = "has bytes that are not valid in its encoding; they were skipped";
const GUESSED: &str = "is not UTF-8, so it was read as Windows-1252";

impl Decoded<'_> {
    /// The text, without a byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text, owned.
    pub fn into_text(self) -> String {
        self.text.into_owned()
    }

    /// Why the text may not be what was meant, as the rest of a sentence that opens with the
    /// file's name: "is not UTF-8, so it was read as Windows-1252".
    pub fn note(&self) -> Option<&'static str> {
        self.note
    }
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, and anything else as Windows-1252.
///
/// ```
/// let decoded = parlour_anagram::decode(b"c\x9cur");
/// assert_eq!(decoded.text(), "cœur");
/// assert!(decoded.note().is_some());
/// ```
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Decoded {
                text: text.into(),
                note: None,
            },
            Err(_) => windows_1252(rest),
        },
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded<'static> {
    let (pairs, odd) = bytes.as_chunks();
    let mut damaged = !odd.is_empty();
    let text = char::decode_utf16(pairs.iter().copied().map(unit))
        .filter_map(|decoded| decoded.inspect_err(|_| damaged = true).ok())
        .collect();
    let note = damaged.then_some(DAMAGED);
    Decoded { text, note }
}

fn windows_1252(bytes: &[u8]) -> Decoded<'static> {
    let character = |&byte: &u8| match byte {
        0x80..0xA0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    let text = bytes.iter().map(character).collect();
    let note = Some(GUESSED);
    Decoded { text, note }
}
