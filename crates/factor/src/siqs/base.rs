//! The factor base: the odd primes modulo which kn is a square, as only they can divide y² − kn.

use dashu_int::UBig;
use dashu_int::ops::EstimatedLog2;

use super::parameters::{BLOCK, Parameters};
use crate::modulus::wrapping_inverse;
use crate::primality::jacobi;
use crate::primes::primes_in;
use crate::progress::{Budget, Stopped};

/// The primes come in whole groups of this many, so that no vector loop has a remainder.
pub(super) const GROUP: usize = 32;

#[derive(Clone)]
pub(super) struct FactorBase {
    pub(super) parameters: Parameters,
    /// The part times its multiplier. It is 1 modulo 4.
    pub(super) kn: UBig,
    pub(super) primes: Vec<u32>,
    /// A square root of kn modulo each prime.
    pub(super) roots: Vec<u32>,
    /// The primes that are shorter than a block. The rest are [long](super::long).
    pub(super) medium: Vec<MediumGroup>,
}

#[derive(Clone)]
pub(super) struct MediumGroup {
    pub(super) primes: [u16; GROUP],
    /// These two test divisibility as [`Divisor`](crate::trial::Divisor) does, in 16 bits.
    pub(super) inverses: [u16; GROUP],
    pub(super) max_quotients: [u16; GROUP],
    /// What to add to a root, modulo the prime, to move it to the next block.
    pub(super) block_shifts: [u16; GROUP],
}

impl FactorBase {
    pub(super) fn new(
        kn: UBig,
        parameters: Parameters,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let size = parameters.primes.next_multiple_of(GROUP);
        let (mut primes, mut roots) = (Vec::new(), Vec::new());
        // Half of all primes qualify, so this bound leaves plenty.
        for prime in primes_in(3..40 * size as u64) {
            budget.tick()?;
            if prime > BLOCK as u64 && primes.last() < Some(&(BLOCK as u32)) {
                // A group must not hold both kinds of prime, so a few medium ones are given up.
                primes.truncate(primes.len() / GROUP * GROUP);
                roots.truncate(primes.len());
            }
            // A prime of the part itself has one root, where a long prime needs two.
            let remainder = &kn % prime;
            if (remainder != 0 || prime < BLOCK as u64)
                && let Some(root) = square_root(remainder, prime)
            {
                primes.push(prime as u32);
                roots.push(root as u32);
            }
            if primes.len() == size {
                break;
            }
        }
        let groups = primes.as_chunks::<GROUP>().0.iter();
        let medium = groups.take_while(|group| group[0] < BLOCK as u32);
        Ok(Self {
            parameters,
            medium: medium.map(MediumGroup::new).collect(),
            kn,
            primes,
            roots,
        })
    }

    pub(super) fn medium_count(&self) -> usize {
        GROUP * self.medium.len()
    }

    pub(super) fn greatest(&self) -> u64 {
        self.primes[self.primes.len() - 1].into()
    }

    pub(super) fn kn_log2(&self) -> f64 {
        self.kn.log2_est().into()
    }

    /// The bound on one large prime. Below the square of the base's greatest, a cofactor is prime.
    pub(super) fn large_bound(&self) -> u64 {
        self.greatest() * self.parameters.large_ratio.min(self.greatest())
    }

    /// The bound on what the base may leave of a value.
    pub(super) fn cofactor_bound(&self) -> u64 {
        self.large_bound()
            .max(self.parameters.double_bits.exp2() as u64)
    }
}

impl MediumGroup {
    fn new(primes: &[u32; GROUP]) -> Self {
        let primes = primes.map(|prime| prime as u16);
        Self {
            primes,
            inverses: primes.map(|prime| wrapping_inverse(prime.into()) as u16),
            max_quotients: primes.map(|prime| u16::MAX / prime),
            block_shifts: primes.map(|prime| prime - BLOCK as u16 % prime),
        }
    }
}

/// The small squarefree k that make kn 1 modulo 4.
pub(super) fn multipliers(part: &UBig) -> impl Iterator<Item = u64> + use<> {
    let candidates = (part % 4u64..168).step_by(4);
    candidates.filter(|k| [9, 25, 49, 121].iter().all(|square| k % square != 0))
}

/// The multiplier k for which small primes take most out of y² − kn, less what k itself adds.
pub(super) fn knuth_schroeppel(part: &UBig) -> u64 {
    // For each small prime: the symbol of the part, and the bits that one root is worth.
    let primes = Vec::from_iter(primes_in(3..300).map(|prime| {
        let worth = (prime as f64).log2() / (prime - 1) as f64;
        (prime, jacobi(part % prime, prime), worth)
    }));
    let score = |k: u64| {
        let from_two = if k * (part % 8u64) % 8 == 1 { 2.0 } else { 0.0 };
        let from_odd =
            primes
                .iter()
                .map(|&(prime, symbol, worth)| match symbol * jacobi(k, prime) {
                    0 => worth * (prime - 1) as f64 / prime as f64,
                    symbol => worth * f64::from(1 + symbol),
                });
        from_two + from_odd.sum::<f64>() - (k as f64).log2() / 2.0
    };
    multipliers(part)
        .map(|k| (score(k), k))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(1, |(_, k)| k)
}

/// A square root modulo an odd prime, by Cipolla's method: if w = t² − a is not a square, then
/// (t + √w) to the power (p + 1) / 2 is a root of a.
fn square_root(a: u64, p: u64) -> Option<u64> {
    match jacobi(a, p) {
        -1 => return None,
        0 => return Some(0),
        _ => {}
    }
    let (t, w) = (0..p)
        .map(|t| (t, (t * t + p - a) % p))
        .find(|&(_, w)| jacobi(w, p) == -1)?;
    let mul = |(a, b), (c, d): (u64, u64)| ((a * c + b * d % p * w) % p, (a * d + b * c) % p);
    let exponent = p.div_ceil(2);
    let power = (0..exponent.ilog2()).rev().fold((t, 1), |power, bit| {
        let square = mul(power, power);
        if exponent >> bit & 1 == 1 {
            mul(square, (t, 1))
        } else {
            square
        }
    });
    Some(power.0)
}
