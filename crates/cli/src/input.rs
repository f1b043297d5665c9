//! Standard input and files, as people really save them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::mem;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use parlour_text::{DecodeError, Encoding};

pub(crate) const MEGABYTE: usize = 1 << 20;

static ENCODING: OnceLock<Encoding> = OnceLock::new();

/// Takes the value of `--encoding`, before anything is read.
pub(crate) fn name_encoding(encoding: Encoding) {
    ENCODING.get_or_init(|| encoding);
}

/// The encoding that `--encoding` names for files and piped input.
pub(crate) fn encoding() -> Option<Encoding> {
    ENCODING.get().copied()
}

/// The text of a line or token of [`stdin`], which is on this line.
///
/// A stream in another encoding arrives with U+FFFD in place of its bad bytes.
pub(crate) fn text_of(bytes: &[u8], line: usize) -> Result<&str, DecodeError> {
    let text = str::from_utf8(bytes).ok();
    text.filter(|text| text.is_ascii() || !text.contains(char::REPLACEMENT_CHARACTER))
        .ok_or_else(|| DecodeError::new(line, encoding().unwrap_or_default()))
}

/// Whether a person is typing.
pub(crate) fn is_terminal() -> bool {
    io::stdin().is_terminal()
}

/// Whether a person's line asks to leave.
pub(crate) fn is_quit(line: &str) -> bool {
    ["q", "quit"]
        .iter()
        .any(|word| line.trim().eq_ignore_ascii_case(word))
}

/// Standard input as UTF-8, by its byte-order mark or else by `--encoding`.
pub(crate) fn stdin() -> impl BufRead + Send {
    stdin_in(encoding().filter(|_| !is_terminal()))
}

/// The same, where `--encoding` may describe something else.
pub(crate) fn stdin_in(named: Option<Encoding>) -> impl BufRead + Send {
    BufReader::with_capacity(64 * 1024, Utf8::new(io::stdin(), named))
}

/// The bytes of a file, or of standard input for `-`, as they are. `what` names it in errors.
pub(crate) fn read_file(path: &Path, what: &str, megabytes: usize) -> anyhow::Result<Vec<u8>> {
    let limit = (megabytes * MEGABYTE) as u64;
    let unreadable = || format!("cannot read the {what} {}", path.display());
    let too_large = || {
        format!(
            "the {what} {} is over the limit of {megabytes} MB",
            path.display()
        )
    };
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).with_context(unreadable)?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        ensure!(size <= limit, too_large());
        bytes.reserve_exact(size as usize);
        Box::new(file)
    };
    let mut source = source.take(limit);
    source.read_to_end(&mut bytes).with_context(unreadable)?;
    // Only a full buffer is probed, so that a terminal need not be told twice that the text ended.
    if source.limit() == 0 {
        let beyond = source
            .into_inner()
            .read(&mut [0])
            .with_context(unreadable)?;
        ensure!(beyond == 0, too_large());
    }
    Ok(bytes)
}

/// A stream as UTF-8, without its byte-order mark. One that is UTF-8 already passes unchecked.
///
/// The decoder waits for three bytes, which a typed `7` and its line end are not. So it is given
/// only a stream whose encoding is named, or whose first byte could open a mark.
struct Utf8<'a> {
    source: Box<dyn Read + Send + 'a>,
    named: Option<Encoding>,
    is_unread: bool,
}

impl<'a> Utf8<'a> {
    fn new(source: impl Read + Send + 'a, named: Option<Encoding>) -> Self {
        Self {
            source: Box::new(source),
            named,
            is_unread: true,
        }
    }
}

impl Read for Utf8<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer).map_err(read_failure)?;
        let may_be_marked = matches!(buffer[..length], [0xEF | 0xFE | 0xFF, ..]);
        if mem::take(&mut self.is_unread) && (may_be_marked || self.named.is_some()) {
            let rest = mem::replace(&mut self.source, Box::new(io::empty()));
            let whole = io::Cursor::new(buffer[..length].to_vec()).chain(rest);
            let label = self.named.map_or("", Encoding::name);
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder.encoding(encoding_rs::Encoding::for_label(label.as_bytes()));
            decoder.bom_override(true);
            self.source = Box::new(
                decoder
                    .utf8_passthru(self.named.is_none())
                    .strip_bom(true)
                    .build(whole),
            );
            return self.read(buffer);
        }
        Ok(length)
    }
}

fn read_failure(cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("cannot read the input: {cause}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one byte a read.
    struct Typist<'a>(&'a [u8]);

    impl Read for Typist<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    #[test]
    fn every_encoding_reads_the_same_however_it_is_cut() {
        let text = "12 añ𝄞\n".repeat(3000);
        let units = || format!("\u{feff}{text}").encode_utf16().collect::<Vec<_>>();
        let files = [
            text.clone().into_bytes(),
            format!("\u{feff}{text}").into_bytes(),
            units().into_iter().flat_map(u16::to_le_bytes).collect(),
            units().into_iter().flat_map(u16::to_be_bytes).collect(),
        ];
        for file in files {
            let whole = io::read_to_string(Utf8::new(&file[..], None)).unwrap();
            let typed = io::read_to_string(Utf8::new(Typist(&file), None)).unwrap();
            assert!(whole == text && typed == text);
        }
    }

    #[test]
    fn a_named_encoding_holds_unless_there_is_a_mark() {
        for file in [&b"\xB3"[..], b"\xEF\xBB\xBF\xC5\x82", b"\xFF\xFE\x42\x01"] {
            let text = io::read_to_string(Utf8::new(file, "latin2".parse().ok()));
            assert_eq!(text.unwrap(), "ł");
        }
    }

    #[test]
    fn bytes_that_are_not_a_mark_pass_unchanged() {
        for file in [&b""[..], b"\xEF", b"\xEF\xBB", b"\xFF12", b"caf\xE9"] {
            let mut read = Vec::new();
            Utf8::new(Typist(file), None)
                .read_to_end(&mut read)
                .unwrap();
            assert_eq!(read, file);
        }
    }

    #[test]
    fn a_file_is_read_up_to_the_limit_and_refused_past_it() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MEGABYTE as u64).unwrap();
        assert_eq!(read_file(file.path(), "text", 1).unwrap().len(), MEGABYTE);
        file.as_file().set_len(MEGABYTE as u64 + 1).unwrap();
        let refusal = read_file(file.path(), "text", 1).unwrap_err().to_string();
        assert!(refusal.contains("limit of 1 MB"), "{refusal}");
    }
}
