//! A stream of [`tokens`](crate::tokens), cut into blocks that hold only whole ones.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::mem;

use parlour_raindrops::Notation;

use crate::input::{self, MEGABYTE};
use crate::lines::decoded;
use crate::tokens::{ends_run, is_space, token_length};

/// How much of an overlong token, or of a run of NULs, is skipped in the hope that it ends.
const MAX_SKIPPED_MEGABYTES: usize = 256;

#[derive(Debug, PartialEq)]
pub(crate) enum Block {
    /// Whole tokens, and the white space between them.
    Text(Vec<u8>),
    /// The start of a token that is too long to hold.
    Overlong(String),
    /// A token that is not text in the encoding of the input.
    Rejected { input: String, cause: String },
}

/// Cuts a stream into blocks, each as soon as it has arrived. Nothing follows an error.
pub(crate) struct Blocks<R> {
    source: Option<R>,
    /// The most bytes of an unfinished token that are held.
    limit: usize,
    notation: Notation,
    unfinished: Vec<u8>,
    in_overlong: bool,
    is_unread: bool,
    /// Blocks that are cut, and not yet handed on.
    ready: VecDeque<Block>,
    /// How many LFs and CRs have passed. Whichever a stream uses, the greater counts its lines.
    ends: [usize; 2],
}

impl<R: BufRead> Blocks<R> {
    pub(crate) fn new(source: R, limit: usize, notation: Notation) -> Self {
        Self {
            source: Some(source),
            limit,
            notation,
            unfinished: Vec::new(),
            in_overlong: false,
            is_unread: true,
            ready: VecDeque::new(),
            ends: [0; 2],
        }
    }

    /// The next block, or `None` at the end of `source`, with any last token still unfinished.
    fn read(&mut self, source: &mut R) -> io::Result<Option<Block>> {
        if mem::take(&mut self.in_overlong) && !skip_token(source)? {
            return Ok(None);
        }
        if self.unfinished.is_empty() && !skip_nuls(source)? {
            return Ok(None);
        }
        while self.unfinished.len() <= self.limit {
            let arrived = source.fill_buf()?;
            if arrived.is_empty() {
                return Ok(None);
            }
            if mem::take(&mut self.is_unread) && is_utf_16(arrived) {
                let cause = "it looks like UTF-16 without a byte-order mark. Use --encoding utf-16le or utf-16be";
                return Err(io::Error::other(cause));
            }
            let last_space = last_boundary(arrived, self.notation);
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

    /// Readies a text, with each token that does not decode as a block of its own.
    fn ready_text(&mut self, text: Vec<u8>) {
        if input::text_of(&text, 0).is_ok() {
            self.count_ends(&text);
            return self.ready.push_back(Block::Text(text));
        }
        let notation = self.notation;
        for run in text.split_inclusive(|&byte| ends_run(byte, notation)) {
            let line = 1 + self.ends[0].max(self.ends[1]);
            self.ready.push_back(match input::text_of(run, line) {
                Ok(_) => Block::Text(run.into()),
                Err(cause) => Block::Rejected {
                    input: decoded(run.trim_ascii()).into(),
                    cause: cause.to_string(),
                },
            });
            self.count_ends(run);
        }
    }

    fn count_ends(&mut self, text: &[u8]) {
        for (count, end) in self.ends.iter_mut().zip(*b"\n\r") {
            *count += memchr::memchr_iter(end, text).count();
        }
    }
}

impl<R: BufRead> Iterator for Blocks<R> {
    type Item = io::Result<Block>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() {
            let mut source = self.source.take()?;
            let block = match self.read(&mut source) {
                Ok(Some(block)) => {
                    self.source = Some(source);
                    block
                }
                Ok(None) => Block::Text(mem::take(&mut self.unfinished)),
                Err(cause) => {
                    let message = format!("cannot read the input: {cause}");
                    return Some(Err(io::Error::other(message)));
                }
            };
            match block {
                Block::Text(text) => self.ready_text(text),
                other => self.ready.push_back(other),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

/// Whether every other byte is NUL, which would part each digit from the next. White space among
/// them tells it from a list of single digits that NULs are meant to part.
fn is_utf_16(opening: &[u8]) -> bool {
    [u16::from_le_bytes, u16::from_be_bytes].iter().any(|unit| {
        let mut units = opening.as_chunks().0.iter().map(|&pair| unit(pair));
        units.clone().all(|unit| matches!(unit, 1..=0xFF)) && units.any(|unit| is_space(unit as u8))
    })
}

/// The last byte of `text` that parts two tokens, whatever comes before and after the text.
fn last_boundary(text: &[u8], notation: Notation) -> Option<usize> {
    (0..text.len()).rev().find(|&index| {
        // An expression may hold spaces, though none between two digits.
        let is_digit = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_digit);
        ends_run(text[index], notation)
            || (is_space(text[index])
                && is_digit(text.get(index + 1))
                && is_digit(text[..index].trim_ascii_end().last()))
    })
}

/// Skips to the next white space, and says whether there was any.
fn skip_token(source: &mut impl BufRead) -> io::Result<bool> {
    skip(source, "any white space", |arrived| {
        // `contains` searches a word at a time.
        let mut spaces = b" \t\n\x0B\x0C\r\0".iter();
        (spaces.any(|space| arrived.contains(space))).then(|| token_length(arrived))
    })
}

/// Skips reads that bring only NULs, as `/dev/zero` does for ever, and says whether more follows.
fn skip_nuls(source: &mut impl BufRead) -> io::Result<bool> {
    skip(source, "a number", |arrived| {
        let is_all_nuls = arrived[0] == 0 && arrived.starts_with(&arrived[1..]);
        (!is_all_nuls).then_some(0)
    })
}

/// Skips to the place that `find` gives in some read, and says whether there was one.
fn skip(
    source: &mut impl BufRead,
    wanted: &str,
    find: impl Fn(&[u8]) -> Option<usize>,
) -> io::Result<bool> {
    let mut skipped = 0;
    while skipped < MAX_SKIPPED_MEGABYTES * MEGABYTE {
        let arrived = source.fill_buf()?;
        if arrived.is_empty() {
            return Ok(false);
        }
        let (place, length) = (find(arrived), arrived.len());
        source.consume(place.unwrap_or(length));
        if place.is_some() {
            return Ok(true);
        }
        skipped += length;
    }
    Err(io::Error::other(format!(
        "it has gone too long without {wanted}: the limit is {MAX_SKIPPED_MEGABYTES} MB"
    )))
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;
    use crate::tokens::for_each;

    fn tokens(input: &[u8], arriving: usize) -> Vec<String> {
        tokens_in(Notation::Groups, input, arriving)
    }

    fn tokens_in(notation: Notation, input: &[u8], arriving: usize) -> Vec<String> {
        let mut tokens = Vec::new();
        for block in Blocks::new(BufReader::with_capacity(arriving, input), 30, notation) {
            match block.unwrap() {
                Block::Overlong(start) => tokens.push(start),
                Block::Rejected { cause, .. } => tokens.push(cause[..6].into()),
                Block::Text(text) => for_each(&text, notation, |token| tokens.push(token.into())),
            }
        }
        tokens
    }

    #[test]
    fn an_expression_is_never_cut_at_a_space_inside_it() {
        let input = b"2^67 - 1  5 6\0\0\0(1 + 2) * 3\n1\xC2\xA0755";
        for arriving in 1..40 {
            assert_eq!(
                tokens_in(Notation::Expressions, input, arriving),
                ["2^67 - 1", "5", "6", "(1 + 2) * 3", "1\u{a0}755"]
            );
        }
        let long_line = "2^3 ".repeat(100);
        assert_eq!(
            tokens_in(Notation::Expressions, long_line.as_bytes(), 7),
            ["2^3"; 100]
        );
    }

    #[test]
    fn tokens_are_the_same_however_the_input_arrives() {
        let input = b" 12\r\n\n345\t\xC3\xA9\xC2\xA06\x0B\xEF\xBB\xBF7\r\xE9\xA0\x0C89";
        for arriving in 1..30 {
            assert_eq!(
                tokens(input, arriving),
                ["12", "345", "é", "6", "7", "line 3", "89"]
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
