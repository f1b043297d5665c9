//! Pollard's P − 1 method: the two stages of ECM, in the residues modulo p, whose order is p − 1.
//!
//! It takes a sixth of a curve's multiplications, and suits the factors of aⁿ ± 1, for which n
//! divides p − 1.

use super::group::{Lucas, Point};
use super::halt::Halt;
use super::level::Level;
use crate::modulus::Modulus;
use crate::progress::{Budget, Stopped};

/// The residue that is raised. A small one would have a small order modulo all of aⁿ ± 1 for itself.
const BASE: u64 = 1_000_003;
/// A gcd follows so many primes, so that two smooth factors are seldom found together.
const PRIMES_PER_GCD: usize = 512;

/// `Ok` means that it came to its end with nothing found.
pub(super) fn run<M: Modulus>(m: &M, level: &Level, budget: &mut Budget) -> Result<(), Halt> {
    let one = m.small(1);
    let mut power = m.small(BASE);
    for (count, prime) in (1..).zip(level.primes()) {
        power = raised(m, &power, prime, budget)?;
        if count % PRIMES_PER_GCD == 0 {
            Halt::if_shared(m.gcd(&m.sub(&power, &one)))?;
        }
    }
    Halt::if_shared(m.gcd(&m.sub(&power, &one)))?;
    let x = m.add(&power, &m.inverse(&power).map_err(Halt::Shared)?);
    let product = level
        .stage_two(budget)?
        .run(&Lucas(m), &Point { x, z: one }, budget)?;
    Halt::if_shared(m.gcd(&product))
}

fn raised<M: Modulus>(
    m: &M,
    base: &M::Residue,
    exponent: u64,
    budget: &mut Budget,
) -> Result<M::Residue, Stopped> {
    let mut power = base.clone();
    for bit in (0..exponent.ilog2()).rev() {
        budget.tick()?;
        power = m.square(&power);
        if exponent >> bit & 1 == 1 {
            power = m.mul(&power, base);
        }
    }
    Ok(power)
}
