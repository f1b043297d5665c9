//! The lines that answer one piece.

use std::convert::Infallible;
use std::io;
use std::time::Duration;

use parlour_factor::{Natural, NaturalError, factor, factor_u64};

use super::decimal::leading_word;
use super::line::{Pen, Style, room_for};
use super::order::IsNext;
use super::piece::Piece;
use crate::watch::Watch;
use crate::{lines, tokens};

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) style: Style,
    pub(super) time: Option<Duration>,
}

#[derive(Default)]
pub(super) struct Answer {
    pub(super) lines: Vec<u8>,
    /// Each with the number of bytes of `lines` that come before it.
    pub(super) remarks: Vec<(usize, Remark)>,
}

pub(super) enum Remark {
    Rejected { input: String, cause: NaturalError },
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
                let token = lines::decoded(argument.as_encoded_bytes());
                self.answer_token(token.trim(), is_next, &mut answer);
            }
            Piece::Overlong(input) => {
                let cause = NaturalError::TooLong(input.clone());
                answer.remark(Remark::Rejected { input, cause });
            }
            Piece::Unreadable(cause) => answer.remark(Remark::Unreadable(cause)),
        }
        answer
    }

    fn answer_text(self, mut text: &[u8], is_next: IsNext, answer: &mut Answer) {
        let mut buffer = [0; 8 * 1024];
        answer.lines.reserve(4 * text.len());
        while !text.is_empty() {
            let rest = self.answer_words(text, &mut buffer, &mut answer.lines);
            if rest.len() < text.len() {
                text = rest;
                continue;
            }
            let run;
            (run, text) = text.split_at(tokens::token_length(text));
            let Ok(()) = tokens::for_each::<Infallible>(run, |token| {
                self.answer_token(token, is_next, answer);
                Ok(())
            });
        }
    }

    /// Answers plain numbers below 2^64 until `buffer` is full, and returns the rest of `text`.
    #[inline(never)]
    fn answer_words<'a>(
        self,
        mut text: &'a [u8],
        buffer: &mut [u8],
        lines: &mut Vec<u8>,
    ) -> &'a [u8] {
        const WORD_DIGITS: usize = 20;
        let mut pen = Pen::new(buffer);
        while pen.room() >= room_for(WORD_DIGITS) {
            match leading_word(text) {
                Some((word, length)) => {
                    pen.line(self.style, word, factor_u64(word), None);
                    text = text.get(length + 1..).unwrap_or_default();
                }
                None if text.first().is_some_and(|&byte| tokens::is_space(byte)) => {
                    text = &text[1..]
                }
                None => break,
            }
        }
        lines.extend_from_slice(pen.written());
        text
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
        let mut buffer = vec![0; room_for(token.len())];
        let mut pen = Pen::new(&mut buffer);
        pen.line(self.style, &number, found.primes(), found.unfactored());
        answer.lines.extend_from_slice(pen.written());
        if found.unfactored().is_some() {
            answer.remark(Remark::OutOfTime);
        }
    }
}
