//! A record's bytes as text.

use encoding_rs::Encoding;

use super::{error::RecordError, note::Note};

/// Text with plain line ends, in which U+FFFD stands for bytes that did not decode.
#[derive(Clone, Debug)]
pub(super) struct Decoded {
    pub(super) text: String,
    encoding: &'static Encoding,
    has_bad_bytes: bool,
}

impl Decoded {
    /// A byte-order mark overrides the encoding.
    pub(super) fn new(bytes: &[u8], encoding: &'static Encoding) -> Self {
        let (text, encoding, has_bad_bytes) = encoding.decode(bytes);
        Self {
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            encoding,
            has_bad_bytes,
        }
    }

    /// The error for its bad bytes, if it has any and so many lines come before it.
    pub(super) fn error(&self, lines_before: usize) -> Option<RecordError> {
        let bad = self.text.split_once('\u{fffd}');
        let (before, _) = bad.filter(|_| self.has_bad_bytes)?;
        let line = lines_before + before.split('\n').count();
        Some(RecordError::Undecodable(line, self.encoding.name()))
    }

    /// The note for a part of the text, if that has bad bytes.
    pub(super) fn note(&self, part: &str) -> Option<Note> {
        let is_garbled = self.has_bad_bytes && part.contains('\u{fffd}');
        is_garbled.then(|| Note::Garbled(self.encoding.name()))
    }
}
