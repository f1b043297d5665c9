//! Long numbers as `bc` and `dc` print them: in lines that end with a backslash.

use std::io::{self, BufRead, Read};

/// Drops each backslash and line end that a digit follows. Other bytes pass without a copy.
pub(crate) struct Unwrapped<R> {
    source: R,
    /// What was taken from the source to look past it, and turned out to join nothing.
    held: Vec<u8>,
}

impl<R: BufRead> Unwrapped<R> {
    pub(crate) fn new(source: R) -> Self {
        let held = Vec::new();
        Self { source, held }
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.source.fill_buf()?.first().copied())
    }
}

impl<R: BufRead> BufRead for Unwrapped<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        match self.held.is_empty().then(|| self.peek()).transpose()? {
            // To ask again would make a terminal wait for a second end of input.
            Some(None) => return Ok(&[]),
            Some(Some(b'\\')) => {
                for byte in *b"\\\r\n" {
                    if self.peek()? == Some(byte) {
                        self.held.push(byte);
                        self.source.consume(1);
                    }
                }
                if self.held.len() > 1 && self.peek()?.is_some_and(|byte| byte.is_ascii_digit()) {
                    self.held.clear();
                }
            }
            _ => {}
        }
        if !self.held.is_empty() {
            return Ok(&self.held);
        }
        let arrived = self.source.fill_buf()?;
        // `contains` searches a word at a time.
        match arrived.contains(&b'\\') {
            true => Ok(arrived
                .split(|&byte| byte == b'\\')
                .next()
                .unwrap_or_default()),
            false => Ok(arrived),
        }
    }

    fn consume(&mut self, count: usize) {
        match self.held.is_empty() {
            true => self.source.consume(count),
            false => drop(self.held.drain(..count)),
        }
    }
}

impl<R: BufRead> Read for Unwrapped<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_wrapped_number_is_joined_however_it_arrives() {
        let text = b"12\\\n34\\\r\n5\n6\\7 \\\\\n\n2\\cdot3 8\\\n";
        for arriving in 1..40 {
            let source = Unwrapped::new(io::BufReader::with_capacity(arriving, &text[..]));
            let joined = io::read_to_string(source).unwrap();
            assert_eq!(joined, "12345\n6\\7 \\\\\n\n2\\cdot3 8\\\n");
        }
    }
}
