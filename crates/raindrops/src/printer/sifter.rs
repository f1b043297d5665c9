//! The general path, for any rules.
//!
//! As in the sieve of Eratosthenes, each rule steps through its own multiples in a segment, so that
//! nothing is divided and a rule with a large divisor costs next to nothing.

use super::BLOCK_BYTES;
use super::chords::Chords;
use super::pen::{Pen, SNIPPET_BYTES, Snippet, TAIL_DIGITS};
use super::spelling::{AFTER_SOUND, BEFORE_NUMBER, BEFORE_SOUND, Spelling};
use crate::{Number, digits};

const SEGMENT: usize = 10usize.pow(TAIL_DIGITS as u32);

/// Writes one leg.
pub(super) struct Sifter<'a> {
    spelling: &'a Spelling,
    chords: Chords,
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
    pub(super) fn new(spelling: &'a Spelling, first: &Number, count: u64) -> Self {
        Self {
            spelling,
            chords: Chords::new(spelling, count),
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
    pub(super) fn append(&mut self, count: u64, out: &mut Vec<u8>, mark: impl FnMut(usize)) -> u64 {
        let tail =
            digits::low_value(&self.text[usize::from(self.negative)..], TAIL_DIGITS) as usize;
        let left_in_segment = if self.negative {
            tail + 1
        } else {
            SEGMENT - tail
        };
        let lines = count.min(left_in_segment.min(self.max_lines) as u64);
        let sound_bytes = self.sift(lines);

        let start = out.len();
        let room = sound_bytes + lines as usize * self.spelling.silent_line_bytes(self.text.len());
        out.resize(start + room + SNIPPET_BYTES, 0);
        let end = self.write_lines(
            tail,
            Pen {
                buffer: out,
                length: start,
            },
            mark,
        );
        out.truncate(end);

        let step = if self.negative { -1 } else { 1 };
        digits::add(
            &mut self.text[usize::from(self.negative)..],
            step * lines.cast_signed(),
        );
        lines
    }

    /// Fills the masks of the next lines, and returns how many bytes their sounds have.
    fn sift(&mut self, lines: u64) -> usize {
        self.masks.clear();
        self.masks.resize(lines as usize, 0);
        let (masks, mut sound_bytes) = (&mut self.masks[..], 0);
        for (rule, ahead) in self.ahead.iter_mut().enumerate() {
            let (divisor, sound) = (self.spelling.divisors[rule], &self.spelling.sounds[rule]);
            let mut line = *ahead;
            // A step past 2^64 wraps, and the subtraction below wraps back.
            for _ in 0..lines.saturating_sub(line).div_ceil(divisor) {
                masks[line as usize] |= 1 << rule;
                sound_bytes += sound.len();
                line = line.wrapping_add(divisor);
            }
            *ahead = line.wrapping_sub(lines);
        }
        sound_bytes
    }

    /// Writes a line for each mask, and returns where they end.
    #[inline(never)]
    fn write_lines(&mut self, mut tail: usize, mut pen: Pen, mut mark: impl FnMut(usize)) -> usize {
        let tail_digits = TAIL_DIGITS.min(self.text.len() - usize::from(self.negative));
        let head = Snippet::new(&self.text[..self.text.len() - tail_digits]);
        let (is_json, step) = (self.spelling.is_json, if self.negative { -1 } else { 1 });
        for &mask in &self.masks {
            if is_json {
                pen.text(BEFORE_NUMBER);
                mark(pen.number(&head, tail, tail_digits));
                pen.text(BEFORE_SOUND);
            }
            if mask != 0 {
                self.chords.write(mask, &mut pen);
            } else {
                mark(pen.number(&head, tail, tail_digits));
                if is_json {
                    pen.text(AFTER_SOUND);
                } else {
                    pen.text(b"\n");
                }
            }
            tail = tail.wrapping_add_signed(step);
        }
        pen.length
    }
}
