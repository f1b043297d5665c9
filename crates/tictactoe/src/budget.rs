//! The one count of nodes, and the one way to stop, that every search shares.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

use crate::progress::Progress;

/// A number of nodes that never runs out, which leaves it to the caller's `watch` to stop a search.
pub(crate) const UNLIMITED: u64 = u64::MAX;

/// The caller's callback, which hears of progress and may say stop.
pub(crate) type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// The nodes that some work may use, on all its threads together.
///
/// It is spent when they are used up, or when the caller's `watch` says stop. One job can give
/// each of its searches a [`part`](Self::part).
pub(crate) struct Budget<'a> {
    source: Source<'a>,
    limit: u64,
    used: AtomicU64,
    stopped: AtomicBool,
    /// One more than [`Progress::stability`], or 0 for none.
    stability: AtomicU32,
}

enum Source<'a> {
    Caller(Watch<'a>),
    Whole(&'a Budget<'a>),
}

impl<'a> Budget<'a> {
    pub(crate) fn new(watch: Watch<'a>, limit: u64) -> Self {
        Self::drawing_on(Source::Caller(watch), limit)
    }

    /// So many nodes, with no caller to stop them sooner.
    pub(crate) fn unwatched(limit: u64) -> Self {
        Self::new(&|_| ControlFlow::Continue(()), limit)
    }

    /// At most `nodes` of this budget. What the part uses, the whole uses too.
    pub(crate) fn part(&self, nodes: u64) -> Budget<'_> {
        Budget::drawing_on(Source::Whole(self), nodes)
    }

    fn drawing_on(source: Source<'a>, limit: u64) -> Self {
        Self {
            source,
            limit,
            used: AtomicU64::new(0),
            stopped: AtomicBool::new(false),
            stability: AtomicU32::new(0),
        }
    }

    pub(crate) fn used(&self) -> u64 {
        self.used.load(Relaxed)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.left() == 0
    }

    /// Gives up the nodes that are left.
    pub(crate) fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Sets what the caller hears as [`Progress::stability`].
    pub(crate) fn set_stability(&self, stability: Option<u32>) {
        match self.source {
            Source::Whole(whole) => whole.set_stability(stability),
            Source::Caller(_) => self
                .stability
                .store(stability.map_or(0, |n| n + 1), Relaxed),
        }
    }

    /// One thread's counter, which reports every `interval` nodes. Aim at about a millisecond.
    pub(crate) fn counter(&self, interval: u64) -> Counter<'_> {
        Counter {
            budget: self,
            interval,
            nodes: 0,
            reported: 0,
            due: interval.min(self.left()),
            is_spent: false,
        }
    }

    fn left(&self) -> u64 {
        let own = self.limit.saturating_sub(self.used());
        match self.source {
            _ if self.stopped.load(Relaxed) => 0,
            Source::Caller(_) => own,
            Source::Whole(whole) => own.min(whole.left()),
        }
    }

    fn spend(&self, nodes: u64) {
        let before = self.used.fetch_add(nodes, Relaxed);
        match self.source {
            Source::Whole(whole) => whole.spend(nodes),
            Source::Caller(watch) => {
                let stability = self.stability.load(Relaxed).checked_sub(1);
                let nodes = before + nodes;
                if !self.is_spent() && watch(Progress { nodes, stability }).is_break() {
                    self.stop();
                }
            }
        }
    }
}

/// Counts one thread's nodes, and charges them to a [`Budget`] in batches.
pub(crate) struct Counter<'a> {
    budget: &'a Budget<'a>,
    interval: u64,
    nodes: u64,
    reported: u64,
    /// The count at which the next report is made.
    due: u64,
    is_spent: bool,
}

impl Counter<'_> {
    /// Counts one node.
    #[inline]
    pub(crate) fn tick(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.due {
            self.report();
        }
    }

    /// Charges the nodes so far, and asks whether to go on.
    #[cold]
    fn report(&mut self) {
        self.budget.spend(self.nodes - self.reported);
        let left = self.budget.left();
        self.reported = self.nodes;
        self.is_spent = left == 0;
        // Once it is spent, no count needs to be met exactly.
        let left = if self.is_spent { UNLIMITED } else { left };
        self.due = self.nodes + self.interval.min(left);
    }

    pub(crate) const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the budget was spent at the last report.
    pub(crate) const fn is_spent(&self) -> bool {
        self.is_spent
    }
}

/// A search may end before its first report, and many such must not outlast the budget.
impl Drop for Counter<'_> {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.report();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nodes_until_spent(budget: &Budget) -> u64 {
        let mut counter = budget.counter(100);
        while !counter.is_spent() {
            counter.tick();
        }
        counter.nodes()
    }

    #[test]
    fn parts_end_at_their_own_limit_or_at_that_of_the_whole() {
        let whole = Budget::unwatched(1_000);
        assert_eq!(nodes_until_spent(&whole.part(650)), 650);
        assert!(!whole.is_spent());
        assert_eq!(nodes_until_spent(&whole.part(650)), 350);
        assert!(whole.is_spent());
    }

    #[test]
    fn the_watch_hears_of_searches_too_short_to_report() {
        let watch = |progress: Progress| match progress.nodes() {
            ..5 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        let whole = Budget::new(&watch, UNLIMITED);
        let searches = (0..100).take_while(|_| !whole.is_spent());
        assert_eq!(
            searches.map(|_| whole.part(9).counter(100).tick()).count(),
            5
        );
    }
}
