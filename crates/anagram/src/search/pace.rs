//! Reporting progress, and being told to stop.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// About half a millisecond of work. A step is one test of whether a word fits.
const STEPS_A_TICK: usize = 1 << 17;

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    steps: u64,
}

impl Progress {
    /// A measure of the work done, which only grows.
    pub fn steps(self) -> u64 {
        self.steps
    }
}

/// The caller stopped a search before it had finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it had finished")]
#[non_exhaustive]
pub struct StoppedError;

pub(super) type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// What the threads of one search share.
pub(super) struct Clock<'a> {
    watch: Watch<'a>,
    steps: AtomicU64,
    stopped: AtomicBool,
}

impl<'a> Clock<'a> {
    pub(super) fn new(watch: Watch<'a>) -> Self {
        Self {
            watch,
            steps: AtomicU64::new(0),
            stopped: AtomicBool::new(false),
        }
    }

    pub(super) fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    /// Passes on a caller's answer. Once one has said stop, every answer is stop.
    pub(super) fn heed(
        &self,
        answer: impl FnOnce() -> ControlFlow<()>,
    ) -> Result<(), StoppedError> {
        if self.stopped.load(Relaxed) || answer().is_break() {
            self.stopped.store(true, Relaxed);
            return Err(StoppedError);
        }
        Ok(())
    }
}

/// One thread's count of the steps since it last reported.
pub(super) struct Pace<'a> {
    pub(super) clock: &'a Clock<'a>,
    steps: usize,
}

impl<'a> Pace<'a> {
    pub(super) fn new(clock: &'a Clock<'a>) -> Self {
        Self { clock, steps: 0 }
    }

    /// Counts steps, and says whether it was time to report.
    #[inline]
    pub(super) fn tick(&mut self, steps: usize) -> Result<bool, StoppedError> {
        self.steps += steps;
        if self.steps < STEPS_A_TICK {
            return Ok(false);
        }
        self.report().map(|()| true)
    }

    #[cold]
    fn report(&mut self) -> Result<(), StoppedError> {
        let ours = std::mem::take(&mut self.steps) as u64;
        let steps = self.clock.steps.fetch_add(ours, Relaxed) + ours;
        self.clock.heed(|| (self.clock.watch)(Progress { steps }))
    }
}
