//! How hard each curve tries, and the tables that all curves of one level share.

use std::mem;
use std::sync::OnceLock;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use crate::primes::primes_in;
use crate::progress::{Budget, Stopped};

/// A curve finds a prime if its order there is made of primes up to `b1`, and one more up to
/// `b2`.
pub(super) struct Level {
    /// How many curves to try before moving up.
    curves: u64,
    pub(super) b1: u64,
    b2: u64,
    /// The length of a giant step: twice an odd number, and at most twice B1.
    stride: u64,
    plan: OnceLock<Plan>,
}

/// Each level has about the number of curves that it takes to find a factor of the size beside it.
static LEVELS: [Level; 14] = [
    Level::new(1, 45, 1_200, 90),                     // 6 digits
    Level::new(2, 85, 2_800, 150),                    // 8
    Level::new(3, 130, 5_500, 210),                   // 9
    Level::new(8, 180, 8_500, 210),                   // 10
    Level::new(10, 400, 24_000, 330),                 // 12
    Level::new(16, 900, 60_000, 630),                 // 14
    Level::new(24, 2_000, 160_000, 1_050),            // 16
    Level::new(40, 5_000, 400_000, 2_310),            // 18
    Level::new(70, 11_000, 1_000_000, 2_310),         // 20
    Level::new(110, 25_000, 2_500_000, 2_310),        // 22
    Level::new(250, 50_000, 5_000_000, 2_310),        // 25
    Level::new(700, 250_000, 25_000_000, 2_310),      // 30
    Level::new(1_800, 1_000_000, 100_000_000, 2_310), // 35
    Level::new(5_000, 3_000_000, 300_000_000, 2_310), // 40
];

impl Level {
    const fn new(curves: u64, b1: u64, b2: u64, stride: u64) -> Self {
        Self {
            curves,
            b1,
            b2,
            stride,
            plan: OnceLock::new(),
        }
    }

    /// The level for the curve that follows so many `failures`. The last goes on for ever.
    pub(super) fn after(failures: u64) -> &'static Self {
        let mut curves = 0;
        let level = LEVELS.iter().find(|level| {
            curves += level.curves;
            failures < curves
        });
        level.unwrap_or(&LEVELS[LEVELS.len() - 1])
    }

    pub(super) fn plan(&self, budget: &mut Budget) -> Result<&Plan, Stopped> {
        if let Some(plan) = self.plan.get() {
            return Ok(plan);
        }
        let babies = Vec::from_iter((1..self.stride / 2).filter(|baby| baby.gcd(self.stride) == 1));
        let plan = Plan {
            scalars: self.scalars(budget)?,
            stride: self.stride,
            pairs: self.pairs(&babies, budget)?,
            babies,
        };
        Ok(self.plan.get_or_init(|| plan))
    }

    fn scalars(&self, budget: &mut Budget) -> Result<Vec<UBig>, Stopped> {
        const BITS: usize = 4096;
        let mut scalars = Vec::new();
        let mut scalar = UBig::ONE;
        for prime in primes_in(0..self.b1 + 1) {
            if scalar.bit_len() > BITS {
                budget.report()?;
                scalars.push(mem::replace(&mut scalar, UBig::ONE));
            }
            scalar *= prime.pow(self.b1.ilog(prime));
        }
        scalars.push(scalar);
        Ok(scalars)
    }

    fn pairs(&self, babies: &[u64], budget: &mut Budget) -> Result<Vec<Vec<u8>>, Stopped> {
        let mut pairs = Vec::new();
        let mut primes = primes_in(self.b1 + 1..self.b2).peekable();
        let mut giant = 0;
        while primes.peek().is_some() {
            budget.tick()?;
            giant += self.stride;
            let mut wanted = vec![false; self.stride as usize / 2];
            while let Some(prime) = primes.next_if(|&prime| prime < giant + self.stride / 2) {
                wanted[prime.abs_diff(giant) as usize] = true;
            }
            let indexed = (0..=u8::MAX).zip(babies);
            pairs.push(
                indexed
                    .filter(|&(_, &baby)| wanted[baby as usize])
                    .map(|(i, _)| i)
                    .collect(),
            );
            if pairs.len() % 64 == 0 {
                budget.report()?;
            }
        }
        Ok(pairs)
    }
}

pub(super) struct Plan {
    /// Together, the product of the greatest power of each prime up to B1.
    pub(super) scalars: Vec<UBig>,
    pub(super) stride: u64,
    /// The numbers below half the stride that share no factor with it.
    pub(super) babies: Vec<u64>,
    /// For each giant (1, 2, 3… strides), the indices of the babies for which giant ± baby holds a
    /// prime between B1 and B2.
    pub(super) pairs: Vec<Vec<u8>>,
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_pairs_cover_every_prime_between_b1_and_b2() {
        for level in &LEVELS[..9] {
            let plan = Budget::unwatched(|budget| level.plan(budget));
            let mut covered = HashSet::new();
            for (strides, indices) in (1..).zip(&plan.pairs) {
                for baby in indices.iter().map(|&index| plan.babies[usize::from(index)]) {
                    covered.extend([strides * plan.stride - baby, strides * plan.stride + baby]);
                }
            }
            assert!(primes_in(level.b1 + 1..level.b2).all(|prime| covered.contains(&prime)));
        }
    }
}
