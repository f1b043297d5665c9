//! The algebraic factors of a^n ± 1, found from the number alone.
//!
//! a^n − 1 is the product of the cyclotomic values Φ_d(a) over the d that divide n, and a^n + 1 of
//! those over the d that divide 2n but not n. Some Φ_d(a) split again, into Aurifeuillean factors.

use dashu_int::ops::{Gcd, SquareRootRem, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::progress::Budget;
use crate::trial::DIVISORS;
use crate::{factor_u64, power};

/// (a^n ± 1) / (a ± 1) is recognised up to this base. Repunits have that form.
const MAX_REPUNIT_BASE: u64 = 100;

/// The algebraic factors of the a^n ± 1 that `number` is, or that it is a repunit of. Else none.
pub(crate) fn factors(number: &UBig) -> Vec<UBig> {
    let repunit_bases = (2..=MAX_REPUNIT_BASE).filter(|&base| number % base == 1);
    let multipliers = repunit_bases.flat_map(|base| [(base - 1, false), (base + 1, true)]);
    let mut forms = [(1, false), (1, true)].into_iter().chain(multipliers);
    let form = forms.find_map(|(multiplier, is_plus)| {
        let multiple = number * multiplier;
        let (base, exponent) = perfect_power(match is_plus {
            true => multiple - 1u8,
            false => multiple + 1u8,
        })?;
        Some((base, exponent, is_plus))
    });
    let Some((base, exponent, is_plus)) = form else {
        return Vec::new();
    };
    let mut factors = Vec::new();
    for (order, value) in cyclotomic_values(&base, exponent, is_plus) {
        factors.extend(aurifeuillean_factor(&base, order, &value));
        factors.push(value);
    }
    factors
}

/// The least base of which `number` is a power, and the exponent, if that is above 1.
fn perfect_power(number: UBig) -> Option<(UBig, usize)> {
    let (mut base, mut exponent) = (number, 1);
    while let Some((root, degree)) = prime_root(&base) {
        (base, exponent) = (root, exponent * degree);
    }
    (exponent > 1).then_some((base, exponent))
}

fn prime_root(number: &UBig) -> Option<(UBig, usize)> {
    let odd_primes = DIVISORS.iter().map(|divisor| divisor.prime);
    let mut primes = [2].into_iter().chain(odd_primes);
    let Some(prime) = primes.find(|&prime| number % prime == 0) else {
        return Budget::unwatched(|budget| power::root(number, budget));
    };
    // The degree divides the exponent of every prime factor.
    let (prime, mut cofactor) = (UBig::from(prime), number.clone());
    let exponent = cofactor.remove(&prime)?;
    factor_u64(exponent as u64).find_map(|degree| {
        let degree = degree as usize;
        let (root, is_exact) = cofactor.nth_root_with_exact(degree);
        is_exact.then(|| (root * prime.pow(exponent / degree), degree))
    })
}

/// Each d with Φ_d(base), for the cyclotomic factors of base^exponent ± 1.
fn cyclotomic_values(base: &UBig, exponent: usize, is_plus: bool) -> Vec<(usize, UBig)> {
    let mut values: Vec<(usize, UBig)> = Vec::new();
    for k in (1..=exponent).filter(|&k| exponent.is_multiple_of(k)) {
        let (order, mut value) = match is_plus {
            false => (k, base.pow(k) - 1u8),
            true if (exponent / k) % 2 == 1 => (2 * k, base.pow(k) + 1u8),
            true => continue,
        };
        for (_, lower) in values.iter().filter(|(d, _)| order.is_multiple_of(*d)) {
            value /= lower;
        }
        values.push((order, value));
    }
    values
}

/// One of the two Aurifeuillean factors of `value` = Φ_d(a), if it has them.
///
/// Modulo Φ_d(a), a is a primitive d-th root of unity. Write a = st² with s squarefree, and let m be
/// the odd part of s. If m divides d, the Gauss sum g = Σ a^(j²d/m), over j below m, has g² = ±m.
/// If s is even, i = a^(d/4) has (1 + i)² = 2i. So r = tg, times 1 + i for even s, has r² equal to
/// a times a power of i, which is a power a^e. If e is even, a^(e/2) is a second square root of r²,
/// and their difference shares a factor with Φ_d(a).
fn aurifeuillean_factor(a: &UBig, d: usize, value: &UBig) -> Option<UBig> {
    let mut primes = Vec::from_iter(factor_u64(d as u64));
    primes.dedup();
    primes.retain(|&prime| a.clone().remove(&prime.into()).unwrap_or(0) % 2 == 1);
    let s = primes.iter().product::<u64>() as usize;
    let (t, remainder) = (a / s).sqrt_rem();
    let (m, is_even) = (s >> s.trailing_zeros(), s.is_multiple_of(2));
    // r² = a i^quarters, and i^4 = 1.
    let quarters = match 2 * usize::from(m % 4 == 3) + usize::from(is_even) {
        0 => 4,
        quarters => quarters,
    };
    if !remainder.is_zero() || (quarters * d) % 8 != 4 {
        return None;
    }
    let mut coefficients = vec![0u32; m];
    (0..m).for_each(|j| coefficients[j * j % m] += 1);
    let root_of_unity = a.pow(d / m);
    let horner = |sum: UBig, &coefficient: &u32| sum * &root_of_unity + coefficient;
    let mut r = t * coefficients.iter().rev().fold(UBig::ZERO, horner);
    if is_even {
        r *= a.pow(d / 4) + 1u8;
    }
    let other_root = a.pow((quarters * d / 4).div_ceil(2));
    Some(value.gcd((IBig::from(r) - IBig::from(other_root)).unsigned_abs()))
}

#[cfg(test)]
mod tests {
    use dashu_int::ops::BitTest;

    use super::*;

    fn power(base: u64, exponent: usize) -> UBig {
        UBig::from(base).pow(exponent)
    }

    #[test]
    fn cyclotomic_values_multiply_to_the_number() {
        for base in [2, 3, 10, 12, 1_000_003] {
            for exponent in 1..100 {
                let product = |is_plus| -> UBig {
                    let values = cyclotomic_values(&base.into(), exponent, is_plus);
                    values.into_iter().map(|(_, value)| value).product()
                };
                assert_eq!(product(false), power(base, exponent) - 1u8);
                assert_eq!(product(true), power(base, exponent) + 1u8);
            }
        }
    }

    #[test]
    fn the_least_base_is_found_whether_or_not_it_has_a_small_factor() {
        for (base, exponent) in [(2, 512), (3, 9_973), (12, 35), (4_099, 6), (u64::MAX, 77)] {
            let number = power(base, exponent);
            assert_eq!(perfect_power(&number * 7u8), None);
            assert_eq!(perfect_power(number), Some((base.into(), exponent)));
        }
    }

    #[test]
    fn aurifeuillean_factors_halve_just_the_values_that_have_them() {
        let squarefree = [2, 3, 5, 6, 7, 10, 11, 13, 14, 15, 21, 30].map(|s| (s, s));
        for (a, s) in squarefree.into_iter().chain([(12, 3), (18, 2), (20, 5)]) {
            // They exist where d is an odd multiple of this.
            let least = if s % 4 == 1 { s } else { 2 * s };
            for d in 30..200 {
                let (_, value) = cyclotomic_values(&UBig::from(a), d, false).pop().unwrap();
                let factor = aurifeuillean_factor(&UBig::from(a), d, &value);
                assert_eq!(factor.is_some(), d % (2 * least) == least, "Φ_{d}({a})");
                if let Some(factor) = factor {
                    let slack = (2 * factor.bit_len()).abs_diff(value.bit_len());
                    assert!(slack <= 8, "Φ_{d}({a})");
                }
            }
        }
    }

    #[test]
    fn repunits_are_recognised_and_other_numbers_are_not() {
        let phi_5 = UBig::from(11_111u32);
        assert!(factors(&((power(10, 85) - 1u8) / 9u8)).contains(&phi_5));
        let phi_14 = UBig::from(43u8);
        assert!(factors(&((power(2, 217) + 1u8) / 3u8)).contains(&phi_14));
        assert_eq!(factors(&(power(10, 85) + 3u8)), []);
    }
}
