//! Finding the cheapest anagrams, by branch and bound.
//!
//! Each group is sorted by its classes' excess ([`prices`](super::prices)), so a scan stops at
//! the first class that would cost too much to get on the shortlist. That proof is quick only
//! when the shortlist is already good, so it takes turns with ever wider [`beam`] searches, which
//! also give a phrase that is too long for any proof its results.

use super::beam;
use super::cost::{Cost, UNREACHABLE};
use super::hunt::{Bill, Hunt, STEPS_A_MOVE};
use super::memo::Memo;
use super::pace::{Clock, StoppedError, Watch};
use super::puzzle::{ClassId, Puzzle, State};
use super::shortlist::Shortlist;

/// The memory for bounds, and half as much again for seating.
const MEMO_BYTES: usize = 256 << 20;
const WIDTHS: [usize; 6] = [16, 64, 256, 1024, 4096, 16384];
/// The proof's turn ends when the steps so far have grown by this factor.
const TURN: u64 = 4;

/// Fills the shortlist, until nothing cheaper is left or `watch` says stop.
pub(super) fn cheapest<const N: usize>(
    puzzle: Puzzle<N>,
    shortlist: &mut Shortlist,
    watch: Watch,
) -> Result<(), StoppedError> {
    cheapest_within(puzzle, MEMO_BYTES, shortlist, watch)
}

fn cheapest_within<const N: usize>(
    mut puzzle: Puzzle<N>,
    memo_bytes: usize,
    shortlist: &mut Shortlist,
    watch: Watch,
) -> Result<(), StoppedError> {
    let Some(start) = puzzle.start() else {
        return Ok(());
    };
    let clock = Clock::new(watch);
    let hunt = Hunt::new(&mut puzzle, &start, shortlist, &clock, memo_bytes / 2)?;
    let mut proof = Proof {
        hunt,
        bounds: Memo::new(memo_bytes),
        path: Vec::new(),
        until: 0,
    };
    let mut widths = WIDTHS.into_iter();
    loop {
        proof.until = u64::MAX;
        if let Some(width) = widths.next() {
            let era = proof.hunt.seating.era();
            beam::search(&mut proof.hunt, &start, width)?;
            if proof.hunt.seating.era() != era {
                proof.bounds.clear();
            }
            proof.until = TURN * clock.steps();
        }
        proof.path.clear();
        match proof.visit(&start, proof.hunt.opening_bill()) {
            Ok(_) => return Ok(()),
            Err(Halt::Stopped(stopped)) => return Err(stopped),
            Err(Halt::TurnOver) => {}
        }
    }
}

struct Proof<'a, const N: usize> {
    hunt: Hunt<'a, N>,
    /// The least that finishing from a state can cost. It carries over from turn to turn.
    bounds: Memo<N, Cost>,
    path: Vec<ClassId>,
    /// The number of steps at which the turn ends.
    until: u64,
}

enum Halt {
    Stopped(StoppedError),
    TurnOver,
}

impl From<StoppedError> for Halt {
    fn from(stopped: StoppedError) -> Self {
        Self::Stopped(stopped)
    }
}

impl<const N: usize> Proof<'_, N> {
    /// Offers every anagram through this state that is cheap enough, and returns a cost that none
    /// through it is below.
    #[inline(always)]
    fn visit(&mut self, state: &State<N>, bill: Bill) -> Result<Cost, Halt> {
        let least = self.hunt.least_total(state, bill);
        if least >= self.hunt.bar() {
            return Ok(least);
        }
        if state.length == 0 {
            self.hunt.offer(&self.path)?;
            return Ok(bill.paid);
        }
        // If only one more word can be afforded, it can be looked up.
        let with_several = self.hunt.least_with_several_words(state, bill);
        if with_several >= self.hunt.bar() {
            if !self.hunt.puzzle.may_be_one_word(state) {
                return Ok(with_several);
            }
            return Ok(self
                .branch(&State { words: 1, ..*state }, bill)?
                .min(with_several));
        }
        if let Some(known) = self
            .bounds
            .get(state)
            .filter(|rest| bill.paid + rest >= self.hunt.bar())
        {
            return Ok(bill.paid + known);
        }
        let least = self.branch(state, bill)?;
        self.bounds.set(*state, least - bill.paid);
        Ok(least)
    }

    fn branch(&mut self, state: &State<N>, bill: Bill) -> Result<Cost, Halt> {
        let (puzzle, mut least, mut steps) = (self.hunt.puzzle, UNREACHABLE, 0);
        if self.hunt.seating.is_crowded() {
            puzzle.reseat(&self.path, &mut self.hunt.seating);
            self.bounds.clear();
        }
        for run in puzzle.choices(state) {
            let (run, least_of_others) = self.hunt.affordable(run, bill);
            least = least.min(least_of_others);
            steps += run.len();
            for class in puzzle.sieved(state, run) {
                steps += STEPS_A_MOVE;
                if let Some((next, bill)) = self.hunt.step(state, bill, class) {
                    self.path.push(class);
                    least = least.min(self.visit(&next, bill)?);
                    self.path.pop();
                }
            }
        }
        if self.hunt.pace.tick(steps)? && self.hunt.pace.clock.steps() > self.until {
            return Err(Halt::TurnOver);
        }
        Ok(least)
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::super::bag::Layout;
    use super::*;
    use crate::{Alphabet, Filter, Lexicon, Query, Search};

    #[test]
    fn a_ranking_is_the_same_if_it_must_forget_at_every_step() {
        let list = "at as ta tea eat ate sea set sat tat tee see ass".replace(' ', "\n");
        let lexicon = Lexicon::from_list(&list, Alphabet::default()).unwrap();
        let slots = Filter::default().pattern("t?? ?e? ??t s?? ?a? ??".parse().unwrap());
        let query = Query::new("tea sea eat set ?at as").filter(slots);
        let search = Search::new(&lexicon, &query).unwrap();
        let within = |bytes| {
            let layout = Layout::new(&search.rack, search.listed_words());
            let (puzzle, mut shortlist) = (Puzzle::<1>::new(&search, layout), Shortlist::new(1000));
            cheapest_within(
                puzzle,
                bytes,
                &mut shortlist,
                &|_| ControlFlow::Continue(()),
            )
            .unwrap();
            shortlist.ranking(&search, true).anagrams().lines()
        };
        assert!(within(MEMO_BYTES).lines().count() > 20);
        assert_eq!(within(0), within(MEMO_BYTES));
    }
}
