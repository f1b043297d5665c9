//! A congruence of squares, X² = Y² modulo the part, and the divisor that it may give.

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::base::FactorBase;
use super::relation::{ODD, Relation, TWO};
use crate::progress::{Budget, Stopped};

/// gcd(X + Y, part), if it is proper. X is the product of the y of relations that multiply to a
/// square, and Y the root of that square.
pub(super) fn divisor<'a>(
    part: &UBig,
    base: &FactorBase,
    square: impl Iterator<Item = &'a Relation>,
    budget: &mut Budget,
) -> Result<Option<UBig>, Stopped> {
    let (mut x, mut y) = (UBig::ONE, UBig::ONE);
    let mut exponents = vec![0; ODD as usize + base.primes.len()];
    let mut large = Vec::new();
    for relation in square {
        budget.tick()?;
        x = x * &relation.y % part;
        relation
            .columns
            .iter()
            .for_each(|&column| exponents[column as usize] += 1);
        large.extend(relation.rest.iter().filter(|&&prime| prime > 1));
    }
    large.sort_unstable();
    let primes = [2]
        .iter()
        .chain(&base.primes)
        .zip(&exponents[TWO as usize..]);
    let halved = primes.flat_map(|(prime, exponent)| std::iter::repeat_n(prime, exponent / 2));
    // Primes are gathered into words, to spare long multiplications.
    let mut word = 1u64;
    for &prime in halved.chain(large.iter().step_by(2)) {
        budget.tick()?;
        word = word.checked_mul(prime.into()).unwrap_or_else(|| {
            y = &y * word % part;
            prime.into()
        });
    }
    let divisor = (x + y * word).gcd(part);
    Ok((!divisor.is_one() && divisor != *part).then_some(divisor))
}
