//! A modulus for each lane of a vector, so that one instruction serves several curves.
//!
//! Nothing is reduced in full. R is over 16 times the modulus, so the product of two residues below
//! 4 times the modulus comes out below twice it, and a sum or difference of two products is below 4
//! times it again.

use std::array;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use fearless_simd::Simd;

use super::{Ring, wrapping_inverse};
use crate::simd::multiplier::Multiplier;
use crate::simd::vectorized;

/// The bits that the limbs must have beyond the modulus.
pub(crate) const HEADROOM: usize = 4;
/// Up to this many limbs, loops unroll and sums stay in registers. Longer ones stop where the
/// modulus does, so that a few sizes serve all.
const UNROLLED: usize = 12;

/// Moduli of up to N limbs, which run from the least significant.
pub(crate) struct Lanes<M: Multiplier, const N: usize> {
    m: M,
    length: usize,
    limbs: [M::Vector; N],
    negated_inverse: M::Vector,
    /// Twice the modulus, plus R, in limbs that are each large enough to take any limb from.
    minuend: [M::Vector; N],
}

impl<M: Multiplier, const N: usize> Lanes<M, N> {
    /// The same modulus in every lane.
    pub(crate) fn new(m: M, number: &UBig) -> Self {
        let bits = number.bit_len();
        let limbs = array::from_fn(|limb| m.splat((number >> (limb * M::BITS)) & M::MASK));
        Self::from_limbs(m, (bits + HEADROOM).div_ceil(M::BITS), limbs)
    }

    /// An odd word for each lane.
    #[cfg(target_arch = "x86_64")]
    pub(crate) fn of_words(m: M, words: impl Fn(usize) -> u64) -> Self {
        Self::from_limbs(m, N, limbs_of(m, words))
    }

    fn from_limbs(m: M, length: usize, limbs: [M::Vector; N]) -> Self {
        Self {
            m,
            length,
            limbs,
            negated_inverse: m
                .vector(|lane| wrapping_inverse(limbs[0][lane]).wrapping_neg() & M::MASK),
            minuend: array::from_fn(|limb| {
                m.vector(|lane| 2 * limbs[limb][lane] + M::MASK + u64::from(limb == 0))
            }),
        }
    }

    #[inline(always)]
    fn length(&self) -> usize {
        if N <= UNROLLED { N } else { self.length.min(N) }
    }

    /// The limbs of the sum of `terms`, each at the place of its index, modulo R.
    #[inline(always)]
    fn carried(&self, terms: impl Fn(usize) -> M::Vector) -> [M::Vector; N] {
        let mut limbs = [self.m.splat(0); N];
        let mut carry = limbs[0];
        for (index, limb) in limbs[..self.length()].iter_mut().enumerate() {
            let sum = terms(index) + carry;
            (*limb, carry) = (sum & M::MASK, sum >> M::BITS as u32);
        }
        limbs
    }

    /// Adds one row of the product at a time, then clears the lowest limb and drops it. Carries
    /// wait until the end, but for the one out of that limb.
    #[inline(always)]
    fn product(&self, a: &[M::Vector; N], b: &[M::Vector; N]) -> [M::Vector; N] {
        let (m, n, length) = (self.m, &self.limbs, self.length());
        let mut total = [self.m.splat(0); N];
        let zero = total[0];
        total[0] = m.add_low(zero, a[0], b[0]);
        for row in 0..length {
            let times = m.mul_low(total[0], self.negated_inverse);
            // Each row waits for the lowest limb, so what goes into that is summed side by side.
            let carry = m.add_low(total[0], n[0], times) >> M::BITS as u32;
            let early = if row + 1 < length {
                m.add_low(zero, a[0], b[row + 1])
            } else {
                zero
            };
            let lowest = m.add_high(m.add_high(early, a[0], b[row]), n[0], times);
            let mut high = zero;
            for i in 1..length {
                let low = m.add_low(m.add_low(total[i], a[i], b[row]), n[i], times);
                total[i - 1] = low + high;
                high = m.add_high(m.add_high(zero, a[i], b[row]), n[i], times);
            }
            total[length - 1] = high;
            total[0] = total[0] + lowest + carry;
        }
        self.carried(
            #[inline(always)]
            |i| total[i],
        )
    }
}

/// The limbs of a word for each lane.
fn limbs_of<M: Multiplier, const N: usize>(m: M, words: impl Fn(usize) -> u64) -> [M::Vector; N] {
    let mut limbs = [m.splat(0); N];
    for (limb, shift) in limbs.iter_mut().zip((0..64).step_by(M::BITS)) {
        *limb = m.vector(|lane| words(lane) >> shift & M::MASK);
    }
    limbs
}

impl<M: Multiplier, const N: usize> Ring for Lanes<M, N> {
    type Residue = [M::Vector; N];
    const LANES: usize = M::LANES;

    #[inline(always)]
    fn vectorize<T>(&self, work: impl FnOnce() -> T) -> T {
        self.m.simd().vectorize(work)
    }

    fn scaled(&self, values: impl Fn(usize) -> u64) -> Self::Residue {
        limbs_of(self.m, values)
    }

    fn lane(&self, a: &Self::Residue, lane: usize) -> UBig {
        let limbs = a[..self.length()].iter().rev();
        limbs.fold(UBig::ZERO, |high, &limb| high << M::BITS | limb[lane])
    }

    #[inline(always)]
    fn add(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue {
        vectorized!(
            self,
            self.carried(
                #[inline(always)]
                |i| a[i] + b[i]
            )
        )
    }

    #[inline(always)]
    fn sub(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue {
        vectorized!(
            self,
            self.carried(
                #[inline(always)]
                |i| a[i] + (self.minuend[i] - b[i])
            )
        )
    }

    #[inline(always)]
    fn mul(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue {
        vectorized!(self, self.product(a, b))
    }
}

/// Evaluates `$body` with `$ring` bound to the shortest [`Lanes`] of the multiplier `$m` that hold
/// `$number`, if any do.
macro_rules! with_lanes {
    ($m:ident: $type:ty, $number:expr, [$($limbs:literal),*], |$ring:ident| $body:expr) => {
        match dashu_int::ops::BitTest::bit_len($number) + $crate::modulus::HEADROOM {
            $(bits if bits <= <$type as $crate::simd::multiplier::Multiplier>::BITS * $limbs => {
                let $ring = $crate::modulus::Lanes::<$type, $limbs>::new($m, $number);
                Some($body)
            })*
            _ => None,
        }
    };
}
pub(crate) use with_lanes;
