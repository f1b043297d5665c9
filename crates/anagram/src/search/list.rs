//! Visiting every anagram, depth first.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Anagrams;
use super::chart::{Chart, Explored, Move, Moves};
use super::odometer::Odometer;
use super::pace::{Clock, Pace, StoppedError, Watch};
use super::puzzle::{ClassId, Puzzle, State};
use super::reading::Care;
use super::seating::Seating;

/// The memory for charts, and as much again for seating, shared out among the threads.
const MEMO_BYTES: usize = 8 << 20;
/// A puzzle with fewer classes than this does not wake the pool.
#[cfg(feature = "parallel")]
const CLASSES_TO_SHARE: usize = 200;
const BATCH: usize = 2048;
/// What a move and an anagram each take, in steps.
const STEPS_A_MOVE: usize = 8;
const STEPS_AN_ANAGRAM: usize = 16;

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
    let work = |threads: usize| {
        let mut walk = Walk::new(puzzle, take, &clock, memo_bytes / threads);
        let mut share = Share {
            next_ticket: &next_ticket,
            drawn: 0..0,
            passed: 0,
        };
        walk.visit_share(&start, &mut share)?;
        walk.hand_over()
    };
    #[cfg(feature = "parallel")]
    if puzzle.classes.len() >= CLASSES_TO_SHARE {
        let outcomes = rayon::broadcast(|pool| work(pool.num_threads()));
        return outcomes.into_iter().collect();
    }
    work(1)
}

/// A thread's share of the openings, which are the states two moves in. Every thread passes them
/// all in the same order, and visits those whose tickets it draws.
struct Share<'a> {
    next_ticket: &'a AtomicUsize,
    drawn: Range<usize>,
    passed: usize,
}

impl Share<'_> {
    const DEPTH: usize = 2;
    const TICKETS_AT_ONCE: usize = 16;

    fn has_next_opening(&mut self) -> bool {
        let opening = self.passed;
        self.passed += 1;
        if opening == self.drawn.end {
            let first = self.next_ticket.fetch_add(Self::TICKETS_AT_ONCE, Relaxed);
            self.drawn = first..first + Self::TICKETS_AT_ONCE;
        }
        self.drawn.contains(&opening)
    }
}

struct Walk<'a, const N: usize> {
    puzzle: &'a Puzzle<'a, N>,
    take: Take<'a>,
    pace: Pace<'a>,
    seating: Seating<'a>,
    chart: Chart<N>,
    /// The length of each class.
    lengths: Vec<u8>,
    path: Vec<ClassId>,
    /// The good moves found so far at each state of the path.
    found: Vec<Move>,
    odometer: Odometer,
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
            chart: Chart::new(memo_bytes),
            lengths: puzzle.classes.iter().map(|class| class.length).collect(),
            path: Vec::new(),
            found: Vec::new(),
            odometer: Odometer::new(puzzle),
            batch: Anagrams::new(puzzle.search),
        }
    }

    fn visit_share(&mut self, state: &State<N>, share: &mut Share) -> Result<(), StoppedError> {
        if self.path.len() == Share::DEPTH || state.length == 0 {
            if share.has_next_opening() {
                self.visit(state)?;
            }
            return Ok(());
        }
        let puzzle = self.puzzle;
        for run in puzzle.choices(state) {
            self.tick(run.len())?;
            for class in puzzle.sieved(state, run) {
                if let Some(next) = puzzle.after(state, class, &mut self.seating) {
                    self.path.push(class);
                    self.visit_share(&next, share)?;
                    self.path.pop();
                }
            }
        }
        Ok(())
    }

    /// Lists the anagrams that go through this state. If there are any, it returns their moves.
    fn visit(&mut self, state: &State<N>) -> Result<Option<Moves>, StoppedError> {
        if state.length == 0 {
            return self.spell_out().map(|()| Some(Moves::default()));
        }
        let explored = self.chart.explored(state);
        self.follow(explored.moves)?;
        let moves = match explored.from <= state.from {
            true => explored.moves,
            false => self.explore(state, explored)?,
        };
        Ok((!moves.is_empty()).then_some(moves))
    }

    /// Lists the anagrams that these moves lead to.
    fn follow(&mut self, moves: Moves) -> Result<(), StoppedError> {
        for place in moves.places() {
            let Move { class, onward } = self.chart.at(place);
            self.path.push(class);
            match onward.is_empty() {
                true => self.spell_out()?,
                false => self.follow(onward)?,
            }
            self.path.pop();
        }
        Ok(())
    }

    /// Tries the classes before those explored, and returns all of the state's good moves.
    fn explore(&mut self, state: &State<N>, explored: Explored) -> Result<Moves, StoppedError> {
        let (puzzle, era, first_found) = (self.puzzle, self.chart.era(), self.found.len());
        self.make_room();
        for run in puzzle.choices(state) {
            let run = self.short_enough(run.start..explored.from.clamp(run.start, run.end), state);
            let mut steps = STEPS_A_MOVE + run.len();
            for class in puzzle.sieved(state, run) {
                steps += STEPS_A_MOVE;
                if let Some(next) = puzzle.after(state, class, &mut self.seating) {
                    self.path.push(class);
                    if let Some(onward) = self.visit(&next)? {
                        self.found.push(Move { class, onward });
                    }
                    self.path.pop();
                }
            }
            self.tick(steps)?;
        }
        // Once the chart is cleared, no state then on the path is noted, so none needs its moves.
        let moves = match self.chart.era() == era {
            true => self
                .chart
                .note(state, &self.found[first_found..], explored.moves),
            false => Moves::default(),
        };
        self.found.truncate(first_found);
        Ok(moves)
    }

    #[inline]
    fn make_room(&mut self) {
        if self.seating.is_crowded() {
            self.puzzle.reseat(&self.path, &mut self.seating);
            self.chart.clear();
        } else if self.chart.is_full() {
            self.chart.clear();
        }
    }

    /// Lists each way to pick a word from every class of the path.
    fn spell_out(&mut self) -> Result<(), StoppedError> {
        self.odometer.set(&self.path);
        loop {
            self.batch.push(self.odometer.words(), Care::Quick);
            if self.batch.len() == BATCH {
                self.hand_over()?;
                self.tick(BATCH * STEPS_AN_ANAGRAM)?;
            }
            if !self.odometer.turn() {
                return Ok(());
            }
        }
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
    fn a_listing_is_the_same_however_often_it_must_forget() {
        let list = "a at as ta tea eat ate sea set sat tat tee see ass east".replace(' ', "\n");
        let lexicon = Lexicon::from_list(&list, Alphabet::default()).unwrap();
        let slots = Filter::default().pattern("t?? ?e? ??t s?? ?a? ??".parse().unwrap());
        let query = Query::new("tea sea eat set ?at as");
        for query in [query.clone().filter(slots), query] {
            let search = Search::new(&lexicon, &query).unwrap();
            let layout = Layout::new(&search.rack, search.listed_words());
            let puzzle = Puzzle::<1>::new(&search, layout);
            let within = |bytes| {
                let lines = Mutex::new(Vec::new());
                let take = |batch: &Anagrams| {
                    let batch = batch.iter().map(|anagram| anagram.to_string());
                    lines.lock().unwrap().extend(batch);
                    ControlFlow::Continue(())
                };
                list_within(&puzzle, bytes, &take, &|_| ControlFlow::Continue(())).unwrap();
                let mut lines = lines.into_inner().unwrap();
                lines.sort();
                lines
            };
            let (roomy, count) = (
                within(MEMO_BYTES),
                search.count(|_| ControlFlow::Continue(())),
            );
            assert!(roomy.len() > 20);
            assert_eq!(count.unwrap().to_u128(), Some(roomy.len() as u128));
            for bytes in [0, 300, 1000, 5000] {
                assert_eq!(within(bytes), roomy, "within {bytes} bytes");
            }
        }
    }
}
