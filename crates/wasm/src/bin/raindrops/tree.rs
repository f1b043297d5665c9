//! A factor tree, ready to draw.

use parlour_factor::Natural;
use parlour_raindrops::Explanation;
use serde::Serialize;
use tsify::Tsify;

/// The most forks on the way to a leaf. A product below them is left folded.
const DEEPEST_FORK: usize = 4;

/// A number, and the two that multiply to it unless it is a leaf.
#[derive(Serialize, Tsify)]
pub struct Branch {
    number: String,
    #[tsify(type = r#""product" | "prime" | "unfactored" | "trivial""#)]
    kind: &'static str,
    /// In a leaf, the primes that it stands for.
    primes: Vec<String>,
    branches: Vec<Branch>,
}

impl Branch {
    /// The part left over branches off the magnitude itself, so that it is never folded away.
    pub fn of(explanation: &Explanation) -> Self {
        let number = explanation.number();
        let found = explanation.factorization().into_iter();
        let primes = Vec::from_iter(found.flat_map(|found| found.primes()));
        let leftover = explanation.unfactored();
        let leftover = leftover.map(|part| Self::leaf(part, "unfactored"));
        let above = usize::from(number.is_negative()) + usize::from(leftover.is_some());
        let magnitude = match (Self::halving(&primes, DEEPEST_FORK - above), leftover) {
            (Some(primes), Some(part)) => Self::fork(number.magnitude(), primes, part),
            (Some(tree), None) | (None, Some(tree)) => tree,
            (None, None) => return Self::leaf(number, "trivial"),
        };
        match number.is_negative() {
            true => Self::fork(number, Self::leaf(-1, "trivial"), magnitude),
            false => magnitude,
        }
    }

    /// The product of the primes, if there are any, with half of them on each side of a fork.
    fn halving(primes: &[&Natural], forks: usize) -> Option<Self> {
        let product = primes.iter().copied().cloned().reduce(|a, b| &a * &b)?;
        if primes.len() == 1 || forks == 0 {
            let kind = match primes {
                [_] => "prime",
                _ => "product",
            };
            return Some(Self {
                primes: primes.iter().map(ToString::to_string).collect(),
                ..Self::leaf(product, kind)
            });
        }
        let (left, right) = primes.split_at(primes.len().div_ceil(2));
        let [left, right] = [left, right].map(|half| Self::halving(half, forks - 1));
        Some(Self::fork(product, left?, right?))
    }

    fn leaf(number: impl ToString, kind: &'static str) -> Self {
        Self {
            number: number.to_string(),
            kind,
            primes: Vec::new(),
            branches: Vec::new(),
        }
    }

    fn fork(number: impl ToString, left: Self, right: Self) -> Self {
        Self {
            branches: vec![left, right],
            ..Self::leaf(number, "product")
        }
    }
}
