//! The lines that answer one piece.

use std::iter;
use std::time::Duration;

use parlour_factor::{Factorization, Notation, factor, factor_u64, factor_u64_batch};
use parlour_text::Quoted;

use super::decimal::leading_word;
use super::details::Details;
use super::line::{LineWriter, Style, room_for};
use super::order::IsNext;
use super::piece::Piece;
use crate::clock::Clock;
use crate::remark::Remark;
use crate::tokens;

/// Room for the line of any number below 2^64.
const WORD_ROOM: usize = room_for(20);
const BUFFER_BYTES: usize = 8 * 1024;
/// From here up, numbers are quicker factored together, so many at a time.
const LEAST_BATCHED: u64 = 1 << 36;
const BATCH: usize = 1024;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) style: Style,
    pub(super) details: Details,
    pub(super) time: Option<Duration>,
    pub(super) is_terminal: bool,
}

#[derive(Default)]
pub(super) struct Answer {
    pub(super) lines: Vec<u8>,
    /// Each with the number of bytes of `lines` that come before it.
    pub(super) remarks: Vec<(usize, Remark)>,
}

impl Answer {
    pub(super) fn remark(&mut self, remark: Remark) {
        self.remarks.push((self.lines.len(), remark));
    }
}

impl Settings {
    pub(super) fn answer(self, piece: Piece, is_next: IsNext) -> Answer {
        let mut answer = Answer::default();
        match piece {
            Piece::Easy(text) => self.answer_text(&text, is_next, &mut answer),
            Piece::Hard(token) => {
                self.answer_token(&token, Notation::Expressions, is_next, &mut answer)
            }
            Piece::Words(words) if self.details.any() => {
                words.for_each(|word| {
                    self.answer_token(&word.to_string(), Notation::Digits, is_next, &mut answer)
                });
            }
            Piece::Words(mut words) => while self.answer_words(&mut words, &mut answer.lines) {},
            Piece::Refused(remark) => answer.remark(remark),
        }
        answer
    }

    fn answer_text(self, mut text: &str, is_next: IsNext, answer: &mut Answer) {
        answer.lines.reserve(4 * text.len());
        while !text.is_empty() {
            if !self.details.any() {
                let mut words = LeadingWords(text.as_bytes());
                while self.answer_words(&mut words, &mut answer.lines) {}
                text = &text[text.len() - words.0.len()..];
            }
            let (run, rest) = tokens::split_at_space(text);
            for token in Notation::Groups.tokens(run) {
                self.answer_token(token, Notation::Groups, is_next, answer);
            }
            text = rest.get(1..).unwrap_or_default();
        }
    }

    /// Answers one bufferful of numbers below 2^64, and says whether there may be more.
    #[inline(never)]
    fn answer_words(self, words: &mut impl Iterator<Item = u64>, lines: &mut Vec<u8>) -> bool {
        let mut buffer = [0; BUFFER_BYTES];
        let mut writer = LineWriter::new(&mut buffer);
        while writer.room() >= WORD_ROOM
            && let Some(word) = words.next()
        {
            if word >= LEAST_BATCHED {
                lines.extend_from_slice(writer.written());
                self.answer_batch(iter::once(word).chain(words), lines);
                return true;
            }
            writer.line(self.style, word, factor_u64(word), None);
        }
        lines.extend_from_slice(writer.written());
        writer.room() < WORD_ROOM
    }

    #[inline(never)]
    fn answer_batch(self, words: impl Iterator<Item = u64>, lines: &mut Vec<u8>) {
        let mut buffer = [0; WORD_ROOM];
        factor_u64_batch(&Vec::from_iter(words.take(BATCH)), |word, primes| {
            let mut writer = LineWriter::new(&mut buffer);
            writer.line(self.style, word, primes.iter().copied(), None);
            lines.extend_from_slice(writer.written());
        });
    }

    fn answer_token(self, token: &str, notation: Notation, is_next: IsNext, answer: &mut Answer) {
        let clock = Clock::start(self.time).suggesting_state();
        let watch = |progress| clock.report_if(is_next(), progress);
        match tokens::natural(token, notation, watch) {
            Ok(number) => self.conclude(factor(&number, watch), clock, is_next, answer),
            Err(remark) => answer.remark(remark),
        }
    }

    /// Adds the line of a number whose factoring has ended, after a proof if one is wanted.
    pub(super) fn conclude(
        self,
        mut found: Factorization,
        clock: Clock,
        is_next: IsNext,
        answer: &mut Answer,
    ) {
        if self.details.about {
            let clock = clock.for_proof(self.time, &found);
            found.prove(|progress| clock.report_if(is_next(), progress));
        }
        match self.details.line(self.style, self.is_terminal, &found) {
            Ok(line) => answer.lines.extend(line),
            Err(cause) => {
                let number = found.number().to_string();
                let cause = format!("{}: {cause}", Quoted(&number));
                answer.remark(Remark::refusal(&number, cause));
            }
        }
        if let Some(primality) = found.unfactored_primality() {
            answer.remark(Remark::unfinished("", primality));
        }
    }
}

/// The plain numbers below 2^64 that open a text. It keeps the rest.
struct LeadingWords<'a>(&'a [u8]);

impl Iterator for LeadingWords<'_> {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        loop {
            if let Some((word, length)) = leading_word(self.0) {
                self.0 = self.0.get(length + 1..).unwrap_or_default();
                return Some(word);
            }
            let (_, rest) = self
                .0
                .split_first()
                .filter(|(byte, _)| tokens::is_space(**byte))?;
            self.0 = rest;
        }
    }
}
