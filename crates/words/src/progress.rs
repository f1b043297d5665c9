//! Reporting progress, and being told to stop.

use std::ops::ControlFlow;

/// About half a millisecond of work. A step is one test of whether a word fits.
const STEPS_A_REPORT: usize = 1 << 17;
/// About what it takes to look at a word, to prepare it or to sort it.
pub const STEPS_AN_ITEM: usize = 16;
const SORTED_AT_ONCE: usize = 1 << 15;

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    steps: u64,
    held: usize,
}

impl Progress {
    /// For work that adds up the steps of several threads.
    pub fn new(steps: u64) -> Self {
        Self { steps, held: 0 }
    }

    /// A measure of the work done, which only grows.
    pub fn steps(self) -> u64 {
        self.steps
    }

    /// How many anagrams a ranking holds, which it has still to put in order once it stops.
    pub fn held(self) -> usize {
        self.held
    }
}

/// The caller stopped a search before it had finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it had finished")]
pub struct StoppedError;

/// Turns a callback's answer into a result.
pub fn stop_if(answer: ControlFlow<()>) -> Result<(), StoppedError> {
    answer.continue_value().ok_or(StoppedError)
}

/// What a [`Budget`] reports to.
pub type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Counts one thread's steps, and asks the watch at intervals whether to go on.
pub struct Budget<'a> {
    watch: Watch<'a>,
    reported: u64,
    unreported: usize,
    /// For [`Progress::held`].
    pub held: usize,
}

impl<'a> Budget<'a> {
    /// One that has counted nothing yet.
    pub fn new(watch: Watch<'a>) -> Self {
        Self {
            watch,
            reported: 0,
            unreported: 0,
            held: 0,
        }
    }

    /// The steps up to the last report.
    pub fn steps(&self) -> u64 {
        self.reported
    }

    /// Counts steps, and says whether it was time to report.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<bool, StoppedError> {
        self.unreported += steps;
        if self.unreported < STEPS_A_REPORT {
            return Ok(false);
        }
        self.report().map(|()| true)
    }

    /// Runs `work` on a part of this budget. It gives `None` if the work stopped by itself, or at
    /// `most_steps`.
    pub fn part<T>(
        &mut self,
        most_steps: u64,
        work: impl FnOnce(Budget) -> Result<T, StoppedError>,
    ) -> Result<Option<T>, StoppedError> {
        let before = self.reported + std::mem::take(&mut self.unreported) as u64;
        let mut whole = Ok(());
        let result = work(Budget::new(&mut |part| {
            self.reported = before + part.steps;
            whole = self.report();
            match whole.is_ok() && part.steps < most_steps {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        }));
        whole.map(|()| result.ok())
    }

    /// Collects the items, each of which takes this many steps to make.
    pub fn collect<T>(
        &mut self,
        steps: usize,
        items: impl Iterator<Item = T>,
    ) -> Result<Vec<T>, StoppedError> {
        let mut all = Vec::with_capacity(items.size_hint().0);
        for item in items {
            self.spend(steps)?;
            all.push(item);
        }
        Ok(all)
    }

    /// Collects the items that pass a quick test.
    pub fn filter<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        passes: impl Fn(&T) -> bool,
    ) -> Result<Vec<T>, StoppedError> {
        let mut kept = Vec::new();
        { items }.try_for_each(|item| {
            kept.extend(passes(&item).then_some(item));
            self.spend(STEPS_AN_ITEM / 4).map(drop)
        })?;
        Ok(kept)
    }

    /// An unstable sort that can be stopped: a long slice is first split at its median.
    pub fn sort<T, K: Ord>(
        &mut self,
        items: &mut [T],
        key: &impl Fn(&T) -> K,
    ) -> Result<(), StoppedError> {
        self.spend(STEPS_AN_ITEM * items.len())?;
        if items.len() <= SORTED_AT_ONCE {
            items.sort_unstable_by_key(key);
            return Ok(());
        }
        let (less, _, more) = items.select_nth_unstable_by_key(items.len() / 2, key);
        self.sort(less, key)?;
        self.sort(more, key)
    }

    #[cold]
    fn report(&mut self) -> Result<(), StoppedError> {
        self.reported += std::mem::take(&mut self.unreported) as u64;
        let (steps, held) = (self.reported, self.held);
        stop_if((self.watch)(Progress { steps, held }))
    }
}
