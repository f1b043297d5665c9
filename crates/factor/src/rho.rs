//! Pollard's rho method, with Brent's way of finding the cycle.
//!
//! The walk x → x² + c repeats modulo an unknown prime p after about √p steps, and then p divides
//! the difference of two of its points. Differences are multiplied together, to share one gcd.

use dashu_int::UBig;

use crate::modulus::Modulus;
use crate::progress::{Pulse, Stopped};

const STEPS_PER_GCD: u64 = 128;

/// A proper divisor of the modulus, if the walk with this `increment` meets one in about `steps`.
pub(crate) fn divisor<M: Modulus>(
    m: &M,
    increment: u64,
    steps: u64,
    pulse: &mut Pulse,
) -> Result<Option<UBig>, Stopped> {
    let increment = m.small(increment);
    let step = |x: &M::Residue| m.add(&m.square(x), &increment);
    let mut hare = m.small(2);
    let mut tortoise = hare.clone();
    for batch in 0..steps / STEPS_PER_GCD {
        let start = (hare.clone(), tortoise.clone());
        let counts = batch * STEPS_PER_GCD + 1..(batch + 1) * STEPS_PER_GCD + 1;
        let advance = |count: u64, hare: &mut M::Residue, tortoise: &mut M::Residue| {
            if count.is_power_of_two() {
                tortoise.clone_from(hare);
            }
            *hare = step(hare);
            m.sub(hare, tortoise)
        };
        let mut product = increment.clone();
        for count in counts.clone() {
            pulse.beat()?;
            product = m.mul(&product, &advance(count, &mut hare, &mut tortoise));
        }
        let mut divisor = m.gcd(&product);
        if divisor == *m.number() {
            // Every prime came round in this batch. Go through it again, a gcd at a time.
            (hare, tortoise) = start;
            let mut gcds = counts.map(|count| m.gcd(&advance(count, &mut hare, &mut tortoise)));
            divisor = gcds.find(|gcd| !gcd.is_one()).unwrap_or(divisor);
        }
        if !divisor.is_one() {
            return Ok(Some(divisor).filter(|divisor| divisor != m.number()));
        }
    }
    Ok(None)
}
