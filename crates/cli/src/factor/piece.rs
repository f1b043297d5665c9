//! The input, in pieces that each take about a millisecond, or else hold one number that may be hard.

use std::io::{self, BufRead};
use std::iter;
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use parlour_factor::{Natural, NaturalError, Notation, Progress};
use parlour_raindrops::{Number, Range};

use crate::blocks::{Block, Blocks};
use crate::tokens::{self, Refusal, is_space};

/// The longest token held: far more than the limit on digits, which leading zeros are not under.
const TOKEN_LIMIT: usize = 64 * 1024;
/// A number with more digits than this may take long.
const EASY_DIGITS: usize = 24;
/// The size of a piece of numbers that take nanoseconds, and of those that take microseconds.
const TINY_NUMBER_BYTES: usize = 128 * 1024;
const EASY_NUMBER_BYTES: usize = 16 * 1024;

pub(super) enum Piece {
    /// Easy tokens, none a range or an expression to work out, and the white space between them.
    Easy(Vec<u8>),
    /// One such token that is not easy.
    Long(Vec<u8>),
    /// An expression with a function, which may take long to work out.
    Call(String),
    /// A stretch of a range.
    Words(RangeInclusive<u64>),
    Refused(Refusal),
    Unreadable(io::Error),
}

type Pieces = Box<dyn Iterator<Item = Piece> + Send>;

impl Piece {
    /// Whether starting a thread would take longer than answering it.
    pub(super) fn is_slight(&self) -> bool {
        match self {
            Self::Easy(text) => text.len() < 1024,
            Self::Words(words) => words.end() - words.start() < 128,
            Self::Refused(_) | Self::Unreadable(_) => true,
            Self::Long(_) | Self::Call(_) => false,
        }
    }

    fn of_digits(digits: String) -> Self {
        match digits.len() {
            ..=EASY_DIGITS => Self::Easy((digits + "\n").into()),
            _ => Self::Long(digits.into()),
        }
    }

    fn alone(self) -> Pieces {
        Box::new(iter::once(self))
    }
}

pub(super) fn from_stream(
    source: impl BufRead,
    notation: Notation,
    time: Option<Duration>,
) -> impl Iterator<Item = Piece> {
    Blocks::new(source, TOKEN_LIMIT, notation).flat_map(move |block| match block {
        Ok(Block::Text(text)) if can_be_cut_unread(&text, notation) => {
            Box::new(cut(&text).into_iter())
        }
        Ok(Block::Text(text)) => {
            let mut tokens = Vec::new();
            tokens::for_each(&text, notation, |token| tokens.push(token.into()));
            from_tokens(tokens, notation, time)
        }
        Ok(Block::Rejected { input, cause }) => Piece::Refused(Refusal::new(input, cause)).alone(),
        Ok(Block::Overlong(input)) => {
            Piece::Refused(Refusal::new(&input, NaturalError::TooLong(input.clone()))).alone()
        }
        Err(cause) => Piece::Unreadable(cause).alone(),
    })
}

/// Whether the time that each token takes follows its length, as it does not for `1..` or `2^67`.
fn can_be_cut_unread(text: &[u8], notation: Notation) -> bool {
    if notation >= Notation::Expressions {
        (text.iter()).all(|&byte| byte.is_ascii_digit() || is_space(byte))
    } else {
        // `contains` searches a word at a time.
        !text.contains(&b'.') || !text.windows(2).any(|pair| pair == b"..")
    }
}

/// Reads each token, and joins the easy numbers that come together.
pub(super) fn from_tokens(
    tokens: Vec<String>,
    notation: Notation,
    time: Option<Duration>,
) -> Pieces {
    let read = move |token: String| {
        read(&token, notation, time).unwrap_or_else(|refusal| Piece::Refused(refusal).alone())
    };
    let mut pieces = tokens.into_iter().flat_map(read).peekable();
    Box::new(iter::from_fn(move || {
        let mut piece = pieces.next()?;
        while let Piece::Easy(text) = &mut piece
            && text.len() < EASY_NUMBER_BYTES
            && let Some(Piece::Easy(more)) = pieces.next_if(|next| matches!(next, Piece::Easy(_)))
        {
            text.extend(more);
        }
        Some(piece)
    }))
}

fn read(token: &str, notation: Notation, time: Option<Duration>) -> Result<Pieces, Refusal> {
    if !token.contains("..") {
        if notation >= Notation::Expressions
            && token.contains('(')
            && token.contains(char::is_alphabetic)
        {
            return Ok(Piece::Call(token.into()).alone());
        }
        let number = natural(token, notation, |_| ControlFlow::Continue(()))?;
        return Ok(Piece::of_digits(number.to_string()).alone());
    }
    let range = tokens::range(token, notation, Natural::MAX_DIGITS, time)?;
    Natural::try_from(range.first()).map_err(|cause| Refusal::new(token, cause))?;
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

pub(super) fn natural(
    token: &str,
    notation: Notation,
    watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
) -> Result<Natural, Refusal> {
    Natural::read_watched(token, notation, watch).map_err(|error| match error {
        NaturalError::Notation(cause) => Refusal::of(token, &cause),
        other => Refusal::new(token, other),
    })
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
