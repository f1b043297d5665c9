//! The input, in pieces that each take about a millisecond, or else hold one number that may be hard.

use std::iter;
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use parlour_factor::{Natural, Notation};
use parlour_raindrops::{Number, Range};

use crate::blocks::{self, Limit};
use crate::input;
use crate::remark::Remark;
use crate::tokens::{self, is_space};

/// It is far more than the limit on digits, which leading zeros are not under.
const TOKEN_LIMIT: Limit = Limit {
    bytes: 64 * 1024,
    name: "5,000 digits",
};
/// A number with more digits than this may take long.
const EASY_DIGITS: usize = 24;
/// The size of a piece of numbers that take nanoseconds, and of those that take microseconds.
const TINY_NUMBER_BYTES: usize = 128 * 1024;
const EASY_NUMBER_BYTES: usize = 16 * 1024;

pub(super) enum Piece {
    /// Easy tokens, none a range or an expression to work out, and the white space between them.
    Easy(String),
    /// A long number, or an expression with a function, which may take long to work out.
    Hard(String),
    /// A stretch of a range.
    Words(RangeInclusive<u64>),
    Refused(Remark),
}

pub(super) type Pieces = Box<dyn Iterator<Item = Piece> + Send>;

impl Piece {
    /// Whether starting a thread would take longer than answering it.
    pub(super) fn is_slight(&self) -> bool {
        match self {
            Self::Easy(text) => text.len() < 1024,
            Self::Words(words) => words.end() - words.start() < 128,
            Self::Refused(_) => true,
            Self::Hard(_) => false,
        }
    }

    fn of_digits(digits: String) -> Self {
        match digits.len() {
            ..=EASY_DIGITS => Self::Easy(digits + "\n"),
            _ => Self::Hard(digits),
        }
    }

    fn alone(self) -> Pieces {
        Box::new(iter::once(self))
    }
}

pub(super) fn from_stdin(notation: Notation, time: Option<Duration>) -> Pieces {
    let blocks = blocks::of(input::stdin(), TOKEN_LIMIT, notation);
    Box::new(blocks.flat_map(move |block| match block {
        Ok(text) if can_be_cut_unread(&text, notation) => Box::new(cut(&text).into_iter()),
        Ok(text) => from_text(&text, notation, time),
        Err(remark) => Piece::Refused(remark).alone(),
    }))
}

/// Whether white space ends every token, and the time that each takes follows its length, as it
/// does not for `1..` or `2^67`.
fn can_be_cut_unread(text: &str, notation: Notation) -> bool {
    if notation >= Notation::Expressions {
        (text.bytes()).all(|byte| byte.is_ascii_digit() || is_space(byte))
    } else {
        memchr::memchr2(b'.', b'\\', text.as_bytes()).is_none()
    }
}

fn from_text(text: &str, notation: Notation, time: Option<Duration>) -> Pieces {
    let tokens = notation.tokens(text).map(String::from);
    from_tokens(tokens.collect(), notation, time)
}

/// Reads each token, and joins the easy numbers that come together.
pub(super) fn from_tokens(
    tokens: Vec<String>,
    notation: Notation,
    time: Option<Duration>,
) -> Pieces {
    let read = move |token: String| {
        read(&token, notation, time).unwrap_or_else(|remark| Piece::Refused(remark).alone())
    };
    let mut pieces = tokens.into_iter().flat_map(read).peekable();
    Box::new(iter::from_fn(move || {
        let mut piece = pieces.next()?;
        while let Piece::Easy(text) = &mut piece
            && text.len() < EASY_NUMBER_BYTES
            && let Some(Piece::Easy(more)) = pieces.next_if(|next| matches!(next, Piece::Easy(_)))
        {
            text.push_str(&more);
        }
        Some(piece)
    }))
}

fn read(token: &str, notation: Notation, time: Option<Duration>) -> Result<Pieces, Remark> {
    if !token.contains("..") {
        if notation >= Notation::Expressions
            && token.contains('(')
            && token.contains(char::is_alphabetic)
        {
            return Ok(Piece::Hard(token.into()).alone());
        }
        let number = tokens::natural(token, notation, |_| ControlFlow::Continue(()))?;
        return Ok(Piece::of_digits(number.to_string()).alone());
    }
    let range = tokens::range(token, notation, Natural::MAX_DIGITS, time)?;
    let first = range.first().to_string().parse::<Natural>();
    first.map_err(|cause| Remark::refusal(token, cause))?;
    let last_word = range.last().and_then(Number::to_u64).unwrap_or(u64::MAX);
    let words = range.first().to_u64().into_iter();
    let words = words.flat_map(move |first| stretches(first..=last_word));
    let beyond_words = range.first().clone().max((1u128 << 64).into());
    let rest = Range::new(beyond_words, range.last().cloned());
    let rest = rest.into_iter().flat_map(|rest| rest.numbers());
    // A range without end does end, with an error, at the first number that is too long.
    let rest = rest.map(|number| number.to_string());
    let rest = rest.scan(0, |last_length, digits| {
        let length = std::mem::replace(last_length, digits.len());
        (length <= Natural::MAX_DIGITS).then(|| Piece::of_digits(digits))
    });
    Ok(Box::new(words.chain(rest)))
}

fn stretches(words: RangeInclusive<u64>) -> impl Iterator<Item = Piece> {
    let (mut next, last) = (Some(*words.start()), *words.end());
    iter::from_fn(move || {
        let first = next.filter(|&first| first <= last)?;
        let count = match first {
            ..1_000_000_000 => TINY_NUMBER_BYTES / 8,
            _ => EASY_NUMBER_BYTES / 16,
        };
        let end = last.min(first.saturating_add(count as u64 - 1));
        next = end.checked_add(1);
        Some(Piece::Words(first..=end))
    })
}

fn cut(mut text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    loop {
        text = &text[text.bytes().take_while(|&byte| is_space(byte)).count()..];
        // The first number stands for the rest. A wrong guess only shares the work less evenly.
        let (first, rest) = tokens::split_at_space(text);
        let enough = match first.len() {
            0 => return pieces,
            1..=9 => TINY_NUMBER_BYTES,
            10..=EASY_DIGITS => EASY_NUMBER_BYTES,
            _ => {
                pieces.extend(from_text(first, Notation::Groups, None));
                text = rest;
                continue;
            }
        };
        let easy;
        (easy, text) = text.split_at(easy_length(text.as_bytes(), enough));
        pieces.push(Piece::Easy(easy.into()));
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

    #[test]
    fn a_long_token_has_a_piece_to_itself() {
        let (easy, long) = ("7".repeat(EASY_DIGITS), "8".repeat(EASY_DIGITS + 1));
        let pieces = cut(&format!(" 1 {easy} {long}\n{long} 2"));
        let shown = pieces.iter().map(|piece| match piece {
            Piece::Easy(text) => format!("easy {text}"),
            Piece::Hard(text) => format!("long {text}"),
            _ => "other".into(),
        });
        let long = format!("long {long}");
        assert_eq!(
            Vec::from_iter(shown),
            [&format!("easy 1 {easy} "), &long, &long, "easy 2"]
        );
    }
}
