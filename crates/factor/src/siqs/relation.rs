//! Relations, and the trial division that makes one of a candidate.

use dashu_int::UBig;

use super::base::FactorBase;
use super::polynomial::Polynomial;
use crate::modulus::wrapping_inverse;

/// The columns of the matrix: −1, 2, then the primes of the base.
pub(super) const SIGN: u32 = 0;
pub(super) const TWO: u32 = 1;
pub(super) const ODD: u32 = 2;

/// y² − kn, as a product of the base and of what that leaves: at first one number, and then two
/// large primes, of which either may be 1.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Relation<Rest = [u32; 2]> {
    pub(super) y: UBig,
    /// With repeats.
    pub(super) columns: Vec<u32>,
    pub(super) rest: Rest,
}

/// Divides without long arithmetic. The roots tell which primes divide a value, and an exact
/// quotient that fits a word can be found modulo 2^64.
pub(super) struct TrialDivision<'a, Size> {
    base: &'a FactorBase,
    family: &'a [usize],
    a_low: u64,
    size: Size,
    cofactor_bound: u64,
}

impl<'a, Size: Fn(usize) -> f64> TrialDivision<'a, Size> {
    /// `size` bounds |Q| at each position.
    pub(super) fn new(base: &'a FactorBase, family: &'a [usize], size: Size) -> Self {
        let primes = family.iter().map(|&index| u64::from(base.primes[index]));
        Self {
            base,
            family,
            a_low: primes.fold(1, u64::wrapping_mul),
            size,
            cofactor_bound: base.cofactor_bound(),
        }
    }

    /// The relation at a position that the primes at `hits` hit, unless they leave too much.
    pub(super) fn divide(
        &self,
        polynomial: &Polynomial,
        position: usize,
        hits: &[u32],
    ) -> Option<Relation<u64>> {
        let hits = hits.iter().map(|&index| index as usize);
        let hits = hits.filter(|index| !self.family.contains(index));
        let mut columns = Vec::with_capacity(40);
        let (mut product, mut product_low) = (1.0, self.a_low);
        for index in hits {
            product *= f64::from(self.base.primes[index]);
            product_low = product_low.wrapping_mul(self.base.primes[index].into());
            columns.push(ODD + index as u32);
        }
        if (self.size)(position) >= product * (1u64 << 62) as f64 {
            return None;
        }
        let quotient = polynomial
            .low_value(position)
            .wrapping_mul(wrapping_inverse(product_low));
        let quotient = quotient.cast_signed();
        let twos = quotient.trailing_zeros();
        let mut rest = quotient.unsigned_abs().checked_shr(twos)?;
        columns.extend(self.family.iter().map(|&index| ODD + index as u32));
        // Any of these primes may divide again.
        for place in 0..columns.len() {
            let prime = self.base.primes[(columns[place] - ODD) as usize].into();
            while rest.is_multiple_of(prime) {
                rest /= prime;
                columns.push(columns[place]);
            }
        }
        if rest > self.cofactor_bound {
            return None;
        }
        // The value is 4AQ.
        columns.extend(
            (0..twos + 2)
                .map(|_| TWO)
                .chain((quotient < 0).then_some(SIGN)),
        );
        Some(Relation {
            y: polynomial.y(position),
            columns,
            rest,
        })
    }
}
