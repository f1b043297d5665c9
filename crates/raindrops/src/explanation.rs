//! Why a number sounds as it does.

use std::fmt;
use std::ops::ControlFlow;

use parlour_factor::{Natural, factor};

use crate::rules::joined;
use crate::{Number, Progress, Rule, Tree, TreeKind};

/// A number's factors, and the rules that sounded.
///
/// It displays as `-28 = -1 × 2 × 2 × 7 → Plong`, with any part left over in brackets.
#[derive(Clone, Debug)]
pub struct Explanation<'a> {
    number: Number,
    rules: Vec<&'a Rule>,
    primes: Vec<Natural>,
    leftover: Leftover,
}

#[derive(Clone, Debug)]
enum Leftover {
    Nothing,
    Part(Natural),
    /// The number is too long to factor.
    Everything,
}

impl<'a> Explanation<'a> {
    pub(crate) fn new(
        number: &Number,
        rules: Vec<&'a Rule>,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Self {
        let (primes, leftover) = match number.magnitude().parse() {
            Ok(magnitude) => {
                let found = factor(&magnitude, watch);
                let leftover = found
                    .unfactored()
                    .cloned()
                    .map_or(Leftover::Nothing, Leftover::Part);
                (found.primes().cloned().collect(), leftover)
            }
            Err(_) => (Vec::new(), Leftover::Everything),
        };
        Self {
            number: number.clone(),
            rules,
            primes,
            leftover,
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
            .chain(self.primes.iter().map(Natural::to_string))
    }

    /// The part left over, in decimal, if the watch said stop or the number is too long to factor.
    pub fn unfactored(&self) -> Option<String> {
        match &self.leftover {
            Leftover::Nothing => None,
            Leftover::Part(part) => Some(part.to_string()),
            Leftover::Everything => Some(self.number.magnitude().into()),
        }
    }

    /// Whether it has over 5,000 digits, so that no amount of time would factor it.
    pub fn is_too_long(&self) -> bool {
        matches!(self.leftover, Leftover::Everything)
    }

    /// Its factor tree, whose leaves are the factors and then any part left over.
    pub fn tree(&self) -> Tree<'a> {
        let mut leaves = Vec::from_iter(self.primes.iter().map(|prime| (prime, TreeKind::Prime)));
        if let Leftover::Part(part) = &self.leftover {
            leaves.push((part, TreeKind::Unfactored));
        }
        let magnitude = match Tree::balanced(&leaves, &self.rules) {
            Some((_, tree)) => tree,
            None if self.is_too_long() => Tree::leaf(self.number.magnitude(), TreeKind::Unfactored),
            None => return Tree::leaf(&self.number, TreeKind::Trivial),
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
