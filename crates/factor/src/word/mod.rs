//! Numbers below 2^64: a table for the smallest, then trial division, rho and curves.

mod table;

use crate::modulus::Word;
use crate::progress::{Budget, Stopped};
use crate::trial::DIVISORS;
use crate::{ecm, primality, rho};

/// How many of the [`DIVISORS`] are tried.
const TRIALS: usize = 256;
/// Up to here rho is quicker than curves.
const RHO_LIMIT: u64 = 1 << 36;

/// The prime factors of `number` in ascending order, with repeats. 0 and 1 have none.
#[inline]
pub fn factor_u64(number: u64) -> impl Iterator<Item = u64> {
    Factors {
        rest: number,
        tried: 0,
        large: Vec::new(),
    }
}

struct Factors {
    /// What the primes still to come multiply to, apart from those in `large`.
    rest: u64,
    /// How many divisors are known not to divide `rest`.
    tried: usize,
    /// Primes beyond trial division, in descending order.
    large: Vec<u64>,
}

impl Iterator for Factors {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        let prime;
        (prime, self.rest) = match self.rest {
            0 | 1 => return self.large.pop(),
            even if even % 2 == 0 => (2, even / 2),
            odd @ ..table::LIMIT => table::least_prime_and_quotient(odd),
            odd => {
                self.tried = first_divisor(odd, self.tried);
                if let Some(divisor) = DIVISORS[..TRIALS].get(self.tried) {
                    (divisor.prime(), divisor.quotient(odd))
                } else {
                    self.large = large_primes(odd);
                    (self.large.pop()?, 1)
                }
            }
        };
        Some(prime)
    }
}

/// The index of the first divisor of `odd` from `start` on, or else [`TRIALS`].
fn first_divisor(odd: u64, start: usize) -> usize {
    (start..TRIALS)
        .find(|&index| DIVISORS[index].divides(odd))
        .unwrap_or(TRIALS)
}

fn large_primes(part: u64) -> Vec<u64> {
    let mut primes = Vec::new();
    Budget::unwatched(|budget| push_primes(part, &mut primes, budget));
    primes.sort_unstable_by(|a, b| b.cmp(a));
    primes
}

/// Adds the prime factors of a part that has survived trial division.
fn push_primes(part: u64, primes: &mut Vec<u64>, budget: &mut Budget) -> Result<(), Stopped> {
    if part < table::LIMIT {
        primes.extend(factor_u64(part));
        return Ok(());
    }
    if primality::passes(&Word::new(part), budget)? {
        primes.push(part);
        return Ok(());
    }
    let divisor = proper_divisor(part, budget)?;
    push_primes(divisor, primes, budget)?;
    push_primes(part / divisor, primes, budget)
}

fn proper_divisor(composite: u64, budget: &mut Budget) -> Result<u64, Stopped> {
    let root = composite.isqrt();
    if root * root == composite {
        return Ok(root);
    }
    let modulus = Word::new(composite);
    let mut found = match composite {
        ..RHO_LIMIT => None,
        _ => ecm::divisor_of_word(&modulus, budget)?,
    };
    let mut increment = 0;
    loop {
        if let Some(divisor) = found.and_then(|divisor| divisor.try_into().ok()) {
            return Ok(divisor);
        }
        increment += 1;
        found = rho::divisor(&modulus, increment, u64::MAX, budget)?;
    }
}
