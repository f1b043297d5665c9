//! Numbers below 2^64: a table for the smallest, then trial division, rho and curves.

mod batch;
mod table;

use std::{iter, mem};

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
    let mut small = SmallPrimes::new(number);
    let mut large = Vec::new();
    iter::from_fn(
        #[inline(always)]
        move || {
            small.next().or_else(|| {
                if small.rest > 1 {
                    large = large_primes(mem::take(&mut small.rest));
                }
                large.pop()
            })
        },
    )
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
            let mut small = SmallPrimes::new(number);
            found.extend(small.by_ref().map(|prime| (index, prime)));
            parts.extend((small.rest > 1).then_some((index, small.rest)));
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

/// The primes that the table or trial division finds, in ascending order.
struct SmallPrimes {
    /// What the other primes multiply to.
    rest: u64,
    /// How many divisors are known not to divide `rest`.
    tried: usize,
    table_limit: u64,
}

impl SmallPrimes {
    #[inline]
    fn new(number: u64) -> Self {
        Self {
            rest: number,
            tried: 0,
            // Long numbers come down to the table too seldom to repay filling its pages.
            table_limit: if number >> 40 == 0 { table::LIMIT } else { 0 },
        }
    }
}

impl Iterator for SmallPrimes {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        let prime;
        (prime, self.rest) = match self.rest {
            0 | 1 => return None,
            even if even % 2 == 0 => (2, even / 2),
            odd if odd < self.table_limit => table::least_prime_and_quotient(odd),
            odd => {
                self.tried = first_divisor(odd, self.tried);
                let divisor = DIVISORS[..TRIALS].get(self.tried)?;
                (divisor.prime(), divisor.quotient(odd))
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
    Budget::unwatched(|budget| {
        batch::for_each_prime(vec![(0, part)], budget, |_, prime| primes.push(prime))
    });
    primes.sort_unstable_by(|a, b| b.cmp(a));
    primes
}
