//! Finding the best anagrams.
//!
//! How well words read together cannot be added up word by word, so ranking has two stages. The
//! [`sieve`] scores each word alone, and the search fills a [`shortlist`] with the cheapest sums.
//! The [`judge`] then scores each of those as a whole.
//!
//! [`branch_and_bound`] is quick only when the shortlist is already good, so it alternates with
//! ever wider [`beam`] searches. These also give results for a phrase that is too long to finish.

mod beam;
mod branch_and_bound;
mod duals;
mod features;
mod grammar;
mod judge;
mod reading;
mod shortlist;
mod sieve;
mod simplex;
#[cfg(test)]
mod tests;
#[cfg(feature = "unstable-training")]
mod training;
mod tree;

use self::branch_and_bound::BranchAndBound;
pub(super) use self::duals::Duals;
pub(super) use self::shortlist::Shortlist;
pub(super) use self::sieve::Sieve;
use self::tree::Tree;
#[cfg(feature = "unstable-training")]
pub use self::{
    features::{AnagramFeature, WordFeature},
    training::AnagramLesson,
};

use super::puzzle::Puzzle;
use parlour_words::progress::{Budget, StoppedError};

/// The memory for bounds, and half as much again for the matcher.
const MEMO_BYTES: usize = 256 << 20;
const BEAM_WIDTHS: [usize; 6] = [16, 64, 256, 1024, 4096, 16384];
/// A run of branch and bound ends when the steps so far have grown by this factor.
const GROWTH: u64 = 4;

/// Fills the shortlist, until nothing cheaper is left or the watch says stop.
pub(super) fn cheapest<const N: usize>(
    puzzle: Puzzle<N>,
    shortlist: &mut Shortlist,
    budget: Budget,
) -> Result<(), StoppedError> {
    cheapest_within(puzzle, MEMO_BYTES, &BEAM_WIDTHS, shortlist, budget)
}

fn cheapest_within<const N: usize>(
    mut puzzle: Puzzle<N>,
    memo_bytes: usize,
    beam_widths: &[usize],
    shortlist: &mut Shortlist,
    budget: Budget,
) -> Result<(), StoppedError> {
    let Some(start) = puzzle.start() else {
        return Ok(());
    };
    let tree = Tree::new(&mut puzzle, &start, shortlist, budget, memo_bytes / 2)?;
    let mut exact = BranchAndBound::new(tree, memo_bytes);
    for &width in beam_widths {
        beam::search(&mut exact.tree, &start, width)?;
        if exact.run(&start, GROWTH * exact.tree.budget.steps())? {
            return Ok(());
        }
    }
    exact.run(&start, u64::MAX).map(drop)
}
