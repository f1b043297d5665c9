//! Depth-first branch and bound, which proves that nothing cheaper than the shortlist is left.
//!
//! Each group is sorted by reduced cost ([`duals`](super::duals)), so a scan stops at the first
//! class that would take a path to the cutoff.
//!
//! It is quick only when the shortlist is already good, so it alternates with ever wider [`beam`]
//! searches. These also give results for a phrase that is too long to finish.

use parlour_words::progress::{Budget, StoppedError};

use super::beam;
use super::shortlist::Shortlist;
use super::sieve::Sieve;
use super::tree::{PathCost, STEPS_A_MOVE, Tree};
use crate::find::puzzle::{ClassId, Cost, Puzzle, State, UNREACHABLE, with_puzzle};

/// The memory for bounds, and half as much again for the matcher.
const BYTES: usize = 256 << 20;
const BEAM_WIDTHS: [usize; 6] = [16, 64, 256, 1024, 4096, 16384];
/// A run pauses when the steps so far have grown by this factor.
const GROWTH: u64 = 8;

/// Fills the shortlist, until nothing cheaper is left or the watch says stop.
pub(crate) fn fill(
    list: &mut Shortlist,
    sieve: &Sieve,
    mut budget: Budget,
) -> Result<(), StoppedError> {
    let costs = sieve.costs();
    with_puzzle!(sieve.pool, &costs, budget, puzzle => fill_within(list, puzzle, BYTES, &BEAM_WIDTHS, budget))
}

pub(crate) fn fill_within<const N: usize>(
    shortlist: &mut Shortlist,
    mut puzzle: Puzzle<N>,
    bytes: usize,
    beam_widths: &[usize],
    budget: Budget,
) -> Result<(), StoppedError> {
    let Some(start) = puzzle.start() else {
        return Ok(());
    };
    let mut exact = BranchAndBound {
        tree: Tree::new(&mut puzzle, &start, shortlist, budget, bytes)?,
        path: Vec::new(),
        steps_to_pause: 0,
        is_paused: false,
    };
    for &width in beam_widths {
        beam::search(&mut exact.tree, start, width)?;
        if exact.run(&start, GROWTH * exact.tree.budget.steps())? {
            return Ok(());
        }
    }
    exact.run(&start, u64::MAX).map(drop)
}

struct BranchAndBound<'a, 'w, const N: usize> {
    tree: Tree<'a, 'w, N>,
    path: Vec<ClassId>,
    steps_to_pause: u64,
    is_paused: bool,
}

impl<const N: usize> BranchAndBound<'_, '_, N> {
    /// Searches from the root until the budget has counted so many steps in all, and says whether
    /// that was enough to finish.
    fn run(&mut self, start: &State<N>, steps: u64) -> Result<bool, StoppedError> {
        (self.steps_to_pause, self.is_paused) = (steps, false);
        self.path.clear();
        match self.visit(start, self.tree.root_cost()) {
            Err(_) if self.is_paused => Ok(false),
            ended => ended.map(|_| true),
        }
    }

    /// Offers every anagram through this state that is cheap enough, and returns a cost that none
    /// through it is below.
    #[inline(always)]
    fn visit(&mut self, state: &State<N>, cost: PathCost) -> Result<Cost, StoppedError> {
        let cutoff = self.tree.cutoff();
        if cost.bound >= cutoff {
            return Ok(cost.bound);
        }
        if state.length == 0 {
            self.tree.offer(&self.path)?;
            return Ok(cost.actual);
        }
        let known = self.tree.bounds.get(state).map(|rest| cost.actual + rest);
        if let Some(known) = known.filter(|&known| known >= cutoff) {
            return Ok(known);
        }
        let least = self.branch(state, cost)?;
        self.tree.bounds.set(*state, least - cost.actual);
        Ok(least)
    }

    fn branch(&mut self, state: &State<N>, cost: PathCost) -> Result<Cost, StoppedError> {
        let (puzzle, mut least, mut steps) = (self.tree.puzzle, UNREACHABLE, 0);
        if self.tree.matcher.is_full() {
            puzzle.retain_path(&self.path, &mut self.tree.matcher);
            self.tree.bounds.clear();
        }
        for run in puzzle.choices(state) {
            let (run, least_of_others) = self.tree.under_cutoff(run, cost);
            least = least.min(least_of_others);
            steps += run.len();
            for class in puzzle.prefiltered(state, run) {
                steps += STEPS_A_MOVE;
                if let Some((next, cost)) = self.tree.step(state, cost, class) {
                    self.path.push(class);
                    least = least.min(self.visit(&next, cost)?);
                    self.path.pop();
                }
            }
        }
        if self.tree.budget.spend(steps)? && self.tree.budget.steps() > self.steps_to_pause {
            self.is_paused = true;
            return Err(StoppedError);
        }
        Ok(least)
    }
}
