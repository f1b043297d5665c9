//! A modulus below 2^64.

use std::hint::select_unpredictable;

use dashu_int::UBig;

use super::{Modulus, Ring, wrapping_inverse};

pub(crate) struct Word {
    number: UBig,
    word: u64,
    inverse: u64,
}

impl Word {
    pub(crate) fn new(word: u64) -> Self {
        Self {
            number: word.into(),
            word,
            inverse: wrapping_inverse(word),
        }
    }

    /// `wide` / 2^64. The multiple of the modulus has the same low half, so only high halves differ.
    #[inline(always)]
    fn reduce(&self, wide: u128) -> u64 {
        let times = (wide as u64).wrapping_mul(self.inverse);
        let multiple = u128::from(times) * u128::from(self.word);
        self.sub(&((wide >> 64) as u64), &((multiple >> 64) as u64))
    }
}

impl Modulus for Word {
    fn number(&self) -> &UBig {
        &self.number
    }

    fn residue(&self, value: &UBig) -> u64 {
        self.small(value % self.word)
    }

    fn small(&self, value: u64) -> u64 {
        ((u128::from(value) << 64) % u128::from(self.word)) as u64
    }

    fn value(&self, residue: &u64) -> UBig {
        self.reduce(u128::from(*residue)).into()
    }
}

impl Ring for Word {
    type Residue = u64;

    fn scaled(&self, values: impl Fn(usize) -> u64) -> u64 {
        values(0)
    }

    fn lane(&self, a: &u64, _: usize) -> UBig {
        UBig::from(*a)
    }

    #[inline(always)]
    fn add(&self, a: &u64, b: &u64) -> u64 {
        let (wrapped, fits) = a.overflowing_sub(self.word - b);
        select_unpredictable(fits, a.wrapping_add(*b), wrapped)
    }

    #[inline(always)]
    fn sub(&self, a: &u64, b: &u64) -> u64 {
        let (difference, borrow) = a.overflowing_sub(*b);
        select_unpredictable(borrow, difference.wrapping_add(self.word), difference)
    }

    #[inline(always)]
    fn mul(&self, a: &u64, b: &u64) -> u64 {
        self.reduce(u128::from(*a) * u128::from(*b))
    }
}
