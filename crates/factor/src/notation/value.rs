//! The value of postfix steps. Each is worked out only if a lower bound on its size is in the limit.

use std::f64::consts::{E, LOG2_10, LOG2_E, TAU};

use dashu_int::ops::{BitTest, DivRem, EstimatedLog2, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};

use super::NotationErrorKind as Fault;
use super::syntax::{Operator, Step};
use super::{max_part_digits, significant};
use crate::primes::primes_in;

/// The digits of all values together, which bounds the time taken.
const WORK_DIGITS: f64 = 50e6;
/// What a sum costs, as a share of a product of its size.
const SUM_COST: f64 = 0.01;

/// Whether the value is negative, and its digits. They may be one or two more than `max_digits`.
pub(super) fn decimal(steps: &[Step], max_digits: usize) -> Result<(bool, String), Fault> {
    let bits_of = |digits: usize| digits as f64 * LOG2_10 + 1.0;
    let mut machine = Machine {
        stack: Vec::new(),
        max_bits: bits_of(max_part_digits(max_digits)),
        work_left: WORK_DIGITS * LOG2_10,
    };
    for (done, step) in (1..).zip(steps) {
        let value = machine.value_of(step).map_err(|fault| match fault {
            Fault::TooLong if done < steps.len() => Fault::PartTooLong,
            _ => fault,
        })?;
        machine.stack.push(value);
    }
    let value = machine.pop();
    if log2(&value) > bits_of(max_digits) {
        return Err(Fault::TooLong);
    }
    let (sign, magnitude) = value.into_parts();
    Ok((sign == Sign::Negative, magnitude.to_string()))
}

struct Machine {
    stack: Vec<IBig>,
    max_bits: f64,
    work_left: f64,
}

impl Machine {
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
                Ok(product_tree(&Vec::from_iter(1..=n)).into())
            }
            Step::Primorial => {
                // Chebyshev's θ(n), the natural logarithm of n#, is within 3√n of n in this range.
                let n = self.pop_count()?;
                self.allow((n as f64 - 3.0 * (n as f64).sqrt()) * LOG2_E)?;
                Ok(product_tree(&Vec::from_iter(primes_in(0..n + 1))).into())
            }
            Step::Binary(operator) => {
                let (right, left) = (self.pop(), self.pop());
                self.binary(left, *operator, right)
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
            Operator::Divide if right.is_zero() => Err(Fault::DivisionByZero),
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

    fn power(&mut self, base: IBig, exponent: IBig) -> Result<IBig, Fault> {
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
    fn allow(&mut self, bits: f64) -> Result<(), Fault> {
        if bits > self.max_bits {
            return Err(Fault::TooLong);
        }
        self.spend(bits)
    }

    fn spend(&mut self, bits: f64) -> Result<(), Fault> {
        self.work_left -= bits.max(0.0);
        if self.work_left < 0.0 {
            return Err(Fault::TooMuchWork);
        }
        Ok(())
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

/// A close lower bound on the logarithm of the magnitude. For zero it is −∞.
fn log2(value: &IBig) -> f64 {
    value.log2_bounds().0.into()
}

/// Multiplies halves together, so that the large products are few and balanced.
fn product_tree(factors: &[u64]) -> UBig {
    if factors.len() <= 16 {
        return factors.iter().fold(UBig::ONE, |product, &n| product * n);
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    product_tree(left) * product_tree(right)
}
