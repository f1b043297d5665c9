//! The parts of one number, taken apart in turns.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use crate::ecm::Search;
use crate::progress::{Stopped, Watch};
use crate::split::{Split, split};
use crate::{Natural, Primality, factor_u64};

/// The ECM effort of a part's first turn. Each later turn doubles what it has had.
const FIRST_TURN: u64 = 4_000;

/// `number` to the power `exponent` has yet to be factored.
struct Part {
    number: UBig,
    exponent: usize,
    search: Search,
    is_composite: bool,
}

impl Part {
    /// The effort that it will have had after its next turn.
    fn next_effort(&self) -> u64 {
        2 * self.search.effort() + FIRST_TURN
    }

    /// About how long that effort takes, at the part's length.
    fn next_cost(&self) -> u128 {
        u128::from(self.next_effort()) * (self.number.bit_len() as u128).pow(2)
    }
}

#[derive(Default)]
pub(crate) struct Parts {
    pub(crate) powers: BTreeMap<Natural, usize>,
    waiting: Vec<Part>,
}

impl Parts {
    /// Factors a word at once, and queues anything larger. That must have survived trial division.
    pub(crate) fn add(&mut self, number: UBig, exponent: usize, search: Search) {
        if let Ok(word) = u64::try_from(&number) {
            factor_u64(word).for_each(|prime| self.add_prime(prime.into(), exponent));
        } else {
            self.waiting.push(Part {
                number,
                exponent,
                search,
                is_composite: false,
            });
        }
    }

    /// Counts a prime, along with any more of it in the parts that wait.
    pub(crate) fn add_prime(&mut self, prime: UBig, mut exponent: usize) {
        let is_multiple = |part: &mut Part| (&part.number % &prime).is_zero();
        let mut multiples = Vec::from_iter(self.waiting.extract_if(.., is_multiple));
        for part in &mut multiples {
            exponent += part.exponent * part.number.remove(&prime).unwrap_or(0);
        }
        *self.powers.entry(Natural(prime)).or_default() += exponent;
        for part in multiples {
            self.add(part.number, part.exponent, part.search);
        }
    }

    /// Splits each part that has some of its factors in common with `hint`, but not all.
    pub(crate) fn split_by(&mut self, hint: &UBig) {
        let divisor_of = |part: &Part| {
            let common = (&part.number).gcd(hint);
            (!common.is_one() && common != part.number).then_some(common)
        };
        while let Some((index, divisor)) = (self.waiting.iter().enumerate())
            .find_map(|(index, part)| Some((index, divisor_of(part)?)))
        {
            let part = self.waiting.swap_remove(index);
            self.divide(part, divisor);
        }
    }

    fn divide(&mut self, mut part: Part, divisor: UBig) {
        let times = part.number.remove(&divisor).unwrap_or(0);
        self.add(part.number, part.exponent, part.search);
        self.add(divisor, part.exponent * times, part.search);
    }

    /// Gives each turn to the part that has cost least, so that a hard part holds up no other and
    /// a stop leaves as few primes unfound as may be.
    pub(crate) fn finish(&mut self, watch: Watch) -> Result<(), Stopped> {
        while let Some(index) = (0..self.waiting.len()).min_by_key(|&i| self.waiting[i].next_cost())
        {
            let is_alone = self.waiting.len() == 1;
            let part = &mut self.waiting[index];
            let max_effort = if is_alone {
                u64::MAX
            } else {
                part.next_effort()
            };
            let (search, is_composite) = (&mut part.search, &mut part.is_composite);
            let Some(split) = split(&part.number, search, is_composite, max_effort, watch)? else {
                continue;
            };
            let part = self.waiting.swap_remove(index);
            match split {
                Split::Prime => self.add_prime(part.number, part.exponent),
                Split::Power { root, degree } => {
                    self.add(root, part.exponent * degree, part.search)
                }
                Split::MultipleOf(divisor) => self.divide(part, divisor),
            }
        }
        Ok(())
    }

    /// The product of the parts that wait, and what is known of it.
    pub(crate) fn leftover(&self) -> (Natural, Primality) {
        let primality = match &self.waiting[..] {
            [part] if part.exponent == 1 && !part.is_composite => Primality::Untested,
            _ => Primality::Composite,
        };
        let powers = self
            .waiting
            .iter()
            .map(|part| part.number.pow(part.exponent));
        (Natural(powers.product()), primality)
    }
}
