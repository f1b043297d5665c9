//! Whole numbers of any length, and how they are read.

use std::cmp::Ordering;
use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_factor::{Notation, NotationError, Progress};

use crate::digits;

/// The furthest that a number is moved at once.
const MAX_STEPS: u64 = 10u64.pow(18);

/// A whole number of either sign.
///
/// It parses from decimal digits, with any sign, leading zeros and white space around it.
/// [`Number::read`] takes more.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number {
    /// Never set for zero.
    negative: bool,
    /// ASCII, without leading zeros.
    digits: Vec<u8>,
}

impl Number {
    /// The most digits that are read, leading zeros aside.
    pub const MAX_DIGITS: usize = 10_000_000;

    /// The number that `text` stands for, such as `2^67-1` or `-1_755`.
    pub fn read(text: &str, notation: Notation) -> Result<Self, NotationError> {
        Self::read_within(text, notation, Self::MAX_DIGITS, |_| {
            ControlFlow::Continue(())
        })
    }

    pub(crate) fn read_within(
        text: &str,
        notation: Notation,
        max_digits: usize,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Self, NotationError> {
        let (negative, digits) = notation.read(text, max_digits.min(Self::MAX_DIGITS), watch)?;
        Ok(Self::new(negative, digits.as_bytes()))
    }

    fn new(negative: bool, digits: &[u8]) -> Self {
        // One zero is left of zero itself.
        let zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
        let digits = &digits[zeros.min(digits.len() - 1)..];
        Self {
            negative: negative && digits != b"0",
            digits: digits.into(),
        }
    }

    /// Whether it is below zero.
    pub fn is_negative(&self) -> bool {
        self.negative
    }

    /// The number, if it is from 0 to 2^64 − 1.
    pub fn to_u64(&self) -> Option<u64> {
        self.magnitude().parse().ok().filter(|_| !self.negative)
    }

    pub(crate) fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The digits, without the sign.
    pub fn magnitude(&self) -> &str {
        str::from_utf8(&self.digits).expect("digits are ASCII")
    }

    /// How far it is up to the next multiple of `divisor`: 0 if this is one.
    pub(crate) fn steps_to_multiple(&self, divisor: u64) -> u64 {
        match digits::remainder(&self.digits, divisor) {
            remainder if self.negative || remainder == 0 => remainder,
            remainder => divisor - remainder,
        }
    }

    /// The number that is `steps` higher, for up to 10^18 steps.
    pub(crate) fn plus(&self, steps: u64) -> Self {
        let mut digits = self.digits.clone();
        let amount = steps.cast_signed();
        match digits::add(&mut digits, if self.negative { -amount } else { amount }) {
            0 => {}
            // The sum has crossed zero, so the number was small.
            ..0 => return (steps - digits::low_value(&self.digits, 19)).into(),
            carry => drop(digits.splice(..0, carry.to_string().bytes())),
        }
        Self::new(self.negative, &digits)
    }

    /// How many numbers there are from this one to `last`, which is no lower, but at most 10^18.
    pub(crate) fn count_to(&self, last: &Self) -> u64 {
        // The low digits give the only distance under the cap that could be right.
        let low = |number: &Self| {
            let low = digits::low_value(&number.digits, 18);
            if number.negative {
                MAX_STEPS - low
            } else {
                low
            }
        };
        let distance = (low(last) + MAX_STEPS - low(self)) % MAX_STEPS;
        if self.plus(distance) == *last {
            distance + 1
        } else {
            MAX_STEPS
        }
    }

    /// The highest number with the same sign and as many digits.
    pub(crate) fn last_of_its_width(&self) -> Self {
        let (first, rest) = if self.negative {
            (b'1', b'0')
        } else {
            (b'9', b'9')
        };
        let mut digits = vec![rest; self.digits.len()];
        digits[0] = first;
        Self { digits, ..*self }
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Number {
            fn from(integer: $integer) -> Self {
                let text = integer.to_string();
                Self::new(text.starts_with('-'), text.trim_start_matches('-').as_bytes())
            }
        }
    )*};
}
from_integers!(i32 i64 i128 u32 u64 u128);

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = (self.digits.len(), &self.digits).cmp(&(other.digits.len(), &other.digits));
        let by_sign = other.negative.cmp(&self.negative);
        by_sign.then(if self.negative {
            by_size.reverse()
        } else {
            by_size
        })
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(!self.negative, "", self.magnitude())
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Number {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::read(text, Notation::Digits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_sums_and_counts_agree_with_machine_integers() {
        let far = i128::from(MAX_STEPS);
        let magnitudes = [0, 1, 9, 10, 999, far - 1, far, far + 1, 2 * far, far * far];
        let values = magnitudes.map(|value| [value, -value]).concat();
        for (&a, &b) in values
            .iter()
            .flat_map(|a| values.iter().map(move |b| (a, b)))
        {
            assert_eq!(Number::from(a).cmp(&b.into()), a.cmp(&b));
            if (0..=far).contains(&b) {
                assert_eq!(Number::from(a).plus(b as u64), (a + b).into());
            }
            if a <= b {
                assert_eq!(
                    i128::from(Number::from(a).count_to(&b.into())),
                    far.min(b - a + 1)
                );
            }
        }
    }
}
