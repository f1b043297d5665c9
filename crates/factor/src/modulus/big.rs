//! A modulus of any size, left to dashu.

use dashu_int::UBig;
use dashu_int::monty::{Montgomery, MontgomeryRepr};

use super::{Modulus, Ring};

pub(crate) struct Big<'a> {
    pub(crate) number: &'a UBig,
    /// It must have been made from `number`.
    pub(crate) ring: &'a MontgomeryRepr,
}

impl Modulus for Big<'_> {
    fn number(&self) -> &UBig {
        self.number
    }

    fn residue(&self, value: &UBig) -> Self::Residue {
        self.ring.reduce(value.clone())
    }

    fn value(&self, residue: &Self::Residue) -> UBig {
        residue.residue()
    }
}

impl<'a> Ring for Big<'a> {
    type Residue = Montgomery<'a>;

    fn scaled(&self, values: impl Fn(usize) -> u64) -> Self::Residue {
        self.small(values(0))
    }

    fn lane(&self, a: &Self::Residue, _: usize) -> UBig {
        self.value(a)
    }

    fn add(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue {
        a + b
    }

    fn sub(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue {
        a - b
    }

    fn mul(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue {
        a * b
    }

    fn square(&self, a: &Self::Residue) -> Self::Residue {
        a.sqr()
    }
}
