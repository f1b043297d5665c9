//! Factor trees, ready to draw.

use parlour_factor::Natural;

use crate::Rule;

/// A number, and the two that multiply to it unless it is a leaf.
///
/// The factors are halved at each fork, so that even thousands of them make a shallow tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree<'a> {
    number: String,
    kind: TreeKind,
    rules: Vec<&'a Rule>,
    branches: Vec<Self>,
}

/// What a number in a [`Tree`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TreeKind {
    /// The product of its two branches.
    Product,
    /// A prime.
    Prime,
    /// The part left over.
    Unfactored,
    /// −1, 0 or 1.
    Trivial,
}

impl<'a> Tree<'a> {
    pub(crate) fn leaf(number: impl ToString, kind: TreeKind) -> Self {
        Self {
            number: number.to_string(),
            kind,
            rules: Vec::new(),
            branches: Vec::new(),
        }
    }

    pub(crate) fn product(number: impl ToString, left: Self, right: Self) -> Self {
        Self {
            branches: vec![left, right],
            ..Self::leaf(number, TreeKind::Product)
        }
    }

    /// The product of `primes` and its tree, unless there are none.
    pub(crate) fn balanced(primes: &[&Natural], sounding: &[&'a Rule]) -> Option<(Natural, Self)> {
        match *primes {
            [] => None,
            [number] => {
                let prime = number.to_u64();
                let is_in =
                    |rule: &&Rule| prime.is_some_and(|prime| rule.divisor().is_multiple_of(prime));
                let rules = sounding.iter().copied().filter(is_in).collect();
                Some((
                    number.clone(),
                    Self {
                        rules,
                        ..Self::leaf(number, TreeKind::Prime)
                    },
                ))
            }
            _ => {
                let (left, right) = primes.split_at(primes.len().div_ceil(2));
                let (left, right) = (
                    Self::balanced(left, sounding)?,
                    Self::balanced(right, sounding)?,
                );
                let product = &left.0 * &right.0;
                let tree = Self::product(&product, left.1, right.1);
                Some((product, tree))
            }
        }
    }

    /// The number at its root, in decimal.
    pub fn number(&self) -> &str {
        &self.number
    }

    /// What that number is.
    pub fn kind(&self) -> TreeKind {
        self.kind
    }

    /// For a prime, the rules that sounded and whose divisors it is a factor of. Otherwise none.
    pub fn rules(&self) -> &[&'a Rule] {
        &self.rules
    }

    /// Two trees for a product, and none for a leaf.
    pub fn branches(&self) -> &[Self] {
        &self.branches
    }
}
