//! The lines that answer one piece.

use std::convert::Infallible;
use std::io;
use std::time::Duration;

use parlour_factor::{Natural, ParseNaturalError, factor, factor_u64};

use super::decimal::{Decimal, leading_word};
use super::order::IsNext;
use super::piece::Piece;
use crate::tokens;
use crate::watch::Watch;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) style: Style,
    pub(super) time: Option<Duration>,
}

#[derive(Clone, Copy)]
pub(super) enum Style {
    Plain,
    Exponents,
    Json,
}

#[derive(Default)]
pub(super) struct Answer {
    pub(super) lines: Vec<u8>,
    /// Each with the number of bytes of `lines` that come before it.
    pub(super) remarks: Vec<(usize, Remark)>,
}

pub(super) enum Remark {
    Rejected {
        input: String,
        cause: ParseNaturalError,
    },
    Unreadable(io::Error),
    OutOfTime,
}

impl Answer {
    fn remark(&mut self, remark: Remark) {
        self.remarks.push((self.lines.len(), remark));
    }
}

impl Settings {
    pub(super) fn answer(self, piece: Piece, is_next: IsNext) -> Answer {
        let mut answer = Answer::default();
        match piece {
            Piece::Easy(text) | Piece::Long(text) => self.answer_text(&text, is_next, &mut answer),
            Piece::Argument(argument) => {
                let token = tokens::decoded(argument.as_encoded_bytes());
                self.answer_token(token.trim(), is_next, &mut answer);
            }
            Piece::Overlong(input) => {
                let cause = ParseNaturalError::TooLong(input.clone());
                answer.remark(Remark::Rejected { input, cause });
            }
            Piece::Unreadable(cause) => answer.remark(Remark::Unreadable(cause)),
        }
        answer
    }

    fn answer_text(self, mut text: &[u8], is_next: IsNext, answer: &mut Answer) {
        answer.lines.reserve(4 * text.len());
        while let Some(&byte) = text.first() {
            let length = if tokens::is_space(byte) {
                0
            } else if let Some((word, length)) = leading_word(text) {
                self.style
                    .append_line(word, factor_u64(word), None, &mut answer.lines);
                length
            } else {
                let length = tokens::token_length(text);
                let Ok(()) = tokens::for_each::<Infallible>(&text[..length], |token| {
                    self.answer_token(token, is_next, answer);
                    Ok(())
                });
                length
            };
            text = text.get(length + 1..).unwrap_or_default();
        }
    }

    fn answer_token(self, token: &str, is_next: IsNext, answer: &mut Answer) {
        let number: Natural = match token.parse() {
            Ok(number) => number,
            Err(cause) => {
                return answer.remark(Remark::Rejected {
                    input: token.into(),
                    cause,
                });
            }
        };
        let watch = Watch::start(self.time);
        // There is one progress line, and it belongs to the number that the reader is waiting for.
        let found = factor(&number, |progress| match is_next() {
            true => watch.report(|| progress.to_string()),
            false => watch.check(),
        });
        self.style.append_line(
            &number,
            found.primes(),
            found.unfactored(),
            &mut answer.lines,
        );
        if found.unfactored().is_some() {
            answer.remark(Remark::OutOfTime);
        }
    }
}

impl Style {
    #[inline]
    fn append_line<N: Decimal>(
        self,
        number: N,
        primes: impl Iterator<Item = N>,
        unfactored: Option<N>,
        out: &mut Vec<u8>,
    ) {
        match self {
            Self::Json => return append_json(number, primes, unfactored, out),
            Self::Plain => {
                append(out, b"", number, b":");
                primes.for_each(|prime| append(out, b" ", prime, b""));
            }
            Self::Exponents => {
                append(out, b"", number, b":");
                append_powers(primes, out);
            }
        }
        if let Some(part) = unfactored {
            append(out, b" [", part, b"]");
        }
        out.push(b'\n');
    }
}

fn append_powers(primes: impl Iterator<Item = impl Decimal>, out: &mut Vec<u8>) {
    let mut primes = primes.peekable();
    while let Some(prime) = primes.next() {
        append(out, b" ", prime, b"");
        let mut exponent = 1u64;
        while primes.next_if_eq(&prime).is_some() {
            exponent += 1;
        }
        if exponent > 1 {
            append(out, b"^", exponent, b"");
        }
    }
}

/// Digits need no escaping, so this JSON is written directly.
fn append_json<N: Decimal>(
    number: N,
    primes: impl Iterator<Item = N>,
    unfactored: Option<N>,
    out: &mut Vec<u8>,
) {
    append(out, br#"{"number":""#, number, br#"","factors":["#);
    primes.for_each(|prime| append(out, b"\"", prime, b"\","));
    out.pop_if(|last| *last == b',');
    out.push(b']');
    if let Some(part) = unfactored {
        append(out, br#","unfactored":""#, part, b"\"");
    }
    out.extend_from_slice(b"}\n");
}

#[inline(always)]
fn append(out: &mut Vec<u8>, before: &[u8], number: impl Decimal, after: &[u8]) {
    out.extend_from_slice(before);
    number.append_to(out);
    out.extend_from_slice(after);
}
