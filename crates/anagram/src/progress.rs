//! Reporting progress, and being told to stop.

use std::ops::ControlFlow;

/// About half a millisecond of work. A step is one test of whether a word fits.
const STEPS_A_REPORT: usize = 1 << 17;

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    steps: u64,
}

impl Progress {
    pub(crate) fn new(steps: u64) -> Self {
        Self { steps }
    }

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

/// Turns a callback's answer into a result.
pub(crate) fn stop_if(answer: ControlFlow<()>) -> Result<(), StoppedError> {
    answer.continue_value().ok_or(StoppedError)
}

pub(crate) type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Counts one thread's steps, and asks the watch at intervals whether to go on.
pub(crate) struct Budget<'a> {
    watch: Watch<'a>,
    reported: u64,
    unreported: usize,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(watch: Watch<'a>) -> Self {
        Self {
            watch,
            reported: 0,
            unreported: 0,
        }
    }

    /// The steps up to the last report.
    pub(crate) fn steps(&self) -> u64 {
        self.reported
    }

    /// Counts steps, and says whether it was time to report.
    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<bool, StoppedError> {
        self.unreported += steps;
        if self.unreported < STEPS_A_REPORT {
            return Ok(false);
        }
        self.report().map(|()| true)
    }

    #[cold]
    fn report(&mut self) -> Result<(), StoppedError> {
        self.reported += std::mem::take(&mut self.unreported) as u64;
        stop_if((self.watch)(Progress::new(self.reported)))
    }
}
