//! A `.dic` or an `.aff`, as bytes.
//!
//! They are cut up before they are decoded, since a flag may be any byte, even in a file that is
//! otherwise UTF-8.

use std::borrow::Cow;

use crate::Encoding;

pub(crate) struct File<'a> {
    pub(super) bytes: Cow<'a, [u8]>,
    pub(super) encoding: Encoding,
}

impl<'a> File<'a> {
    pub(crate) fn new(bytes: &'a [u8], named: Option<Encoding>) -> Self {
        let (bytes, encoding) = match Encoding::read(bytes, named) {
            (_, encoding) if encoding.is_byte_wise() => (bytes.into(), encoding),
            (decoded, _) => (decoded.into_text().into_bytes().into(), Encoding::UTF_8),
        };
        Self { bytes, encoding }
    }
}

pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.split(|byte| matches!(byte, b'\n' | b'\r'))
}
