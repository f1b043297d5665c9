//! The base: the small odd primes that can divide y² − kn.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, EstimatedLog2};

use super::SPAN;
use crate::modulus::wrapping_inverse;
use crate::primality::jacobi;
use crate::primes::primes_in;

/// Each list has an entry for each prime, so that loops over them become vector code.
#[derive(Default)]
pub(super) struct Base {
    /// kn, modulo 2^128.
    pub(super) kn_low: u128,
    pub(super) kn_log2: f64,
    pub(super) primes: Vec<u16>,
    /// Square roots of kn.
    pub(super) roots: Vec<u16>,
    /// These two test divisibility as [`Divisor`](crate::trial::Divisor) does, in 16 bits.
    pub(super) inverses: Vec<u16>,
    pub(super) max_quotients: Vec<u16>,
}

impl Base {
    pub(super) fn new(part: &UBig) -> Self {
        let kn = part * multiplier(part);
        let size = (part.bit_len() as f64 / 17.5 + 1.25).exp2() as usize;
        let mut base = Self {
            kn_low: &kn & u128::MAX,
            kn_log2: kn.log2_est().into(),
            ..Self::default()
        };
        // Half of all primes qualify, so this bound leaves plenty.
        let candidates = primes_in(3..u64::from(SPAN).min(32 * size as u64));
        let rooted = candidates.filter_map(|prime| Some((prime, square_root(&kn % prime, prime)?)));
        for (prime, root) in rooted.take(size) {
            base.primes.push(prime as u16);
            base.roots.push(root as u16);
            base.inverses.push(wrapping_inverse(prime) as u16);
            base.max_quotients.push(u16::MAX / prime as u16);
        }
        base
    }

    pub(super) fn largest(&self) -> u16 {
        self.primes[self.primes.len() - 1]
    }
}

/// Knuth and Schroeppel's choice of k: the one for which small primes take most out of y² − kn,
/// less what k itself adds.
fn multiplier(part: &UBig) -> u64 {
    let remainders = Vec::from_iter(primes_in(3..200).map(|prime| (prime, part % prime)));
    let score = |k: u64| {
        let from_two = match k * (part % 8u64) % 8 {
            1 => 2.0,
            5 => 1.0,
            _ => 0.5,
        };
        let from_odd = remainders.iter().map(|&(prime, remainder)| {
            let roots = 1 + jacobi(k * remainder % prime, prime);
            f64::from(roots) * (prime as f64).log2() / prime as f64
        });
        from_two + from_odd.sum::<f64>() - (k as f64).log2() / 2.0
    };
    let square_free = (1..75)
        .step_by(2)
        .filter(|k| [9, 25, 49].iter().all(|square| k % square != 0));
    square_free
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
    let mul = |(a, b), (c, d): (u64, u64)| ((a * c + b * d * w) % p, (a * d + b * c) % p);
    let exponent = p.div_ceil(2);
    let power = (0..=exponent.ilog2()).rev().fold((1, 0), |power, bit| {
        let square = mul(power, power);
        if exponent >> bit & 1 == 1 {
            mul(square, (t, 1))
        } else {
            square
        }
    });
    Some(power.0)
}
