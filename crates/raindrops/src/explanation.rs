//! Why a number sounds as it does.

use std::fmt;
use std::ops::ControlFlow;
use std::time::Duration;

use parlour_factor::{Factorization, Natural, Primality, Progress};

use crate::number::Number;
use crate::rules::{Rule, Rules, joined};

/// A number's factors, and the rules that sounded.
///
/// It displays as `-28 = -1 × 2 × 2 × 7 → Plong`, with any part left over in brackets.
#[derive(Clone, Debug)]
pub struct Explanation<'a> {
    number: Number,
    rules: Vec<&'a Rule>,
    /// Of the magnitude, unless that is too long to factor.
    found: Option<Factorization>,
}

impl Rules {
    /// Factors `number`, until that is done or `watch` says stop. Its sound is right either way.
    pub fn explain(
        &self,
        number: &Number,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Explanation<'_> {
        let mut explanation = Explanation::new(number.clone());
        explanation.rules.extend(self.sounding(number));
        explanation.resume(watch);
        explanation
    }
}

impl<'a> Explanation<'a> {
    /// How long factoring is worth waiting for, where nobody has said.
    pub const USUAL_TIME: Duration = Duration::from_secs(5);

    /// The factors that are found at once, under no rules.
    pub fn new(number: Number) -> Self {
        let magnitude = number.magnitude().parse().ok();
        Self {
            number,
            rules: Vec::new(),
            found: magnitude.as_ref().map(Factorization::new),
        }
    }

    /// Carries on with the part left over, until it is done or `watch` says stop.
    pub fn resume(&mut self, watch: impl Fn(Progress) -> ControlFlow<()> + Sync) {
        if let Some(found) = &mut self.found {
            found.resume(watch);
        }
    }

    /// If the number is probably prime, [looks for a proof](Factorization::prove).
    pub fn prove(&mut self, watch: impl Fn(Progress) -> ControlFlow<()> + Sync) {
        if let Some(found) = self.found.as_mut().filter(|_| !self.number.is_negative()) {
            found.prove(watch);
        }
    }

    /// The number explained.
    pub fn number(&self) -> &Number {
        &self.number
    }

    /// What it says.
    pub fn sound(&self) -> String {
        joined(self.rules.iter().copied(), &self.number)
    }

    /// The rules that sounded, in order.
    pub fn rules(&self) -> &[&'a Rule] {
        &self.rules
    }

    /// Its factors in decimal: −1 if it is negative, then primes in ascending order, with repeats.
    /// 0 and 1 have none.
    pub fn factors(&self) -> impl Iterator<Item = String> {
        let sign = self.number.is_negative().then(|| "-1".into());
        let primes = self.found.iter().flat_map(Factorization::primes);
        sign.into_iter().chain(primes.map(Natural::to_string))
    }

    /// The factorisation of its magnitude, with divisors and totient, unless that has over 5,000
    /// digits, so that no amount of time would factor it.
    pub fn factorization(&self) -> Option<&Factorization> {
        self.found.as_ref()
    }

    /// Whether the number is prime. A negative number is neither prime nor composite.
    pub fn primality(&self) -> Primality {
        match &self.found {
            _ if self.number.is_negative() => Primality::Neither,
            Some(found) => found.primality(),
            None => Primality::Untested,
        }
    }

    /// If it is prime or probably prime, [that in words](Factorization::verdict).
    pub fn verdict(&self) -> Option<String> {
        let is_prime = [Primality::Prime, Primality::ProbablePrime].contains(&self.primality());
        self.found
            .as_ref()
            .filter(|_| is_prime)
            .map(Factorization::verdict)
    }

    /// The part left over, in decimal, if the watch said stop or the number is too long to factor.
    pub fn unfactored(&self) -> Option<String> {
        match &self.found {
            Some(found) => found.unfactored().map(Natural::to_string),
            None => Some(self.number.magnitude().into()),
        }
    }

    /// Whether that part is composite or untested.
    pub fn unfactored_primality(&self) -> Option<Primality> {
        match &self.found {
            Some(found) => found.unfactored_primality(),
            None => Some(Primality::Untested),
        }
    }
}

impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.number)?;
        let leftover = self.unfactored().map(|part| format!("[{part}]"));
        for (index, factor) in self.factors().chain(leftover).enumerate() {
            write!(f, " {} {factor}", if index == 0 { '=' } else { '×' })?;
        }
        write!(f, " → {}", self.sound())
    }
}
