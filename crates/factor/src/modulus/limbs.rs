//! A modulus of a few limbs, whose residues live on the stack and whose loops unroll.

use std::array;
use std::hint::select_unpredictable;

use dashu_int::UBig;

use super::{Modulus, Ring, wrapping_inverse};

/// A modulus below 2^(64 N). Limbs run from the least significant.
pub(crate) struct Limbs<const N: usize> {
    number: UBig,
    limbs: [u64; N],
    negated_inverse: u64,
}

impl<const N: usize> Limbs<N> {
    pub(crate) fn new(number: &UBig) -> Self {
        let limbs = limbs_of(number);
        let negated_inverse = wrapping_inverse(limbs[0]).wrapping_neg();
        Self {
            number: number.clone(),
            limbs,
            negated_inverse,
        }
    }

    /// Brings a value below twice the modulus, with `carry` as its top bit, below the modulus.
    #[inline(always)]
    fn reduced(&self, value: &[u64; N], carry: bool) -> [u64; N] {
        let (less, borrow) = difference(value, &self.limbs);
        array::from_fn(|i| select_unpredictable(borrow & !carry, value[i], less[i]))
    }
}

impl<const N: usize> Modulus for Limbs<N> {
    fn number(&self) -> &UBig {
        &self.number
    }

    fn residue(&self, value: &UBig) -> [u64; N] {
        limbs_of(&((value << (64 * N)) % &self.number))
    }

    fn value(&self, residue: &[u64; N]) -> UBig {
        self.lane(&self.mul(residue, &self.scaled(|_| 1)), 0)
    }
}

impl<const N: usize> Ring for Limbs<N> {
    type Residue = [u64; N];

    fn scaled(&self, values: impl Fn(usize) -> u64) -> [u64; N] {
        array::from_fn(|i| if i == 0 { values(0) } else { 0 })
    }

    fn lane(&self, a: &[u64; N], _: usize) -> UBig {
        UBig::from_le_bytes(a.map(u64::to_le_bytes).as_flattened())
    }

    #[inline(always)]
    fn add(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        let (total, carry) = sum(a, b);
        self.reduced(&total, carry)
    }

    #[inline(always)]
    fn sub(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        let (wrapped, borrow) = difference(a, b);
        sum(
            &wrapped,
            &self.limbs.map(|limb| select_unpredictable(borrow, limb, 0)),
        )
        .0
    }

    /// Adds one row of the product at a time, then clears the lowest limb and drops it.
    #[inline]
    fn mul(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        let mut total = [0; N];
        let mut top = false;
        for &limb in b {
            let mut row_carry = 0;
            for i in 0..N {
                (total[i], row_carry) = a[i].carrying_mul_add(limb, total[i], row_carry);
            }
            let times = total[0].wrapping_mul(self.negated_inverse);
            let (_, mut carry) = self.limbs[0].carrying_mul(times, total[0]);
            for i in 1..N {
                (total[i - 1], carry) = self.limbs[i].carrying_mul_add(times, total[i], carry);
            }
            (total[N - 1], top) = row_carry.carrying_add(carry, top);
        }
        self.reduced(&total, top)
    }
}

fn limbs_of<const N: usize>(value: &UBig) -> [u64; N] {
    let mut bytes = [[0; 8]; N];
    let significant = value.to_le_bytes();
    bytes.as_flattened_mut()[..significant.len()].copy_from_slice(&significant);
    bytes.map(u64::from_le_bytes)
}

#[inline(always)]
fn sum<const N: usize>(a: &[u64; N], b: &[u64; N]) -> ([u64; N], bool) {
    let (mut limbs, mut carry) = ([0; N], false);
    for i in 0..N {
        (limbs[i], carry) = a[i].carrying_add(b[i], carry);
    }
    (limbs, carry)
}

#[inline(always)]
fn difference<const N: usize>(a: &[u64; N], b: &[u64; N]) -> ([u64; N], bool) {
    let (mut limbs, mut borrow) = ([0; N], false);
    for i in 0..N {
        (limbs[i], borrow) = a[i].borrowing_sub(b[i], borrow);
    }
    (limbs, borrow)
}
