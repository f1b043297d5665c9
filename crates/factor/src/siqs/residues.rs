//! Arithmetic modulo a group of primes at once, in floating point, which compiles to vector code.
//!
//! A residue is a whole number of either sign. Everything is exact while products stay below 2^52.

use super::base::GROUP;

pub(super) type Residues = [f64; GROUP];

/// Adding this leaves a float no bits for a fraction, and its whole part in the lowest ones.
const ROUNDER: f64 = (3u64 << 51) as f64;

pub(super) struct Moduli {
    primes: [u32; GROUP],
    floats: [f64; GROUP],
    reciprocals: [f64; GROUP],
}

impl Moduli {
    /// `primes` are odd and ascending.
    #[inline(always)]
    pub(super) fn new(primes: &[u32; GROUP]) -> Self {
        let floats = floats(primes);
        let mut reciprocals = floats;
        reciprocals
            .iter_mut()
            .for_each(|prime| *prime = prime.recip());
        Self {
            primes: *primes,
            floats,
            reciprocals,
        }
    }

    /// 1 / 2.
    #[inline(always)]
    pub(super) fn half(&self) -> Residues {
        let mut halves = self.floats;
        halves
            .iter_mut()
            .for_each(|prime| *prime = (*prime + 1.0) / 2.0);
        halves
    }

    /// The product's residue nearest to zero.
    #[inline(always)]
    pub(super) fn mul(&self, a: &Residues, b: &Residues) -> Residues {
        let mut products = *a;
        for (lane, product) in products.iter_mut().enumerate() {
            *product *= b[lane];
            *product -= (*product * self.reciprocals[lane]).round_ties_even() * self.floats[lane];
        }
        products
    }

    /// a^(p − 2), which is 1 / a by Fermat's little theorem, or 0 for 0.
    #[inline(always)]
    pub(super) fn inverse(&self, a: &Residues) -> Residues {
        let (mut power, mut square) = ([1.0; GROUP], *a);
        for bit in 0..=self.primes[GROUP - 1].ilog2() {
            let mut factor = square;
            for (factor, prime) in factor.iter_mut().zip(self.primes) {
                *factor = if (prime - 2) >> bit & 1 == 1 {
                    *factor
                } else {
                    1.0
                };
            }
            power = self.mul(&power, &factor);
            square = self.mul(&square, &square);
        }
        power
    }

    /// The same residues as a product's, from 0 up.
    #[inline(always)]
    pub(super) fn least(&self, a: &Residues) -> [u32; GROUP] {
        let mut least = self.primes;
        for (least, a) in least.iter_mut().zip(a) {
            let signed = (a + ROUNDER).to_bits() as u32;
            *least = signed.min(signed.wrapping_add(*least));
        }
        least
    }
}

#[inline(always)]
pub(super) fn floats(words: &[u32; GROUP]) -> Residues {
    let mut floats = [0.0; GROUP];
    floats
        .iter_mut()
        .zip(words)
        .for_each(|(float, &word)| *float = word.into());
    floats
}
