//! The Baillie–PSW test: a strong test to base 2, then an extra strong Lucas test.
//!
//! Every prime passes both. The composites that pass the first have all been listed up to 2^64,
//! and none of them passes the second; no larger one is known that does.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;
use std::{array, fmt};

use dashu_int::UBig;
use dashu_int::ops::{BitTest, SquareRootRem};

use crate::modulus::{Modulus, Word, with_modulus};
use crate::progress::{Budget, Stage, Stopped, Watch};
use crate::trial::DIVISORS;
use crate::{Natural, Progress};

/// What is known of whether a number is prime. It displays as `prime`, `probably prime` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Primality {
    /// It is below 2.
    Neither,
    /// It is certainly prime.
    Prime,
    /// It is above 2^64, and has passed the Baillie–PSW test, which no known composite does.
    /// [`Factorization::prove`](crate::Factorization::prove) may make it certain.
    ProbablePrime,
    /// It is certainly composite.
    Composite,
    /// The work stopped before the test had ended.
    Untested,
}

impl Primality {
    /// What follows for a number that has passed the test.
    pub(crate) fn having_passed(number: &Natural) -> Self {
        match number.to_u64() {
            Some(_) => Self::Prime,
            None => Self::ProbablePrime,
        }
    }
}

impl fmt::Display for Primality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Neither => "neither prime nor composite",
            Self::Prime => "prime",
            Self::ProbablePrime => "probably prime",
            Self::Composite => "composite",
            Self::Untested => "untested",
        })
    }
}

/// Whether `number` is prime. The answer is certain.
pub fn is_prime_u64(number: u64) -> bool {
    if number < 2 || number.is_multiple_of(2) {
        return number == 2;
    }
    match DIVISORS[..16]
        .iter()
        .find(|divisor| divisor.divides(number))
    {
        Some(divisor) => divisor.prime == number,
        None => Budget::unwatched(|budget| passes(&Word::new(number), budget)),
    }
}

/// Whether `number` is prime, without factoring it. It is untested if `watch` says stop.
pub fn primality(
    number: &Natural,
    watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
) -> Primality {
    match is_probable_prime(&number.0, &watch) {
        Ok(true) => Primality::having_passed(number),
        Ok(false) if number.0.bit_len() < 2 => Primality::Neither,
        Ok(false) => Primality::Composite,
        Err(Stopped) => Primality::Untested,
    }
}

pub(crate) fn is_probable_prime(number: &UBig, watch: Watch) -> Result<bool, Stopped> {
    if let Ok(word) = number.try_into() {
        return Ok(is_prime_u64(word));
    }
    if !number.bit(0) || DIVISORS.iter().any(|divisor| number % divisor.prime == 0) {
        return Ok(false);
    }
    with_modulus!(number, |m| passes(m, &mut Budget::new(number, watch)))
}

/// Whether the modulus, which has no factor below 60, passes the test.
pub(crate) fn passes(modulus: &impl Modulus, budget: &mut Budget) -> Result<bool, Stopped> {
    budget.enter(Stage::Primality);
    Ok(passes_base_two([modulus], budget)? == [true] && passes_lucas([modulus], budget)? == [true])
}

/// With n − 1 = d 2^s, a prime has 2^d = 1, or else meets −1 in the next s − 1 squarings.
///
/// Both halves of the test take several moduli in step, as short multiplications can then overlap.
pub(crate) fn passes_base_two<M: Modulus, const K: usize>(
    moduli: [&M; K],
    budget: &mut Budget,
) -> Result<[bool; K], Stopped> {
    let exponents = moduli.map(|m| Exponent::new(m.number() - 1u8));
    let (zeros, ones) = (moduli.map(|m| m.small(0)), moduli.map(|m| m.small(1)));
    let mut powers = ones.clone();
    let words = exponents.each_ref().map(|exponent| exponent.odd.as_words());
    for bit in Exponent::bits(&exponents) {
        budget.tick()?;
        for (i, m) in moduli.iter().enumerate() {
            let square = m.square(&powers[i]);
            let more =
                select_unpredictable(is_set(words[i], bit), square.clone(), zeros[i].clone());
            powers[i] = m.add(&square, &more);
        }
    }
    let mut verdicts = [false; K];
    for (i, mut power) in powers.into_iter().enumerate() {
        let minus_one = moduli[i].sub(&zeros[i], &ones[i]);
        verdicts[i] = power == ones[i] || power == minus_one;
        for _ in 1..exponents[i].twos {
            budget.tick()?;
            power = moduli[i].square(&power);
            verdicts[i] |= power == minus_one;
        }
    }
    Ok(verdicts)
}

/// Take V(0) = 2, V(1) = P and V(k + 1) = P V(k) − V(k − 1). With n + 1 = d 2^s, a prime has
/// (V(d), V(d + 1)) = ±(2, P), or else V(d 2^r) = 0 for some r below s − 1.
pub(crate) fn passes_lucas<M: Modulus, const K: usize>(
    moduli: [&M; K],
    budget: &mut Budget,
) -> Result<[bool; K], Stopped> {
    let parameters = moduli.map(|m| lucas_parameter(m.number()));
    let indices = moduli.map(|m| Exponent::new(m.number() + 1u8));
    let starts: [_; K] =
        array::from_fn(|i| [2, parameters[i].unwrap_or(0)].map(|v| moduli[i].small(v)));
    // V(k) and V(k + 1), the one with the even index first.
    let mut pairs = starts.clone();
    let words = indices.each_ref().map(|index| index.odd.as_words());
    for bit in Exponent::bits(&indices) {
        budget.tick()?;
        for (i, m) in moduli.iter().enumerate() {
            let ([even, odd], [two, p]) = (&pairs[i], &starts[i]);
            let is_same = is_set(words[i], bit) == is_set(words[i], bit + 1);
            let half = select_unpredictable(is_same, even.clone(), odd.clone());
            pairs[i] = [m.sub(&m.square(&half), two), m.sub(&m.mul(even, odd), p)];
        }
    }
    let mut verdicts = [false; K];
    for (i, [next, mut v]) in pairs.into_iter().enumerate() {
        let (m, [two, p]) = (moduli[i], &starts[i]);
        let zero = m.small(0);
        verdicts[i] =
            (v == *two && next == *p) || (m.add(&v, two) == zero && m.add(&next, p) == zero);
        for _ in 1..indices[i].twos {
            budget.tick()?;
            verdicts[i] |= v == zero;
            v = m.sub(&m.square(&v), two);
        }
        verdicts[i] &= parameters[i].is_some();
    }
    Ok(verdicts)
}

/// An even number as d 2^s.
struct Exponent {
    odd: UBig,
    twos: usize,
}

impl Exponent {
    fn new(even: UBig) -> Self {
        let twos = even.trailing_zeros().unwrap_or(0);
        Self {
            odd: even >> twos,
            twos,
        }
    }

    /// The places of the bits of the longest d, from the highest.
    fn bits(exponents: &[Self]) -> impl Iterator<Item = usize> + use<> {
        let length = exponents
            .iter()
            .map(|exponent| exponent.odd.bit_len())
            .max();
        (0..length.unwrap_or(0)).rev()
    }
}

#[inline(always)]
fn is_set(words: &[dashu_int::Word], bit: usize) -> bool {
    let width = dashu_int::Word::BITS as usize;
    words
        .get(bit / width)
        .is_some_and(|word| word >> (bit % width) & 1 == 1)
}

/// The least P from 3 up for which P² − 4 has Jacobi symbol −1, unless the search shows the number
/// to be composite: a symbol of 0 shows a factor, and a square has no such P.
pub(crate) fn lucas_parameter(number: &UBig) -> Option<u64> {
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
    fn mistakes(test: fn([&Word; 1], &mut Budget) -> Result<[bool; 1], Stopped>) -> Vec<u64> {
        let primes = Vec::from_iter(primes_in(0..80_000));
        let passes = |n| Budget::unwatched(|budget| test([&Word::new(n)], budget))[0];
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
