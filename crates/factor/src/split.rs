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

/// Splits a part that has survived trial division, unless its `search` first reaches `max_effort`.
///
/// `is_composite` is set once the part has failed the primality test, which is then not repeated.
pub(crate) fn split(
    part: &UBig,
    search: &mut Search,
    is_composite: &mut bool,
    max_effort: u64,
    watch: Watch,
) -> Result<Option<Split>, Stopped> {
    let budget = &mut Budget::new(part, watch);
    if let Some((root, degree)) = power::root(part, budget)? {
        return Ok(Some(Split::Power { root, degree }));
    }
    with_modulus!(part, |modulus| split_modulus(
        modulus,
        search,
        is_composite,
        max_effort,
        budget
    ))
}

fn split_modulus(
    modulus: &impl Modulus,
    search: &mut Search,
    is_composite: &mut bool,
    max_effort: u64,
    budget: &mut Budget,
) -> Result<Option<Split>, Stopped> {
    // Testing a very long part takes as long as several curves. It is put off while they still
    // find factors, or a product of hundreds of primes would be tested hundreds of times.
    let bits = modulus.number().bit_len() as u64;
    if bits > 2048
        && let Some(divisor) = search.divisor(modulus, search.effort() + bits / 32, budget)?
    {
        return Ok(Some(Split::MultipleOf(divisor)));
    }
    if !*is_composite && primality::passes(modulus, budget)? {
        return Ok(Some(Split::Prime));
    }
    *is_composite = true;
    Ok(proper_divisor(modulus, search, max_effort, budget)?.map(Split::MultipleOf))
}

fn proper_divisor(
    modulus: &impl Modulus,
    search: &mut Search,
    max_effort: u64,
    budget: &mut Budget,
) -> Result<Option<UBig>, Stopped> {
    let part = modulus.number();
    // A longer part goes straight to curves. They take out many small primes at once, where rho
    // would take one at a time, with a primality test after each.
    if part.bit_len() <= 128 && search.effort() == 0 {
        budget.enter(Stage::SmallFactors);
        if let Some(divisor) = rho::divisor(modulus, 1, 512, budget)? {
            return Ok(Some(divisor));
        }
    }
    #[cfg(feature = "sieve")]
    if let Some(pretest) = crate::siqs::pretest_effort(part)
        && pretest <= max_effort
    {
        if let Some(divisor) = search.divisor(modulus, pretest, budget)? {
            return Ok(Some(divisor));
        }
        if let Some(divisor) = crate::siqs::divisor(part, budget)? {
            return Ok(Some(divisor));
        }
    }
    search.divisor(modulus, max_effort, budget)
}
