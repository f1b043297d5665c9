//! One step on a part beyond 2^64: the cheapest method first.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::ecm::Search;
use crate::modulus::{Modulus, with_modulus};
use crate::progress::{Budget, Stage, Stopped, Watch};
use crate::{power, primality, rho};

/// What a part turns out to be.
pub(crate) enum Split {
    Prime,
    Power { root: UBig, degree: usize },
    MultipleOf(UBig),
}

/// Splits a part that has survived trial division.
pub(crate) fn split(part: &UBig, search: &mut Search, watch: Watch) -> Result<Split, Stopped> {
    let budget = &mut Budget::new(part, watch);
    if let Some((root, degree)) = power::root(part, budget)? {
        return Ok(Split::Power { root, degree });
    }
    with_modulus!(part, |modulus| split_modulus(modulus, search, budget))
}

fn split_modulus(
    modulus: &impl Modulus,
    search: &mut Search,
    budget: &mut Budget,
) -> Result<Split, Stopped> {
    // Testing a very long part takes as long as several curves. It is put off while they still
    // find factors, or a product of hundreds of primes would be tested hundreds of times.
    let bits = modulus.number().bit_len() as u64;
    if bits > 2048
        && let Some(divisor) = search.divisor(modulus, search.effort() + bits / 32, budget)?
    {
        return Ok(Split::MultipleOf(divisor));
    }
    if primality::passes(modulus, budget)? {
        return Ok(Split::Prime);
    }
    proper_divisor(modulus, search, budget).map(Split::MultipleOf)
}

fn proper_divisor(
    modulus: &impl Modulus,
    search: &mut Search,
    budget: &mut Budget,
) -> Result<UBig, Stopped> {
    let part = modulus.number();
    // A longer part goes straight to curves. They take out many small primes at once, where rho
    // would take one at a time, with a primality test after each.
    if part.bit_len() <= 128 && search.effort() == 0 {
        budget.enter(Stage::SmallFactors);
        if let Some(divisor) = rho::divisor(modulus, 1, 512, budget)? {
            return Ok(divisor);
        }
    }
    #[cfg(all(feature = "sieve", any(unix, windows)))]
    if let Some(max_effort) = crate::sieve::pretest_effort(part) {
        if let Some(divisor) = search.divisor(modulus, max_effort, budget)? {
            return Ok(divisor);
        }
        if let Some(divisor) = crate::sieve::divisor(part, budget)? {
            return Ok(divisor);
        }
    }
    search.divisor(modulus, u64::MAX, budget)?.ok_or(Stopped)
}
