//! Standard input and files, as people really save them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs::{Decoder, Encoding, UTF_8};

pub(crate) const MEGABYTE: usize = 1 << 20;

/// Whether a person is typing.
pub(crate) fn is_terminal() -> bool {
    io::stdin().is_terminal()
}

/// Standard input without its byte-order mark, and as UTF-8 if that mark said UTF-16.
pub(crate) fn stdin() -> impl BufRead + Send {
    BufReader::with_capacity(64 * 1024, Unmarked::new(io::stdin()))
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

/// Drops a byte-order mark and turns UTF-16 into UTF-8. Other bytes pass unchanged.
///
/// It waits for more input only in the middle of a mark, so a typed `7` is answered at once.
struct Unmarked<R> {
    source: R,
    state: State,
    ready: io::Cursor<Vec<u8>>,
}

enum State {
    Unread,
    Bytes,
    Utf16(Decoder),
    Ended,
}

impl<R: Read> Unmarked<R> {
    fn new(source: R) -> Self {
        Self {
            source,
            state: State::Unread,
            ready: io::Cursor::default(),
        }
    }

    fn next_chunk(&mut self) -> io::Result<Vec<u8>> {
        let mut chunk = vec![0; 8 * 1024];
        let length = self.source.read(&mut chunk)?;
        chunk.truncate(length);
        Ok(chunk)
    }

    /// Reads past the mark, if there is one, and returns what came with it.
    fn opening(&mut self) -> io::Result<Vec<u8>> {
        let mut opening = self.next_chunk()?;
        while matches!(opening[..], [0xEF | 0xFE | 0xFF] | [0xEF, 0xBB]) {
            let more = self.next_chunk()?;
            if more.is_empty() {
                break;
            }
            opening.extend(more);
        }
        let (encoding, mark) = Encoding::for_bom(&opening).unwrap_or((UTF_8, 0));
        self.state = match encoding {
            _ if opening.is_empty() => State::Ended,
            utf16 if utf16 != UTF_8 => State::Utf16(utf16.new_decoder_without_bom_handling()),
            _ => State::Bytes,
        };
        Ok(self.decoded(opening.split_off(mark), false))
    }

    fn decoded(&mut self, chunk: Vec<u8>, last: bool) -> Vec<u8> {
        let State::Utf16(decoder) = &mut self.state else {
            return chunk;
        };
        // Two bytes make at most three, and up to three more may be held over from the last chunk.
        let mut text = String::with_capacity(2 * chunk.len() + 16);
        let _ = decoder.decode_to_string(&chunk, &mut text, last);
        if last {
            self.state = State::Ended;
        }
        text.into_bytes()
    }
}

impl<R: Read> Read for Unmarked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.fill_buf()?.is_empty() {
            let text = match self.state {
                State::Bytes => return self.source.read(buffer),
                State::Ended => return Ok(0),
                State::Unread => self.opening()?,
                State::Utf16(_) => {
                    let chunk = self.next_chunk()?;
                    let last = chunk.is_empty();
                    self.decoded(chunk, last)
                }
            };
            self.ready = io::Cursor::new(text);
        }
        self.ready.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one byte a read, and fails where a person would not yet have typed.
    struct Typist<'a>(&'a [u8], bool);

    impl Read for Typist<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            assert!(self.1 || !self.0.is_empty(), "waited for more input");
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
            let whole = io::read_to_string(Unmarked::new(&file[..])).unwrap();
            let typed = io::read_to_string(Unmarked::new(Typist(&file, true))).unwrap();
            assert!(whole == text && typed == text);
        }
    }

    #[test]
    fn bytes_that_are_not_a_mark_pass_unchanged() {
        for file in [&b""[..], b"\xEF", b"\xEF\xBB", b"\xFF12", b"caf\xE9"] {
            let mut read = Vec::new();
            Unmarked::new(Typist(file, true))
                .read_to_end(&mut read)
                .unwrap();
            assert_eq!(read, file);
        }
    }

    #[test]
    fn a_single_byte_is_passed_on_without_waiting() {
        let length = Unmarked::new(Typist(b"7", false)).read(&mut [0; 8]);
        assert_eq!(length.unwrap(), 1);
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
