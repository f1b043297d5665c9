//! Dividing a listing among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const CLAIMED_AT_ONCE: usize = 16;

/// A thread's share of the subtrees at a fixed depth. Every thread enumerates them all in the same
/// order, and visits those whose numbers it claims from a common counter.
pub(super) struct Share<'a> {
    first_unclaimed: &'a AtomicUsize,
    claimed: Range<usize>,
    passed: usize,
}

impl<'a> Share<'a> {
    pub(super) const DEPTH: usize = 2;

    pub(super) fn new(first_unclaimed: &'a AtomicUsize) -> Self {
        Self {
            first_unclaimed,
            claimed: 0..0,
            passed: 0,
        }
    }

    pub(super) fn has_next_subtree(&mut self) -> bool {
        let subtree = self.passed;
        self.passed += 1;
        if subtree == self.claimed.end {
            let first = self.first_unclaimed.fetch_add(CLAIMED_AT_ONCE, Relaxed);
            self.claimed = first..first + CLAIMED_AT_ONCE;
        }
        self.claimed.contains(&subtree)
    }
}
