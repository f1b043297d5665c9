//! A `.dic` or an `.aff`, as bytes.
//!
//! They are cut up before they are decoded, since a flag may be any byte, even in a file that is
//! otherwise UTF-8.

use std::borrow::Cow;

use parlour_text::{DecodeError, Encoding};

use crate::import::lines::{count_ends, offset};
use crate::list::error::Fault;

pub(crate) struct File<'a> {
    /// How a message says that it is about this file.
    label: &'static str,
    pub(crate) bytes: Cow<'a, [u8]>,
    pub(super) encoding: Encoding,
}

impl<'a> File<'a> {
    pub(crate) fn new(
        label: &'static str,
        bytes: &'a [u8],
        named: Encoding,
    ) -> Result<Self, Fault> {
        let (bytes, encoding) = match named.unless_marked(bytes) {
            encoding if encoding.is_byte_wise() => (bytes.into(), encoding),
            wide => match wide.decode(bytes) {
                Ok(text) => (text.as_bytes().to_vec().into(), Encoding::default()),
                Err(cause) => return Err(Fault::Undecodable(label, cause)),
            },
        };
        Ok(Self {
            label,
            bytes,
            encoding,
        })
    }

    /// The text of a stem or an affix that stands on `line`.
    pub(super) fn text<'p>(&self, part: &'p [u8], line: &[u8]) -> Result<Cow<'p, str>, Fault> {
        self.encoding.decode(part).map_err(|_| {
            let above = count_ends(&self.bytes[..offset(&self.bytes, line)]);
            Fault::Undecodable(self.label, DecodeError::new(above + 1, self.encoding))
        })
    }
}

pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.split(|byte| matches!(byte, b'\n' | b'\r'))
}
