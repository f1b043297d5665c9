//! What follows from the prime factors: the divisors, their count and sum, and Euler's totient.

use dashu_int::UBig;

use crate::{Factorization, Natural};

const MAX_DIVISORS: usize = 1_000_000;
/// The count of divisors times the digits of the number. The list is about half as long.
const MAX_AREA: usize = 100_000_000;

/// Why the divisors are not listed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DivisorsError {
    /// The number is 0.
    #[error("every number divides 0, so its divisors cannot be listed")]
    Zero,
    /// A part was left unfactored.
    #[error("the divisors are not known, since a part was left unfactored")]
    Unfinished,
    /// There are over a million, or over 100 million divided by the number's digits.
    #[error("there are too many divisors to list: the limit for a number of this length is {0}")]
    TooMany(usize),
}

impl Factorization {
    /// Every divisor in ascending order, from 1 to the number itself.
    pub fn divisors(&self) -> Result<Vec<Natural>, DivisorsError> {
        if !self.is_complete() {
            return Err(DivisorsError::Unfinished);
        }
        let count = self.divisor_count().ok_or(DivisorsError::Zero)?;
        let limit = MAX_DIVISORS.min(MAX_AREA / (self.number().0.ilog(&10u8.into()) + 1));
        if count.0 > limit.into() {
            return Err(DivisorsError::TooMany(limit));
        }
        let mut divisors = vec![Natural(UBig::ONE)];
        for (prime, exponent) in self.powers() {
            for index in 0..divisors.len() * exponent {
                divisors.push(&divisors[index] * prime);
            }
            // Each power of the prime has added an ascending run, which this sort merges.
            divisors.sort();
        }
        Ok(divisors)
    }

    /// How many divisors there are, τ(n). `None` for 0, and if a part was left unfactored.
    pub fn divisor_count(&self) -> Option<Natural> {
        self.multiplicative(|_, exponent| (exponent + 1).into())
    }

    /// The sum of the divisors, σ(n). `None` for 0, and if a part was left unfactored.
    pub fn divisor_sum(&self) -> Option<Natural> {
        self.multiplicative(|prime, exponent| (prime.pow(exponent + 1) - 1u8) / (prime - 1u8))
    }

    /// How many numbers from 1 to this one share no prime with it: Euler's totient, φ(n). `None`
    /// for 0, and if a part was left unfactored.
    pub fn totient(&self) -> Option<Natural> {
        self.multiplicative(|prime, exponent| prime.pow(exponent - 1) * (prime - 1u8))
    }

    /// The multiplicative function that has these values at prime powers.
    fn multiplicative(&self, value: impl Fn(&UBig, usize) -> UBig) -> Option<Natural> {
        let values = self.powers().map(|(prime, power)| value(&prime.0, power));
        (self.is_complete() && !self.number().0.is_zero()).then(|| Natural(values.product()))
    }
}
