//! The input, in pieces that each take about a millisecond, or else hold one number that may be hard.

use std::ffi::OsString;
use std::io::{self, BufRead};
use std::iter;

use crate::tokens::{self, Block, Blocks, is_space};

/// The longest token held: far more than the limit on digits, which leading zeros are not under.
const TOKEN_LIMIT: usize = 64 * 1024;
/// A number with more digits than this may take long.
const EASY_DIGITS: usize = 24;
/// The size of a piece of numbers that take nanoseconds, and of those that take microseconds.
const TINY_NUMBER_BYTES: usize = 128 * 1024;
const EASY_NUMBER_BYTES: usize = 4 * 1024;

pub(super) enum Piece {
    /// Easy tokens, and the white space between them.
    Easy(Vec<u8>),
    /// A long token from a stream.
    Long(Vec<u8>),
    /// An argument that is not plainly an easy number. White space does not split it.
    Argument(OsString),
    /// The start of a token that was too long to hold.
    Overlong(String),
    Unreadable(io::Error),
}

impl Piece {
    /// Whether starting a thread would take longer than answering it.
    pub(super) fn is_slight(&self) -> bool {
        matches!(self, Self::Easy(text) if text.len() < 1024)
    }
}

pub(super) fn from_stream(source: impl BufRead) -> impl Iterator<Item = Piece> {
    Blocks::new(source, TOKEN_LIMIT).flat_map(|block| match block {
        Ok(Block::Text(text)) => cut(&text),
        Ok(Block::Overlong(start)) => vec![Piece::Overlong(start)],
        Err(cause) => vec![Piece::Unreadable(cause)],
    })
}

pub(super) fn from_arguments(arguments: Vec<OsString>) -> impl Iterator<Item = Piece> {
    let is_easy = |argument: &OsString| {
        let bytes = argument.as_encoded_bytes();
        (1..=EASY_DIGITS).contains(&bytes.len()) && bytes.iter().all(u8::is_ascii_digit)
    };
    let mut arguments = arguments.into_iter().peekable();
    iter::from_fn(move || {
        let mut text = Vec::new();
        while let Some(easy) =
            arguments.next_if(|next| is_easy(next) && text.len() < EASY_NUMBER_BYTES)
        {
            text.extend(easy.as_encoded_bytes());
            text.push(b'\n');
        }
        if text.is_empty() {
            arguments.next().map(Piece::Argument)
        } else {
            Some(Piece::Easy(text))
        }
    })
}

fn cut(mut text: &[u8]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    loop {
        text = &text[text.iter().take_while(|&&byte| is_space(byte)).count()..];
        let first = tokens::token_length(text);
        // The first number stands for the rest. A wrong guess only shares the work less evenly.
        let (length, piece): (_, fn(_) -> _) = match first {
            0 => return pieces,
            1..=9 => (easy_length(text, TINY_NUMBER_BYTES), Piece::Easy),
            10..=EASY_DIGITS => (easy_length(text, EASY_NUMBER_BYTES), Piece::Easy),
            _ => (first, Piece::Long),
        };
        pieces.push(piece(text[..length].to_vec()));
        text = &text[length..];
    }
}

/// Where the easy tokens that open `text` end, or the first place to cut them after `enough` bytes.
///
/// It leaps by the longest easy token and looks back for a space, so most bytes are never read.
fn easy_length(text: &[u8], enough: usize) -> usize {
    let mut length = 0;
    while length < enough {
        let Some(leap) = text.get(length..=length + EASY_DIGITS) else {
            return text.len();
        };
        match leap.iter().rposition(|&byte| is_space(byte)) {
            Some(space) => length += space + 1,
            None => break,
        }
    }
    length
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::decoded;

    #[test]
    fn a_long_token_has_a_piece_to_itself() {
        let (easy, long) = ("7".repeat(EASY_DIGITS), "8".repeat(EASY_DIGITS + 1));
        let pieces = cut(format!(" 1 {easy} {long}\n{long} 2").as_bytes());
        let shown = pieces.iter().map(|piece| match piece {
            Piece::Easy(text) => format!("easy {}", decoded(text)),
            Piece::Long(text) => format!("long {}", decoded(text)),
            _ => "other".into(),
        });
        let long = format!("long {long}");
        assert_eq!(
            Vec::from_iter(shown),
            [&format!("easy 1 {easy} "), &long, &long, "easy 2"]
        );
    }
}
