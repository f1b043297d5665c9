//! The prime factors of a number of any size, and what they say of it.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::{fmt, iter};

use dashu_int::ops::BitTest;

use crate::ecm::Search;
use crate::parts::Parts;
use crate::{Natural, Progress, algebraic, trial};

/// A part of up to this many bits is so soon factored that no algebraic form is looked for.
const QUICK_BITS: usize = 96;

/// What is known of whether a number is prime. It displays as `prime`, `probably prime` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Primality {
    /// It is below 2.
    Neither,
    /// It is certainly prime.
    Prime,
    /// It is above 2^64 and has passed the Baillie–PSW test, which no known composite does.
    ProbablePrime,
    /// It is certainly composite.
    Composite,
    /// The work stopped before the test had ended.
    Untested,
}

impl fmt::Display for Primality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Neither => "neither prime nor composite",
            Self::Prime => "prime",
            Self::ProbablePrime => "probably prime",
            Self::Composite => "composite",
            Self::Untested => "untested",
        })
    }
}

/// The prime factors of a number, and the part left over if the work was stopped.
///
/// Together they multiply to the number, except that 0, like 1, has neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Factorization {
    powers: BTreeMap<Natural, usize>,
    unfactored: Option<(Natural, Primality)>,
    is_zero: bool,
}

impl Factorization {
    /// The primes in ascending order, with repeats.
    pub fn primes(&self) -> impl Iterator<Item = &Natural> {
        self.powers()
            .flat_map(|(prime, exponent)| iter::repeat_n(prime, exponent))
    }

    /// Each distinct prime with its exponent, in ascending order.
    pub fn powers(&self) -> impl Iterator<Item = (&Natural, usize)> {
        self.powers
            .iter()
            .map(|(prime, &exponent)| (prime, exponent))
    }

    /// What was left when the watch said stop: a composite, or a number not yet found prime.
    pub fn unfactored(&self) -> Option<&Natural> {
        self.unfactored.as_ref().map(|(part, _)| part)
    }

    /// Which of the two that part is: [`Primality::Composite`] or [`Primality::Untested`].
    pub fn unfactored_primality(&self) -> Option<Primality> {
        self.unfactored.as_ref().map(|&(_, primality)| primality)
    }

    /// Whether nothing was left unfactored.
    pub fn is_complete(&self) -> bool {
        self.unfactored.is_none()
    }

    /// Whether the number itself is prime.
    pub fn primality(&self) -> Primality {
        let mut primes = self.primes();
        match (primes.next(), primes.next(), self.unfactored_primality()) {
            (None, _, leftover) => leftover.unwrap_or(Primality::Neither),
            (Some(prime), None, None) if prime.to_u64().is_some() => Primality::Prime,
            (Some(_), None, None) => Primality::ProbablePrime,
            _ => Primality::Composite,
        }
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.is_zero
    }
}

/// Factors `number` until it is done or `watch` says stop.
///
/// A number below 2^64 is always finished, and small factors of any number are always found.
pub fn factor(
    number: &Natural,
    watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
) -> Factorization {
    factor_knowing(number, &[], watch)
}

/// Like [`factor`], but starts from divisors that are `known`, such as the primes of a run that was
/// stopped. They are checked, and need not be prime.
pub fn factor_knowing(
    number: &Natural,
    known: &[Natural],
    watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
) -> Factorization {
    let mut parts = Parts::default();
    let mut rest = number.0.clone();
    if number.to_u64().is_none() {
        for (prime, exponent) in trial::take_small_primes(&mut rest) {
            parts.add_prime(prime, exponent);
        }
    }
    let algebraic = match rest.bit_len() {
        ..=QUICK_BITS => Vec::new(),
        _ => algebraic::factors(&number.0),
    };
    parts.add(rest, 1, Search::default());
    for hint in known.iter().map(|known| &known.0).chain(&algebraic) {
        parts.split_by(hint);
    }
    let unfactored = parts.finish(&watch).err().map(|_| parts.leftover());
    Factorization {
        powers: parts.powers,
        unfactored,
        is_zero: number.0.is_zero(),
    }
}
