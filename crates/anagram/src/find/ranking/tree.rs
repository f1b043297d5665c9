//! The search tree that the beam and branch and bound share: moves with costs, and lower bounds.

use std::ops::Range;

use parlour_words::progress::{Budget, STEPS_AN_ITEM, StoppedError};

use super::duals::Duals;
use super::shortlist::Shortlist;
use crate::find::candidate::WordId;
use crate::find::patterns::{Matcher, is_span};
use crate::find::pool::Pool;
use crate::find::puzzle::{ClassId, Cost, Memo, Puzzle, State, UNREACHABLE};

/// What a move and an anagram each take, in steps.
pub(super) const STEPS_A_MOVE: usize = 16;
const STEPS_AN_ANAGRAM: usize = 128;

/// What a path has cost, if each of its classes gets its cheapest word.
#[derive(Clone, Copy)]
pub(super) struct PathCost {
    pub(super) actual: Cost,
    /// The LP's bound on any anagram through it: the objective plus its reduced costs.
    pub(super) bound: Cost,
}

pub(super) struct Tree<'a, 'w, const N: usize> {
    pub(super) puzzle: &'a Puzzle<'a, N>,
    pub(super) budget: Budget<'w>,
    duals: Duals,
    reduced_costs: Vec<Cost>,
    /// The least that finishing from a state can cost, as far as that has been learnt.
    pub(super) bounds: Memo<State<N>, Cost>,
    pub(super) matcher: Matcher<'a>,
    shortlist: &'a mut Shortlist,
}

impl<'a, 'w, const N: usize> Tree<'a, 'w, N> {
    /// Solves the LP, and sorts the puzzle's groups by reduced cost.
    pub(super) fn new(
        puzzle: &'a mut Puzzle<'_, N>,
        start: &State<N>,
        shortlist: &'a mut Shortlist,
        mut budget: Budget<'w>,
        bytes: usize,
    ) -> Result<Self, StoppedError> {
        let duals = Duals::new(puzzle, start, &free_slots(puzzle.pool), &mut budget)?;
        let reduced_costs = |puzzle: &Puzzle<N>, budget: &mut Budget| {
            let ids = 0..puzzle.classes.len() as ClassId;
            budget.collect(STEPS_AN_ITEM, ids.map(|id| duals.reduced_cost(puzzle, id)))
        };
        puzzle.sort_groups(&reduced_costs(puzzle, &mut budget)?, &mut budget)?;
        Ok(Self {
            reduced_costs: reduced_costs(puzzle, &mut budget)?,
            bounds: Memo::new(bytes),
            matcher: puzzle.matcher(bytes / 2),
            puzzle,
            budget,
            duals,
            shortlist,
        })
    }

    pub(super) fn root_cost(&self) -> PathCost {
        let bound = self.duals.objective;
        PathCost { actual: 0, bound }
    }

    /// What an anagram must cost less than, to get on the shortlist.
    #[inline]
    pub(super) fn cutoff(&self) -> Cost {
        self.shortlist.cutoff
    }

    /// The start of a run, as far as it could beat the cutoff, and the least total for the rest.
    #[inline]
    pub(super) fn under_cutoff(
        &self,
        run: Range<ClassId>,
        cost: PathCost,
    ) -> (Range<ClassId>, Cost) {
        let slack = self.cutoff() - cost.bound;
        let reduced_costs = &self.reduced_costs[run.start as usize..run.end as usize];
        let count = reduced_costs.partition_point(|&reduced_cost| reduced_cost < slack);
        let next = reduced_costs.get(count);
        let rest = next.map_or(UNREACHABLE, |reduced_cost| cost.bound + reduced_cost);
        (run.start..run.start + count as ClassId, rest)
    }

    /// The state and the path cost after taking a class.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        state: &State<N>,
        mut cost: PathCost,
        id: ClassId,
    ) -> Option<(State<N>, PathCost)> {
        let next = self.puzzle.after(state, id, &mut self.matcher)?;
        let (class, layout) = (&self.puzzle.classes[id as usize], &self.puzzle.layout);
        cost.actual += class.cost;
        cost.bound += self.reduced_costs[id as usize];
        if state.blanks - next.blanks > class.blanks {
            for letter in 0..layout.letters() {
                let [needed, left] = [class.bag, state.bag].map(|bag| layout.count(bag, letter));
                let lacking = needed.saturating_sub(left);
                cost.bound += Cost::from(lacking) * self.duals.blank_reduced_cost(letter);
            }
        }
        Some((next, cost))
    }

    /// Offers the shortlist each cheap enough way to spell out these classes.
    pub(super) fn offer(&mut self, path: &[ClassId]) -> Result<(), StoppedError> {
        let classes = &self.puzzle.classes;
        let cost = path.iter().map(|&id| classes[id as usize].cost).sum();
        self.spell_out(path, 0, &mut Vec::with_capacity(path.len()), cost)
    }

    /// `cost` supposes that the classes left get their cheapest words. Where a class repeats, its
    /// words go in order, from the member at `first`.
    fn spell_out(
        &mut self,
        path: &[ClassId],
        first: usize,
        words: &mut Vec<WordId>,
        cost: Cost,
    ) -> Result<(), StoppedError> {
        let puzzle = self.puzzle;
        let Some((&class, rest)) = path.split_first() else {
            if !puzzle.pool.is_own(words) {
                self.shortlist.insert(cost, words);
                self.budget.held = self.shortlist.entries.len();
            }
            return self.budget.spend(STEPS_AN_ANAGRAM).map(drop);
        };
        for (member, &word) in puzzle.members(class).iter().enumerate().skip(first) {
            let cost = cost + puzzle.costs[word as usize] - puzzle.classes[class as usize].cost;
            if cost >= self.cutoff() {
                break;
            }
            let repeats = rest.first() == Some(&class);
            words.push(word);
            self.spell_out(rest, if repeats { member } else { 0 }, words, cost)?;
            words.pop();
        }
        Ok(())
    }
}

/// The lengths of the slots that the included words leave, if each must take one word.
fn free_slots(pool: &Pool) -> Vec<usize> {
    let has_spans = pool.fits.all_places().any(is_span);
    let slots = pool.slots.iter().filter(|_| !has_spans);
    let mut lengths = Vec::from_iter(slots.flat_map(|slots| slots.lengths()));
    for word in pool.included_words() {
        if let Some(at) = lengths.iter().position(|&n| n == usize::from(word.length)) {
            lengths.swap_remove(at);
        }
    }
    lengths
}
