//! The sieve's first pass for the smallest divisors, done once for their period and then copied.
//!
//! They have most of the multiples: of the divisors 2 to 65, those of 5,040 have seven in ten.

use super::multiples::for_multiples;
use super::spelling::{Spelling, lcm};
use crate::number::Number;

/// A longer pattern would crowd the first-level cache.
const MAX_PERIOD: u64 = 5_040;

pub(super) struct Presieve {
    /// A bit for each rule whose divisor divides the period.
    rules: u64,
    /// The bytes of their sounds on each line, from a multiple of the period.
    pattern: Vec<u32>,
    /// Where the next line is in the pattern.
    phase: usize,
}

impl Presieve {
    /// For about `count` lines from `first`. The fewer they are, the fewer rules it takes.
    pub(super) fn new(spelling: &Spelling, first: &Number, count: u64) -> Self {
        let max_period = MAX_PERIOD.min(count / 8);
        let mut divisors = Vec::from_iter(spelling.divisors());
        divisors.sort_unstable();
        let longer = |period, divisor| lcm(period, divisor).filter(|&lcm| lcm <= max_period);
        let period =
            (divisors.into_iter()).fold(1, |it, divisor| longer(it, divisor).unwrap_or(it));
        // A short period is repeated, so that each copy is long.
        let period = period * (max_period / period).max(1);

        let (mut rules, mut pattern) = (0, vec![0; period as usize]);
        for (rule, &(divisor, ref sound)) in spelling.rules.iter().enumerate() {
            if period.is_multiple_of(divisor) {
                rules |= 1 << rule;
                for_multiples(&mut pattern, 0, divisor, |sum| *sum += sound.len() as u32);
            }
        }
        Self {
            rules,
            pattern,
            phase: ((period - first.steps_to_multiple(period)) % period) as usize,
        }
    }

    /// Whether the rule in this place is in the pattern.
    pub(super) fn has(&self, rule: usize) -> bool {
        self.rules >> rule & 1 == 1
    }

    /// Makes `sums` the bytes of those rules' sounds on each of the next `lines`.
    pub(super) fn fill(&self, sums: &mut Vec<u32>, lines: usize) {
        sums.clear();
        let mut rest = &self.pattern[self.phase..];
        while sums.len() < lines {
            sums.extend_from_slice(&rest[..rest.len().min(lines - sums.len())]);
            rest = &self.pattern;
        }
    }

    pub(super) fn advance(&mut self, lines: u64) {
        self.phase = (self.phase + lines as usize) % self.pattern.len();
    }
}
