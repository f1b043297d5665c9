//! Ranges, a line a number.
//!
//! A range is cut into *spans*, in which every number has the same sign and width. A span is cut
//! into *segments*, in which numbers share their *head*: all but the last few digits.
//!
//! [`sieve`] writes any span, a segment at a time. If the rules repeat soon enough, [`template`]
//! has it write one period, and from then on rewrites only the heads. Rules that seldom sound may
//! be left out of the template, for [`splice`] to put in.

mod multiples;
mod offsets;
mod presieve;
mod sieve;
pub(crate) mod spelling;
mod splice;
mod template;

use std::io::{self, Write};

use self::sieve::Sieve;
use self::spelling::{BLOCK_BYTES, Format, Spelling};
use self::template::Shape;
use crate::number::Number;
use crate::range::Range;
use crate::rules::Rules;

/// Writes ranges under one set of rules, in a few megabytes at most beyond the numbers themselves.
#[derive(Clone, Debug)]
pub struct Printer {
    spelling: Spelling,
}

impl Printer {
    /// A printer for these rules.
    pub fn new(rules: &Rules, format: Format) -> Self {
        Self {
            spelling: Spelling::new(rules, format),
        }
    }

    /// Writes a line for each number. An endless range goes on until `out` fails.
    ///
    /// A long range comes in large blocks, so `out` needs no buffer.
    pub fn write(&self, range: &Range, mut out: impl Write) -> io::Result<()> {
        if range.last() == Some(range.first()) {
            return self.spelling.write_line(range.first(), out);
        }
        let mut first = range.first().clone();
        while range.last().is_none_or(|last| first <= *last) {
            let widest = first.last_of_its_width();
            let count = first.count_to(range.last().map_or(&widest, |last| last.min(&widest)));
            self.write_span(&first, count, &mut out)?;
            first = first.plus(count);
        }
        Ok(())
    }

    fn write_span(&self, first: &Number, count: u64, out: &mut dyn Write) -> io::Result<()> {
        let Some(shape) = Shape::for_span(&self.spelling, first, count) else {
            return self.write_sieved(first, count, out);
        };
        let lead = shape.lines_before_a_segment(first);
        let blocks = (count - lead) / shape.lines();
        let done = lead + blocks * shape.lines();
        self.write_sieved(first, lead, out)?;
        shape.write(&self.spelling, &first.plus(lead), blocks, out)?;
        self.write_sieved(&first.plus(done), count - done, out)
    }

    fn write_sieved(&self, first: &Number, mut count: u64, out: &mut dyn Write) -> io::Result<()> {
        let mut sieve = Sieve::new(&self.spelling, first, count);
        let mut block = Vec::new();
        while count > 0 {
            block.clear();
            while count > 0 && block.len() < BLOCK_BYTES {
                count -= sieve.append(count, &mut block, |_| {});
            }
            out.write_all(&block)?;
        }
        Ok(())
    }
}
