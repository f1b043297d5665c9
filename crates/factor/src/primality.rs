//! The Baillie–PSW test: a strong test to base 2, then an extra strong Lucas test.
//!
//! Every prime passes both. The composites that pass the first have all been listed up to 2^64,
//! and none of them passes the second; no larger one is known that does.

use std::ops::ControlFlow;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, SquareRootRem};

use crate::modulus::{Modulus, Word, with_modulus};
use crate::progress::{Budget, Stage, Stopped};
use crate::trial::DIVISORS;
use crate::{Natural, Progress};

/// Whether `number` is prime. The answer is certain.
pub fn is_prime_u64(number: u64) -> bool {
    if number < 2 || number.is_multiple_of(2) {
        return number == 2;
    }
    match DIVISORS[..16]
        .iter()
        .find(|divisor| divisor.divides(number))
    {
        Some(divisor) => divisor.prime() == number,
        None => Budget::unwatched(|budget| passes(&Word::new(number), budget)),
    }
}

/// Whether `number` is prime, or `None` if `watch` stopped the test.
///
/// `false` is certain, and so is `true` below 2^64. Above, `true` means that the number passed the
/// Baillie–PSW test, which no known composite does.
pub fn is_prime(
    number: &Natural,
    watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
) -> Option<bool> {
    if let Some(word) = number.to_u64() {
        return Some(is_prime_u64(word));
    }
    let number = &number.0;
    if !number.bit(0) || DIVISORS.iter().any(|divisor| number % divisor.prime() == 0) {
        return Some(false);
    }
    with_modulus!(number, |modulus| passes(
        modulus,
        &mut Budget::new(number, &watch)
    )
    .ok())
}

/// Whether the modulus, which has no factor below 60, passes the test.
pub(crate) fn passes(modulus: &impl Modulus, budget: &mut Budget) -> Result<bool, Stopped> {
    budget.enter(Stage::Primality);
    Ok(passes_base_two(modulus, budget)? && passes_lucas(modulus, budget)?)
}

/// With n − 1 = d 2^s, a prime has 2^d = 1, or else meets −1 in the next s − 1 squarings.
fn passes_base_two(m: &impl Modulus, budget: &mut Budget) -> Result<bool, Stopped> {
    let exponent = m.number() - 1u8;
    let twos = exponent.trailing_zeros().unwrap_or(0);
    let one = m.small(1);
    let minus_one = m.sub(&m.small(0), &one);
    let mut power = one.clone();
    for bit in (twos..exponent.bit_len()).rev() {
        budget.tick()?;
        power = m.square(&power);
        if exponent.bit(bit) {
            power = m.add(&power, &power);
        }
    }
    if power == one {
        return Ok(true);
    }
    for _ in 0..twos {
        if power == minus_one {
            return Ok(true);
        }
        budget.tick()?;
        power = m.square(&power);
    }
    Ok(false)
}

/// Take V(0) = 2, V(1) = P and V(k + 1) = P V(k) − V(k − 1). With n + 1 = d 2^s, a prime has
/// (V(d), V(d + 1)) = ±(2, P), or else V(d 2^r) = 0 for some r below s − 1.
fn passes_lucas(m: &impl Modulus, budget: &mut Budget) -> Result<bool, Stopped> {
    let Some(parameter) = lucas_parameter(m.number()) else {
        return Ok(false);
    };
    let index = m.number() + 1u8;
    let twos = index.trailing_zeros().unwrap_or(0);
    let (zero, two, p) = (m.small(0), m.small(2), m.small(parameter));
    let doubled = |v: &_| m.sub(&m.square(v), &two);
    let (mut v, mut next) = (two.clone(), p.clone());
    for bit in (twos..index.bit_len()).rev() {
        budget.tick()?;
        let between = m.sub(&m.mul(&v, &next), &p);
        (v, next) = if index.bit(bit) {
            (between, doubled(&next))
        } else {
            (doubled(&v), between)
        };
    }
    if (v == two && next == p) || (m.add(&v, &two) == zero && m.add(&next, &p) == zero) {
        return Ok(true);
    }
    for _ in 1..twos {
        if v == zero {
            return Ok(true);
        }
        budget.tick()?;
        v = doubled(&v);
    }
    Ok(false)
}

/// The least P from 3 up for which P² − 4 has Jacobi symbol −1, unless the search shows the number
/// to be composite: a symbol of 0 shows a factor, and a square has no such P.
fn lucas_parameter(number: &UBig) -> Option<u64> {
    const SQUARE_CHECK_AT: u64 = 20;
    let mut parameter = 3;
    loop {
        // As a function of n, the symbol (D/n) has period 4D.
        let discriminant = parameter * parameter - 4;
        match jacobi(discriminant, number % (4 * discriminant)) {
            -1 => return Some(parameter),
            0 => return None,
            _ if parameter == SQUARE_CHECK_AT && number.sqrt_rem().1.is_zero() => return None,
            _ => parameter += 1,
        }
    }
}

/// The Jacobi symbol (a/n), for odd n.
pub(crate) fn jacobi(mut a: u64, mut n: u64) -> i8 {
    let mut sign = 1;
    while a != 0 {
        let twos = a.trailing_zeros();
        a >>= twos;
        if (twos % 2 == 1 && matches!(n % 8, 3 | 5)) != (a % 4 == 3 && n % 4 == 3) {
            sign = -sign;
        }
        (a, n) = (n % a, a);
    }
    if n == 1 { sign } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::primes::primes_in;

    /// The odd numbers below 80,000 on which `test` is wrong.
    fn mistakes(test: fn(&Word, &mut Budget) -> Result<bool, Stopped>) -> Vec<u64> {
        let primes = Vec::from_iter(primes_in(0..80_000));
        let passes = |n| Budget::unwatched(|budget| test(&Word::new(n), budget));
        (61..80_000)
            .step_by(2)
            .filter(|&n| passes(n) != primes.contains(&n))
            .collect()
    }

    #[test]
    fn the_first_half_is_fooled_by_the_strong_pseudoprimes_alone() {
        let known = [
            2047, 3277, 4033, 4681, 8321, 15841, 29341, 42799, 49141, 52633, 65281, 74665,
        ];
        assert_eq!(mistakes(passes_base_two), known);
    }

    #[test]
    fn the_second_half_is_fooled_by_the_extra_strong_lucas_pseudoprimes_alone() {
        let known = [
            989, 3239, 5777, 10877, 27971, 29681, 30739, 31631, 39059, 72389, 73919, 75077,
        ];
        assert_eq!(mistakes(passes_lucas), known);
    }
}
