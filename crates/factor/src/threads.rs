//! How many threads one hard number may use.
//!
//! Numbers side by side keep cores busier than one number spread across them, so the calls in
//! progress divide the pool evenly: a full batch gets a thread each, and its last number gets all.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static CALLS_IN_PROGRESS: AtomicUsize = AtomicUsize::new(0);

/// One call's claim on the threads, for as long as it lives.
pub(crate) struct Share(());

impl Share {
    pub(crate) fn claim() -> Self {
        CALLS_IN_PROGRESS.fetch_add(1, Relaxed);
        Self(())
    }

    pub(crate) fn threads(&self) -> usize {
        #[cfg(feature = "parallel")]
        let pool = rayon::current_num_threads();
        #[cfg(not(feature = "parallel"))]
        let pool = 1;
        (pool / CALLS_IN_PROGRESS.load(Relaxed)).max(1)
    }

    /// The result of each job, in order. A lone job runs on this thread.
    pub(crate) fn map<T: Send>(&self, jobs: Range<u64>, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
        #[cfg(feature = "parallel")]
        if jobs.end - jobs.start > 1 {
            use rayon::prelude::*;
            return jobs.into_par_iter().map(&work).collect();
        }
        jobs.map(work).collect()
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        CALLS_IN_PROGRESS.fetch_sub(1, Relaxed);
    }
}
