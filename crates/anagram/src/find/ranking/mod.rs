//! Finding the cheapest anagrams.
//!
//! [`branch_and_bound`] is quick only when the shortlist is already good, so it alternates with
//! ever wider [`beam`] searches. These also give results for a phrase that is too long to finish.

mod aptness;
mod beam;
mod branch_and_bound;
mod duals;
mod reading;
mod shortlist;
mod simplex;
#[cfg(test)]
mod tests;
mod tree;

use self::branch_and_bound::BranchAndBound;
pub(super) use self::shortlist::Shortlist;
use self::tree::Tree;
use super::puzzle::candidates::WordId;
use super::puzzle::{Puzzle, UNREACHABLE};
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

/// The words of some anagram, if the narrower beams find one.
pub(super) fn any<const N: usize>(
    mut puzzle: Puzzle<N>,
    budget: Budget,
) -> Result<Option<Box<[WordId]>>, StoppedError> {
    let (Some(start), mut shortlist) = (puzzle.start(), Shortlist::with_capacity(1, 1)) else {
        return Ok(None);
    };
    let mut tree = Tree::new(&mut puzzle, &start, &mut shortlist, budget, MEMO_BYTES / 16)?;
    for &width in &BEAM_WIDTHS[..4] {
        if tree.cutoff() == UNREACHABLE {
            beam::search(&mut tree, &start, width)?;
        }
    }
    Ok(shortlist.into_cheapest())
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
