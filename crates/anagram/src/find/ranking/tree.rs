//! The search tree that the beam and branch and bound share: moves with costs, and lower bounds.

use std::ops::Range;

use super::duals::Duals;
use super::shortlist::Shortlist;
use crate::find::patterns::Matcher;
use crate::find::puzzle::candidates::WordId;
use crate::find::puzzle::{ClassId, Cost, Puzzle, State, UNREACHABLE};
use parlour_words::progress::{Budget, StoppedError};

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
    by_length: Vec<Least>,
    pub(super) matcher: Matcher<'a>,
    shortlist: &'a mut Shortlist,
}

/// The least that some number of letters can cost, whichever they are. Unlike the LP's bound, this
/// one allows only whole words.
#[derive(Clone, Copy)]
struct Least {
    any_words: Cost,
    several_words: Cost,
}

impl<'a, 'w, const N: usize> Tree<'a, 'w, N> {
    /// Solves the LP, and sorts the puzzle's groups by reduced cost.
    pub(super) fn new(
        puzzle: &'a mut Puzzle<'_, N>,
        start: &State<N>,
        shortlist: &'a mut Shortlist,
        mut budget: Budget<'w>,
        matcher_bytes: usize,
    ) -> Result<Self, StoppedError> {
        let duals = Duals::new(puzzle, start, &mut budget)?;
        puzzle.sort_groups(&duals.reduced_costs(puzzle, &mut budget)?, &mut budget)?;
        Ok(Self {
            reduced_costs: duals.reduced_costs(puzzle, &mut budget)?,
            by_length: least_by_length(puzzle, start.length.into()),
            matcher: puzzle.matcher(matcher_bytes),
            puzzle,
            budget,
            duals,
            shortlist,
        })
    }

    pub(super) fn root_cost(&self) -> PathCost {
        PathCost {
            actual: 0,
            bound: self.duals.objective(),
        }
    }

    /// What an anagram must cost less than, to get on the shortlist.
    #[inline]
    pub(super) fn cutoff(&self) -> Cost {
        self.shortlist.cutoff()
    }

    /// No anagram through this state costs less.
    #[inline]
    pub(super) fn least_total(&self, state: &State<N>, cost: PathCost) -> Cost {
        cost.bound
            .max(cost.actual + self.by_length[usize::from(state.length)].any_words)
    }

    /// No anagram that takes two or more words from this state costs less.
    #[inline]
    pub(super) fn least_with_several_words(&self, state: &State<N>, cost: PathCost) -> Cost {
        match state.words {
            ..=1 => UNREACHABLE,
            _ => cost.actual + self.by_length[usize::from(state.length)].several_words,
        }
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
        let rest = reduced_costs
            .get(count)
            .map_or(UNREACHABLE, |reduced_cost| cost.bound + reduced_cost);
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
                let lacking = layout
                    .count(class.bag, letter)
                    .saturating_sub(layout.count(state.bag, letter));
                cost.bound += Cost::from(lacking) * self.duals.blank_reduced_cost(letter);
            }
        }
        Some((next, cost))
    }

    /// Offers the shortlist each cheap enough way to spell out these classes.
    pub(super) fn offer(&mut self, path: &[ClassId]) -> Result<(), StoppedError> {
        let cost = path
            .iter()
            .map(|&class| self.puzzle.classes[class as usize].cost)
            .sum();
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
            if !puzzle.search.is_own(words) {
                self.shortlist.insert(cost, words);
                self.budget.held = self.shortlist.len();
            }
            return self.budget.spend(STEPS_AN_ANAGRAM).map(drop);
        };
        for (member, &word) in puzzle.members(class).iter().enumerate().skip(first) {
            let cost = cost + puzzle.costs[word as usize] - puzzle.classes[class as usize].cost;
            if cost >= self.cutoff() {
                break;
            }
            let next_first = if rest.first() == Some(&class) {
                member
            } else {
                0
            };
            words.push(word);
            self.spell_out(rest, next_first, words, cost)?;
            words.pop();
        }
        Ok(())
    }
}

fn least_by_length<const N: usize>(puzzle: &Puzzle<N>, longest: usize) -> Vec<Least> {
    let mut one_word = vec![UNREACHABLE; longest + 1];
    for class in &puzzle.classes {
        let least = &mut one_word[usize::from(class.length)];
        *least = class.cost.min(*least);
    }
    let mut table = vec![Least {
        any_words: 0,
        several_words: UNREACHABLE,
    }];
    for length in 1..=longest {
        let splits = (1..length).map(|first| one_word[first] + table[length - first].any_words);
        let several_words = splits.fold(UNREACHABLE, Cost::min);
        table.push(Least {
            any_words: several_words.min(one_word[length]),
            several_words,
        });
    }
    table
}
