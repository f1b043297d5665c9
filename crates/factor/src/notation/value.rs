//! The value of postfix steps. Each is worked out only if a lower bound on its size is in the limit.

use std::f64::consts::{E, LOG2_10, LOG2_E, TAU};

use dashu_int::fast_div::ConstDivisor;
use dashu_int::ops::{BitTest, DivRem, RemEuclid, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};

use super::NotationErrorKind as Fault;
use super::syntax::{Operator, Step};
use super::{max_part_digits, significant};
use crate::Progress;
use crate::primes::primes_in;
use crate::progress::{Stage, Watch, ask};

/// The digits of all values together, which bounds the time taken.
const WORK_DIGITS: f64 = 50e6;
/// What a sum costs, as a share of a product of its size.
const SUM_COST: f64 = 0.01;
/// The bits of the products made between two calls of the watch, which take some milliseconds.
const BITS_PER_REPORT: f64 = 4e6;
/// The most digits that are turned into decimal without a call of the watch.
const DIGITS_AT_ONCE: usize = 400_000;

/// Whether the value is negative, and its digits.
pub(super) fn decimal(
    steps: &[Step],
    max_digits: usize,
    watch: Watch,
) -> Result<(bool, String), Fault> {
    let bits_of = |digits: usize| digits as f64 * LOG2_10;
    let mut machine = Machine {
        watch,
        stack: Vec::new(),
        max_bits: bits_of(max_part_digits(max_digits)) + 1.0,
        work_left: bits_of(WORK_DIGITS as usize),
        greatest_bits: 0.0,
        unreported_bits: 0.0,
    };
    for (done, step) in (1..).zip(steps) {
        let value = machine.value_of(step).map_err(|fault| match fault {
            Fault::TooLong if done < steps.len() => Fault::PartTooLong,
            _ => fault,
        })?;
        machine.stack.push(value);
    }
    let value = machine.pop();
    // The logarithm settles all but the values that are very near the limit.
    let excess = log2(&value) - bits_of(max_digits);
    let (sign, magnitude) = value.into_parts();
    if excess > 1e-6 || excess > -1e-6 && magnitude >= UBig::from(10u8).pow(max_digits) {
        return Err(Fault::TooLong);
    }
    Ok((sign == Sign::Negative, machine.digits(magnitude)?))
}

pub(super) struct Machine<'a> {
    pub(super) watch: Watch<'a>,
    stack: Vec<IBig>,
    max_bits: f64,
    work_left: f64,
    /// The size of the longest value so far, for the watch to show.
    greatest_bits: f64,
    unreported_bits: f64,
}

impl Machine<'_> {
    fn value_of(&mut self, step: &Step) -> Result<IBig, Fault> {
        match step {
            Step::Decimal(digits) => self.literal(digits, 10),
            Step::Hexadecimal(digits) => self.literal(digits, 16),
            Step::Scientific(digits, exponent) => {
                let mantissa = self.literal(digits, 10)?;
                let scale = self.power(10.into(), exponent.abs().into())?;
                let operator = match exponent {
                    0.. => Operator::Multiply,
                    _ => Operator::Divide,
                };
                self.binary(mantissa, operator, scale)
            }
            Step::Negate => Ok(-self.pop()),
            Step::Factorial => {
                // Stirling: n! > √(2πn) (n/e)^n.
                let n = self.pop_count()?;
                let real = n.max(1) as f64;
                self.allow(real * (real / E).log2() + (TAU * real).log2() / 2.0)?;
                self.product_tree(&Vec::from_iter(1..=n))
            }
            Step::Primorial => {
                // Chebyshev's θ(n), the natural logarithm of n#, is within 3√n of n in this range.
                let n = self.pop_count()?;
                self.allow((n as f64 - 3.0 * (n as f64).sqrt()) * LOG2_E)?;
                self.product_tree(&Vec::from_iter(primes_in(0..n + 1)))
            }
            Step::Binary(operator) => {
                let (right, left) = (self.pop(), self.pop());
                self.binary(left, *operator, right)
            }
            Step::Call(function, count) => {
                let arguments = self.stack.split_off(self.stack.len() - count);
                (function.value)(self, &arguments)?.ok_or(Fault::Arguments(function.name))
            }
        }
    }

    fn literal(&mut self, digits: &str, radix: u32) -> Result<IBig, Fault> {
        let digits = significant(digits);
        self.allow((digits.len() - 1) as f64 * f64::from(radix).log2())?;
        IBig::from_str_radix(digits, radix).map_err(|_| Fault::Malformed)
    }

    fn binary(&mut self, left: IBig, operator: Operator, right: IBig) -> Result<IBig, Fault> {
        match operator {
            Operator::Add | Operator::Subtract => {
                self.spend(SUM_COST * log2(&left).max(log2(&right)))?;
                Ok(if operator == Operator::Add {
                    left + right
                } else {
                    left - right
                })
            }
            Operator::Multiply => {
                self.allow(log2(&left) + log2(&right))?;
                Ok(left * right)
            }
            Operator::Divide | Operator::Modulo if right.is_zero() => Err(Fault::DivisionByZero),
            Operator::Modulo => {
                self.spend(log2(&left))?;
                Ok(left.rem_euclid(right).into())
            }
            Operator::Divide => {
                self.spend(log2(&left))?;
                let (quotient, remainder) = left.div_rem(right);
                match remainder.is_zero() {
                    true => Ok(quotient),
                    false => Err(Fault::Remainder),
                }
            }
            Operator::Power => self.power(left, right),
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

    fn spend(&mut self, bits: f64) -> Result<(), Fault> {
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

    /// Multiplies halves together, so that the large products are few and balanced.
    fn product_tree(&mut self, factors: &[u64]) -> Result<IBig, Fault> {
        if factors.len() <= 16 {
            return Ok(factors.iter().fold(IBig::ONE, |product, &n| product * n));
        }
        let (left, right) = factors.split_at(factors.len() / 2);
        let (left, right) = (self.product_tree(left)?, self.product_tree(right)?);
        self.note_work((left.bit_len() + right.bit_len()) as f64)?;
        Ok(left * right)
    }

    /// The value in decimal. A long one is halved and halved again, so that it can be stopped.
    fn digits(&mut self, value: UBig) -> Result<String, Fault> {
        let length = (value.bit_len() as f64 / LOG2_10) as usize + 1;
        let halvings = length.div_ceil(DIGITS_AT_ONCE).next_power_of_two().ilog2();
        if halvings == 0 {
            return Ok(value.to_string());
        }
        let width = length.div_ceil(1 << halvings);
        let mut pieces = vec![value];
        for places in (0..halvings).rev().map(|level| width << level) {
            // Dividing by 10^k is a shift, and a division by the shorter 5^k.
            let divisor = ConstDivisor::new_with_reciprocal(UBig::from(5u8).pow(places));
            for piece in std::mem::take(&mut pieces) {
                self.note_work(BITS_PER_REPORT)?;
                let (low, high) = piece.split_bits(places);
                let (quotient, remainder) = high.div_rem(&divisor);
                pieces.extend([quotient, (remainder << places) | low]);
            }
        }
        let mut digits = String::new();
        for piece in pieces {
            self.note_work(BITS_PER_REPORT)?;
            let piece = piece.to_string();
            digits.extend(["0".repeat(width - piece.len()), piece]);
        }
        Ok(significant(&digits).to_owned())
    }

    fn pop(&mut self) -> IBig {
        self.stack
            .pop()
            .expect("the parser gives each its operands")
    }

    fn pop_count(&mut self) -> Result<u64, Fault> {
        let count = UBig::try_from(self.pop()).map_err(|_| Fault::NegativeOperand)?;
        let count = u32::try_from(count).map_err(|_| Fault::TooLong)?;
        Ok(count.into())
    }
}

/// The logarithm of the magnitude, to within rounding. For zero it is −∞.
pub(super) fn log2(value: &IBig) -> f64 {
    let dropped = value.bit_len().saturating_sub(64);
    (value >> dropped).to_f64().value().abs().log2() + dropped as f64
}
