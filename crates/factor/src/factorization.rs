//! The prime factors of a number of any size, and what they say of it.

use std::ops::ControlFlow;
use std::time::Duration;
use std::{fmt, iter};

use dashu_int::ops::BitTest;

use crate::parts::Parts;
use crate::{Natural, Primality, Progress, Proof, proof};

/// Every prime of up to 60 digits has at most this many bits.
const ALWAYS_PROVED_BITS: usize = 200;

/// The prime factors of a number, and all the work done on any part that is left over.
///
/// Together they multiply to the number, except that 0, like 1, has neither. The work can be
/// stopped, [stored](Self::write_state) and [taken up again](Self::resume).
#[derive(Clone)]
pub struct Factorization {
    number: Natural,
    pub(crate) parts: Parts,
    unfactored: Option<(Natural, Primality)>,
    proof: Option<Proof>,
}

impl Factorization {
    /// What is found at once: small primes, and all those of a number below 2^64.
    pub fn new(number: &Natural) -> Self {
        Self::from_parts(number.clone(), Parts::new(&number.0))
    }

    pub(crate) fn from_parts(number: Natural, parts: Parts) -> Self {
        Self {
            number,
            unfactored: parts.leftover(),
            parts,
            proof: None,
        }
    }

    /// Carries on until it [is complete](Self::is_complete) or `watch` says stop.
    pub fn resume(&mut self, watch: impl Fn(Progress) -> ControlFlow<()> + Sync) {
        let outcome = self.parts.finish(u64::MAX, &watch);
        self.unfactored = outcome.err().and_then(|_| self.parts.leftover());
    }

    /// If the number is a probable prime, looks for a [proof](Self::proof) until `watch` says stop.
    ///
    /// Beyond about 100 digits only primes of special forms have one within reach, so set a limit.
    pub fn prove(&mut self, watch: impl Fn(Progress) -> ControlFlow<()> + Sync) {
        if self.primality() == Primality::ProbablePrime {
            self.proof = proof::prove(&self.number.0, &watch).ok();
        }
    }

    /// How long [`Self::prove`] is worth waiting for: a second, but without limit up to 60 digits.
    pub fn usual_proof_time(&self) -> Duration {
        match self.number.0.bit_len() {
            ..=ALWAYS_PROVED_BITS => Duration::MAX,
            _ => Duration::from_secs(1),
        }
    }

    /// The number that is being factored.
    pub fn number(&self) -> &Natural {
        &self.number
    }

    /// The primes in ascending order, with repeats.
    pub fn primes(&self) -> impl Iterator<Item = &Natural> {
        self.powers()
            .flat_map(|(prime, exponent)| iter::repeat_n(prime, exponent))
    }

    /// Each distinct prime with its exponent, in ascending order.
    pub fn powers(&self) -> impl Iterator<Item = (&Natural, usize)> {
        let powers = self.parts.powers.iter();
        powers.map(|(prime, &exponent)| (prime, exponent))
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
            (Some(_), None, None) if self.proof.is_some() => Primality::Prime,
            (Some(prime), None, None) => Primality::having_passed(prime),
            _ => Primality::Composite,
        }
    }

    /// How [`Self::prove`] showed the number to be prime. One below 2^64 needs no such proof.
    pub fn proof(&self) -> Option<Proof> {
        self.proof
    }

    /// Its primality in words, with any proof: `prime, by the Lucas–Lehmer test`.
    pub fn verdict(&self) -> String {
        match self.proof {
            Some(proof) => format!("prime, by {proof}"),
            None => self.primality().to_string(),
        }
    }
}

impl fmt::Debug for Factorization {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Factorization")
            .field("powers", &self.parts.powers)
            .field("unfactored", &self.unfactored)
            .finish_non_exhaustive()
    }
}

/// Factors `number` until it is done or `watch` says stop.
///
/// A number below 2^64 is always finished, and small factors of any number are always found.
pub fn factor(
    number: &Natural,
    watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
) -> Factorization {
    let mut found = Factorization::new(number);
    found.resume(watch);
    found
}
