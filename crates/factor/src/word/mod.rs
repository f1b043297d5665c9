//! Numbers below 2^64: a table for the smallest, then trial division, rho and curves.

mod batch;
mod table;

use std::iter;

use self::batch::TRIALS;
#[cfg(feature = "sieve")]
pub(crate) use self::batch::{proper_divisors, retest};
use crate::progress::Budget;
use crate::trial::DIVISORS;

/// How many numbers are factored together.
const BATCH: usize = 1024;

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
        if self.rest <= 1 {
            return self.large.pop();
        }
        let prime;
        (prime, self.rest) = match small_prime(self.rest, &mut self.tried, table::LIMIT) {
            Some(found) => found,
            None => {
                self.large = large_primes(self.rest);
                (self.large.pop()?, 1)
            }
        };
        Some(prime)
    }
}

/// Calls `each` with every one of `numbers` in turn, and the primes that [`factor_u64`] gives for it.
///
/// Numbers beyond 2^32 are factored faster by the hundred, where the processor has vectors for it.
///
/// ```
/// let mut lines = Vec::new();
/// parlour_factor::factor_u64_batch(&[12, 4_294_967_297], |number, primes| {
///     lines.push(format!("{number}: {primes:?}"));
/// });
/// assert_eq!(lines, ["12: [2, 2, 3]", "4294967297: [641, 6700417]"]);
/// ```
pub fn factor_u64_batch(numbers: &[u64], mut each: impl FnMut(u64, &[u64])) {
    for numbers in numbers.chunks(BATCH) {
        let (mut found, mut parts) = (Vec::new(), Vec::new());
        for (index, &number) in numbers.iter().enumerate() {
            // Long numbers come down to the table too seldom to repay filling its pages.
            let table_limit = if number >> 40 == 0 { table::LIMIT } else { 0 };
            let (mut rest, mut tried) = (number, 0);
            while rest > 1
                && let Some((prime, quotient)) = small_prime(rest, &mut tried, table_limit)
            {
                found.push((index, prime));
                rest = quotient;
            }
            parts.extend((rest > 1).then_some((index, rest)));
        }
        Budget::unwatched(|budget| {
            batch::for_each_prime(parts, budget, |index, prime| found.push((index, prime)))
        });
        found.sort();
        let (mut found, mut primes) = (found.into_iter().peekable(), Vec::new());
        for (index, &number) in numbers.iter().enumerate() {
            primes.clear();
            primes.extend(iter::from_fn(|| {
                Some(found.next_if(|next| next.0 == index)?.1)
            }));
            each(number, &primes);
        }
    }
}

/// The least prime of `rest` and the quotient, if the table or trial division finds it. `rest` is
/// above 1, and the first `tried` divisors are known not to divide it.
#[inline(always)]
fn small_prime(rest: u64, tried: &mut usize, table_limit: u64) -> Option<(u64, u64)> {
    match rest {
        even if even % 2 == 0 => Some((2, even / 2)),
        odd if odd < table_limit => Some(table::least_prime_and_quotient(odd)),
        odd => {
            *tried = first_divisor(odd, *tried);
            let divisor = DIVISORS[..TRIALS].get(*tried)?;
            Some((divisor.prime, divisor.quotient(odd)))
        }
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
    Budget::unwatched(|budget| {
        batch::for_each_prime(vec![(0, part)], budget, |_, prime| primes.push(prime))
    });
    primes.sort_unstable_by(|a, b| b.cmp(a));
    primes
}
