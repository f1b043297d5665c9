//! Whole numbers of any size.

use std::fmt;
use std::ops::Mul;

use dashu_int::UBig;

/// A whole number from 0 up.
///
/// It parses from decimal digits, with any leading zeros, one `+` and white space around it.
/// [`Natural::read`] takes more.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The most digits that are read, leading zeros aside.
    pub const MAX_DIGITS: usize = 5_000;

    /// The number, if it is below 2^64.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Natural {
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

impl From<u128> for Natural {
    fn from(number: u128) -> Self {
        Self(number.into())
    }
}

impl Mul for &Natural {
    type Output = Natural;

    fn mul(self, other: Self) -> Natural {
        Natural(&self.0 * &other.0)
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
