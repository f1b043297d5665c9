//! A part beyond 2^64, with the work done on it so far. Each step tries the cheapest method first.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::ecm::Search;
use crate::modulus::{Modulus, with_modulus};
use crate::progress::{Budget, Stage, Stopped, Watch};
#[cfg(feature = "sieve")]
use crate::siqs::{self, Sieve};
use crate::{fermat, power, primality, rho};

/// `number` to the power `exponent` has yet to be factored. It has survived trial division.
#[derive(Clone)]
pub(crate) struct Part {
    pub(crate) number: UBig,
    pub(crate) exponent: usize,
    pub(crate) search: Search,
    /// Set once it has failed the primality test, which is then not repeated.
    pub(crate) is_composite: bool,
    /// The effort of the search after which that test is made.
    test_at: u64,
    #[cfg(feature = "sieve")]
    pub(crate) sieve: Option<Box<Sieve>>,
}

/// What a part turns out to be.
pub(crate) enum Split {
    Prime,
    Power { root: UBig, degree: usize },
    MultipleOf(UBig),
}

impl Part {
    pub(crate) fn new(number: UBig, exponent: usize, search: Search) -> Self {
        // Testing a very long part takes as long as several curves. It is put off while they still
        // find factors, or a product of hundreds of primes would be tested hundreds of times.
        let test_at = match number.bit_len() as u64 {
            ..=2048 => 0,
            bits => search.effort + bits / 32,
        };
        Self {
            number,
            exponent,
            search,
            is_composite: false,
            test_at,
            #[cfg(feature = "sieve")]
            sieve: None,
        }
    }

    /// Splits it, unless it is composite and its search first reaches `max_effort`.
    pub(crate) fn split(
        &mut self,
        max_effort: u64,
        watch: Watch,
    ) -> Result<Option<Split>, Stopped> {
        let budget = &mut Budget::new(&self.number, watch);
        if let Some((root, degree)) = power::root(&self.number, budget)? {
            return Ok(Some(Split::Power { root, degree }));
        }
        let number = &self.number.clone();
        with_modulus!(number, |m| self.split_modulo(m, max_effort, budget))
    }

    fn split_modulo(
        &mut self,
        m: &impl Modulus,
        max_effort: u64,
        budget: &mut Budget,
    ) -> Result<Option<Split>, Stopped> {
        if !self.is_composite {
            if let Some(divisor) = self.search.divisor(m, self.test_at, budget)? {
                return Ok(Some(Split::MultipleOf(divisor)));
            }
            if primality::passes(m, budget)? {
                return Ok(Some(Split::Prime));
            }
            self.is_composite = true;
            if let Some(divisor) = fermat::divisor(&self.number) {
                return Ok(Some(Split::MultipleOf(divisor)));
            }
        }
        let divisor = self.proper_divisor(m, max_effort, budget)?;
        Ok(divisor.map(Split::MultipleOf))
    }

    fn proper_divisor(
        &mut self,
        m: &impl Modulus,
        max_effort: u64,
        budget: &mut Budget,
    ) -> Result<Option<UBig>, Stopped> {
        // A longer part goes straight to curves. They take out many small primes at once, where rho
        // would take one at a time, with a primality test after each.
        if self.number.bit_len() <= 128 && self.search.effort == 0 {
            budget.enter(Stage::SmallFactors);
            if let Some(divisor) = rho::divisor(m, 1, 512, budget)? {
                return Ok(Some(divisor));
            }
        }
        #[cfg(feature = "sieve")]
        if let Some(pretest) = siqs::pretest_effort(&self.number)
            && pretest <= max_effort
        {
            if let Some(divisor) = self.search.divisor(m, pretest, budget)? {
                return Ok(Some(divisor));
            }
            let sieve = match &mut self.sieve {
                Some(sieve) => sieve,
                none => none.insert(Box::new(Sieve::new(&self.number, budget)?)),
            };
            if let Some(divisor) = sieve.divisor(budget)? {
                return Ok(Some(divisor));
            }
        }
        self.search.divisor(m, max_effort, budget)
    }
}
