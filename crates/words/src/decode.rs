//! Turning the bytes of a text or word list into text.

use std::borrow::Cow;

use parlour_text::Fidelity;

/// Text that has been decoded from bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) note: Option<&'static str>,
}

const DAMAGED: &str = "has bytes that are not valid in its encoding; they were skipped";
pub(crate) const GUESSED: &str = "is not UTF-8, so it was read as Windows-1252";

impl<'a> Decoded<'a> {
    pub(crate) fn new(mut text: Cow<'a, str>, fidelity: Fidelity) -> Self {
        let note = match fidelity {
            Fidelity::Exact => None,
            Fidelity::Guessed => Some(GUESSED),
            Fidelity::Damaged => {
                text.to_mut().retain(|c| c != char::REPLACEMENT_CHARACTER);
                Some(DAMAGED)
            }
        };
        Self { text, note }
    }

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
/// let decoded = parlour_words::decode(b"c\x9cur");
/// assert_eq!(decoded.text(), "cœur");
/// assert!(decoded.note().is_some());
/// ```
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (text, fidelity) = parlour_text::decode(bytes);
    Decoded::new(text, fidelity)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_byte_after_the_utf_8_mark_is_skipped_with_a_note() {
        let decoded = decode(b"\xEF\xBB\xBFcaf\xC3\xA9 \xFFtone");
        assert_eq!(
            (decoded.text(), decoded.note()),
            ("café tone", Some(DAMAGED))
        );
    }
}
