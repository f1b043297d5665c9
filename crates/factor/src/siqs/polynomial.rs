//! Polynomials Q(x) = (y² − kn) / 4A, where y = 2Ax + B.
//!
//! B must be a square root of kn modulo 4A. There is one for each choice of signs in a sum with a
//! term for each prime of A, so one A gives a whole *family*. To change one sign moves the roots of
//! Q modulo each prime by an amount known in advance: that is the self-initialisation.

use dashu_int::ops::{ExtendedGcd, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::base::{FactorBase, GROUP};
use super::residues::{Moduli, floats};
use crate::progress::{Budget, Stopped};

/// One polynomial of a family, which can be stepped to the next. A *position* is x + M.
pub(super) struct Polynomial<'a> {
    base: &'a FactorBase,
    a: UBig,
    b: IBig,
    /// The terms of B, with their present signs.
    terms: Vec<IBig>,
    /// For each term and prime, how far the roots move when that term turns negative.
    shifts: Vec<Vec<u32>>,
    /// For each prime, the first two positions at which it divides Q. For the primes of A they
    /// mean nothing.
    pub(super) roots: [Vec<u32>; 2],
    /// A, (B − 1) / 2 and (kn − 1) / 4, modulo 2^64.
    low: [u64; 3],
    step: u32,
}

impl<'a> Polynomial<'a> {
    /// The first polynomial of the A that has the primes at these indices.
    #[inline(always)]
    pub(super) fn first(
        base: &'a FactorBase,
        family: &[usize],
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let factors = Vec::from_iter(family.iter().map(|&index| base.primes[index]));
        let a: UBig = factors.iter().map(|&q| UBig::from(q)).product();
        let gammas = gammas(base, family, &a);
        let terms = factors.iter().zip(&gammas);
        let terms = Vec::from_iter(terms.map(|(&q, &gamma)| IBig::from(&a / q * gamma)));
        let b = terms.iter().sum();
        let mut polynomial = Self {
            base,
            low: [&a & u64::MAX, low_half(&b), (&base.kn >> 2) & u64::MAX],
            a,
            b,
            terms,
            shifts: vec![Vec::with_capacity(base.primes.len()); family.len()],
            roots: [Vec::new(), Vec::new()],
            step: 0,
        };
        let square_roots = base.roots.as_chunks().0;
        for (primes, square_roots) in base.primes.as_chunks().0.iter().zip(square_roots) {
            budget.tick()?;
            polynomial.push_roots(primes, square_roots, &factors, &gammas);
        }
        Ok(polynomial)
    }

    /// The roots are x = (±√kn − B) / 2A. The term for the prime q of A is γA / q, so it shifts
    /// them by γ / q. All the 1 / q come from the one inverse of A, by Montgomery's trick.
    #[inline(always)]
    fn push_roots(
        &mut self,
        primes: &[u32; GROUP],
        square_roots: &[u32; GROUP],
        factors: &[u32],
        gammas: &[u32],
    ) {
        let m = Moduli::new(primes);
        let splat = |value: u32| [f64::from(value); GROUP];
        let mut products = Vec::with_capacity(factors.len());
        let mut a = splat(1);
        for &q in factors {
            products.push(a);
            a = m.mul(&a, &splat(q));
        }
        let mut inverse = m.inverse(&a);
        let offset = m.mul(&inverse, &floats(square_roots));
        let mut twice_centre = splat(2 * self.base.parameters.half_interval() as u32);
        for term in (0..factors.len()).rev() {
            let over_q = m.mul(&inverse, &products[term]);
            inverse = m.mul(&inverse, &splat(factors[term]));
            let shift = m.mul(&over_q, &splat(gammas[term]));
            self.shifts[term].extend(m.least(&shift));
            for lane in 0..GROUP {
                twice_centre[lane] -= shift[lane];
            }
        }
        let half = m.half();
        for (roots, sign) in self.roots.iter_mut().zip([1.0, -1.0]) {
            let mut twice_root = twice_centre;
            for lane in 0..GROUP {
                twice_root[lane] += sign * offset[lane];
            }
            roots.extend(m.least(&m.mul(&twice_root, &half)));
        }
    }

    /// Changes one sign, in the order of a Gray code, unless the family is spent. The last sign is
    /// left alone, since −B gives the same values as B.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> bool {
        self.step += 1;
        let index = self.step.trailing_zeros() as usize;
        if index + 1 == self.terms.len() {
            return false;
        }
        let term = &mut self.terms[index];
        *term = -&*term;
        self.b += &*term << 1;
        self.low[1] = low_half(&self.b);
        let is_negative = *term < IBig::ZERO;
        let [first, second] = &mut self.roots;
        let moves = self.shifts[index].iter().zip(&self.base.primes);
        for ((first, second), (&shift, &prime)) in first.iter_mut().zip(second).zip(moves) {
            let shift = if is_negative { shift } else { prime - shift };
            for root in [first, second] {
                let sum = *root + shift;
                *root = sum.min(sum.wrapping_sub(prime));
            }
        }
        true
    }

    fn x(&self, position: usize) -> i64 {
        position as i64 - self.base.parameters.half_interval() as i64
    }

    /// |y| at a position.
    pub(super) fn y(&self, position: usize) -> UBig {
        (&self.a * IBig::from(2 * self.x(position)) + &self.b).unsigned_abs()
    }

    /// AQ at a position, modulo 2^64. With y = 2z + 1, that is z² + z − (kn − 1) / 4.
    #[inline(always)]
    pub(super) fn low_value(&self, position: usize) -> u64 {
        let [a, half_b, quarter_kn] = self.low;
        let z = a.wrapping_mul(self.x(position) as u64).wrapping_add(half_b);
        z.wrapping_mul(z).wrapping_add(z).wrapping_sub(quarter_kn)
    }

    /// A bound on |Q| at a position, for the whole family, which is close except near a zero of Q.
    pub(super) fn size(&self) -> impl Fn(usize) -> f64 + use<> {
        let a = self.a.to_f64().value();
        let constant = self.base.kn.to_f64().value() / (4.0 * a);
        let half_interval = self.base.parameters.half_interval() as f64;
        // Each term is below A, which bounds what B adds.
        let margin = 2.0 * a * self.terms.len() as f64 * half_interval;
        move |position| (a * (position as f64 - half_interval).powi(2) - constant).abs() + margin
    }
}

/// For each prime q of A, a γ that makes γA / q a root of kn modulo q. Their sum is odd, so B is.
fn gammas(base: &FactorBase, family: &[usize], a: &UBig) -> Vec<u32> {
    let mut gammas = Vec::from_iter(family.iter().map(|&index| {
        let q = base.primes[index];
        let (_, inverse, _) = (a / q % q).gcd_ext(q);
        base.roots[index] * inverse.rem_euclid(q.cast_signed()).cast_unsigned() % q
    }));
    if gammas.iter().sum::<u32>() % 2 == 0 {
        gammas[0] = base.primes[family[0]] - gammas[0];
    }
    gammas
}

/// (b − 1) / 2 modulo 2^64, for an odd b.
fn low_half(b: &IBig) -> u64 {
    (b >> 1) & u64::MAX
}
