//! Counting anagrams without visiting them.
//!
//! This is the coin-change dynamic programme. The *frontier* holds each state that the classes so
//! far can reach, and in how many ways; every class in turn is taken once, twice and so on from
//! each state. Paths that meet are added up, so the work follows the states, not the anagrams.

use std::fmt::{self, Display, Formatter};

use dashu_int::UBig;
use indexmap::IndexMap;
use parlour_words::progress::{Budget, StoppedError};
use rustc_hash::FxBuildHasher;

use super::patterns::{MatchedId, Matcher};
use super::puzzle::{ClassId, Puzzle, State};

/// A frontier that grows past this is split. The parts set aside come to twice as much at most.
pub(super) const BYTES: usize = 144 << 20;
const SMALLEST_FRONTIER: usize = 4;
/// What a move takes, in steps.
const STEPS_A_MOVE: usize = 32;

/// An exact number of anagrams, however large. It displays in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(UBig);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        (&self.0).try_into().ok()
    }
}

impl Display for Count {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(super) fn count<const N: usize>(
    puzzle: &Puzzle<N>,
    bytes: usize,
    budget: Budget,
) -> Result<Count, StoppedError> {
    let most_states = SMALLEST_FRONTIER.max(bytes / size_of::<(u64, State<N>, UBig)>());
    let mut counter = Counter {
        puzzle,
        matcher: puzzle.matcher(most_states * size_of::<State<N>>()),
        set_aside: Vec::new(),
        budget,
        total: UBig::ZERO,
    };
    let mut frontier = Frontier(vec![Ways::default(); puzzle.layout.letters() + 1]);
    match puzzle.start() {
        Some(start) if start.length == 0 => counter.total = UBig::ONE,
        Some(start) => frontier.add(0, start, UBig::ONE),
        None => {}
    }
    counter.finish(frontier, 0, most_states)?;
    Ok(Count(counter.total - puzzle.pool.own.len()))
}

type Ways<const N: usize> = IndexMap<State<N>, UBig, FxBuildHasher>;

/// States, each under the next group that it can take a class from.
struct Frontier<const N: usize>(Vec<Ways<N>>);

impl<const N: usize> Frontier<N> {
    fn len(&self) -> usize {
        self.0.iter().map(Ways::len).sum()
    }

    fn matched(&self) -> impl Iterator<Item = MatchedId> {
        let states = self.0.iter().flat_map(Ways::keys);
        states.map(|state| state.matched)
    }

    fn add(&mut self, group: usize, state: State<N>, ways: UBig) {
        // The whole frontier moves through the classes together, so no state needs its own `from`.
        *self.0[group].entry(State { from: 0, ..state }).or_default() += ways;
    }

    /// Takes out half of the states. The total is a sum over states, so halves can be done apart.
    fn split(&mut self) -> Self {
        let mut wanted = self.len() / 2;
        let part = |ways: &mut Ways<N>| {
            let taken = wanted.min(ways.len());
            wanted -= taken;
            let part = ways.split_off(ways.len() - taken);
            ways.shrink_to_fit();
            part
        };
        Self(self.0.iter_mut().map(part).collect())
    }
}

struct Counter<'a, 'w, const N: usize> {
    puzzle: &'a Puzzle<'a, N>,
    matcher: Matcher<'a>,
    /// The matcher's ids in the frontiers that wait while a part split from them is finished.
    set_aside: Vec<MatchedId>,
    budget: Budget<'w>,
    total: UBig,
}

impl<const N: usize> Counter<'_, '_, N> {
    /// Takes the frontier through every class from `first` on.
    fn finish(
        &mut self,
        mut frontier: Frontier<N>,
        first: ClassId,
        most_states: usize,
    ) -> Result<(), StoppedError> {
        for group in 0..frontier.0.len() {
            let classes = self.puzzle.group(group);
            for class in classes.start.max(first)..classes.end {
                if frontier.0[group].is_empty() {
                    break;
                }
                while frontier.len() > most_states {
                    let fewer = SMALLEST_FRONTIER.max(most_states / 4 * 3);
                    let (part, before) = (frontier.split(), self.set_aside.len());
                    self.set_aside.extend(frontier.matched());
                    self.finish(part, class, fewer)?;
                    self.set_aside.truncate(before);
                }
                if self.matcher.is_full() {
                    let set_aside = self.set_aside.iter().copied();
                    self.matcher.retain(frontier.matched().chain(set_aside));
                }
                self.take(class, group, &mut frontier)?;
            }
            // A state that still has this group's letter is a dead end.
            for (state, ways) in std::mem::take(&mut frontier.0[group]) {
                if self.puzzle.layout.scarcest(state.bag) > group {
                    frontier.add(group + 1, state, ways);
                }
            }
        }
        Ok(())
    }

    /// Takes a class, any number of times, from every state that waits for its group.
    fn take(
        &mut self,
        class: ClassId,
        group: usize,
        frontier: &mut Frontier<N>,
    ) -> Result<(), StoppedError> {
        let words = self.puzzle.members(class).len();
        let mut reached = Vec::new();
        let may_take = self.puzzle.prefilter_of_states(class);
        let waiting = frontier.0[group].iter();
        for (&state, ways) in waiting.filter(|(state, _)| may_take(state)) {
            let (mut state, mut times, mut product) = (state, 0, None);
            while let Some(next) = self.puzzle.after(&state, class, &mut self.matcher) {
                // There are C(words + times − 1, times) ways to pick that many of its words.
                times += 1;
                let ways = match product.take() {
                    None => ways * words,
                    Some(ways) => ways * (words + times - 1) / times,
                };
                self.budget.spend(STEPS_A_MOVE)?;
                if next.length == 0 {
                    self.total += ways;
                    break;
                }
                if (next.words, next.blanks) == (1, 0) {
                    let last_words = self.last_words(&next, class + 1);
                    self.total += &ways * last_words;
                } else {
                    reached.push((next, ways.clone()));
                }
                (state, product) = (next, Some(ways));
            }
        }
        self.budget.spend(frontier.0[group].len())?;
        for (state, ways) in reached {
            let scarcest = self.puzzle.layout.scarcest(state.bag);
            let next_group = if state.blanks == 0 { scarcest } else { group };
            frontier.add(next_group, state, ways);
        }
        Ok(())
    }

    /// How many words, of the classes from `from` on, use up all that is left.
    fn last_words(&mut self, state: &State<N>, from: ClassId) -> usize {
        let (puzzle, state) = (self.puzzle, State { from, ..*state });
        let classes = puzzle.choices(&state).flatten();
        let fitting =
            classes.filter(|&class| puzzle.after(&state, class, &mut self.matcher).is_some());
        fitting.map(|class| puzzle.members(class).len()).sum()
    }
}
