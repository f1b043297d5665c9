//! What an expression is worked out on: a stack, and the account of its size and its work.

use std::f64::consts::LOG2_10;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, Sign};

use super::fault::NotationErrorKind as Fault;
use crate::progress::{Progress, Stage, Watch, ask};

/// The digits of all values together, which bounds the time taken.
const WORK_DIGITS: f64 = 50e6;
/// The bits of the products made between two calls of the watch, which take some milliseconds.
pub(super) const BITS_PER_REPORT: f64 = 4e6;

pub(super) struct Machine<'a> {
    pub(super) watch: Watch<'a>,
    pub(super) stack: Vec<IBig>,
    max_bits: f64,
    work_left: f64,
    /// The size of the longest value so far, for the watch to show.
    greatest_bits: f64,
    unreported_bits: f64,
}

impl<'a> Machine<'a> {
    pub(super) fn new(max_bits: f64, watch: Watch<'a>) -> Self {
        Self {
            watch,
            stack: Vec::new(),
            max_bits,
            work_left: WORK_DIGITS * LOG2_10,
            greatest_bits: 0.0,
            unreported_bits: 0.0,
        }
    }

    pub(super) fn power(&mut self, base: IBig, exponent: IBig) -> Result<IBig, Fault> {
        let (sign, exponent) = exponent.into_parts();
        if (&base).unsigned_abs().is_one() {
            return Ok(if exponent.bit(0) { base } else { IBig::ONE });
        }
        match (sign, base.is_zero()) {
            (Sign::Negative, true) => Err(Fault::DivisionByZero),
            (Sign::Negative, false) => Err(Fault::Remainder),
            (Sign::Positive, true) => Ok(u8::from(exponent.is_zero()).into()),
            (Sign::Positive, false) => {
                let exponent = u32::try_from(exponent).map_err(|_| Fault::TooLong)?;
                self.allow(log2(&base) * f64::from(exponent))?;
                Ok(base.pow(exponent as usize))
            }
        }
    }

    /// Agrees to a value of this many bits, if it is in the limits.
    pub(super) fn allow(&mut self, bits: f64) -> Result<(), Fault> {
        if bits > self.max_bits {
            return Err(Fault::TooLong);
        }
        self.greatest_bits = self.greatest_bits.max(bits);
        self.spend(bits)
    }

    pub(super) fn spend(&mut self, bits: f64) -> Result<(), Fault> {
        self.work_left -= bits.max(0.0);
        if self.work_left < 0.0 {
            return Err(Fault::TooMuchWork);
        }
        self.note_work(bits)
    }

    /// Calls the watch once enough work has gathered. The measure is a product of so many bits.
    pub(super) fn note_work(&mut self, bits: f64) -> Result<(), Fault> {
        self.unreported_bits += bits.max(0.0);
        if self.unreported_bits >= BITS_PER_REPORT {
            self.unreported_bits = 0.0;
            let digits = (self.greatest_bits / LOG2_10) as usize + 1;
            ask(self.watch, Progress::new(digits, Stage::Arithmetic))?;
        }
        Ok(())
    }
}

/// The logarithm of the magnitude, to within rounding. For zero it is −∞.
pub(super) fn log2(value: &IBig) -> f64 {
    let dropped = value.bit_len().saturating_sub(64);
    (value >> dropped).to_f64().value().abs().log2() + dropped as f64
}
