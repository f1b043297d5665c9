//! Why a number sounds as it does.

use std::fmt;
use std::ops::ControlFlow;
use std::time::Duration;

use parlour_factor::{Factorization, Natural, Primality};

use crate::rules::joined;
use crate::{Number, Progress, Rule, Tree, TreeKind};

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

impl<'a> Explanation<'a> {
    /// How long factoring is worth waiting for, where nobody has said.
    pub const USUAL_TIME: Duration = Duration::from_secs(5);

    pub(crate) fn new(number: &Number, rules: Vec<&'a Rule>, found: Option<Factorization>) -> Self {
        let found = number.magnitude().parse().ok().map(|magnitude| {
            let found = found.filter(|found| *found.number() == magnitude);
            found.unwrap_or_else(|| Factorization::new(&magnitude))
        });
        Self {
            number: number.clone(),
            rules,
            found,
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
        sign.into_iter()
            .chain(self.primes().map(Natural::to_string))
    }

    fn primes(&self) -> impl Iterator<Item = &Natural> {
        self.found.iter().flat_map(Factorization::primes)
    }

    /// The factorisation of its magnitude, with divisors and totient, unless it is too long.
    pub fn factorization(&self) -> Option<&Factorization> {
        self.found.as_ref()
    }

    /// Gives up that factorisation, to be stored or explained by other rules.
    pub fn into_factorization(self) -> Option<Factorization> {
        self.found
    }

    /// Whether the number is prime. A negative number is neither prime nor composite.
    pub fn primality(&self) -> Primality {
        match &self.found {
            _ if self.number.is_negative() => Primality::Neither,
            Some(found) => found.primality(),
            None => Primality::Untested,
        }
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
        let found = self.found.as_ref();
        found.map_or(
            Some(Primality::Untested),
            Factorization::unfactored_primality,
        )
    }

    /// Whether it has over 5,000 digits, so that no amount of time would factor it.
    pub fn is_too_long(&self) -> bool {
        self.found.is_none()
    }

    /// Its factor tree, whose leaves are the factors and then any part left over.
    ///
    /// That part branches off the magnitude itself, so that a tree drawn to any depth shows it.
    pub fn tree(&self) -> Tree<'a> {
        let primes = Tree::balanced(&Vec::from_iter(self.primes()), &self.rules);
        let leftover = self.unfactored();
        let leftover = leftover.map(|part| Tree::leaf(part, TreeKind::Unfactored));
        let magnitude = match (primes, leftover) {
            (Some((_, primes)), Some(part)) => Tree::product(self.number.magnitude(), primes, part),
            (Some((_, tree)), None) | (None, Some(tree)) => tree,
            (None, None) => return Tree::leaf(&self.number, TreeKind::Trivial),
        };
        if self.number.is_negative() {
            Tree::product(&self.number, Tree::leaf(-1, TreeKind::Trivial), magnitude)
        } else {
            magnitude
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
