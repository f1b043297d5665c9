//! The general path, for any rules: a segmented sieve.
//!
//! As in the sieve of Eratosthenes, each rule steps through its own multiples in a segment, so that
//! nothing is divided and a rule with a large divisor costs next to nothing. There are three passes,
//! none with a branch on whether a line sounds, which the processor could not predict:
//!
//! 1. Each rule adds the length of its sound to its lines.
//! 2. Every line is written as if it were silent, but ended where its length says.
//! 3. Each rule writes its sound over its lines.

use std::hint::select_unpredictable;

use super::multiples::{for_multiples, write_sound};
use super::presieve::Presieve;
use super::spelling::{AFTER_SOUND, BEFORE_NUMBER, BEFORE_SOUND, BLOCK_BYTES, Spelling};
use crate::digits;
use crate::number::Number;

/// How many digits follow the head, at most.
pub(super) const TAIL_DIGITS: usize = 3;
const SEGMENT: usize = 10usize.pow(TAIL_DIGITS as u32);
/// How far past a line's end its fixed-size copies may write. The next line overwrites that.
const SLACK: usize = 64;

/// The digits of each tail with the first in the lowest byte, from 000 up and then from 999 down.
static TAILS: [u32; 2 * SEGMENT] = {
    let mut tails = [0; 2 * SEGMENT];
    let mut tail = 0;
    while tail < SEGMENT {
        let digits = tail / 100 + ((tail / 10 % 10) << 8) + ((tail % 10) << 16);
        tails[tail] = 0x30_30_30 + digits as u32;
        tails[2 * SEGMENT - 1 - tail] = tails[tail];
        tail += 1;
    }
    tails
};

/// Writes one span.
pub(super) struct Sieve<'a> {
    spelling: &'a Spelling,
    /// The next number, with its sign.
    text: Vec<u8>,
    negative: bool,
    /// For each rule, how far ahead its next multiple is.
    ahead: Vec<u64>,
    presieve: Presieve,
    /// For each line in hand, the length of its sounds, and then where the next of them goes.
    cursors: Vec<u32>,
    /// A silent line with zero bytes for its tails, then slack.
    blank: Vec<u8>,
    /// Long lines are taken fewer at a time.
    max_lines: usize,
}

impl<'a> Sieve<'a> {
    /// Sets up no more than writing `count` lines in a row is worth.
    pub(super) fn new(spelling: &'a Spelling, first: &Number, count: u64) -> Self {
        let steps_to_multiple = |divisor| first.steps_to_multiple(divisor);
        Self {
            spelling,
            text: first.to_string().into_bytes(),
            negative: first.is_negative(),
            ahead: spelling.divisors().map(steps_to_multiple).collect(),
            presieve: Presieve::new(spelling, first, count),
            cursors: Vec::new(),
            blank: Vec::new(),
            max_lines: BLOCK_BYTES.div_ceil(spelling.line_bytes(first)),
        }
    }

    /// Appends up to `count` lines of one segment, and returns how many.
    ///
    /// Wherever a number's digits are written, `mark` hears where they end.
    pub(super) fn append(
        &mut self,
        count: u64,
        out: &mut Vec<u8>,
        mut mark: impl FnMut(usize),
    ) -> u64 {
        let sign = usize::from(self.negative);
        let tail = digits::low_value(&self.text[sign..], TAIL_DIGITS) as usize;
        let tails = match self.negative {
            false => &TAILS[tail..SEGMENT],
            true => &TAILS[2 * SEGMENT - 1 - tail..],
        };
        let lines = count.min(tails.len().min(self.max_lines) as u64) as usize;
        let sound_bytes = self.measure(lines);

        let start = out.len();
        let silent_bytes = self.spelling.silent_line_bytes(self.text.len());
        out.resize(start + sound_bytes + lines * silent_bytes + SLACK, 0);
        let (room, mark) = (&mut out[start..], |end| mark(start + end));
        let length = match (self.spelling.is_json, silent_bytes) {
            (false, ..=16) => self.lay_out::<false, 16>(tails, room, mark),
            (false, _) => self.lay_out::<false, 32>(tails, room, mark),
            (true, _) => self.lay_out::<true, SLACK>(tails, room, mark),
        };
        self.write_sounds(room);
        out.truncate(start + length);
        self.advance(lines as u64);
        lines as u64
    }

    /// Moves past this many lines without writing them.
    pub(super) fn skip(&mut self, lines: u64) {
        for (divisor, ahead) in self.spelling.divisors().zip(&mut self.ahead) {
            *ahead = match ahead.checked_sub(lines) {
                Some(rest) => rest,
                None => (divisor - (lines - *ahead) % divisor) % divisor,
            };
        }
        self.advance(lines);
    }

    /// How many lines come before the next on which a rule with a larger divisor sounds.
    pub(super) fn lines_before_rule_above(&self, max_divisor: u64) -> u64 {
        let rules = self.spelling.divisors().zip(&self.ahead);
        let larger = rules.filter(|&(divisor, _)| divisor > max_divisor);
        larger.map(|(_, &ahead)| ahead).min().unwrap_or(u64::MAX)
    }

    fn advance(&mut self, lines: u64) {
        self.presieve.advance(lines);
        let step = if self.negative { -1 } else { 1 };
        let magnitude = &mut self.text[usize::from(self.negative)..];
        digits::add(magnitude, step * lines.cast_signed());
    }

    /// The first pass. It returns how many bytes the sounds have in all.
    fn measure(&mut self, lines: usize) -> usize {
        self.presieve.fill(&mut self.cursors, lines);
        for (rule, &(divisor, ref sound)) in self.spelling.rules.iter().enumerate() {
            if !self.presieve.has(rule) {
                let (ahead, bytes) = (self.ahead[rule], sound.len() as u32);
                for_multiples(&mut self.cursors, ahead, divisor, |sum| *sum += bytes);
            }
        }
        self.cursors.iter().sum::<u32>() as usize
    }

    /// The second pass, which returns where the lines end. A line of up to `COPY` bytes is written
    /// with one copy of that size.
    #[inline(never)]
    fn lay_out<const IS_JSON: bool, const COPY: usize>(
        &mut self,
        tails: &[u32],
        out: &mut [u8],
        mut mark: impl FnMut(usize),
    ) -> usize {
        let width = self.text.len();
        let tail_digits = TAIL_DIGITS.min(width - usize::from(self.negative));
        let (head, no_tail) = (&self.text[..width - tail_digits], &[0; 3][..tail_digits]);
        let ending = if IS_JSON { AFTER_SOUND } else { b"\n" };
        self.blank.clear();
        if IS_JSON {
            extend(
                &mut self.blank,
                [BEFORE_NUMBER, head, no_tail, BEFORE_SOUND],
            );
        }
        let before_sound = self.blank.len();
        extend(&mut self.blank, [head, no_tail, ending, &[0; SLACK]]);

        let blank = &self.blank[..(before_sound + width + 4).max(COPY)];
        let start: [u8; COPY] = *blank.first_chunk().expect("it is no shorter");
        // A tail is stored as four bytes, so it brings along those that follow it.
        let tail_slot = |at: usize| {
            let around = blank[at..].first_chunk().expect("slack follows");
            (at, u32::from_le_bytes(*around))
        };
        let in_sound = tail_slot(before_sound + head.len());
        let in_number = tail_slot(if IS_JSON {
            BEFORE_NUMBER.len() + head.len()
        } else {
            0
        });
        let shift = 8 * (TAIL_DIGITS - tail_digits);

        let mut end = 0;
        for (cursor, tail) in self.cursors.iter_mut().zip(tails) {
            let line = &mut out[end..end + blank.len()];
            if blank.len() == COPY {
                line[..COPY].copy_from_slice(&start);
            } else {
                line.copy_from_slice(blank);
            }
            let mut write_tail = |(at, around): (usize, u32)| {
                line[at..at + 4].copy_from_slice(&(tail >> shift | around).to_le_bytes());
            };
            write_tail(in_sound);
            if IS_JSON {
                write_tail(in_number);
                mark(end + BEFORE_NUMBER.len() + width);
            }
            let (sound, sound_bytes) = (end + before_sound, *cursor as usize);
            *cursor = sound as u32;
            end = sound + select_unpredictable(sound_bytes == 0, width, sound_bytes);
            if sound_bytes == 0 {
                mark(end);
            }
            out[end..end + ending.len()].copy_from_slice(ending);
            end += ending.len();
        }
        end
    }

    /// The third pass. It also moves each rule on to the lines that follow.
    #[inline(never)]
    fn write_sounds(&mut self, out: &mut [u8]) {
        for (&(divisor, ref sound), ahead) in self.spelling.rules.iter().zip(&mut self.ahead) {
            *ahead = write_sound(&mut self.cursors, *ahead, divisor, sound.as_bytes(), out);
        }
    }
}

fn extend(text: &mut Vec<u8>, parts: [&[u8]; 4]) {
    parts.iter().for_each(|part| text.extend_from_slice(part));
}
