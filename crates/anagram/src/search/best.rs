//! Finding the cheapest anagrams, by branch and bound.
//!
//! Each group is sorted by its classes' excess ([`prices`](super::prices)), so a scan stops at
//! the first class that would cost too much to get on the shortlist. That proof is quick only
//! when the shortlist is already good, so it takes turns with ever wider [`beam`] searches, which
//! also give a phrase that is too long for any proof its results.

use std::ops::Range;

use super::beam;
use super::candidates::WordId;
use super::cost::{Cost, UNREACHABLE};
use super::memo::Memo;
use super::pace::{Clock, Pace, StoppedError, Watch};
use super::prices::Prices;
use super::puzzle::{ClassId, Puzzle, State};
use super::seating::Seating;
use super::shortlist::Shortlist;

const MEMO_BYTES: usize = 256 << 20;
const WIDTHS: [usize; 6] = [32, 128, 512, 2048, 8192, 32768];
/// What a move takes, in steps.
pub(super) const STEPS_A_MOVE: usize = 16;

/// Fills the shortlist, and says whether nothing cheaper is left.
pub(super) fn cheapest<const N: usize>(
    mut puzzle: Puzzle<N>,
    shortlist: &mut Shortlist,
    watch: Watch,
) -> Result<(), StoppedError> {
    let clock = Clock::new(watch);
    let mut pace = Pace::new(&clock);
    let Some(start) = puzzle.start() else {
        return Ok(());
    };
    let prices = Prices::new(&puzzle, &start, &mut pace)?;
    let excesses = |puzzle: &Puzzle<N>| {
        puzzle
            .classes
            .iter()
            .map(|class| prices.excess(class, puzzle))
            .collect::<Vec<_>>()
    };
    puzzle.sort_groups(&excesses(&puzzle));
    let mut hunt = Hunt {
        excesses: excesses(&puzzle),
        prices,
        puzzle: &puzzle,
        seating: puzzle.seating(),
        pace,
        shortlist,
        bounds: Memo::new(MEMO_BYTES),
        path: Vec::new(),
        until: 0,
    };
    hunt.run(&start)
}

pub(super) struct Hunt<'a, const N: usize> {
    pub(super) puzzle: &'a Puzzle<'a, N>,
    pub(super) pace: Pace<'a>,
    excesses: Vec<Cost>,
    prices: Prices,
    seating: Seating<'a>,
    shortlist: &'a mut Shortlist,
    /// The least excess that finishing from a state can take.
    bounds: Memo<N, Cost>,
    path: Vec<ClassId>,
    /// The number of steps at which the proof gives way to the next beam.
    until: u64,
}

enum Halt {
    Stopped(StoppedError),
    TurnOver,
}

impl<const N: usize> Hunt<'_, N> {
    fn run(&mut self, start: &State<N>) -> Result<(), StoppedError> {
        let mut widths = WIDTHS.into_iter();
        loop {
            self.until = u64::MAX;
            if let Some(width) = widths.next() {
                beam::search(self, start, width)?;
                self.until = 2 * self.pace.clock.steps();
            }
            self.path.clear();
            match self.visit(start, 0) {
                Ok(_) => return Ok(()),
                Err(Halt::Stopped(stopped)) => return Err(stopped),
                Err(Halt::TurnOver) => {}
            }
        }
    }

    /// An anagram with this much excess, or more, would not get on the shortlist.
    #[inline]
    fn slack(&self) -> Cost {
        self.shortlist
            .bar()
            .map_or(UNREACHABLE, |bar| bar - self.prices.floor())
    }

    /// The start of a run, as far as its classes are cheap enough after spending so much.
    #[inline]
    pub(super) fn affordable(&self, run: Range<ClassId>, spent: Cost) -> Range<ClassId> {
        let left = self.slack() - spent;
        let excesses = &self.excesses[run.start as usize..run.end as usize];
        run.start..run.start + excesses.partition_point(|&excess| excess < left) as ClassId
    }

    /// The state after taking a class, and the excess of doing so.
    #[inline]
    pub(super) fn step(&mut self, state: &State<N>, id: ClassId) -> Option<(State<N>, Cost)> {
        let next = self.puzzle.after(state, id, &mut self.seating)?;
        let (class, layout) = (&self.puzzle.classes[id as usize], &self.puzzle.layout);
        let mut excess = self.excesses[id as usize];
        if state.blanks - next.blanks > class.blanks {
            for letter in 0..layout.letters() {
                let lacking = layout
                    .count(class.bag, letter)
                    .saturating_sub(layout.count(state.bag, letter));
                excess += Cost::from(lacking) * self.prices.premium(letter);
            }
        }
        Some((next, excess))
    }

    /// Offers every anagram through this state that is cheap enough. Returns a least excess for
    /// finishing from it.
    fn visit(&mut self, state: &State<N>, spent: Cost) -> Result<Cost, Halt> {
        if state.length == 0 {
            let path = std::mem::take(&mut self.path);
            self.offer(&path).map_err(Halt::Stopped)?;
            self.path = path;
            return Ok(0);
        }
        if let Some(bound) = self
            .bounds
            .get(state)
            .filter(|bound| spent + bound >= self.slack())
        {
            return Ok(bound);
        }
        let (puzzle, mut bound, mut steps) = (self.puzzle, UNREACHABLE, STEPS_A_MOVE);
        for run in puzzle.choices(state) {
            let affordable = self.affordable(run.clone(), spent);
            if affordable.end < run.end {
                bound = bound.min(self.excesses[affordable.end as usize]);
            }
            steps += affordable.len();
            for class in puzzle.sieved(state, affordable) {
                steps += STEPS_A_MOVE;
                bound = bound.min(self.follow(state, class, spent)?);
            }
        }
        self.bounds.set(*state, bound);
        if self.pace.tick(steps).map_err(Halt::Stopped)? && self.pace.clock.steps() > self.until {
            return Err(Halt::TurnOver);
        }
        Ok(bound)
    }

    /// The same as [`Self::visit`], for the anagrams that take this class next.
    #[inline]
    fn follow(&mut self, state: &State<N>, class: ClassId, spent: Cost) -> Result<Cost, Halt> {
        match self.step(state, class) {
            None => Ok(UNREACHABLE),
            Some((_, excess)) if spent + excess >= self.slack() => Ok(excess),
            Some((next, excess)) => {
                self.path.push(class);
                let rest = self.visit(&next, spent + excess)?;
                self.path.pop();
                Ok(excess + rest)
            }
        }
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
            }
            return self.pace.tick(8 * STEPS_A_MOVE).map(drop);
        };
        for (member, &word) in puzzle.members(class).iter().enumerate().skip(first) {
            let cost = cost + puzzle.search.word(word).cost - puzzle.classes[class as usize].cost;
            if self.shortlist.bar().is_some_and(|bar| cost >= bar) {
                break;
            }
            words.push(word);
            self.spell_out(
                rest,
                if rest.first() == Some(&class) {
                    member
                } else {
                    0
                },
                words,
                cost,
            )?;
            words.pop();
        }
        Ok(())
    }
}
