//! Depth-first branch and bound, which proves that nothing cheaper than the shortlist is left.
//!
//! Each group is sorted by reduced cost ([`duals`](super::duals)), so a scan stops at the first
//! class that would take a path to the cutoff.

use super::tree::{PathCost, STEPS_A_MOVE, Tree};
use crate::find::puzzle::{ClassId, Cost, Memo, State, UNREACHABLE};
use parlour_words::progress::StoppedError;

pub(super) struct BranchAndBound<'a, 'w, const N: usize> {
    pub(super) tree: Tree<'a, 'w, N>,
    /// The least that finishing from a state can cost. It carries over from run to run.
    bounds: Memo<N, Cost>,
    /// The matcher's generation for which `bounds` holds.
    generation: u64,
    path: Vec<ClassId>,
    step_limit: u64,
}

enum Halt {
    Stopped(StoppedError),
    StepLimit,
}

impl From<StoppedError> for Halt {
    fn from(stopped: StoppedError) -> Self {
        Self::Stopped(stopped)
    }
}

impl<'a, 'w, const N: usize> BranchAndBound<'a, 'w, N> {
    pub(super) fn new(tree: Tree<'a, 'w, N>, memo_bytes: usize) -> Self {
        Self {
            generation: tree.matcher.generation(),
            tree,
            bounds: Memo::new(memo_bytes),
            path: Vec::new(),
            step_limit: 0,
        }
    }

    /// Searches from the root until the budget has counted `step_limit` steps in all, and says
    /// whether that was enough to finish.
    pub(super) fn run(&mut self, start: &State<N>, step_limit: u64) -> Result<bool, StoppedError> {
        self.step_limit = step_limit;
        self.path.clear();
        self.drop_stale_bounds();
        match self.visit(start, self.tree.root_cost()) {
            Ok(_) => Ok(true),
            Err(Halt::StepLimit) => Ok(false),
            Err(Halt::Stopped(stopped)) => Err(stopped),
        }
    }

    fn drop_stale_bounds(&mut self) {
        if self.generation != self.tree.matcher.generation() {
            self.generation = self.tree.matcher.generation();
            self.bounds.clear();
        }
    }

    /// Offers every anagram through this state that is cheap enough, and returns a cost that none
    /// through it is below.
    #[inline(always)]
    fn visit(&mut self, state: &State<N>, cost: PathCost) -> Result<Cost, Halt> {
        let least = self.tree.least_total(state, cost);
        if least >= self.tree.cutoff() {
            return Ok(least);
        }
        if state.length == 0 {
            self.tree.offer(&self.path)?;
            return Ok(cost.actual);
        }
        // If only one more word fits under the cutoff, it can be looked up.
        let with_several = self.tree.least_with_several_words(state, cost);
        if with_several >= self.tree.cutoff() {
            if !self.tree.puzzle.may_be_one_word(state) {
                return Ok(with_several);
            }
            return Ok(self
                .branch(&State { words: 1, ..*state }, cost)?
                .min(with_several));
        }
        if let Some(known) = self
            .bounds
            .get(state)
            .filter(|rest| cost.actual + rest >= self.tree.cutoff())
        {
            return Ok(cost.actual + known);
        }
        let least = self.branch(state, cost)?;
        self.bounds.set(*state, least - cost.actual);
        Ok(least)
    }

    fn branch(&mut self, state: &State<N>, cost: PathCost) -> Result<Cost, Halt> {
        let (puzzle, mut least, mut steps) = (self.tree.puzzle, UNREACHABLE, 0);
        if self.tree.matcher.is_full() {
            puzzle.retain_path(&self.path, &mut self.tree.matcher);
            self.drop_stale_bounds();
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
        if self.tree.budget.spend(steps)? && self.tree.budget.steps() > self.step_limit {
            return Err(Halt::StepLimit);
        }
        Ok(least)
    }
}
