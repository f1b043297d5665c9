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
    is_checkpoint: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Arithmetic,
    Primality,
    Proof,
    SmallFactors,
    PMinusOne,
    Curve(u64),
    /// With the estimated share of the sieving time that has passed.
    #[cfg(feature = "sieve")]
    Sieve(f32),
    #[cfg(feature = "sieve")]
    Matrix,
}

impl Progress {
    pub(crate) const fn new(digits: usize, stage: Stage) -> Self {
        Self {
            digits,
            stage,
            is_checkpoint: false,
        }
    }

    /// How many digits the part in hand has.
    pub fn digits(&self) -> usize {
        self.digits
    }

    /// Whether a step has just ended, so that a stop now loses nothing. A stop at any other time
    /// loses the step in hand: a primality test, or a batch of curves.
    ///
    /// To work in slices, stop only at checkpoints. Each slice is then sure to get further.
    pub fn is_checkpoint(&self) -> bool {
        self.is_checkpoint
    }

    /// The share of the work on this part that is done. Only the sieve can tell.
    pub(crate) fn share(&self) -> Option<f32> {
        match self.stage {
            #[cfg(feature = "sieve")]
            Stage::Sieve(share) => Some(share),
            _ => None,
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} digits: ", self.digits)?;
        match self.stage {
            Stage::Arithmetic => write!(f, "working out the expression"),
            Stage::Primality => write!(f, "testing for a prime"),
            Stage::Proof => write!(f, "looking for a proof that it is prime"),
            Stage::SmallFactors => write!(f, "looking for small factors"),
            Stage::PMinusOne => write!(f, "trying the P − 1 method"),
            Stage::Curve(count) => write!(f, "trying elliptic curve {count}"),
            #[cfg(feature = "sieve")]
            Stage::Sieve(share) => write!(f, "sieving, {}%", (100.0 * share) as u8),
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
        let progress = Progress::new(part.ilog(&UBig::from(10u8)) + 1, Stage::SmallFactors);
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
            progress: Progress::new(0, Stage::SmallFactors),
            period: usize::MAX,
            countdown: usize::MAX,
        };
        work(&mut budget).expect("this watch never says stop")
    }

    pub(crate) fn enter(&mut self, stage: Stage) {
        self.progress.stage = stage;
    }

    /// A report of this stage of the work on its part.
    pub(crate) fn progress(&self, stage: Stage) -> Progress {
        Progress::new(self.progress.digits, stage)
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
        ask(self.watch, self.progress)
    }

    /// Calls the watch now, and tells it that the work so far would outlast a stop.
    pub(crate) fn checkpoint(&mut self) -> Result<(), Stopped> {
        let progress = Progress {
            is_checkpoint: true,
            ..self.progress
        };
        ask(self.watch, progress)
    }
}

#[inline]
pub(crate) fn ask(watch: Watch, progress: Progress) -> Result<(), Stopped> {
    match watch(progress) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(Stopped),
    }
}
