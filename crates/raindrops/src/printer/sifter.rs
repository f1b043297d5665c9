//! The general path, for any rules.
//!
//! As in the sieve of Eratosthenes, each rule steps through its own multiples in a segment, so that
//! nothing is divided and a rule with a large divisor costs next to nothing.

use super::BLOCK_BYTES;
use super::spelling::{AFTER_SOUND, BEFORE_NUMBER, BEFORE_SOUND, Spelling};
use crate::{Number, digits};

/// How many digits follow the head, at most.
pub(super) const TAIL_DIGITS: usize = 3;
const SEGMENT: usize = 1000;

/// The digits of each tail, with the first in the lowest byte.
static TAILS: [u32; SEGMENT] = {
    let mut tails = [0; SEGMENT];
    let mut tail = 0;
    while tail < SEGMENT as u32 {
        tails[tail as usize] =
            0x30_30_30 + tail / 100 + ((tail / 10 % 10) << 8) + ((tail % 10) << 16);
        tail += 1;
    }
    tails
};

/// Writes one leg.
pub(super) struct Sifter<'a> {
    spelling: &'a Spelling,
    sounds: Vec<Snippet<'a>>,
    /// The next number, with its sign.
    text: Vec<u8>,
    negative: bool,
    /// For each rule, how far ahead its next multiple is.
    ahead: Vec<u64>,
    /// For each line in hand, a bit for each rule that sounds.
    masks: Vec<u64>,
    /// Long lines are taken fewer at a time.
    max_lines: usize,
}

impl<'a> Sifter<'a> {
    pub(super) fn new(spelling: &'a Spelling, first: &Number) -> Self {
        Self {
            spelling,
            sounds: spelling
                .sounds
                .iter()
                .map(|sound| Snippet::new(sound.as_bytes()))
                .collect(),
            text: first.to_string().into_bytes(),
            negative: first.is_negative(),
            ahead: spelling
                .divisors
                .iter()
                .map(|&divisor| first.steps_to_multiple(divisor))
                .collect(),
            masks: Vec::new(),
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
        let tail_digits = TAIL_DIGITS.min(self.text.len() - sign);
        let first_tail = digits::low_value(&self.text, tail_digits) as usize;
        let left_in_segment = if self.negative {
            first_tail + 1
        } else {
            SEGMENT - first_tail
        };
        let lines = count.min(left_in_segment.min(self.max_lines) as u64);
        self.sift(lines);

        let head = Snippet::new(&self.text[..self.text.len() - tail_digits]);
        let step = if self.negative { -1 } else { 1 };
        let mut append_number = |line: usize, out: &mut Vec<u8>| {
            let tail = TAILS[first_tail.wrapping_add_signed(step * line as isize)];
            head.append_to(out);
            append_cut(
                out,
                &(tail >> (8 * (TAIL_DIGITS - tail_digits))).to_le_bytes(),
                tail_digits,
            );
            mark(out.len());
        };
        for (line, &mask) in self.masks.iter().enumerate() {
            if self.spelling.is_json {
                out.extend_from_slice(BEFORE_NUMBER);
                append_number(line, out);
                out.extend_from_slice(BEFORE_SOUND);
            }
            match mask {
                0 => append_number(line, out),
                _ => self.append_sounds(mask, out),
            }
            match self.spelling.is_json {
                true => out.extend_from_slice(AFTER_SOUND),
                false => out.push(b'\n'),
            }
        }
        digits::add(&mut self.text[sign..], step as i64 * lines.cast_signed());
        lines
    }

    fn sift(&mut self, lines: u64) {
        self.masks.clear();
        self.masks.resize(lines as usize, 0);
        for (rule, (ahead, &divisor)) in self
            .ahead
            .iter_mut()
            .zip(&self.spelling.divisors)
            .enumerate()
        {
            // Beside a divisor near 2^64, the next multiple can be further off than that.
            let mut line = u128::from(*ahead);
            while line < u128::from(lines) {
                self.masks[line as usize] |= 1 << rule;
                line += u128::from(divisor);
            }
            *ahead = (line - u128::from(lines)) as u64;
        }
    }

    #[inline]
    fn append_sounds(&self, mut mask: u64, out: &mut Vec<u8>) {
        while mask != 0 {
            self.sounds[mask.trailing_zeros() as usize].append_to(out);
            mask &= mask - 1;
        }
    }
}

/// A text that is appended often. If it is short, that takes one move of a fixed size.
struct Snippet<'a> {
    text: &'a [u8],
    padded: [u8; 32],
}

impl<'a> Snippet<'a> {
    fn new(text: &'a [u8]) -> Self {
        let mut padded = [0; 32];
        if let Some(start) = padded.get_mut(..text.len()) {
            start.copy_from_slice(text);
        }
        Self { text, padded }
    }

    #[inline(always)]
    fn append_to(&self, out: &mut Vec<u8>) {
        if self.text.len() <= self.padded.len() {
            append_cut(out, &self.padded, self.text.len());
        } else {
            out.extend_from_slice(self.text);
        }
    }
}

/// Appends the first `length` of `bytes`, by appending them all and taking back the rest.
#[inline(always)]
fn append_cut<const N: usize>(out: &mut Vec<u8>, bytes: &[u8; N], length: usize) {
    let end = out.len() + length;
    out.extend_from_slice(bytes);
    out.truncate(end);
}
