//! A lower bound on the cost of an anagram, from the duals of its LP relaxation.
//!
//! The LP covers the letters as cheaply as it can, with fractions of words allowed. It has a row
//! for each letter, and for the blanks, the limit on words and the slots of each length. Every
//! anagram costs the dual objective plus the reduced cost of each of its words. Reduced costs are
//! never negative, so a search can drop a path as soon as they add up to too much.

use parlour_words::progress::{Budget, STEPS_AN_ITEM, StoppedError};

use super::simplex::Simplex;
use crate::find::puzzle::{ClassId, Cost, Puzzle, State};

pub(crate) struct Duals {
    /// The row of the blanks, which follows those of the letters. That of the words is next.
    blank: usize,
    /// For each length of word, the row in which it counts as one word or slot.
    by_length: Vec<usize>,
    /// That of each row.
    values: Vec<Cost>,
    /// No anagram costs less than this and its classes' reduced costs.
    pub(crate) objective: Cost,
}

impl Duals {
    /// Those for finishing from a state, with one word for each slot of these lengths.
    pub(crate) fn new<const N: usize>(
        puzzle: &Puzzle<N>,
        state: &State<N>,
        slots: &[usize],
        budget: &mut Budget,
    ) -> Result<Self, StoppedError> {
        let (blank, word) = (puzzle.layout.letters(), puzzle.layout.letters() + 1);
        let mut rhs = Vec::from_iter((0..blank).map(|row| puzzle.layout.count(state.bag, row)));
        rhs.extend([state.blanks, state.words]);
        let mut by_length = vec![word; usize::from(state.length) + 1];
        for &length in slots {
            if by_length[length] == word {
                by_length[length] = rhs.len();
                rhs.push(0);
            }
            rhs[by_length[length]] += 1;
        }
        let mut duals = Self {
            blank,
            by_length,
            values: Vec::new(),
            objective: 0,
        };
        let class = |id: ClassId| &puzzle.classes[id as usize];
        let open = puzzle.prefiltered(state, state.from..puzzle.classes.len() as ClassId);
        let open = Vec::from_iter(open.filter(|&id| class(id).length <= state.length));
        budget.spend(puzzle.classes.len())?;
        let mut simplex = Simplex::new(&rhs);
        for &id in &open {
            budget.spend(STEPS_AN_ITEM)?;
            simplex.add(class(id).cost, duals.column(puzzle, id));
        }
        // Columns of no cost: slack for the limit on words, and a blank used as any letter.
        simplex.add(0, [(word, 1)]);
        (0..blank).for_each(|letter| simplex.add(0, [(blank, 1), (letter, -1)]));
        duals.values = simplex.duals(budget)?;

        // The duals are made feasible. So rounding, or a simplex that stopped early, can cost time
        // but never an answer.
        duals.values[word] = duals.values[word].min(0);
        duals.values[blank] =
            (0..=blank).fold(Cost::MAX, |least, row| least.min(duals.values[row]));
        let per_letter = |&id: &_| {
            duals
                .reduced_cost(puzzle, id)
                .div_euclid(class(id).length.into())
        };
        let violations = budget.collect(STEPS_AN_ITEM, open.iter().map(per_letter))?;
        let violation = violations.into_iter().fold(0, Cost::min);
        (0..=blank).for_each(|row| duals.values[row] += violation);
        let terms = duals.values.iter().zip(rhs);
        duals.objective = terms.map(|(value, side)| value * Cost::from(side)).sum();
        Ok(duals)
    }

    pub(crate) fn reduced_cost<const N: usize>(&self, puzzle: &Puzzle<N>, id: ClassId) -> Cost {
        let column = self.column(puzzle, id);
        let terms = column.map(|(row, times)| self.values[row] * Cost::from(times));
        puzzle.classes[id as usize].cost - terms.sum::<Cost>()
    }

    /// The reduced cost of using a blank as this letter.
    pub(super) fn blank_reduced_cost(&self, letter: usize) -> Cost {
        self.values[letter] - self.values[self.blank]
    }

    /// The rows in which a class counts, and how often.
    fn column<const N: usize>(
        &self,
        puzzle: &Puzzle<N>,
        id: ClassId,
    ) -> impl Iterator<Item = (usize, i16)> {
        let class = &puzzle.classes[id as usize];
        let letters = (0..self.blank).map(|row| (row, puzzle.layout.count(class.bag, row)));
        let as_word = self.by_length[usize::from(class.length)];
        let all = letters.chain([(self.blank, class.blanks), (as_word, 1)]);
        all.filter_map(|(row, times)| (times > 0).then_some((row, times.into())))
    }
}
