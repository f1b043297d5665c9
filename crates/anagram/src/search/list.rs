//! Visiting every anagram, depth first.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Anagrams;
use super::candidates::WordId;
use super::memo::Memo;
use super::pace::{Clock, Pace, StoppedError, Watch};
use super::puzzle::{ClassId, Puzzle, State};
use super::reading::Care;
use super::seating::Seating;

/// The memory for dead ends, and as much again for seating, shared out among the threads.
const MEMO_BYTES: usize = 16 << 20;
/// A search that takes fewer steps than this does not wake the pool.
#[cfg(feature = "parallel")]
const STEPS_ALONE: u64 = 1 << 18;
const BATCH: usize = 2048;
/// What a move and an anagram each take, in steps.
const STEPS_A_MOVE: usize = 8;
const STEPS_AN_ANAGRAM: usize = 32;

type Take<'a> = &'a (dyn Fn(&Anagrams<'_>) -> ControlFlow<()> + Sync);

pub(super) fn list<const N: usize>(
    puzzle: &Puzzle<N>,
    take: Take,
    watch: Watch,
) -> Result<(), StoppedError> {
    list_within(puzzle, MEMO_BYTES, take, watch)
}

fn list_within<const N: usize>(
    puzzle: &Puzzle<N>,
    memo_bytes: usize,
    take: Take,
    watch: Watch,
) -> Result<(), StoppedError> {
    let Some(start) = puzzle.start() else {
        return Ok(());
    };
    let (clock, next_ticket) = (Clock::new(watch), AtomicUsize::new(0));
    let work = |threads: usize, until: u64| {
        let mut walk = Walk::new(puzzle, take, &clock, memo_bytes / threads);
        let mut share = Share {
            next_ticket: &next_ticket,
            ticket: None,
            passed: 0,
            until,
        };
        let finished = walk.visit_share(&start, &mut share)?;
        walk.hand_over().map(|()| finished)
    };
    #[cfg(feature = "parallel")]
    return match work(1, STEPS_ALONE)? {
        true => Ok(()),
        false => {
            let outcomes = rayon::broadcast(|pool| work(pool.num_threads(), u64::MAX));
            outcomes
                .into_iter()
                .try_for_each(|outcome| outcome.map(drop))
        }
    };
    #[cfg(not(feature = "parallel"))]
    work(1, u64::MAX).map(drop)
}

/// A thread's share of the openings, which are the states two moves in. Every thread passes them
/// all in the same order, and visits those whose ticket it draws.
struct Share<'a> {
    next_ticket: &'a AtomicUsize,
    ticket: Option<usize>,
    passed: usize,
    /// No ticket is drawn once the search has taken this many steps.
    until: u64,
}

impl Share<'_> {
    const DEPTH: usize = 2;

    fn has_next_opening(&mut self) -> bool {
        let opening = self.passed;
        self.passed += 1;
        self.ticket
            .get_or_insert_with(|| self.next_ticket.fetch_add(1, Relaxed));
        self.ticket.take_if(|ticket| *ticket == opening).is_some()
    }
}

struct Walk<'a, const N: usize> {
    puzzle: &'a Puzzle<'a, N>,
    take: Take<'a>,
    pace: Pace<'a>,
    seating: Seating<'a>,
    dead_ends: Memo<N, ()>,
    /// The length of each class.
    lengths: Vec<u8>,
    path: Vec<ClassId>,
    /// For each class of the path, which of its members is picked, and that word.
    picks: Vec<usize>,
    words: Vec<WordId>,
    batch: Anagrams<'a>,
}

impl<'a, const N: usize> Walk<'a, N> {
    fn new(
        puzzle: &'a Puzzle<'a, N>,
        take: Take<'a>,
        clock: &'a Clock<'a>,
        memo_bytes: usize,
    ) -> Self {
        Self {
            puzzle,
            take,
            pace: Pace::new(clock),
            seating: puzzle.seating(memo_bytes),
            dead_ends: Memo::new(memo_bytes),
            lengths: puzzle.classes.iter().map(|class| class.length).collect(),
            path: Vec::new(),
            picks: Vec::new(),
            words: Vec::new(),
            batch: Anagrams::new(puzzle.search),
        }
    }

    /// Visits this thread's openings, and says whether it got past the last of them.
    fn visit_share(&mut self, state: &State<N>, share: &mut Share) -> Result<bool, StoppedError> {
        if self.path.len() == Share::DEPTH || state.length == 0 {
            if share.has_next_opening() {
                self.visit(state)?;
                return Ok(self.pace.clock.steps() < share.until);
            }
            return Ok(true);
        }
        let puzzle = self.puzzle;
        for run in puzzle.choices(state) {
            self.tick(run.len())?;
            for class in puzzle.sieved(state, run) {
                if let Some(next) = puzzle.after(state, class, &mut self.seating) {
                    self.path.push(class);
                    if !self.visit_share(&next, share)? {
                        return Ok(false);
                    }
                    self.path.pop();
                }
            }
        }
        Ok(true)
    }

    /// Lists the anagrams that go through this state, and says whether there are any.
    fn visit(&mut self, state: &State<N>) -> Result<bool, StoppedError> {
        if state.length == 0 {
            return self.spell_out().map(|()| true);
        }
        // The last word is looked up as quickly as a dead end would be.
        let is_worth_noting = state.words > 1;
        if is_worth_noting && self.dead_ends.get(state).is_some() {
            return Ok(false);
        }
        if self.seating.is_crowded() {
            self.puzzle.reseat(&self.path, &mut self.seating);
            self.dead_ends.clear();
        }
        let (puzzle, mut alive) = (self.puzzle, false);
        let mut has_moves = false;
        for run in puzzle.choices(state) {
            let run = self.short_enough(run, state);
            let mut steps = STEPS_A_MOVE + run.len();
            for class in puzzle.sieved(state, run) {
                steps += STEPS_A_MOVE;
                if let Some(next) = puzzle.after(state, class, &mut self.seating) {
                    self.path.push(class);
                    has_moves = true;
                    alive |= self.visit(&next)?;
                    self.path.pop();
                }
            }
            self.tick(steps)?;
        }
        // A state with no move is seen to be dead at once, and would only crowd the table.
        if is_worth_noting && has_moves && !alive {
            self.dead_ends.set(*state, ());
        }
        Ok(alive)
    }

    /// Lists each way to pick a word from every class of the path, as an odometer would.
    fn spell_out(&mut self) -> Result<(), StoppedError> {
        let puzzle = self.puzzle;
        self.words.clear();
        self.words
            .extend(self.path.iter().map(|&class| puzzle.members(class)[0]));
        self.picks.clear();
        self.picks.resize(self.path.len(), 0);
        loop {
            self.batch.push(&self.words, Care::Quick);
            if self.batch.len() == BATCH {
                self.hand_over()?;
            }
            self.tick(STEPS_AN_ANAGRAM)?;
            if !self.turn_odometer() {
                return Ok(());
            }
        }
    }

    /// Moves on to the next words, unless these were the last.
    #[inline]
    fn turn_odometer(&mut self) -> bool {
        for (at, &class) in self.path.iter().enumerate() {
            let members = self.puzzle.members(class);
            // Where a class repeats, its words stay in order, so that no set comes twice.
            let repeats = self.path.get(at + 1) == Some(&class);
            let last = if repeats {
                self.picks[at + 1]
            } else {
                members.len() - 1
            };
            let pick = if self.picks[at] < last {
                self.picks[at] + 1
            } else {
                0
            };
            (self.picks[at], self.words[at]) = (pick, members[pick]);
            if pick > 0 {
                return true;
            }
        }
        false
    }

    /// The start of a run, as far as its classes are no longer than what is left.
    #[inline]
    fn short_enough(&self, run: Range<ClassId>, state: &State<N>) -> Range<ClassId> {
        let lengths = &self.lengths[run.start as usize..run.end as usize];
        let count = lengths.partition_point(|&length| length <= state.length);
        run.start..run.start + count as ClassId
    }

    /// What has been found is handed over at every report, so that a slow search still streams.
    #[inline]
    fn tick(&mut self, steps: usize) -> Result<(), StoppedError> {
        if self.pace.tick(steps)? {
            self.hand_over()
        } else {
            Ok(())
        }
    }

    fn hand_over(&mut self) -> Result<(), StoppedError> {
        if !self.batch.is_empty() {
            self.pace.clock.heed(|| (self.take)(&self.batch))?;
            self.batch.clear();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::super::bag::Layout;
    use super::*;
    use crate::{Alphabet, Filter, Lexicon, Query, Search};

    #[test]
    fn forgetting_the_seating_loses_no_anagram_from_a_list_or_a_ranking() {
        let list = "at as ta tea eat ate sea set sat tat tee see ass".replace(' ', "\n");
        let lexicon = Lexicon::from_list(&list, Alphabet::default()).unwrap();
        let filter = Filter::default().pattern("t?? ?e? ??t s?? ?a? ??".parse().unwrap());
        let query = Query::new("tea sea eat set ?at as").filter(filter);
        let search = Search::new(&lexicon, &query).unwrap();
        let puzzle = Puzzle::<1>::new(&search, Layout::new(&search.rack, search.listed_words()));
        let within = |bytes| {
            let lines = Mutex::new(String::new());
            let take = |batch: &Anagrams| {
                lines.lock().unwrap().push_str(&batch.lines());
                ControlFlow::Continue(())
            };
            list_within(&puzzle, bytes, &take, &|_| ControlFlow::Continue(())).unwrap();
            lines.into_inner().unwrap()
        };
        assert!(within(MEMO_BYTES).lines().count() > 20);
        assert_eq!(within(0), within(MEMO_BYTES));
        let ranking = search.best(1000, |_| ControlFlow::Continue(()));
        assert_eq!(ranking.anagrams().len(), within(0).lines().count());
    }
}
