//! Pollard's rho method, with Brent's way of finding the cycle.
//!
//! The walk x → x² + c repeats modulo an unknown prime p after about √p steps, and then p divides
//! the difference of two of its points. Differences are multiplied together, to share one gcd.

use dashu_int::UBig;

use crate::modulus::Modulus;
use crate::progress::{Budget, Stopped};

const STEPS_PER_GCD: u64 = 128;

/// A proper divisor of the modulus, if the walk with this `increment` meets one within `steps`.
pub(crate) fn divisor<M: Modulus>(
    m: &M,
    increment: u64,
    steps: u64,
    budget: &mut Budget,
) -> Result<Option<UBig>, Stopped> {
    let (zero, increment) = (m.small(0), m.small(increment));
    let mut hare = m.small(2);
    let (mut tortoise, mut product) = (hare.clone(), hare.clone());
    for step in 1..=steps {
        budget.tick()?;
        if step.is_power_of_two() {
            tortoise = hare.clone();
        }
        hare = m.add(&m.square(&hare), &increment);
        let next = m.mul(&product, &m.sub(&hare, &tortoise));
        // At zero the walk has cycled modulo every prime. The product before holds only the earlier ones.
        let has_cycled = next == zero;
        if !has_cycled {
            product = next;
        }
        if has_cycled || step % STEPS_PER_GCD == 0 {
            let divisor = Some(m.gcd(&product)).filter(|divisor| !divisor.is_one());
            if has_cycled || divisor.is_some() {
                return Ok(divisor);
            }
        }
    }
    Ok(None)
}
