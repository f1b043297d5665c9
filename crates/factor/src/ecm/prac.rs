//! Montgomery's PRAC: short chains of doublings and of sums whose difference is known.
//!
//! A chain is worked out once, as a program for four registers, and run on every curve.

use super::group::{Group, Point};
use crate::modulus::Ring;
use crate::progress::{Budget, Stopped};

/// Where a chain for n may start, as shares of n: the inverse of the golden ratio, and three numbers
/// whose continued fractions differ from its in one place.
const RATIOS: [f64; 4] = [
    0.618_033_988_75,
    0.723_606_797_75,
    0.580_178_728_3,
    0.632_839_806_09,
];

/// A program that multiplies the point in register 0.
#[derive(Default)]
pub(super) struct Chain {
    /// Four registers in each: the result, the two terms, and their difference. A term that is added
    /// to itself is doubled.
    steps: Vec<u8>,
    /// The register of the last result.
    result: u8,
}

impl Chain {
    /// Makes it multiply by a further prime.
    pub(super) fn push(&mut self, prime: u64) {
        let starts = RATIOS.map(|ratio| ((prime as f64 * ratio).round() as u64).min(prime - 1));
        let length = |&start: &u64| {
            let mut length = 0;
            steps(prime, start, 0, |_| length += 1);
            length
        };
        let start = starts.into_iter().min_by_key(length).unwrap_or(starts[0]);
        self.result = steps(prime, start, self.result, |step| self.steps.push(step));
    }

    pub(super) fn run<R: Ring>(
        &self,
        group: &impl Group<R>,
        point: &Point<R>,
        budget: &mut Budget,
    ) -> Result<Point<R>, Stopped> {
        let mut points = [(); 4].map(|()| point.clone());
        for step in &self.steps {
            budget.tick()?;
            let register = |place: u8| usize::from(step >> (2 * place) & 3);
            let (p, q) = (register(1), register(2));
            points[register(0)] = if p == q {
                group.double(&points[p])
            } else {
                group.sum(&points[p], &points[q], &points[register(3)])
            };
        }
        Ok(points[usize::from(self.result)].clone())
    }
}

/// Emits the steps that multiply the point in `source` by `prime`, and returns where that is left.
///
/// Throughout, the multiple wanted is dA + eB, and C is A − B. Each rule shrinks d or e, until both
/// are 1. These four of Montgomery's nine rules are enough, and the others are seldom better.
fn steps(prime: u64, start: u64, source: u8, mut emit: impl FnMut(u8)) -> u8 {
    let mut sum = |p: u8, q: u8, difference: u8, keep: [u8; 3]| {
        let free = keep
            .iter()
            .fold(0u8, |kept, register| kept | 1 << register)
            .trailing_ones() as u8;
        emit(free | p << 2 | q << 4 | difference << 6);
        free
    };
    let (mut b, mut c) = (source, source);
    let mut a = sum(b, b, b, [b; 3]);
    if prime == 2 {
        return a;
    }
    let (mut d, mut e) = (prime - start, 2 * start - prime);
    while d != e {
        if d < e {
            (d, e, a, b) = (e, d, b, a);
        }
        if d <= 4 * e {
            d -= e;
            (b, c) = (sum(a, b, c, [a, b, c]), b);
        } else if (d - e) % 2 == 0 {
            d = (d - e) / 2;
            b = sum(a, b, c, [a, b, c]);
            a = sum(a, a, a, [a, b, c]);
        } else if d % 2 == 0 {
            d /= 2;
            c = sum(a, c, b, [a, b, c]);
            a = sum(a, a, a, [a, b, c]);
        } else {
            e /= 2;
            c = sum(c, b, a, [a, b, c]);
            b = sum(b, b, b, [a, b, c]);
        }
    }
    sum(a, b, c, [a, b, c])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::primes::primes_in;

    #[test]
    fn every_chain_reaches_its_prime_by_sums_whose_differences_are_right() {
        let (mut length, mut bits) = (0, 0.0);
        for prime in primes_in(0..20_000).chain(primes_in(3_000_000..3_010_000)) {
            let mut chain = Chain::default();
            chain.push(prime);
            let mut multiples = [1u64, 0, 0, 0];
            for step in &chain.steps {
                let [to, p, q, difference] =
                    [0, 2, 4, 6].map(|shift| usize::from(step >> shift & 3));
                let [sum, gap] = [
                    multiples[p] + multiples[q],
                    multiples[p].abs_diff(multiples[q]),
                ];
                // As x cannot tell a point from its negative, the sum also gives the difference.
                multiples[to] = match multiples[difference] {
                    known if p == q || known == gap => sum,
                    known if known == sum => gap,
                    known => panic!("{known} is no difference on the way to {prime}"),
                };
            }
            assert_eq!(multiples[usize::from(chain.result)], prime);
            length += chain.steps.len();
            bits += (prime as f64).log2();
        }
        // Montgomery's ladder takes two steps to a bit.
        assert!((length as f64) < 1.6 * bits);
    }
}
