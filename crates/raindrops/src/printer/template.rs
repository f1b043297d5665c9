//! The fast path, for rules that soon repeat.
//!
//! Take a block of lines whose count is a multiple of both the rules' period and a segment. The next
//! block has the same sounds and the same tails, in the same places. Only the heads differ, and
//! nearly always in just their last few digits: one store for each number that says its digits.

use std::io::{self, Write};

use super::offsets::{self, Offsets};
use super::sieve::{Sieve, TAIL_DIGITS};
use super::spelling::{BLOCK_BYTES, Spelling, lcm};
use super::splice::{self, Splicer};
use crate::digits;
use crate::number::Number;

/// A block this large still fits a second-level cache.
const CACHED_BYTES: u64 = 512 * 1024;
/// Beyond this, the sieve is no slower.
const MAX_BYTES: u64 = 4 * 1024 * 1024;
/// A span of fewer blocks is not worth a template.
const MIN_BLOCKS: u64 = 3;

/// Which rules a block has, and how it is cut into segments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shape {
    max_divisor: u64,
    tail_digits: usize,
    segments: u64,
}

impl Shape {
    /// The best shape for a span of `count` lines, if one would save more time than it takes to make.
    pub(super) fn for_span(spelling: &Spelling, first: &Number, count: u64) -> Option<Self> {
        let line_bytes = spelling.line_bytes(first) as u64;
        if count.saturating_mul(line_bytes) < MIN_BLOCKS * BLOCK_BYTES as u64 {
            return None;
        }
        let mut max_divisors = Vec::from_iter(spelling.divisors().chain([0]));
        max_divisors.sort_unstable();
        (max_divisors.into_iter().rev())
            .take_while(|&max_divisor| splice::is_cheap(spelling, max_divisor))
            .filter_map(|max_divisor| Self::for_rules(spelling, max_divisor, line_bytes))
            .find(|shape| count >= MIN_BLOCKS * shape.lines())
    }

    fn for_rules(spelling: &Spelling, max_divisor: u64, line_bytes: u64) -> Option<Self> {
        let divisors = spelling.divisors();
        let period = divisors.filter(|&it| it <= max_divisor).try_fold(1, lcm)?;
        // Longer tails make for fewer segments to step through, but may make a larger block.
        let shape_within = |limit: u64| {
            (2..=TAIL_DIGITS).rev().find_map(|tail_digits| {
                let segment = 10u64.pow(tail_digits as u32);
                let cycle = lcm(period, segment)?;
                let cycle_bytes = cycle
                    .checked_mul(line_bytes)
                    .filter(|&bytes| bytes <= limit)?;
                let segments = cycle / segment * (BLOCK_BYTES as u64).div_ceil(cycle_bytes);
                Some(Self {
                    max_divisor,
                    tail_digits,
                    segments,
                })
            })
        };
        shape_within(CACHED_BYTES).or_else(|| shape_within(MAX_BYTES))
    }

    fn segment(self) -> u64 {
        10u64.pow(self.tail_digits as u32)
    }

    pub(super) fn lines(self) -> u64 {
        self.segments * self.segment()
    }

    /// Segments start at a tail of zeros, or of nines among the negative numbers.
    pub(super) fn lines_before_a_segment(self, first: &Number) -> u64 {
        let to_zeros = first.steps_to_multiple(self.segment());
        (to_zeros + u64::from(first.is_negative())) % self.segment()
    }

    /// Writes this many `blocks` of one span, from a number that starts a segment.
    pub(super) fn write(
        self,
        spelling: &Spelling,
        first: &Number,
        blocks: u64,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut template = Template::new(self, &spelling.up_to(self.max_divisor), first);
        let mut splicer = Splicer::new(spelling, first, self.max_divisor, self.lines());
        splicer.write(template.lines(), out)?;
        for _ in 1..blocks {
            template.advance();
            splicer.write(template.lines(), out)?;
        }
        Ok(())
    }
}

struct Template {
    /// The lines, then the spare room that [`Offsets`] needs.
    block: Vec<u8>,
    /// For each segment, where in the block each copy of its head ends.
    head_ends: Vec<Offsets>,
    /// The head of the first segment, without its sign.
    head: Vec<u8>,
    /// From one segment's head to the next.
    step: i64,
}

impl Template {
    fn new(shape: Shape, spelling: &Spelling, first: &Number) -> Self {
        let mut sieve = Sieve::new(spelling, first, shape.lines());
        let mut block = Vec::new();
        let mut head_ends = Vec::new();
        for _ in 0..shape.segments {
            let (mut ends, mut left) = (Vec::new(), shape.segment());
            while left > 0 {
                left -= sieve.append(left, &mut block, |end| ends.push(end - shape.tail_digits));
            }
            head_ends.push(Offsets::new(&ends));
        }
        block.resize(block.len() + offsets::WINDOW_BYTES, 0);
        let head = first.digits()[..first.digits().len() - shape.tail_digits].into();
        Self {
            block,
            head_ends,
            head,
            step: if first.is_negative() { -1 } else { 1 },
        }
    }

    fn lines(&self) -> &[u8] {
        &self.block[..self.block.len() - offsets::WINDOW_BYTES]
    }

    /// Turns the block into the next.
    fn advance(&mut self) {
        let segments = self.head_ends.len() as i64;
        let mut last = self.head.clone();
        digits::add(&mut last, self.step * (2 * segments - 1));
        // What the old block's first head shares with the new block's last, all between share too.
        let shared = self
            .head
            .iter()
            .zip(&last)
            .take_while(|(old, new)| old == new)
            .count();
        digits::add(&mut self.head, self.step * segments);
        match (last.len() - shared, last.len()) {
            (..=4, 4..) => self.rewrite(4),
            (..=8, 8..) => self.rewrite(8),
            (changed, _) => self.rewrite(changed),
        }
    }

    /// Rewrites the last `width` digits of every head. Inlined, a constant width is a single store.
    #[inline(always)]
    fn rewrite(&mut self, width: usize) {
        let mut digits = self.head[self.head.len() - width..].to_vec();
        for ends in &self.head_ends {
            ends.write_before_each(&digits[..width], &mut self.block);
            digits::add(&mut digits, self.step);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::printer::spelling::Format;
    use crate::rules::Rules;

    fn shape(rules: &str, count: u64) -> Option<Shape> {
        let spelling = Spelling::new(&Rules::from_list(rules).unwrap(), Format::Plain);
        Shape::for_span(&spelling, &100_000_000.into(), count)
    }

    #[test]
    fn a_longer_period_takes_shorter_tails_until_none_fits() {
        let tail_digits = |rules| shape(rules, 900_000_000).map(|shape| shape.tail_digits);
        assert_eq!(tail_digits("3=Pling 5=Plang 7=Plong"), Some(3));
        assert_eq!(tail_digits("3=a 5=b 7=c 11=d"), Some(2));
        assert_eq!(tail_digits("3=a 5=b 7=c 11=d 13=e"), Some(2));
        assert_eq!(tail_digits("41=a 43=b 47=c"), None);
    }

    #[test]
    fn rules_that_seldom_sound_are_left_out() {
        let max_divisor = |rules| shape(rules, 900_000_000).map(|shape| shape.max_divisor);
        assert_eq!(max_divisor("3=a 1000003=b 7=c"), Some(7));
        assert_eq!(max_divisor("1000003=a"), Some(0));
    }

    #[test]
    fn a_short_span_makes_no_template() {
        assert_eq!(shape("3=Fizz 5=Buzz", 10_000), None);
    }
}
