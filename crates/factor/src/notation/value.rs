//! The value of postfix steps. Each is worked out only if a lower bound on its size is in the limit.

use std::f64::consts::{E, LOG2_10, LOG2_E, TAU};

use dashu_int::fast_div::ConstDivisor;
use dashu_int::ops::{BitTest, DivRem, RemEuclid};
use dashu_int::{IBig, Sign, UBig};

use super::fault::NotationErrorKind as Fault;
use super::machine::{BITS_PER_REPORT, Machine, log2};
use super::syntax::{Operator, Step};
use crate::primes::primes_in;
use crate::progress::Watch;

/// What a sum costs, as a share of a product of its size.
const SUM_COST: f64 = 0.01;
/// The most digits that are turned into decimal without a call of the watch.
const DIGITS_AT_ONCE: usize = 400_000;

/// Whether the value is negative, and its digits.
pub(super) fn decimal(
    steps: &[Step],
    max_digits: usize,
    watch: Watch,
) -> Result<(bool, String), Fault> {
    let bits_of = |digits: usize| digits as f64 * LOG2_10;
    let mut machine = Machine::new(bits_of(max_part_digits(max_digits)) + 1.0, watch);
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

/// However low the limit on the result, `10000!/9999!` can be worked out.
pub(super) fn max_part_digits(max_digits: usize) -> usize {
    max_digits.max(100_000)
}

/// The digits without leading zeros, though one is left of zero itself.
pub(super) fn significant(digits: &str) -> &str {
    let zeros = digits.bytes().take_while(|&digit| digit == b'0').count();
    &digits[zeros.min(digits.len() - 1)..]
}
