//! The relations of one family: sieve each block, then divide only where the total is high.

use fearless_simd::Simd;

use super::base::{FactorBase, GROUP};
use super::block::{Block, CANDIDATE, STRETCH};
use super::long::LongPrimes;
use super::parameters::BLOCK;
use super::polynomial::Polynomial;
use super::relation::{Relation, TrialDivision};
use crate::progress::{Budget, Stopped};
use crate::simd::vectorized;

/// What is allowed for rounding and for powers of primes, in bits.
const TOLERANCE: f64 = 1.0;

/// Adds to `found` the relations of the family whose A has the primes at these indices.
pub(super) fn run(
    simd: impl Simd,
    base: &FactorBase,
    family: &[usize],
    found: &mut Vec<Relation<u64>>,
    budget: &mut Budget,
) -> Result<(), Stopped> {
    let mut polynomial = vectorized!(simd, Polynomial::first(base, family, budget))?;
    let thresholds = Thresholds::new(base, family, polynomial.size());
    let mut block = Block::new(base, family, &thresholds.logarithms);
    let mut long = LongPrimes::new(base, &thresholds.logarithms);
    let division = TrialDivision::new(base, family, polynomial.size());
    let (mut offsets, mut hits) = (Vec::new(), Vec::new());
    loop {
        vectorized!(simd, long.sieve(simd, &polynomial.roots));
        vectorized!(simd, block.start(&polynomial.roots));
        for (number, starts) in thresholds.starts.chunks(BLOCK / STRETCH).enumerate() {
            if number > 0 {
                vectorized!(simd, block.advance());
            }
            vectorized!(simd, block.sieve(simd, starts, long.totals(number)));
            vectorized!(simd, block.candidates(simd, &mut offsets));
            vectorized!(
                simd,
                thresholds.retain(&block, &polynomial, number, &mut offsets)
            );
            for &offset in &offsets {
                hits.clear();
                vectorized!(simd, block.find(simd, offset, &mut hits));
                let position = number * BLOCK + usize::from(offset);
                vectorized!(simd, long.find(simd, position, &mut hits));
                found.extend(division.divide(&polynomial, position, &hits));
            }
        }
        budget.checkpoint()?;
        if !vectorized!(simd, polynomial.advance()) {
            return Ok(());
        }
    }
}

/// A position is tested twice. Its total must come within the slack of what a relation needs, and
/// then the unsieved primes that really divide it must make up the rest.
struct Thresholds {
    /// What each sieved prime adds to a total. All are scaled so that a total fits a byte.
    logarithms: Vec<u8>,
    /// The starting total of each stretch, which follows the size of Q.
    starts: Vec<u8>,
    /// What each unsieved prime counts for, with its likely powers, and what 2 does.
    weights: Vec<[u16; GROUP]>,
    two: u16,
    slack: u16,
}

impl Thresholds {
    fn new(base: &FactorBase, family: &[usize], size: impl Fn(usize) -> f64) -> Self {
        let parameters = base.parameters;
        let allowance = (base.cofactor_bound() as f64).log2() + parameters.slack;
        let greatest = size(0).max(size(parameters.half_interval())).log2();
        let scale = 120.0 / (greatest - allowance).max(allowance);
        let starts = (0..parameters.blocks * BLOCK)
            .step_by(STRETCH)
            .map(|first| {
                let mean = size(first).midpoint(size(first + STRETCH));
                CANDIDATE - ((mean.log2() - allowance) * scale).max(1.0) as u8
            });
        let mut weights = vec![[0; GROUP]; parameters.unsieved.div_ceil(GROUP)];
        for index in (0..parameters.unsieved).filter(|index| !family.contains(index)) {
            let prime = f64::from(base.primes[index]);
            let power = if base.roots[index] == 0 {
                1.0
            } else {
                prime / (prime - 1.0)
            };
            weights.as_flattened_mut()[index] = (power * prime.log2() * scale).round() as u16;
        }
        let mut logarithms = Vec::with_capacity(base.primes.len());
        for logarithm in 0..=u8::MAX {
            let limit = ((f64::from(logarithm) + 0.5) / scale).exp2() as u32;
            logarithms.resize(
                base.primes.partition_point(|&prime| prime <= limit),
                logarithm,
            );
            if logarithms.len() == base.primes.len() {
                break;
            }
        }
        Self {
            logarithms,
            starts: starts.collect(),
            weights,
            two: scale.round() as u16,
            slack: ((parameters.slack - TOLERANCE) * scale) as u16,
        }
    }

    /// Keeps the candidates of the block with this number that pass the second test.
    #[inline(always)]
    fn retain(
        &self,
        block: &Block,
        polynomial: &Polynomial,
        number: usize,
        offsets: &mut Vec<u16>,
    ) {
        let mut count = 0;
        for index in 0..offsets.len() {
            let offset = offsets[index];
            let twos = polynomial
                .low_value(number * BLOCK + usize::from(offset))
                .trailing_zeros();
            let total =
                block.excess(offset) + block.weigh(offset, &self.weights) + twos as u16 * self.two;
            offsets[count] = offset;
            count += usize::from(total >= self.slack);
        }
        offsets.truncate(count);
    }
}
