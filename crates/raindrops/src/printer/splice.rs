//! Rules with large divisors, spliced into a template that leaves them out.
//!
//! One large divisor makes the period too long for a template, yet changes very few lines. The
//! [`Sieve`] writes just those, and the lines between them are copied.

use std::io::{self, Write};
use std::iter;

use super::sieve::Sieve;
use super::spelling::Spelling;
use crate::number::Number;

/// What splicing a line costs, in lines of the sieve: this many, and this many more for each rule.
const LINE_COST: f64 = 50.0;
const RULE_COST: f64 = 6.0;

/// Whether splicing in the rules above `max_divisor` is quicker than sieving every line.
pub(super) fn is_cheap(spelling: &Spelling, max_divisor: u64) -> bool {
    let rare = spelling.divisors().filter(|&divisor| divisor > max_divisor);
    let share_of_lines: f64 = rare.map(|divisor| 1.0 / divisor as f64).sum();
    share_of_lines * (LINE_COST + RULE_COST * spelling.rules.len() as f64) < 1.0
}

/// Writes the consecutive blocks of one template.
pub(super) struct Splicer<'a> {
    /// Has all the rules, and keeps pace with the blocks.
    sieve: Sieve<'a>,
    max_divisor: u64,
    lines: u64,
    /// Where each line starts in a block, and the last ends. It is filled when first needed.
    starts: Vec<usize>,
    spliced: Vec<u8>,
}

impl<'a> Splicer<'a> {
    /// For blocks of this many `lines`, which have only the rules up to `max_divisor`.
    pub(super) fn new(
        spelling: &'a Spelling,
        first: &Number,
        max_divisor: u64,
        lines: u64,
    ) -> Self {
        Self {
            sieve: Sieve::new(spelling, first, 1),
            max_divisor,
            lines,
            starts: Vec::new(),
            spliced: Vec::new(),
        }
    }

    pub(super) fn write(&mut self, block: &[u8], out: &mut dyn Write) -> io::Result<()> {
        if self.sieve.lines_before_rule_above(self.max_divisor) >= self.lines {
            self.sieve.skip(self.lines);
            return out.write_all(block);
        }
        if self.starts.is_empty() {
            let ends = (1..=block.len()).filter(|&end| block[end - 1] == b'\n');
            self.starts.extend(iter::once(0).chain(ends));
        }
        self.spliced.clear();
        let mut line = 0;
        while line < self.lines {
            let unchanged = self.sieve.lines_before_rule_above(self.max_divisor);
            let end = line + unchanged.min(self.lines - line);
            let bytes = self.starts[line as usize]..self.starts[end as usize];
            self.spliced.extend_from_slice(&block[bytes]);
            self.sieve.skip(end - line);
            line = end;
            if line < self.lines {
                line += self.sieve.append(1, &mut self.spliced, |_| {});
            }
        }
        out.write_all(&self.spliced)
    }
}
