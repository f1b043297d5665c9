//! Polynomials y = Ax + B, for which A divides y² − kn and leaves a small quotient.
//!
//! A is a product of primes of the base. B must be a square root of kn modulo A, and there is one
//! for each choice of signs in a sum with a term for each of those primes. So one A gives a whole
//! *family*, and to change one sign moves each prime's multiples by an amount known in advance.

use std::collections::HashSet;
use std::ops::Range;

use super::SPAN;
use super::base::Base;
use crate::modulus::wrapping_inverse;

/// Picks the primes of each A, as indices into the base, never the same twice.
pub(super) struct Chooser<'a> {
    base: &'a Base,
    /// The A that makes the quotients least.
    ideal: f64,
    count: usize,
    pool: Range<usize>,
    seed: u64,
    seen: HashSet<Vec<usize>>,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(base: &'a Base) -> Self {
        let bits = (base.kn_log2 + 1.0) / 2.0 - f64::from(SPAN / 2).log2();
        let count = (bits / (f64::from(base.largest()).log2() - 1.0).min(11.0)).ceil();
        let middle = base
            .primes
            .partition_point(|&p| f64::from(p).log2() < bits / count);
        let pool = middle - middle.min(40) / 2..base.primes.len().min(middle + 20);
        Self {
            base,
            ideal: bits.exp2(),
            count: count as usize,
            pool,
            seed: 0,
            seen: HashSet::new(),
        }
    }

    /// The next choice, unless new ones have become too hard to find.
    pub(super) fn choose(&mut self) -> Option<Vec<usize>> {
        (0..10_000).find_map(|_| {
            self.attempt()
                .filter(|choice| self.seen.insert(choice.clone()))
        })
    }

    /// All but one by chance, and the last to bring the product near the ideal.
    fn attempt(&mut self) -> Option<Vec<usize>> {
        let Base { primes, roots, .. } = self.base;
        let mut choice = Vec::from_iter((1..self.count).map(|_| {
            self.seed = self
                .seed
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            self.pool.start + (self.seed >> 33) as usize % self.pool.len()
        }));
        let wanted = choice
            .iter()
            .fold(self.ideal, |rest, &index| rest / f64::from(primes[index]));
        choice.push(primes.partition_point(|&prime| f64::from(prime) < wanted));
        choice.sort_unstable();
        let is_usable = |&index: &usize| roots.get(index).is_some_and(|&root| root != 0);
        (choice.is_sorted_by(|a, b| a < b) && choice.iter().all(is_usable)).then_some(choice)
    }
}

/// One polynomial of a family, which can be stepped to the next.
pub(super) struct Polynomial<'a> {
    base: &'a Base,
    a: i128,
    /// The inverse of A modulo 2^128, which divides its multiples exactly.
    a_inverse: u128,
    terms: Vec<i128>,
    /// For each term and prime, how far the multiples move when that term turns negative.
    shifts: Vec<Vec<u16>>,
    /// For each prime, the first two places in the span at which it divides the quotient. For the
    /// primes of A they mean nothing.
    pub(super) starts: [Vec<u16>; 2],
    step: u32,
}

impl<'a> Polynomial<'a> {
    pub(super) fn first(base: &'a Base, choice: &[usize]) -> Self {
        let a: u128 = choice
            .iter()
            .map(|&index| u128::from(base.primes[index]))
            .product();
        // Each term is a root of kn modulo its own prime, and 0 modulo the others.
        let terms = Vec::from_iter(choice.iter().map(|&index| {
            let prime = u32::from(base.primes[index]);
            let others = a / u128::from(prime);
            others * u128::from(u32::from(base.roots[index]) * inverse(others, prime) % prime)
        }));
        let mut shifts = vec![Vec::new(); terms.len()];
        let mut starts = [Vec::new(), Vec::new()];
        for (&prime, &root) in base.primes.iter().zip(&base.roots) {
            let p = u32::from(prime);
            let over_a = inverse(a, p);
            let mut centre = u32::from(SPAN / 2);
            for (term, shifts) in terms.iter().zip(&mut shifts) {
                let ratio = (term % u128::from(p)) as u32 * over_a % p;
                shifts.push((2 * ratio % p) as u16);
                centre += p - ratio;
            }
            let offset = u32::from(root) * over_a % p;
            starts[0].push(((centre + offset) % p) as u16);
            starts[1].push(((centre + p - offset) % p) as u16);
        }
        let half = u128::from(wrapping_inverse(a as u64));
        Self {
            base,
            a: a.cast_signed(),
            a_inverse: half.wrapping_mul(2u128.wrapping_sub(a.wrapping_mul(half))),
            terms: terms.into_iter().map(u128::cast_signed).collect(),
            shifts,
            starts,
            step: 0,
        }
    }

    /// Changes one sign, in the order of a Gray code, unless the family is spent. The last sign is
    /// left alone, since −B gives the same values as B.
    pub(super) fn advance(&mut self) -> bool {
        self.step += 1;
        let term = self.step.trailing_zeros() as usize;
        if term + 1 == self.terms.len() {
            return false;
        }
        self.terms[term] = -self.terms[term];
        let is_negative = self.terms[term] < 0;
        for starts in &mut self.starts {
            for ((start, &shift), &p) in starts
                .iter_mut()
                .zip(&self.shifts[term])
                .zip(&self.base.primes)
            {
                let sum = *start + if is_negative { shift } else { p - shift };
                *start = sum.min(sum.wrapping_sub(p));
            }
        }
        true
    }

    /// y and (y² − kn) / A at a place in the span. The square overflows, but the quotient fits.
    pub(super) fn at(&self, place: u16) -> (i128, i128) {
        let y =
            self.a * (i128::from(place) - i128::from(SPAN / 2)) + self.terms.iter().sum::<i128>();
        let difference = y
            .wrapping_mul(y)
            .cast_unsigned()
            .wrapping_sub(self.base.kn_low);
        (y, difference.wrapping_mul(self.a_inverse).cast_signed())
    }
}

/// The inverse of `value` modulo `prime`, by Euclid's algorithm, or 0 for a multiple.
fn inverse(value: u128, prime: u32) -> u32 {
    let (mut a, mut b) = (prime, (value % u128::from(prime)) as u32);
    let (mut x, mut y) = (0i32, 1);
    while b != 0 {
        (x, y) = (y, x - (a / b).cast_signed() * y);
        (a, b) = (b, a % b);
    }
    x.rem_euclid(prime.cast_signed()).cast_unsigned()
}
