//! A `.dic` or an `.aff`, as bytes.
//!
//! They are cut up before they are decoded, since a flag may be any byte, even in a file that is
//! otherwise UTF-8.

use std::borrow::Cow;

use parlour_text::{DecodeError, Encoding};

use crate::import::lines::{count_ends, offset};

pub(crate) struct File<'a> {
    pub(super) bytes: Cow<'a, [u8]>,
    pub(super) encoding: Encoding,
}

impl<'a> File<'a> {
    pub(crate) fn new(bytes: &'a [u8], named: Encoding) -> Result<Self, DecodeError> {
        let (bytes, encoding) = match named.unless_marked(bytes) {
            encoding if encoding.is_byte_wise() => (bytes.into(), encoding),
            wide => (
                wide.decode(bytes)?.as_bytes().to_vec().into(),
                Encoding::default(),
            ),
        };
        Ok(Self { bytes, encoding })
    }

    /// The text of a stem or an affix that stands on `line`.
    pub(super) fn text<'p>(
        &self,
        part: &'p [u8],
        line: &[u8],
    ) -> Result<Cow<'p, str>, DecodeError> {
        self.encoding.decode(part).map_err(|_| {
            let above = count_ends(&self.bytes[..offset(&self.bytes, line)]);
            DecodeError::new(above + 1, self.encoding)
        })
    }
}

pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.split(|byte| matches!(byte, b'\n' | b'\r'))
}
