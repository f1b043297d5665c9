//! The tokens that `raindrops` and `factor` read: runs of anything but white space.

use std::io::{self, BufRead};
use std::mem;

use crate::input::MEGABYTE;
use crate::lines::decoded;

/// How much of an overlong token is skipped in the hope that it ends.
const PATIENCE_MEGABYTES: usize = 256;

#[derive(Debug, PartialEq)]
pub(crate) enum Block {
    /// Whole tokens, and the white space between them.
    Text(Vec<u8>),
    /// The start of a token that is too long to hold.
    Overlong(String),
}

/// Cuts a stream into blocks, each as soon as it has arrived. Nothing follows an error.
pub(crate) struct Blocks<R> {
    source: Option<R>,
    /// The most bytes of an unfinished token that are held.
    limit: usize,
    unfinished: Vec<u8>,
    in_overlong: bool,
}

impl<R: BufRead> Blocks<R> {
    pub(crate) fn new(source: R, limit: usize) -> Self {
        Self {
            source: Some(source),
            limit,
            unfinished: Vec::new(),
            in_overlong: false,
        }
    }

    /// The next block, or `None` at the end of `source`, with any last token still unfinished.
    fn read(&mut self, source: &mut R) -> io::Result<Option<Block>> {
        if mem::take(&mut self.in_overlong) && !skip_token(source)? {
            return Ok(None);
        }
        while self.unfinished.len() <= self.limit {
            let arrived = source.fill_buf()?;
            if arrived.is_empty() {
                return Ok(None);
            }
            let last_space = arrived.iter().rposition(|&byte| is_space(byte));
            let length = last_space.map_or(arrived.len(), |index| index + 1);
            let (whole, rest) = arrived.split_at(length);
            self.unfinished.extend_from_slice(whole);
            let text = last_space.map(|_| mem::replace(&mut self.unfinished, rest.into()));
            let taken = arrived.len();
            source.consume(taken);
            if let Some(text) = text {
                return Ok(Some(Block::Text(text)));
            }
        }
        self.in_overlong = true;
        let token = mem::take(&mut self.unfinished);
        Ok(Some(Block::Overlong(format!(
            "{}…",
            decoded(&token[..token.len().min(20)])
        ))))
    }
}

impl<R: BufRead> Iterator for Blocks<R> {
    type Item = io::Result<Block>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut source = self.source.take()?;
        match self.read(&mut source) {
            Ok(Some(block)) => {
                self.source = Some(source);
                Some(Ok(block))
            }
            Ok(None) => Some(Ok(Block::Text(mem::take(&mut self.unfinished)))),
            Err(cause) => Some(Err(io::Error::other(format!(
                "cannot read the input: {cause}"
            )))),
        }
    }
}

/// Skips to the next white space, and says whether there was any.
fn skip_token(source: &mut impl BufRead) -> io::Result<bool> {
    let mut skipped = 0;
    while skipped < PATIENCE_MEGABYTES * MEGABYTE {
        let arrived = source.fill_buf()?;
        let length = arrived.len();
        // `contains` searches a word at a time.
        if length == 0
            || b" \t\n\x0B\x0C\r"
                .iter()
                .any(|space| arrived.contains(space))
        {
            let rest_of_token = token_length(arrived);
            source.consume(rest_of_token);
            return Ok(length > 0);
        }
        source.consume(length);
        skipped += length;
    }
    Err(io::Error::other(format!(
        "it has gone {PATIENCE_MEGABYTES} MB without any white space"
    )))
}

#[inline]
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// How many bytes of `text` come before its first white space.
pub(crate) fn token_length(text: &[u8]) -> usize {
    text.iter()
        .position(|&byte| is_space(byte))
        .unwrap_or(text.len())
}

/// Calls `answer` with each token. Unicode's spaces part them too, as does a byte-order mark left
/// where two files were joined.
pub(crate) fn for_each<E>(
    text: &[u8],
    mut answer: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    for run in text.split(|&byte| is_space(byte)) {
        let run = decoded(run);
        let tokens = run.split(|c: char| c.is_whitespace() || c == '\u{feff}');
        tokens
            .filter(|token| !token.is_empty())
            .try_for_each(&mut answer)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;
    use std::io::BufReader;

    use super::*;

    fn tokens(input: &[u8], arriving: usize) -> Vec<String> {
        let mut tokens = Vec::new();
        for block in Blocks::new(BufReader::with_capacity(arriving, input), 30) {
            match block.unwrap() {
                Block::Overlong(start) => tokens.push(start),
                Block::Text(text) => {
                    let Ok(()) = for_each::<Infallible>(&text, |token| {
                        tokens.push(token.into());
                        Ok(())
                    });
                }
            }
        }
        tokens
    }

    #[test]
    fn tokens_are_the_same_however_the_input_arrives() {
        let input = b" 12\r\n\n345\t\xC3\xA9\xC2\xA06\x0B\xEF\xBB\xBF7\r\xE9\xA0\x0C89";
        for arriving in 1..30 {
            assert_eq!(
                tokens(input, arriving),
                ["12", "345", "é", "6", "7", "é", "89"]
            );
        }
    }

    #[test]
    fn an_overlong_token_is_reported_once_and_skipped() {
        let (long, start) = ("9".repeat(100), format!("{}…", "9".repeat(20)));
        let input = format!("1 {long} 2 {long}");
        assert_eq!(tokens(input.as_bytes(), 7), ["1", &start, "2", &start]);
    }
}
