//! The parts of one number, taken apart in turns.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use crate::ecm::Search;
use crate::part::{Part, Split};
use crate::progress::{Stopped, Watch};
use crate::{Natural, Primality, algebraic, factor_u64, trial};

/// A part of up to this many bits is so soon factored that no algebraic form is looked for.
const QUICK_BITS: usize = 96;
/// The ECM effort of a part's first turn. Each later turn doubles what it has had.
const FIRST_TURN: u64 = 4_000;

/// The effort that a part will have had after its next turn.
fn next_effort(part: &Part) -> u64 {
    2 * part.search.effort + FIRST_TURN
}

/// About how long that effort takes, at the part's length.
fn next_cost(part: &Part) -> u128 {
    u128::from(next_effort(part)) * (part.number.bit_len() as u128).pow(2)
}

#[derive(Clone, Default)]
pub(crate) struct Parts {
    pub(crate) powers: BTreeMap<Natural, usize>,
    pub(crate) waiting: Vec<Part>,
}

impl Parts {
    /// The small primes of `number`, and the rest of it split into its algebraic factors.
    pub(crate) fn new(number: &UBig) -> Self {
        let (mut parts, mut rest) = (Self::default(), number.clone());
        if number.bit_len() > 64 {
            for (prime, exponent) in trial::take_small_primes(&mut rest) {
                parts.add_prime(prime, exponent);
            }
        }
        let hints = match rest.bit_len() {
            ..=QUICK_BITS => Vec::new(),
            _ => algebraic::factors(number),
        };
        parts.add(rest, 1, Search::default());
        hints.iter().for_each(|hint| parts.split_by(hint));
        parts
    }

    /// Factors a word at once, and queues anything larger. That must have survived trial division.
    fn add(&mut self, number: UBig, exponent: usize, search: Search) {
        if let Ok(word) = u64::try_from(&number) {
            factor_u64(word).for_each(|prime| self.add_prime(prime.into(), exponent));
        } else {
            self.waiting.push(Part::new(number, exponent, search));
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
    fn split_by(&mut self, hint: &UBig) {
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
    /// a stop leaves as few primes unfound as may be. A composite is left after `max_effort`.
    pub(crate) fn finish(&mut self, max_effort: u64, watch: Watch) -> Result<(), Stopped> {
        let is_open = |part: &Part| !part.is_composite || part.search.effort < max_effort;
        while let Some(index) = (0..self.waiting.len())
            .filter(|&index| is_open(&self.waiting[index]))
            .min_by_key(|&index| next_cost(&self.waiting[index]))
        {
            let effort = match &self.waiting[..] {
                [_] => max_effort,
                parts => max_effort.min(next_effort(&parts[index])),
            };
            let Some(split) = self.waiting[index].split(effort, watch)? else {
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
    pub(crate) fn leftover(&self) -> Option<(Natural, Primality)> {
        let primality = match &self.waiting[..] {
            [] => return None,
            [part] if part.exponent == 1 && !part.is_composite => Primality::Untested,
            _ => Primality::Composite,
        };
        let powers = self
            .waiting
            .iter()
            .map(|part| part.number.pow(part.exponent));
        Some((Natural(powers.product()), primality))
    }
}
