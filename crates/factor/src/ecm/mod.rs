//! Lenstra's elliptic curve method.
//!
//! Modulo an unknown prime p, a curve's points form a group of about p elements. If that order has
//! only small prime factors, multiplying a point by all small primes gives the group's zero, and p
//! divides its z. Each curve has another order, so each is a fresh chance.

mod curve;
mod plan;
mod stages;

use dashu_int::UBig;

use self::plan::Level;
use crate::modulus::{Modulus, Word};
use crate::progress::{Budget, Stage, Stopped};
use crate::threads;

const FIRST_SIGMA: u64 = 6;

/// Why a curve ended early.
enum Halt {
    /// A residue shares this divisor, above 1, with the modulus.
    Shared(UBig),
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

/// The curves tried so far. What failed on a part would fail on its divisors, so they inherit this.
#[derive(Clone, Copy, Default)]
pub(crate) struct Search {
    curves: u64,
    /// How many of them count towards the next one's level.
    failures: u64,
    /// The sum of their B1, which their time is in proportion to.
    effort: u64,
}

impl Search {
    pub(crate) fn effort(&self) -> u64 {
        self.effort
    }

    /// A proper divisor of the modulus, unless the total effort reaches `max_effort` first.
    pub(crate) fn divisor(
        &mut self,
        modulus: &impl Modulus,
        max_effort: u64,
        budget: &mut Budget,
    ) -> Result<Option<UBig>, Stopped> {
        /// Before this effort, waking other threads would take longer than the curves do.
        const SOLO_EFFORT: u64 = 10_000;
        while self.effort < max_effort {
            let level = Level::after(self.failures);
            let count = if self.effort < SOLO_EFFORT {
                1
            } else {
                threads::count() as u64
            };
            budget.enter(Stage::Curve(self.curves + 1));
            budget.report()?;
            let plan = level.plan(budget)?;
            let outcome = threads::try_map(0..count as usize, |job| {
                let sigma = FIRST_SIGMA + self.curves + job as u64;
                stages::run(modulus, plan, sigma, &mut budget.clone())
            });
            self.curves += count;
            self.failures += count;
            self.effort += count * level.b1;
            match outcome {
                Ok(_) => {}
                // One curve found every prime at once. Weaker curves will tell them apart.
                Err(Halt::Shared(whole)) if whole == *modulus.number() => self.failures /= 2,
                Err(Halt::Shared(divisor)) => return Ok(Some(divisor)),
                Err(Halt::Stopped) => return Err(Stopped),
            }
        }
        Ok(None)
    }
}

/// A proper divisor of a composite word, all but certainly.
pub(crate) fn divisor_of_word(
    modulus: &Word,
    budget: &mut Budget,
) -> Result<Option<UBig>, Stopped> {
    let mut failures = 0;
    for curve in 0..50 {
        match shared_divisor(modulus, Level::after(failures), curve, budget)? {
            Some(divisor) if divisor != *modulus.number() => return Ok(Some(divisor)),
            Some(_whole) => failures /= 2,
            None => failures += 1,
        }
    }
    Ok(None)
}

/// The divisor that one curve finds, which may be the whole modulus.
fn shared_divisor(
    modulus: &impl Modulus,
    level: &Level,
    curve: u64,
    budget: &mut Budget,
) -> Result<Option<UBig>, Stopped> {
    match stages::run(modulus, level.plan(budget)?, FIRST_SIGMA + curve, budget) {
        Ok(()) => Ok(None),
        Err(Halt::Shared(divisor)) => Ok(Some(divisor)),
        Err(Halt::Stopped) => Err(Stopped),
    }
}
