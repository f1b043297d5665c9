//! The functions that an expression may call. To add one, add a row to [`FUNCTIONS`].

use dashu_int::fast_div::ConstDivisor;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::fault::NotationErrorKind as Fault;
use super::machine::{Machine, log2};
use crate::primality::is_probable_prime;
use crate::progress::{Budget, Stage};
use crate::{Factorization, Natural, factor};

pub(super) struct Function {
    pub(super) name: &'static str,
    /// Its arguments, as an error describes them.
    pub(super) usage: &'static str,
    pub(super) value: fn(&mut Machine, &[IBig]) -> Outcome,
}

/// `None` means that the arguments do not suit the function.
type Outcome = Result<Option<IBig>, Fault>;

const INDEX: &str = "(n), with n from 0 up";
const FACTORED: &str = "(n), with n from 1 up to 5,000 digits";
const PAIR: &str = "(a, b), with at most 100,000 digits in each";
/// The time of a gcd grows as the square of the length, and it cannot be stopped.
const MAX_GCD_DIGITS: usize = 100_000;

#[rustfmt::skip]
pub(super) static FUNCTIONS: [Function; 10] = [
    row("fib",       INDEX,    |m, a| Ok(fibonacci_and_lucas(m, a)?.map(|pair| pair.0))),
    row("lucas",     INDEX,    |m, a| Ok(fibonacci_and_lucas(m, a)?.map(|pair| pair.1))),
    row("fermat",    INDEX,    fermat),
    row("nextprime", "(n), with at most 5,000 digits", |m, a| neighbouring_prime(m, a, 1)),
    row("prevprime", "(n), with n from 3 up to 5,000 digits", |m, a| neighbouring_prime(m, a, -1)),
    row("gcd",       PAIR,     gcd),
    row("lcm",       PAIR,     lcm),
    row("sigma",     FACTORED, |m, a| from_factors(m, a, Factorization::divisor_sum)),
    row("phi",       FACTORED, |m, a| from_factors(m, a, Factorization::totient)),
    row("pow",       "(a, b), or pow(a, b, m) with b from 0 and m from 1, up to 5,000 digits", pow),
];

const fn row(
    name: &'static str,
    usage: &'static str,
    value: fn(&mut Machine, &[IBig]) -> Outcome,
) -> Function {
    Function { name, usage, value }
}

pub(super) fn named(name: &str) -> Option<&'static Function> {
    (FUNCTIONS.iter()).find(|function| function.name.eq_ignore_ascii_case(name))
}

fn fits(value: &IBig, digits: usize) -> bool {
    value.bit_len() <= 3 * digits || value.unsigned_abs() < UBig::from(10u8).pow(digits)
}

/// The only argument, unless it is negative.
fn sole(arguments: &[IBig]) -> Option<&UBig> {
    <&[IBig; 1]>::try_from(arguments).ok()?[0].as_ubig()
}

/// By doubling: F(2k) = F(k) L(k), and L(2k) = L(k)² − 2(−1)^k.
fn fibonacci_and_lucas(
    machine: &mut Machine,
    arguments: &[IBig],
) -> Result<Option<(IBig, IBig)>, Fault> {
    const BITS_PER_TERM: f64 = 0.694_241_913_630_617;
    let Some(n) = sole(arguments) else {
        return Ok(None);
    };
    machine.allow(n.to_f64().value() * BITS_PER_TERM - 2.0)?;
    let (mut f, mut l) = (IBig::ZERO, IBig::from(2));
    for bit in (0..n.bit_len()).rev() {
        machine.note_work(4.0 * log2(&l))?;
        (f, l) = (f * &l, &l * &l + if n.bit(bit + 1) { 2i8 } else { -2 });
        if n.bit(bit) {
            (f, l) = ((&f + &l) >> 1, (f * 5u8 + l) >> 1);
        }
    }
    Ok(Some((f, l)))
}

fn fermat(machine: &mut Machine, arguments: &[IBig]) -> Outcome {
    let Some(n) = sole(arguments) else {
        return Ok(None);
    };
    let bits = n.to_f64().value().exp2();
    machine.allow(bits)?;
    Ok(Some((IBig::ONE << bits.round() as usize) + 1))
}

/// The nearest prime strictly above the argument, or below it for a `step` of −1.
fn neighbouring_prime(machine: &mut Machine, arguments: &[IBig], step: i8) -> Outcome {
    let [start] = arguments else { return Ok(None) };
    if !fits(start, Natural::MAX_DIGITS) {
        return Ok(None);
    }
    let mut candidate = start.clone().max(IBig::ONE) + step;
    while let Some(natural) = candidate.as_ubig() {
        machine.note_work(100.0 * log2(&candidate))?;
        if is_probable_prime(natural, machine.watch)? {
            return Ok(Some(candidate));
        }
        candidate += step;
    }
    Ok(None)
}

fn gcd(machine: &mut Machine, arguments: &[IBig]) -> Outcome {
    let [a, b] = arguments else { return Ok(None) };
    if !fits(a, MAX_GCD_DIGITS) || !fits(b, MAX_GCD_DIGITS) {
        return Ok(None);
    }
    let bits = (a.bit_len() + b.bit_len()) as f64;
    machine.allow(bits / 2.0 - 1.0)?;
    machine.note_work(bits * bits / 50_000.0)?;
    Ok(Some(if bits == 0.0 {
        IBig::ZERO
    } else {
        a.gcd(b).into()
    }))
}

fn lcm(machine: &mut Machine, arguments: &[IBig]) -> Outcome {
    let Some(divisor) = gcd(machine, arguments)? else {
        return Ok(None);
    };
    let cofactor = &arguments[0] / divisor.max(IBig::ONE);
    machine.allow(log2(&cofactor) + log2(&arguments[1]))?;
    Ok(Some((cofactor * &arguments[1]).unsigned_abs().into()))
}

fn from_factors(
    machine: &mut Machine,
    arguments: &[IBig],
    function: fn(&Factorization) -> Option<Natural>,
) -> Outcome {
    let Some(n) = sole(arguments).filter(|n| fits(n.as_ibig(), Natural::MAX_DIGITS)) else {
        return Ok(None);
    };
    machine.note_work(1_000.0 * n.bit_len() as f64)?;
    match factor(&Natural(n.clone()), machine.watch) {
        found if found.is_complete() => Ok(function(&found).map(|value| value.0.into())),
        _ => Err(Fault::Stopped),
    }
}

/// With a third argument, the power modulo that.
fn pow(machine: &mut Machine, arguments: &[IBig]) -> Outcome {
    let (base, exponent, modulus) = match arguments {
        [base, exponent] => return machine.power(base.clone(), exponent.clone()).map(Some),
        [base, exponent, modulus] => (base, exponent.as_ubig(), modulus.as_ubig()),
        _ => return Ok(None),
    };
    let are_short = arguments.iter().all(|it| fits(it, Natural::MAX_DIGITS));
    let modulus = modulus.filter(|modulus| are_short && !modulus.is_zero());
    let Some((exponent, modulus)) = exponent.zip(modulus) else {
        return Ok(None);
    };
    let (ring, budget) = (
        ConstDivisor::new(modulus.clone()),
        &mut Budget::new(modulus, machine.watch),
    );
    let (base, mut power) = (ring.reduce(base.clone()), ring.reduce(1u8));
    budget.enter(Stage::Arithmetic);
    for bit in (0..exponent.bit_len()).rev() {
        budget.tick()?;
        power = power.sqr();
        if exponent.bit(bit) {
            power *= &base;
        }
    }
    Ok(Some(power.residue().into()))
}
