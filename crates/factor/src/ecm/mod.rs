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
use crate::progress::{Pulse, Stage, Stopped};
use crate::threads::Share;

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
    /// The sum of their bounds, which their time is in proportion to.
    effort: u64,
}

impl Search {
    pub(crate) fn effort(&self) -> u64 {
        self.effort
    }

    /// A proper divisor of the modulus, unless the total effort reaches `budget` first.
    pub(crate) fn divisor(
        &mut self,
        modulus: &impl Modulus,
        budget: u64,
        share: &Share,
        pulse: &mut Pulse,
    ) -> Result<Option<UBig>, Stopped> {
        /// Before this effort, waking other threads would take longer than the curves do.
        const SOLO_EFFORT: u64 = 10_000;
        while self.effort < budget {
            let level = Level::after(self.failures);
            let count = if self.effort < SOLO_EFFORT {
                1
            } else {
                share.threads() as u64
            };
            pulse.enter(Stage::Curve(self.curves + 1));
            pulse.report()?;
            level.plan(pulse)?;
            let results = share.map(self.curves..self.curves + count, |curve| {
                shared_divisor(modulus, level, curve, &mut pulse.clone())
            });
            self.curves += count;
            self.failures += count;
            self.effort += count * level.bound;
            for divisor in results.iter().flatten().flatten() {
                if divisor != modulus.number() {
                    return Ok(Some(divisor.clone()));
                }
                // One curve found every prime at once. Weaker curves will tell them apart.
                self.failures /= 2;
            }
            if results.contains(&Err(Stopped)) {
                return Err(Stopped);
            }
        }
        Ok(None)
    }
}

/// A proper divisor of a composite word, all but certainly.
pub(crate) fn divisor_of_word(modulus: &Word, pulse: &mut Pulse) -> Result<Option<UBig>, Stopped> {
    let mut failures = 0;
    for curve in 0..50 {
        match shared_divisor(modulus, Level::after(failures), curve, pulse)? {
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
    pulse: &mut Pulse,
) -> Result<Option<UBig>, Stopped> {
    match stages::run(modulus, level.plan(pulse)?, FIRST_SIGMA + curve, pulse) {
        Ok(()) => Ok(None),
        Err(Halt::Shared(divisor)) => Ok(Some(divisor)),
        Err(Halt::Stopped) => Err(Stopped),
    }
}
