//! Lines that end in LF, CRLF or CR, up to a limit.

use std::io::{self, BufRead};

use crate::input;

/// The longest line of a dialogue or a protocol, in bytes.
pub(crate) const LINE_LIMIT: usize = 64 * 1024;

/// Yields each line, without its end, as soon as that end arrives.
///
/// A line over the limit is an [`io::ErrorKind::InvalidData`] error at once, since it may never
/// end. A caller that asks again gets the line after it.
pub(crate) struct Lines<R> {
    source: R,
    limit: usize,
    ended: usize,
    after_cr: bool,
    in_overlong_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(source: R, limit: usize) -> Self {
        Self {
            source,
            limit,
            ended: 0,
            after_cr: false,
            in_overlong_line: false,
        }
    }

    /// The next line without stray spaces. One that does not decode is an error.
    pub(crate) fn next_text(&mut self) -> io::Result<Option<String>> {
        let number = self.ended + 1;
        let Some(line) = self.next_bytes()? else {
            return Ok(None);
        };
        match input::text_of(&line, number) {
            Ok(text) => Ok(Some(text.trim().to_owned())),
            Err(cause) => Err(io::Error::new(io::ErrorKind::InvalidData, cause)),
        }
    }

    /// The same for a protocol, whose commands are ASCII and which must outlive a bad line.
    pub(crate) fn next_lossy(&mut self) -> io::Result<Option<String>> {
        let line = self.next_bytes()?;
        Ok(line.map(|line| String::from_utf8_lossy(&line).trim().to_owned()))
    }

    pub(crate) fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.source.fill_buf() {
                Ok([]) => return Ok(Some(line).filter(|line| !line.is_empty())),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let part = &buffer[..end.unwrap_or(buffer.len())];
            if !self.in_overlong_line {
                if line.len() + part.len() > self.limit {
                    self.in_overlong_line = true;
                    return Err(overlong(self.limit));
                }
                line.extend_from_slice(part);
            }
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            self.source.consume(used);
            self.ended += usize::from(end.is_some());
            if end.is_some() && !std::mem::take(&mut self.in_overlong_line) {
                return Ok(Some(line));
            }
        }
    }
}

fn overlong(limit: usize) -> io::Error {
    let size = match limit / 1024 {
        kilobytes @ ..1024 => format!("{kilobytes} KB"),
        kilobytes => format!("{} MB", kilobytes / 1024),
    };
    let message = format!("a line of input is over the limit of {size}");
    io::Error::new(io::ErrorKind::InvalidData, message)
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn every_line_end_counts_once() {
        for capacity in [1, 64] {
            let source = BufReader::with_capacity(capacity, &b"a\r\n b \rc\n\nd"[..]);
            let mut lines = Lines::new(source, LINE_LIMIT);
            let read: Vec<_> = std::iter::from_fn(|| lines.next_text().unwrap()).collect();
            assert_eq!(read, ["a", "b", "c", "", "d"]);
        }
    }

    #[test]
    fn a_line_that_is_not_utf_8_is_an_error_that_names_it() {
        let mut lines = Lines::new(&b"Zo\xC3\xAB\r\nZo\xEB"[..], LINE_LIMIT);
        assert_eq!(lines.next_text().unwrap().unwrap(), "Zoë");
        let error = lines.next_text().unwrap_err().to_string();
        assert!(error.starts_with("line 2 is not valid UTF-8. Use --encoding"));
    }

    #[test]
    fn an_endless_line_is_refused() {
        let mut lines = Lines::new(BufReader::new(io::repeat(0)), LINE_LIMIT);
        assert!(lines.next_text().unwrap_err().to_string().contains("64 KB"));
    }

    #[test]
    fn reading_goes_on_after_an_overlong_line() {
        let text = format!("{}\r\nnext\n", "x".repeat(3 * LINE_LIMIT));
        let mut lines = Lines::new(BufReader::new(text.as_bytes()), LINE_LIMIT);
        assert_eq!(
            lines.next_text().unwrap_err().kind(),
            io::ErrorKind::InvalidData
        );
        assert_eq!(lines.next_text().unwrap().unwrap(), "next");
    }
}
