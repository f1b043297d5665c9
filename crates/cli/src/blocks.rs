//! A stream of [`tokens`](crate::tokens), cut into blocks that hold only whole ones.

use std::io::BufRead;
use std::{iter, mem};

use anyhow::{bail, ensure};
use parlour_factor::Notation;
use parlour_text::Quoted;

use crate::input::{self, MEGABYTE};
use crate::remark::Remark;
use crate::tokens::is_space;

/// How much of an overlong token, or of a run of NULs, is skipped in the hope that it ends.
const MAX_SKIPPED_MEGABYTES: usize = 256;

/// Whole tokens and the white space between them, or else what could not be read.
type Block = Result<String, Remark>;

/// The longest token that is held.
pub(crate) struct Limit {
    pub(crate) bytes: usize,
    /// What the refusal of a longer one calls the limit.
    pub(crate) name: &'static str,
}

/// Yields each block as soon as it has arrived. Nothing follows a failed read.
pub(crate) fn of(
    mut source: impl BufRead,
    limit: Limit,
    notation: Notation,
) -> impl Iterator<Item = Block> {
    let mut cutter = Cutter {
        limit,
        notation,
        held: Vec::new(),
        state: State::Unread,
        line_ends: [0; 2],
    };
    let reads = iter::from_fn(move || {
        let read = (cutter.state != State::Ended).then(|| cutter.read(&mut source))?;
        Some(read.unwrap_or_else(|cause| {
            cutter.state = State::Ended;
            vec![Err(Remark::failure(cause))]
        }))
    });
    reads.flatten()
}

struct Cutter {
    limit: Limit,
    notation: Notation,
    /// What has arrived since the last boundary between tokens.
    held: Vec<u8>,
    state: State,
    /// How many LFs and CRs have passed. Whichever a stream uses, the greater counts its lines.
    line_ends: [usize; 2],
}

#[derive(PartialEq)]
enum State {
    Unread,
    Reading,
    InOverlongToken,
    Ended,
}

impl Cutter {
    /// Reads until a token ends.
    fn read(&mut self, source: &mut impl BufRead) -> anyhow::Result<Vec<Block>> {
        let mut skipped = 0;
        while skipped < MAX_SKIPPED_MEGABYTES * MEGABYTE {
            let searched = self.held.len();
            self.held.extend_from_slice(source.fill_buf()?);
            source.consume(self.held.len() - searched);
            let is_overlong = self.state == State::InOverlongToken;
            if self.held.len() == searched {
                self.state = State::Ended;
                return Ok(self.take(if is_overlong { searched } else { 0 }, searched));
            }
            if self.state == State::Unread {
                ensure!(!is_utf_16(&self.held), UNMARKED);
                self.state = State::Reading;
            }
            // `/dev/zero` brings only NULs, for ever.
            if self.held[0] == 0 && self.held.starts_with(&self.held[1..]) {
                skipped += mem::take(&mut self.held).len();
                continue;
            }
            let cuts = || boundaries(&self.held, searched.saturating_sub(1), self.notation);
            let start = if is_overlong { cuts().next() } else { None };
            let end = cuts().next_back();
            if let Some(end) = end {
                self.state = State::Reading;
                return Ok(self.take(start.unwrap_or(0), end));
            } else if is_overlong {
                // Three bytes show whether a line end only wraps the token.
                skipped += self.held.drain(..self.held.len().saturating_sub(3)).len();
            } else if self.held.len() > self.limit.bytes {
                self.state = State::InOverlongToken;
                let start = format!("{}…", String::from_utf8_lossy(&self.held[..20]));
                let (token, limit) = (Quoted(&start), self.limit.name);
                let cause = format!("{token} is too long: the limit is {limit}");
                return Ok(vec![Err(Remark::refusal(&start, cause))]);
            }
        }
        bail!(
            "the input has gone too long without a number: the limit is {MAX_SKIPPED_MEGABYTES} MB"
        )
    }

    /// Decodes this part of what is held, and keeps only what follows it. A token that does not
    /// decode is a block of its own.
    fn take(&mut self, mut start: usize, end: usize) -> Vec<Block> {
        let text = &self.held[..end];
        let mut next_line = |passed: &[u8]| {
            for (count, end) in self.line_ends.iter_mut().zip(*b"\n\r") {
                *count += memchr::memchr_iter(end, passed).count();
            }
            1 + self.line_ends[0].max(self.line_ends[1])
        };
        let mut line = next_line(&text[..start]);
        let blocks = if let Ok(whole) = input::text_of(&text[start..], line) {
            next_line(whole.as_bytes());
            vec![Ok(whole.into())]
        } else {
            let cuts = boundaries(text, start, self.notation).chain([end]);
            Vec::from_iter(cuts.map(|cut| {
                let run = &text[mem::replace(&mut start, cut)..cut];
                let decoded = input::text_of(run, mem::replace(&mut line, next_line(run)));
                let shown = String::from_utf8_lossy(run.trim_ascii());
                (decoded.map(String::from)).map_err(|cause| Remark::refusal(&shown, cause))
            }))
        };
        self.held.drain(..end);
        blocks
    }
}

const UNMARKED: &str =
    "the input looks like UTF-16 without a byte-order mark. Use --encoding utf-16le or utf-16be";

/// Whether every other byte is NUL, which would part each digit from the next. White space among
/// them tells it from a list of single digits that NULs are meant to part.
fn is_utf_16(opening: &[u8]) -> bool {
    [u16::from_le_bytes, u16::from_be_bytes].iter().any(|unit| {
        let mut units = opening.as_chunks().0.iter().map(|&pair| unit(pair));
        units.clone().all(|unit| matches!(unit, 1..=0xFF)) && units.any(|unit| is_space(unit as u8))
    })
}

/// The places after `start` where no token goes on, whatever follows the text.
fn boundaries(
    text: &[u8],
    start: usize,
    notation: Notation,
) -> impl DoubleEndedIterator<Item = usize> {
    let is_digit = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_digit);
    (start + 1..text.len() + 1).filter(move |&place| match text[..place] {
        // `bc` wraps a long number in lines that end with a backslash.
        [.., b'\\', b'\r' | b'\n'] | [.., b'\\', b'\r', b'\n'] => false,
        // An expression may hold spaces, though none between two digits.
        [.., b' ' | b'\t'] if notation >= Notation::Expressions => {
            is_digit(text.get(place)) && is_digit(text[..place].trim_ascii_end().last())
        }
        _ => is_space(text[place - 1]),
    })
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    /// Asserts the tokens, and the start of each remark, however few bytes arrive at a time.
    #[track_caller]
    fn assert_read(input: &[u8], notation: Notation, expected: &[&str]) {
        for arriving in 1..40 {
            let source = BufReader::with_capacity(arriving, input);
            let (bytes, name, mut read) = (30, "short", Vec::new());
            for block in of(source, Limit { bytes, name }, notation) {
                match block {
                    Ok(text) => read.extend(notation.tokens(&text).map(String::from)),
                    Err(remark) => read.push(remark.sentence[..6].into()),
                }
            }
            assert_eq!(read, expected, "{arriving} bytes at a time");
        }
    }

    #[test]
    fn an_expression_is_never_cut_at_a_space_inside_it() {
        let input = b"2^67 - 1  5 6\0\0\0(1 + 2) * 3\n1\xC2\xA0755";
        let expected = ["2^67 - 1", "5", "6", "(1 + 2) * 3", "1\u{a0}755"];
        assert_read(input, Notation::Expressions, &expected);
        let long_line = "2^3 ".repeat(100);
        assert_read(long_line.as_bytes(), Notation::Expressions, &["2^3"; 100]);
    }

    #[test]
    fn a_bad_byte_spoils_only_its_own_token() {
        let input = b" 12\r\n\n3\\\r\n45\t\xC3\xA9\xC2\xA06\x0B\xEF\xBB\xBF7\r\xE9\xA0\x0C89";
        let expected = ["12", "3\\\r\n45", "é", "6", "7", "line 4", "89"];
        assert_read(input, Notation::Groups, &expected);
    }

    #[test]
    fn an_overlong_token_is_reported_once_and_skipped_even_if_it_is_wrapped() {
        let (long, wrapped) = ("9".repeat(100), "888888888\\\r\n".repeat(10));
        let input = format!("1 {wrapped}8 2 {long}");
        let expected = ["1", "\"88888", "2", "\"99999"];
        assert_read(input.as_bytes(), Notation::Groups, &expected);
    }
}
