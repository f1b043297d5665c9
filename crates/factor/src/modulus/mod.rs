//! Arithmetic modulo an odd number, so that each algorithm is written once for every size.
//!
//! A residue x is held in Montgomery's form, as xR for a power of two R above the modulus. A
//! product xyR² is brought back to xyR by adding the multiple of the modulus that clears its low
//! half, then dropping that half. Nothing is ever divided.

mod big;
mod interleaved;
mod lanes;
mod limbs;
mod word;

use dashu_int::UBig;
use dashu_int::ops::{ExtendedGcd, Gcd, RemEuclid};

pub(crate) use self::lanes::{HEADROOM, Lanes, with_lanes};
pub(crate) use self::{big::Big, interleaved::Interleaved, limbs::Limbs, word::Word};

/// Arithmetic in one or more lanes, each with an odd modulus.
///
/// A ring of several lanes does not reduce in full. There, only products and scaled values may be
/// added or subtracted.
pub(crate) trait Ring: Sync {
    type Residue: Clone;
    const LANES: usize = 1;

    /// Runs `work`. Whatever is inlined into it may use the instructions that the ring does.
    #[inline(always)]
    fn vectorize<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// A value for each lane, below its modulus, times a unit that is always the same.
    fn scaled(&self, values: impl Fn(usize) -> u64) -> Self::Residue;
    /// A number that shares with a lane's modulus just what `a` does.
    fn lane(&self, a: &Self::Residue, lane: usize) -> UBig;
    fn add(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue;
    fn sub(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue;
    fn mul(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue;

    #[inline(always)]
    fn square(&self, a: &Self::Residue) -> Self::Residue {
        self.mul(a, a)
    }
}

/// One odd number above 1, whose residues are reduced in full.
pub(crate) trait Modulus: Ring<Residue: PartialEq> {
    fn number(&self) -> &UBig;
    fn residue(&self, value: &UBig) -> Self::Residue;
    fn value(&self, residue: &Self::Residue) -> UBig;

    fn small(&self, value: u64) -> Self::Residue {
        self.residue(&value.into())
    }

    /// The greatest divisor that `a` shares with the modulus.
    fn gcd(&self, a: &Self::Residue) -> UBig {
        self.lane(a, 0).gcd(self.number())
    }

    /// 1/a, or else the divisor that `a` shares with the modulus.
    fn inverse(&self, a: &Self::Residue) -> Result<Self::Residue, UBig> {
        let (divisor, inverse, _) = self.value(a).gcd_ext(self.number());
        if !divisor.is_one() {
            return Err(divisor);
        }
        Ok(self.residue(&inverse.rem_euclid(self.number().as_ibig())))
    }
}

/// Evaluates `$body` with `$modulus` bound to the fastest [`Modulus`] that holds `$number`.
macro_rules! with_modulus {
    ($number:expr, |$modulus:ident| $body:expr) => {
        $crate::modulus::with_modulus!($number, $modulus, $body, limbs: 2 3 4 5 6 8)
    };
    ($number:expr, $modulus:ident, $body:expr, limbs: $($limbs:literal)*) => {
        match dashu_int::ops::BitTest::bit_len($number) {
            $(bits if bits <= 64 * $limbs => {
                let $modulus = &$crate::modulus::Limbs::<$limbs>::new($number);
                $body
            })*
            _ => {
                let ring = dashu_int::monty::MontgomeryRepr::new($number.clone());
                let $modulus = &$crate::modulus::Big { number: $number, ring: &ring };
                $body
            }
        }
    };
}
pub(crate) use with_modulus;

/// The x for which `odd` × x is 1, modulo 2^64.
pub(crate) const fn wrapping_inverse(odd: u64) -> u64 {
    // This guess is right in its low five bits, and each step of Newton's method doubles that.
    let mut inverse = odd.wrapping_mul(3) ^ 2;
    let mut bits = 5;
    while bits < 64 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
        bits *= 2;
    }
    inverse
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_plain_arithmetic(modulus: &impl Modulus) {
        let n = modulus.number();
        let values = [
            UBig::ZERO,
            UBig::ONE,
            n - 1u8,
            n - 2u8,
            n / 2u8,
            n / 3u8,
            n * 5u8 / 7u8,
        ];
        for a in &values {
            let x = modulus.residue(a);
            assert_eq!(modulus.value(&modulus.square(&x)), a * a % n);
            assert_eq!(modulus.gcd(&x), a.gcd(n));
            match modulus.inverse(&x) {
                Ok(inverse) => assert_eq!(modulus.value(&inverse) * a % n, UBig::ONE),
                Err(divisor) => assert!(divisor == a.gcd(n) && !divisor.is_one()),
            }
            for b in &values {
                let y = modulus.residue(b);
                assert!(modulus.add(&x, &y) == modulus.residue(&((a + b) % n)));
                assert!(modulus.sub(&x, &y) == modulus.residue(&((a + n - b) % n)));
                assert!(modulus.mul(&x, &y) == modulus.residue(&(a * b % n)));
            }
        }
    }

    #[test]
    fn every_width_agrees_with_plain_arithmetic_at_its_edges() {
        for word in [3, 1_000_003, (1 << 63) + 1, u64::MAX - 58, u64::MAX] {
            assert_plain_arithmetic(&Word::new(word));
        }
        for bits in (64..=640).step_by(64) {
            let edge = UBig::ONE << bits;
            for number in [
                &edge - 1u8,
                &edge + 1u8,
                &edge / 2u8 + 1u8,
                (&edge / 7u8) | 1u8,
            ] {
                with_modulus!(&number, |modulus| assert_plain_arithmetic(modulus));
            }
        }
    }
}
