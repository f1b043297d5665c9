//! Jobs for the threads of rayon's current pool, or for this thread without the `parallel` feature.
//!
//! Calls that share a pool need no accounting. A job moves only to a thread that is idle, so a full
//! batch of numbers gets a thread each, and its last number gets them all.

use std::ops::Range;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// How many jobs can run at once.
pub(crate) fn count() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}

/// The result of each job, in order, or an error. No job starts after one has failed, and a lone
/// job runs on this thread.
pub(crate) fn try_map<T: Send, E: Send>(
    jobs: Range<usize>,
    work: impl Fn(usize) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    #[cfg(feature = "parallel")]
    if jobs.len() > 1 {
        return jobs.into_par_iter().map(&work).collect();
    }
    jobs.map(work).collect()
}

/// The result of each job, in order.
#[cfg(feature = "sieve")]
pub(crate) fn map<T: Send>(jobs: Range<usize>, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let Ok(results) = try_map(jobs, |job| Ok::<_, std::convert::Infallible>(work(job)));
    results
}
