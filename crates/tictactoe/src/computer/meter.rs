//! One `watch` and one count of nodes, shared by a run of searches.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::Progress;
use crate::progress::Watch;

/// A budget that never runs out, which leaves it to the caller's `watch` to stop a search.
pub(super) const UNLIMITED: u64 = u64::MAX;

pub(super) struct Meter<'a> {
    watch: Watch<'a>,
    limit: u64,
    spent: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub(super) fn new(watch: Watch<'a>, limit: Option<u64>) -> Self {
        Self {
            watch,
            limit: limit.unwrap_or(UNLIMITED),
            spent: 0,
            stopped: false,
        }
    }

    /// Whether the caller has said stop, or the nodes are used up.
    pub(super) fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// As much of `budget` as is left to spend.
    pub(super) fn allowance(&self, budget: u64) -> u64 {
        budget.min(self.limit.saturating_sub(self.spent))
    }

    /// Runs a search with a `watch` that also says stop after `budget` nodes.
    pub(super) fn spend<T>(&mut self, budget: u64, search: impl FnOnce(Watch) -> T) -> T {
        let (used, stopped) = (AtomicU64::new(0), AtomicBool::new(self.stopped));
        let watch = |progress: Progress| {
            let nodes = used
                .fetch_max(progress.nodes(), Relaxed)
                .max(progress.nodes());
            let total = self.spent + nodes;
            if total >= self.limit || (self.watch)(Progress::new(total)).is_break() {
                stopped.store(true, Relaxed);
            }
            if stopped.load(Relaxed) || nodes >= budget {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let result = search(&watch);
        // A search may end before its first report, and many such must not outstay the caller.
        let _ = watch(Progress::new(1));
        self.spent += used.into_inner();
        self.stopped = stopped.into_inner();
        result
    }
}
