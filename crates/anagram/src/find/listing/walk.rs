//! One thread's depth-first search.

use std::ops::Range;
use std::sync::atomic::AtomicUsize;

use parlour_words::progress::{Budget, StoppedError, stop_if};

use super::dag::{Dag, Explored, Move, Moves};
use super::odometer::Odometer;
use super::ordering::MoveOrdering;
use super::share::Share;
use crate::find::patterns::Matcher;
use crate::find::puzzle::{ClassId, Puzzle, State};
use crate::find::results::{Anagrams, Take};

const BATCH: usize = 2048;
/// What a move and an anagram each take, in steps.
const STEPS_A_MOVE: usize = 8;
const STEPS_AN_ANAGRAM: usize = 16;

pub(crate) struct Walk<'a, 'w, const N: usize> {
    puzzle: &'a Puzzle<'a, N>,
    take: Take<'a>,
    budget: Budget<'w>,
    matcher: Matcher<'a>,
    dag: Dag<N>,
    ordering: Option<&'a MoveOrdering>,
    /// The length of each class.
    lengths: Vec<u8>,
    path: Vec<ClassId>,
    /// The good moves found so far at each state of the path.
    found: Vec<Move>,
    odometer: Odometer,
    batch: Anagrams<'a>,
}

impl<'a, 'w, const N: usize> Walk<'a, 'w, N> {
    pub(crate) fn new(
        puzzle: &'a Puzzle<'a, N>,
        ordering: Option<&'a MoveOrdering>,
        take: Take<'a>,
        budget: Budget<'w>,
        memo_bytes: usize,
    ) -> Self {
        Self {
            puzzle,
            take,
            budget,
            matcher: puzzle.matcher(memo_bytes),
            dag: Dag::new(memo_bytes),
            ordering,
            lengths: puzzle.classes.iter().map(|class| class.length).collect(),
            path: Vec::new(),
            found: Vec::new(),
            odometer: Odometer::new(puzzle),
            batch: Anagrams::new(puzzle.pool),
        }
    }

    pub(crate) fn list_all(self) -> Result<(), StoppedError> {
        self.list(Share::new(&AtomicUsize::new(0)))
    }

    pub(super) fn list(mut self, mut share: Share) -> Result<(), StoppedError> {
        if let Some(start) = self.puzzle.start() {
            self.visit_share(&start, &mut share)?;
        }
        self.flush()
    }

    fn visit_share(&mut self, state: &State<N>, share: &mut Share) -> Result<(), StoppedError> {
        if self.path.len() == Share::DEPTH || state.length == 0 {
            if share.has_next_subtree() {
                self.visit(state)?;
            }
            return Ok(());
        }
        self.each_move(state, ClassId::MAX, |walk, _, next| {
            walk.visit_share(next, share)
        })
    }

    /// Calls `visit` with each class before `end` that can be taken, and the state after it. The
    /// class is then on the path.
    #[inline(always)]
    fn each_move(
        &mut self,
        state: &State<N>,
        end: ClassId,
        mut visit: impl FnMut(&mut Self, ClassId, &State<N>) -> Result<(), StoppedError>,
    ) -> Result<(), StoppedError> {
        let puzzle = self.puzzle;
        let before_end = |run: Range<ClassId>| run.start..end.clamp(run.start, run.end);
        let runs = puzzle.choices(state).map(before_end);
        let mut take = |walk: &mut Self, class| {
            if let Some(next) = puzzle.after(state, class, &mut walk.matcher) {
                walk.path.push(class);
                visit(walk, class, &next)?;
                walk.path.pop();
            }
            Ok(())
        };
        if let Some(ordering) = self.ordering.filter(|ordering| ordering.applies_to(state)) {
            let classes =
                ordering.sorted(puzzle, state, runs, &mut self.matcher, &mut self.budget)?;
            let scanned: usize = puzzle.choices(state).map(|run| run.len()).sum();
            self.spend(scanned + 4 * STEPS_A_MOVE * classes.len())?;
            return classes.into_iter().try_for_each(|class| take(self, class));
        }
        for run in runs {
            let run = self.short_enough(run, state);
            let mut steps = STEPS_A_MOVE + run.len();
            for class in puzzle.prefiltered(state, run) {
                steps += STEPS_A_MOVE;
                take(self, class)?;
            }
            self.spend(steps)?;
        }
        Ok(())
    }

    /// Lists the anagrams that go through this state. If there are any, it returns their moves.
    fn visit(&mut self, state: &State<N>) -> Result<Option<Moves>, StoppedError> {
        if state.length == 0 {
            return self.spell_out().map(|()| Some(Moves::default()));
        }
        let explored = self.dag.explored(state);
        self.follow(explored.moves)?;
        let moves = match explored.from <= state.from {
            true => explored.moves,
            false => self.explore(state, explored)?,
        };
        Ok((!moves.is_empty()).then_some(moves))
    }

    /// Lists the anagrams that these moves lead to.
    fn follow(&mut self, moves: Moves) -> Result<(), StoppedError> {
        for index in moves.indices() {
            let Move { class, onward } = self.dag.moves[index];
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
        let (generation, first_found) = (self.dag.generation, self.found.len());
        self.evict_if_full();
        self.each_move(state, explored.from, |walk, class, next| {
            if let Some(onward) = walk.visit(next)? {
                walk.found.push(Move { class, onward });
            }
            Ok(())
        })?;
        if self.ordering.is_some() {
            self.found[first_found..].sort_unstable_by_key(|found| found.class);
        }
        // Once the graph is cleared, no state then on the path is recorded, so none needs its moves.
        let found = &self.found[first_found..];
        let moves = match self.dag.generation == generation {
            true => self.dag.insert(state, found, explored.moves),
            false => Moves::default(),
        };
        self.found.truncate(first_found);
        Ok(moves)
    }

    #[inline]
    fn evict_if_full(&mut self) {
        if self.matcher.is_full() {
            self.puzzle.retain_path(&self.path, &mut self.matcher);
            self.dag.clear();
        } else if self.dag.is_full() {
            self.dag.clear();
        }
    }

    /// Lists each way to pick a word from every class of the path.
    fn spell_out(&mut self) -> Result<(), StoppedError> {
        self.odometer.set(&self.path);
        loop {
            self.batch.push(&self.odometer.words);
            if self.batch.len() == BATCH {
                self.flush()?;
                self.spend(BATCH * STEPS_AN_ANAGRAM)?;
            }
            if !self.odometer.advance() {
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

    /// What has been found is flushed at every report, so that a slow search still streams.
    #[inline]
    fn spend(&mut self, steps: usize) -> Result<(), StoppedError> {
        match self.budget.spend(steps)? {
            true => self.flush(),
            false => Ok(()),
        }
    }

    fn flush(&mut self) -> Result<(), StoppedError> {
        if !self.batch.is_empty() {
            stop_if((self.take)(&self.batch))?;
            self.batch.clear();
        }
        Ok(())
    }
}
