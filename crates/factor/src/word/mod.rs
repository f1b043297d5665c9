//! Numbers below 2^64: a table for the smallest, then trial division, rho and curves.

mod table;

use crate::modulus::Word;
use crate::progress::{Pulse, Stopped};
use crate::trial::DIVISORS;
use crate::{ecm, primality, rho};

/// How many of the [`DIVISORS`] are tried.
const TRIALS: usize = 256;
/// What survives them is prime if it is below this.
const SURELY_PRIME: u64 = DIVISORS[TRIALS].prime().pow(2);
/// Up to here rho is quicker than curves.
const RHO_LIMIT: u64 = 1 << 36;

/// The prime factors of `number` in ascending order, with repeats. 0 and 1 have none.
#[inline]
pub fn factor_u64(number: u64) -> impl Iterator<Item = u64> {
    Factors {
        rest: number,
        tabled: number < table::LIMIT,
        tried: 0,
        large: Vec::new(),
    }
}

struct Factors {
    /// What the primes still to come multiply to, apart from those in `large`.
    rest: u64,
    /// Whether the number began inside the table. Others would fill it for a look-up or two each.
    tabled: bool,
    /// How many divisors are known not to divide `rest`.
    tried: usize,
    /// Primes beyond trial division, in descending order.
    large: Vec<u64>,
}

impl Iterator for Factors {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        let prime;
        (prime, self.rest) = match self.rest {
            0 | 1 => return self.large.pop(),
            even if even % 2 == 0 => (2, even / 2),
            odd if self.tabled => table::least_prime_and_quotient(odd),
            odd => self.least_prime_and_rest(odd),
        };
        Some(prime)
    }
}

impl Factors {
    fn least_prime_and_rest(&mut self, odd: u64) -> (u64, u64) {
        let untried = &DIVISORS[self.tried..TRIALS];
        if let Some(index) = untried.iter().position(|divisor| divisor.divides(odd)) {
            self.tried += index;
            return (untried[index].prime(), untried[index].quotient(odd));
        }
        Pulse::unwatched(|pulse| push_primes(odd, &mut self.large, pulse));
        self.large.sort_unstable_by(|a, b| b.cmp(a));
        (self.large.pop().unwrap_or(odd), 1)
    }
}

/// Adds the prime factors of a part that has survived trial division.
fn push_primes(part: u64, primes: &mut Vec<u64>, pulse: &mut Pulse) -> Result<(), Stopped> {
    if part < SURELY_PRIME || primality::passes(&Word::new(part), pulse)? {
        primes.push(part);
        return Ok(());
    }
    let divisor = proper_divisor(part, pulse)?;
    push_primes(divisor, primes, pulse)?;
    push_primes(part / divisor, primes, pulse)
}

fn proper_divisor(composite: u64, pulse: &mut Pulse) -> Result<u64, Stopped> {
    let root = composite.isqrt();
    if root * root == composite {
        return Ok(root);
    }
    let modulus = Word::new(composite);
    let mut found = None;
    if composite > RHO_LIMIT {
        found = rho::divisor(&modulus, 1, 256, pulse)?;
        if found.is_none() {
            found = ecm::divisor_of_word(&modulus, pulse)?;
        }
    }
    let mut increment = 1;
    loop {
        if let Some(divisor) = found.and_then(|divisor| divisor.try_into().ok()) {
            return Ok(divisor);
        }
        increment += 1;
        found = rho::divisor(&modulus, increment, u64::MAX, pulse)?;
    }
}
