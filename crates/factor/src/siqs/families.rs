//! The choice of each leading coefficient A, as a product of medium primes of the base.

use std::collections::HashSet;
use std::ops::Range;

use super::base::FactorBase;
use super::random::split_mix;

/// The primes of an A cannot be sieved with, and larger ones are missed less. Smaller ones are more
/// to an A, which then has more polynomials to share its set-up.
const PRIME_BITS: f64 = 12.0;
/// How many primes the random ones are drawn from.
const POOL: usize = 40;

/// Yields the primes of each A, as ascending indices into the base, never the same twice. It ends
/// when new ones have become too hard to find.
#[derive(Clone)]
pub(super) struct Families {
    /// √(kn / 2) / M, which makes the values least.
    ideal: f64,
    count: usize,
    pool: Range<usize>,
    /// All that a stored sieve needs in order to go on with new families.
    pub(super) seed: u64,
    seen: HashSet<Vec<usize>>,
}

impl Families {
    pub(super) fn new(base: &FactorBase) -> Self {
        let medium = &base.primes[..base.medium_count()];
        let bits = (base.kn_log2() - 1.0) / 2.0 - (base.parameters.half_interval() as f64).log2();
        let count = (bits / ((base.greatest() as f64).log2() - 1.0).min(PRIME_BITS)).ceil();
        let middle = medium.partition_point(|&prime| f64::from(prime).log2() < bits / count);
        Self {
            ideal: bits.exp2(),
            count: count as usize,
            pool: middle - middle.min(POOL) / 2..medium.len().min(middle + POOL / 2),
            seed: 0,
            seen: HashSet::new(),
        }
    }

    /// All but one at random, and the last to bring the product near the ideal.
    fn attempt(&mut self, base: &FactorBase) -> Option<Vec<usize>> {
        let FactorBase { primes, roots, .. } = base;
        let mut choice = Vec::from_iter((1..self.count).map(|_| {
            self.pool.start + (split_mix(&mut self.seed) % self.pool.len() as u64) as usize
        }));
        let wanted = choice
            .iter()
            .fold(self.ideal, |rest, &index| rest / f64::from(primes[index]));
        choice.push(primes.partition_point(|&prime| f64::from(prime) < wanted));
        choice.sort_unstable();
        let is_usable = |&index: &usize| index < base.medium_count() && roots[index] != 0;
        (choice.is_sorted_by(|a, b| a < b) && choice.iter().all(is_usable)).then_some(choice)
    }

    pub(super) fn next(&mut self, base: &FactorBase) -> Option<Vec<usize>> {
        (0..10_000).find_map(|_| {
            self.attempt(base)
                .filter(|choice| self.seen.insert(choice.clone()))
        })
    }
}
