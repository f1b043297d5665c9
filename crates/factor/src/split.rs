//! One step on a part beyond 2^64: the cheapest method first.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::ecm::Search;
use crate::modulus::{Modulus, with_modulus};
use crate::progress::{Pulse, Stage, Stopped, Watch};
use crate::threads::Share;
use crate::{power, primality, rho};

/// What a part turns out to be.
pub(crate) enum Split {
    Prime,
    Power { root: UBig, degree: usize },
    MultipleOf(UBig),
}

/// Splits a part that has survived trial division.
pub(crate) fn split(
    part: &UBig,
    search: &mut Search,
    share: &Share,
    watch: Watch,
) -> Result<Split, Stopped> {
    let pulse = &mut Pulse::new(part, watch);
    if let Some((root, degree)) = power::root(part, pulse)? {
        return Ok(Split::Power { root, degree });
    }
    with_modulus!(part, |modulus| split_modulus(modulus, search, share, pulse))
}

fn split_modulus(
    modulus: &impl Modulus,
    search: &mut Search,
    share: &Share,
    pulse: &mut Pulse,
) -> Result<Split, Stopped> {
    // Testing a very long part takes as long as several curves. It is put off while they still
    // find factors, or a product of hundreds of primes would be tested hundreds of times.
    let bits = modulus.number().bit_len() as u64;
    if bits > 2048
        && let Some(divisor) = search.divisor(modulus, search.effort() + bits / 32, share, pulse)?
    {
        return Ok(Split::MultipleOf(divisor));
    }
    if primality::passes(modulus, pulse)? {
        return Ok(Split::Prime);
    }
    proper_divisor(modulus, search, share, pulse).map(Split::MultipleOf)
}

fn proper_divisor(
    modulus: &impl Modulus,
    search: &mut Search,
    share: &Share,
    pulse: &mut Pulse,
) -> Result<UBig, Stopped> {
    let part = modulus.number();
    // A longer part goes straight to curves. They take out many small primes at once, where rho
    // would take one at a time, with a primality test after each.
    if part.bit_len() <= 128 && search.effort() == 0 {
        pulse.enter(Stage::SmallFactors);
        if let Some(divisor) = rho::divisor(modulus, 1, 512, pulse)? {
            return Ok(divisor);
        }
    }
    #[cfg(all(feature = "sieve", any(unix, windows)))]
    if let Some(budget) = crate::sieve::curve_budget(part) {
        if let Some(divisor) = search.divisor(modulus, budget, share, pulse)? {
            return Ok(divisor);
        }
        if let Some(divisor) = crate::sieve::divisor(part, share, pulse)? {
            return Ok(divisor);
        }
    }
    search
        .divisor(modulus, u64::MAX, share, pulse)?
        .ok_or(Stopped)
}
