//! Lenstra's elliptic curve method (ECM), and Pollard's P − 1 before it.
//!
//! Modulo an unknown prime p, a curve's points form a group of about p elements. If that order has
//! only small prime factors, multiplying a point by all small primes gives the group's zero, and p
//! divides its z. Each curve has another order, so each is a fresh chance.

mod curves;
mod group;
mod halt;
mod level;
mod p_minus_one;
mod prac;
mod stage_two;
#[cfg(test)]
mod tests;
mod words;

use dashu_int::UBig;

use self::curves::Curves;
use self::halt::Halt;
use self::level::{Level, P_MINUS_ONE};
pub(crate) use self::words::divisors_of_words;
use crate::modulus::Modulus;
use crate::progress::{Budget, Stage, Stopped};
use crate::threads;

/// Before this effort, waking other threads would take longer than the curves do.
const SOLO_EFFORT: u64 = 10_000;

/// About how many times as long a batch of curves takes here as with IFMA, beside other work.
#[cfg(feature = "sieve")]
pub(crate) fn slowness() -> u64 {
    #[cfg(target_arch = "x86_64")]
    if fearless_simd::Level::new().as_avx512().is_some() {
        return 1;
    }
    if cfg!(target_family = "wasm") { 10 } else { 3 }
}

/// What has been tried so far. What failed on a part would fail on its divisors, so they inherit this.
#[derive(Clone, Copy, Default)]
pub(crate) struct Search {
    curves: u64,
    /// How many of them count towards the next one's level.
    failures: u64,
    /// The sum of B1 over the batches of curves, which their time is in proportion to.
    pub(crate) effort: u64,
    /// How many levels of P − 1 are done.
    p_minus_one: usize,
}

impl Search {
    /// Its fields, for a stored state.
    pub(crate) fn counts(&self) -> [u64; 4] {
        [
            self.curves,
            self.failures,
            self.effort,
            self.p_minus_one as u64,
        ]
    }

    /// The reverse, unless a count is beyond what any search could reach.
    pub(crate) fn from_counts([curves, failures, effort, p_minus_one]: [u64; 4]) -> Option<Self> {
        (curves < 1 << 30 && failures <= curves && effort < 1 << 60).then_some(Self {
            curves,
            failures,
            effort,
            p_minus_one: p_minus_one.min(P_MINUS_ONE.len() as u64) as usize,
        })
    }

    /// A proper divisor of the modulus, unless the total effort reaches `max_effort` first.
    pub(crate) fn divisor(
        &mut self,
        modulus: &impl Modulus,
        max_effort: u64,
        budget: &mut Budget,
    ) -> Result<Option<UBig>, Stopped> {
        if self.effort >= max_effort {
            return Ok(None);
        }
        let part = modulus.number();
        let lanes = curves::in_lanes(part).next();
        let curves = lanes.as_deref().unwrap_or(modulus);
        while self.effort < max_effort {
            let outcome = match P_MINUS_ONE.get(self.p_minus_one) {
                // A later level waits until it adds little to the time that curves have had.
                Some(level) if self.p_minus_one == 0 || self.effort >= 3 * level.b1 => {
                    self.try_p_minus_one(modulus, level, budget)
                }
                _ => self.try_curves(part, curves, budget),
            };
            match outcome {
                Ok(()) => {}
                // Every prime was found at once. Weaker curves will tell them apart.
                Err(Halt::Shared(whole)) if whole == *part => self.failures /= 2,
                Err(Halt::Shared(divisor)) => return Ok(Some(divisor)),
                Err(Halt::Stopped) => return Err(Stopped),
            }
            budget.checkpoint()?;
        }
        Ok(None)
    }

    /// A level that finds a proper divisor has stopped short, so it is left to be tried on the rest.
    fn try_p_minus_one(
        &mut self,
        modulus: &impl Modulus,
        level: &Level,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        budget.enter(Stage::PMinusOne);
        budget.report()?;
        match p_minus_one::run(modulus, level, budget) {
            Err(Halt::Shared(whole)) if whole == *modulus.number() => {}
            outcome => outcome?,
        }
        self.p_minus_one += 1;
        Ok(())
    }

    /// Runs a batch of curves on each thread.
    fn try_curves(
        &mut self,
        part: &UBig,
        curves: &dyn Curves,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let level = Level::after(self.failures);
        let batches = if self.effort < SOLO_EFFORT {
            1
        } else {
            threads::count()
        };
        budget.enter(Stage::Curve(self.curves + 1));
        budget.report()?;
        // The tables are made here, or each thread would make its own.
        level.stage_one(budget)?;
        level.stage_two(budget)?;
        let outcome = threads::try_map(0..batches, |batch| {
            let first = self.curves + (batch * curves.lanes()) as u64;
            let endings = curves.run(level, first, &mut budget.clone())?;
            let divisors = endings.iter().map(|ending| ending.divisor(part));
            // The least is the likeliest to be proper, and prime.
            let least = divisors.filter(|divisor| !divisor.is_one()).min();
            least.map_or(Ok(()), |divisor| Err(Halt::Shared(divisor)))
        });
        // Curves that were stopped do not count, so they are run again.
        let count = (batches * curves.lanes()) as u64;
        if outcome != Err(Halt::Stopped) {
            self.curves += count;
            self.effort += batches as u64 * level.b1;
        }
        outcome?;
        self.failures += count;
        Ok(())
    }
}
