//! A lower bound on the cost of an anagram, from the duals of its LP relaxation.
//!
//! The LP covers the letters as cheaply as it can, with fractions of words allowed. It has a row
//! for each letter, and for the blanks, the limit on words and the slots of each length. Every
//! anagram costs the dual objective plus the reduced cost of each of its words. Reduced costs are
//! never negative, so a search can drop a path as soon as they add up to too much.

use super::simplex::{Row, Simplex};
use crate::find::patterns::is_span;
use crate::find::puzzle::{Class, ClassId, Cost, Puzzle, State};
use parlour_words::progress::{Budget, STEPS_AN_ITEM, StoppedError};

pub(crate) struct Duals {
    rows: Rows,
    values: Vec<Cost>,
    objective: Cost,
}

/// The rows of the LP. The letters come first.
struct Rows {
    letters: usize,
    /// For each length of word, the row in which it counts as one word or slot.
    by_length: Vec<Row>,
    /// The right-hand side of each.
    rhs: Vec<u8>,
}

impl Rows {
    fn new<const N: usize>(puzzle: &Puzzle<N>, start: &State<N>, slots: &[usize]) -> Self {
        let letters = puzzle.layout.letters();
        let mut rhs: Vec<_> = (0..letters)
            .map(|letter| puzzle.layout.count(start.bag, letter))
            .collect();
        rhs.extend([start.blanks, start.words]);
        let mut rows = Self {
            letters,
            by_length: vec![0; usize::from(start.length) + 1],
            rhs,
        };
        rows.by_length.fill((letters + 1) as Row);
        for &length in slots {
            if rows.by_length[length] == rows.word() {
                rows.by_length[length] = rows.rhs.len() as Row;
                rows.rhs.push(0);
            }
            rows.rhs[usize::from(rows.by_length[length])] += 1;
        }
        rows
    }

    fn blank(&self) -> Row {
        self.letters as Row
    }

    fn word(&self) -> Row {
        self.blank() + 1
    }

    fn column<const N: usize>(
        &self,
        class: &Class<N>,
        puzzle: &Puzzle<N>,
    ) -> impl Iterator<Item = (Row, i16)> {
        let letters =
            (0..self.letters).map(|letter| (letter as Row, puzzle.layout.count(class.bag, letter)));
        let others = [
            (self.blank(), class.blanks),
            (self.by_length[usize::from(class.length)], 1),
        ];
        letters
            .chain(others)
            .filter(|&(_, coefficient)| coefficient > 0)
            .map(|(row, coefficient)| (row, coefficient.into()))
    }
}

/// The lengths of the slots that the included words leave, if each must take one word.
fn free_slot_lengths<const N: usize>(puzzle: &Puzzle<N>) -> Vec<usize> {
    let search = puzzle.search;
    let has_spans = search.fits.all_places().any(is_span);
    let Some(slots) = search.slots.as_ref().filter(|_| !has_spans) else {
        return Vec::new();
    };
    let mut lengths: Vec<_> = slots.lengths().collect();
    for word in search.included().map(|id| search.word(id)) {
        if let Some(at) = lengths
            .iter()
            .position(|&length| length == usize::from(word.length))
        {
            lengths.swap_remove(at);
        }
    }
    lengths
}

impl Duals {
    pub(super) fn new<const N: usize>(
        puzzle: &Puzzle<N>,
        start: &State<N>,
        budget: &mut Budget,
    ) -> Result<Self, StoppedError> {
        let classes = Vec::from_iter(&puzzle.classes);
        Self::solve(
            Rows::new(puzzle, start, &free_slot_lengths(puzzle)),
            &classes,
            puzzle,
            budget,
        )
    }

    /// Those for finishing from any state, whatever the pattern.
    pub(crate) fn from_state<const N: usize>(
        puzzle: &Puzzle<N>,
        state: &State<N>,
        budget: &mut Budget,
    ) -> Result<Self, StoppedError> {
        let open = puzzle.prefiltered(state, state.from..puzzle.classes.len() as ClassId);
        let classes = open.map(|class| &puzzle.classes[class as usize]);
        let classes = Vec::from_iter(classes.filter(|class| class.length <= state.length));
        budget.spend(puzzle.classes.len())?;
        Self::solve(Rows::new(puzzle, state, &[]), &classes, puzzle, budget)
    }

    fn solve<const N: usize>(
        rows: Rows,
        classes: &[&Class<N>],
        puzzle: &Puzzle<N>,
        budget: &mut Budget,
    ) -> Result<Self, StoppedError> {
        let mut simplex = Simplex::new(&rows.rhs);
        for class in classes {
            budget.spend(STEPS_AN_ITEM)?;
            simplex.add(class.cost, rows.column(class, puzzle));
        }
        // Columns of no cost: slack for the limit on words, and a blank used as any letter.
        simplex.add(0, [(rows.word(), 1)]);
        for letter in 0..rows.blank() {
            simplex.add(0, [(rows.blank(), 1), (letter, -1)]);
        }
        let values = simplex
            .duals(budget)?
            .iter()
            .map(|value| value.floor() as Cost)
            .collect();
        Self {
            rows,
            values,
            objective: 0,
        }
        .made_feasible(classes, puzzle, budget)
    }

    /// Makes the duals feasible in whole numbers. So rounding, or a simplex that stopped
    /// early, can cost time but never an answer.
    fn made_feasible<const N: usize>(
        mut self,
        classes: &[&Class<N>],
        puzzle: &Puzzle<N>,
        budget: &mut Budget,
    ) -> Result<Self, StoppedError> {
        let (blank, word) = (self.rows.blank().into(), usize::from(self.rows.word()));
        self.values[word] = self.values[word].min(0);
        self.values[blank] = self.values[..=blank]
            .iter()
            .copied()
            .fold(Cost::MAX, Cost::min);
        let per_letter = |class: &&Class<N>| {
            self.reduced_cost(class, puzzle)
                .div_euclid(class.length.into())
        };
        let violation = budget
            .collect(STEPS_AN_ITEM, classes.iter().map(per_letter))?
            .into_iter()
            .fold(0, Cost::min);
        self.values[..=blank]
            .iter_mut()
            .for_each(|value| *value += violation);
        let rhs = self.values.iter().zip(&self.rows.rhs);
        self.objective = rhs
            .map(|(value, &coefficient)| value * Cost::from(coefficient))
            .sum();
        Ok(self)
    }

    /// No anagram costs less than this and its classes' reduced costs.
    pub(crate) fn objective(&self) -> Cost {
        self.objective
    }

    /// The reduced cost of each class, in the puzzle's order.
    pub(super) fn reduced_costs<const N: usize>(
        &self,
        puzzle: &Puzzle<N>,
        budget: &mut Budget,
    ) -> Result<Vec<Cost>, StoppedError> {
        let classes = puzzle.classes.iter();
        budget.collect(
            STEPS_AN_ITEM,
            classes.map(|class| self.reduced_cost(class, puzzle)),
        )
    }

    pub(crate) fn reduced_cost<const N: usize>(
        &self,
        class: &Class<N>,
        puzzle: &Puzzle<N>,
    ) -> Cost {
        let column = self.rows.column(class, puzzle);
        class.cost
            - column
                .map(|(row, coefficient)| self.values[usize::from(row)] * Cost::from(coefficient))
                .sum::<Cost>()
    }

    /// The reduced cost of using a blank as this letter.
    pub(super) fn blank_reduced_cost(&self, letter: usize) -> Cost {
        self.values[letter] - self.values[usize::from(self.rows.blank())]
    }
}
