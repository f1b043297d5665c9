//! A number of any size, taken apart a part at a time.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter;
use std::ops::ControlFlow;

use dashu_int::UBig;

use crate::ecm::Search;
use crate::progress::{Stopped, Watch};
use crate::split::{Split, split};
use crate::{Natural, Progress, factor_u64, trial};

/// The prime factors of a number, and the part left over if the work was stopped.
///
/// Together they multiply to the number, except that 0, like 1, has neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Factorization {
    powers: BTreeMap<Natural, usize>,
    unfactored: Option<Natural>,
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
        self.unfactored.as_ref()
    }
}

/// Factors `number` until it is done or `watch` says stop.
///
/// A number below 2^64 is always finished, and small factors of any number are always found.
pub fn factor(
    number: &Natural,
    watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
) -> Factorization {
    let mut work = Work::default();
    let mut rest = number.0.clone();
    if number.to_u64().is_none() {
        for (prime, exponent) in trial::take_small_primes(&mut rest) {
            work.add_prime(prime, exponent);
        }
    }
    work.add_part(Part {
        number: rest,
        exponent: 1,
        search: Search::default(),
    });
    let unfactored = work.finish(&watch).err().map(|Stopped| work.leftover());
    Factorization {
        powers: work.powers,
        unfactored,
    }
}

/// `number` to the power `exponent` has yet to be factored.
struct Part {
    number: UBig,
    exponent: usize,
    search: Search,
}

#[derive(Default)]
struct Work {
    powers: BTreeMap<Natural, usize>,
    parts: Vec<Part>,
}

impl Work {
    /// Takes the smallest part first, so that a stop leaves as few primes unfound as may be.
    fn finish(&mut self, watch: Watch) -> Result<(), Stopped> {
        while let Some(mut part) = self.parts.pop() {
            match split(&part.number, &mut part.search, watch) {
                Ok(Split::Prime) => self.add_prime(part.number, part.exponent),
                Ok(Split::Power { root, degree }) => {
                    self.add_part(Part {
                        number: root,
                        exponent: part.exponent * degree,
                        ..part
                    });
                }
                Ok(Split::MultipleOf(divisor)) => {
                    let exponent = part.exponent * part.number.remove(&divisor).unwrap_or(0);
                    let search = part.search;
                    self.add_part(part);
                    self.add_part(Part {
                        number: divisor,
                        exponent,
                        search,
                    });
                }
                Err(Stopped) => {
                    self.parts.push(part);
                    return Err(Stopped);
                }
            }
        }
        Ok(())
    }

    /// Factors a word at once, and queues anything larger.
    fn add_part(&mut self, part: Part) {
        if let Ok(word) = u64::try_from(&part.number) {
            factor_u64(word).for_each(|prime| self.add_prime(prime.into(), part.exponent));
        } else {
            self.parts.push(part);
            self.parts
                .sort_by_cached_key(|part| Reverse(part.number.clone()));
        }
    }

    /// Counts a prime, along with any more of it in the parts that wait.
    fn add_prime(&mut self, prime: UBig, mut exponent: usize) {
        let multiples = self
            .parts
            .extract_if(.., |part| (&part.number % &prime).is_zero());
        for mut part in Vec::from_iter(multiples) {
            exponent += part.exponent * part.number.remove(&prime).unwrap_or(0);
            self.add_part(part);
        }
        *self.powers.entry(Natural(prime)).or_default() += exponent;
    }

    fn leftover(&self) -> Natural {
        Natural(
            self.parts
                .iter()
                .map(|part| part.number.pow(part.exponent))
                .product(),
        )
    }
}
