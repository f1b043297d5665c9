//! How long work reports to its watch, and is stopped by it.

use std::fmt;
use std::ops::ControlFlow;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

/// What is being tried on a hard number. It displays as a short phrase, whose wording may change.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    digits: usize,
    stage: Stage,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Primality,
    SmallFactors,
    PMinusOne,
    Curve(u64),
    #[cfg(feature = "sieve")]
    Sieve {
        percent: u8,
    },
    #[cfg(feature = "sieve")]
    Matrix,
}

impl Progress {
    /// How many digits the part in hand has.
    pub fn digits(&self) -> usize {
        self.digits
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} digits: ", self.digits)?;
        match self.stage {
            Stage::Primality => write!(f, "testing for a prime"),
            Stage::SmallFactors => write!(f, "looking for small factors"),
            Stage::PMinusOne => write!(f, "trying the P − 1 method"),
            Stage::Curve(count) => write!(f, "trying elliptic curve {count}"),
            #[cfg(feature = "sieve")]
            Stage::Sieve { percent } => write!(f, "sieving, {percent}%"),
            #[cfg(feature = "sieve")]
            Stage::Matrix => write!(f, "sieved, now solving the matrix"),
        }
    }
}

pub(crate) type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// The watch said stop.
#[derive(Debug, PartialEq)]
pub(crate) struct Stopped;

/// The check on the caller's budget: it counts steps of work on one part,
/// and calls the watch once enough of them have passed.
#[derive(Clone)]
pub(crate) struct Budget<'a> {
    watch: Watch<'a>,
    progress: Progress,
    period: usize,
    countdown: usize,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(part: &UBig, watch: Watch<'a>) -> Self {
        // A multiplication takes time in the square of the number of limbs.
        let limbs = part.bit_len() / 64 + 1;
        let period = (16_384 / limbs / limbs).max(1);
        let progress = Progress {
            digits: part.ilog(&UBig::from(10u8)) + 1,
            stage: Stage::SmallFactors,
        };
        Self {
            watch,
            progress,
            period,
            countdown: period,
        }
    }

    /// The result of `work`, which nothing will stop.
    pub(crate) fn unwatched<T>(work: impl FnOnce(&mut Budget) -> Result<T, Stopped>) -> T {
        let mut budget = Budget {
            watch: &|_| ControlFlow::Continue(()),
            progress: Progress {
                digits: 0,
                stage: Stage::SmallFactors,
            },
            period: usize::MAX,
            countdown: usize::MAX,
        };
        work(&mut budget).expect("this watch never says stop")
    }

    pub(crate) fn enter(&mut self, stage: Stage) {
        self.progress.stage = stage;
    }

    /// Counts one step, of up to a dozen multiplications.
    #[inline]
    pub(crate) fn tick(&mut self) -> Result<(), Stopped> {
        self.countdown -= 1;
        if self.countdown == 0 {
            self.report()
        } else {
            Ok(())
        }
    }

    /// Calls the watch now.
    #[inline]
    pub(crate) fn report(&mut self) -> Result<(), Stopped> {
        self.countdown = self.period;
        match (self.watch)(self.progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Stopped),
        }
    }
}
