//! What the beam and the proof share: moves with their costs, bounds, and the shortlist.

use std::ops::Range;

use super::candidates::WordId;
use super::cost::{Cost, UNREACHABLE};
use super::pace::{Clock, Pace, StoppedError};
use super::prices::Prices;
use super::puzzle::{ClassId, Puzzle, State};
use super::seating::Seating;
use super::shortlist::Shortlist;

/// What a move and an anagram each take, in steps.
pub(super) const STEPS_A_MOVE: usize = 16;
const STEPS_AN_ANAGRAM: usize = 128;

/// What a path has cost, if each of its classes gets its cheapest word.
#[derive(Clone, Copy)]
pub(super) struct Bill {
    pub(super) paid: Cost,
    /// What is paid, and the price of all that is left.
    pub(super) committed: Cost,
}

pub(super) struct Hunt<'a, const N: usize> {
    pub(super) puzzle: &'a Puzzle<'a, N>,
    pub(super) pace: Pace<'a>,
    prices: Prices,
    excesses: Vec<Cost>,
    by_length: Vec<Least>,
    pub(super) seating: Seating<'a>,
    shortlist: &'a mut Shortlist,
}

/// The least that some number of letters can cost, whichever they are. Prices suppose that words
/// come in fractions, and this knows that they do not.
#[derive(Clone, Copy)]
struct Least {
    any_words: Cost,
    several_words: Cost,
}

impl<'a, const N: usize> Hunt<'a, N> {
    /// Prices the letters, and sorts the puzzle's groups by excess.
    pub(super) fn new(
        puzzle: &'a mut Puzzle<'_, N>,
        start: &State<N>,
        shortlist: &'a mut Shortlist,
        clock: &'a Clock<'a>,
        seating_bytes: usize,
    ) -> Result<Self, StoppedError> {
        let mut pace = Pace::new(clock);
        let prices = Prices::new(puzzle, start, &mut pace)?;
        puzzle.sort_groups(&prices.excesses(puzzle));
        Ok(Self {
            excesses: prices.excesses(puzzle),
            by_length: least_by_length(puzzle, start.length.into()),
            seating: puzzle.seating(seating_bytes),
            puzzle,
            pace,
            prices,
            shortlist,
        })
    }

    pub(super) fn opening_bill(&self) -> Bill {
        Bill {
            paid: 0,
            committed: self.prices.floor(),
        }
    }

    /// What an anagram must cost less than, to get on the shortlist.
    #[inline]
    pub(super) fn bar(&self) -> Cost {
        self.shortlist.bar()
    }

    /// No anagram through this state costs less.
    #[inline]
    pub(super) fn least_total(&self, state: &State<N>, bill: Bill) -> Cost {
        bill.committed
            .max(bill.paid + self.by_length[usize::from(state.length)].any_words)
    }

    /// No anagram that takes two or more words from this state costs less.
    #[inline]
    pub(super) fn least_with_several_words(&self, state: &State<N>, bill: Bill) -> Cost {
        match state.words {
            ..=1 => UNREACHABLE,
            _ => bill.paid + self.by_length[usize::from(state.length)].several_words,
        }
    }

    /// The start of a run, as far as it could beat the bar, and the least total for the rest.
    #[inline]
    pub(super) fn affordable(&self, run: Range<ClassId>, bill: Bill) -> (Range<ClassId>, Cost) {
        let slack = self.bar() - bill.committed;
        let excesses = &self.excesses[run.start as usize..run.end as usize];
        let count = excesses.partition_point(|&excess| excess < slack);
        let rest = excesses
            .get(count)
            .map_or(UNREACHABLE, |excess| bill.committed + excess);
        (run.start..run.start + count as ClassId, rest)
    }

    /// The state and the bill after taking a class.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        state: &State<N>,
        mut bill: Bill,
        id: ClassId,
    ) -> Option<(State<N>, Bill)> {
        let next = self.puzzle.after(state, id, &mut self.seating)?;
        let (class, layout) = (&self.puzzle.classes[id as usize], &self.puzzle.layout);
        bill.paid += class.cost;
        bill.committed += self.excesses[id as usize];
        if state.blanks - next.blanks > class.blanks {
            for letter in 0..layout.letters() {
                let lacking = layout
                    .count(class.bag, letter)
                    .saturating_sub(layout.count(state.bag, letter));
                bill.committed += Cost::from(lacking) * self.prices.premium(letter);
            }
        }
        Some((next, bill))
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
            return self.pace.tick(STEPS_AN_ANAGRAM).map(drop);
        };
        for (member, &word) in puzzle.members(class).iter().enumerate().skip(first) {
            let cost = cost + puzzle.search.word(word).cost - puzzle.classes[class as usize].cost;
            if cost >= self.bar() {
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
