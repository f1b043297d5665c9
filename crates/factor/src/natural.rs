//! Whole numbers of any size, and how they are read.

use std::fmt;
use std::ops::Mul;
use std::str::FromStr;

use dashu_int::UBig;

/// A whole number from 0 up.
///
/// It is read from decimal digits, with any leading zeros, one `+` and white space around it.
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

impl FromStr for Natural {
    type Err = NaturalError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        let malformed = || NaturalError::Malformed(excerpt(text));
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) || digits.is_empty() {
            Err(malformed())
        } else if text.starts_with('-') {
            Err(NaturalError::Negative(excerpt(text)))
        } else if digits.trim_start_matches('0').len() > Self::MAX_DIGITS {
            Err(NaturalError::TooLong(excerpt(text)))
        } else {
            digits.parse().map(Self).map_err(|_| malformed())
        }
    }
}

/// Why a text is not a [`Natural`]. Each case holds the start of the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NaturalError {
    /// It is empty, or holds something other than digits.
    #[error("{0:?} is not a whole number: write it with the digits 0 to 9 alone")]
    Malformed(String),
    /// It has a minus sign.
    #[error("{0:?} is negative: leave out the minus sign")]
    Negative(String),
    /// It has more than [`Natural::MAX_DIGITS`] digits.
    #[error("{0:?} is too long to factor: the limit is 5,000 digits")]
    TooLong(String),
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
