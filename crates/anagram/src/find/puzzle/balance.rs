//! How unlike the letters of real words a state's letters are.

use super::{Puzzle, State};

pub(crate) struct Balance {
    /// Each letter's share of the letters of the classes.
    shares: Vec<f32>,
}

impl Balance {
    /// A sample of about this many classes is as good as all.
    const SAMPLE: usize = 1 << 14;

    pub(crate) fn new<const N: usize>(puzzle: &Puzzle<N>) -> Self {
        let sample = puzzle
            .classes
            .iter()
            .step_by(1 + puzzle.classes.len() / Self::SAMPLE);
        let total: usize = sample.clone().map(|class| usize::from(class.length)).sum();
        let share = |letter| {
            let uses = sample
                .clone()
                .map(|class| usize::from(puzzle.layout.count(class.bag, letter)));
            uses.sum::<usize>() as f32 / total.max(1) as f32
        };
        Self {
            shares: (0..puzzle.layout.letters()).map(share).collect(),
        }
    }

    /// Pearson's χ² between the letters left and those of as many letters of words.
    pub(crate) fn chi_squared<const N: usize>(&self, state: &State<N>, puzzle: &Puzzle<N>) -> f32 {
        let terms = self.shares.iter().enumerate().map(|(letter, share)| {
            let expected = share * f32::from(state.length);
            (f32::from(puzzle.layout.count(state.bag, letter)) - expected).powi(2)
                / (expected + 0.5)
        });
        terms.sum()
    }
}
