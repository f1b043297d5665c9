//! The revised simplex method, for a programme of few rows and very many columns:
//! the cheapest amounts of the columns, none negative, that add up to exactly the stock.

use std::ops::Range;

use super::cost::Cost;
use super::pace::{Pace, StoppedError};

pub(super) type Row = u8;

/// The cost of a unit of stock that no column uses, which makes the first solution.
const UNUSED: f64 = 1e5;
const TOLERANCE: f64 = 1e-6;
/// The column to bring in is the best of this many, not of all.
const WINDOW: usize = 512;
const PIVOTS_A_ROW: usize = 50;

pub(super) struct Programme {
    columns: Vec<(f64, Range<usize>)>,
    entries: Vec<(Row, i16)>,
    /// The amount of each column of the basis, and the inverse of their matrix.
    amounts: Vec<f64>,
    inverse: Vec<Vec<f64>>,
    duals: Vec<f64>,
}

impl Programme {
    pub(super) fn new(stock: &[u8]) -> Self {
        let rows = 0..stock.len();
        let unit_row = |one| rows.clone().map(|at| f64::from(at == one)).collect();
        // A different nudge to each amount keeps ties, and so cycles, out of the pivots.
        let nudged = |row: usize| f64::from(stock[row]) + 1e-4 / (row + 2) as f64;
        Self {
            columns: Vec::new(),
            entries: Vec::new(),
            amounts: rows.clone().map(nudged).collect(),
            inverse: rows.clone().map(unit_row).collect(),
            duals: vec![UNUSED; stock.len()],
        }
    }

    pub(super) fn add(&mut self, cost: Cost, entries: impl IntoIterator<Item = (Row, i16)>) {
        let start = self.entries.len();
        self.entries.extend(entries);
        self.columns.push((cost as f64, start..self.entries.len()));
    }

    /// The worth of a unit of each row's stock, at or near the optimum.
    pub(super) fn duals(mut self, pace: &mut Pace) -> Result<Vec<f64>, StoppedError> {
        let count = self.columns.len();
        let windows = count.div_ceil(WINDOW);
        let (mut pivots, mut idle) = (0, 0);
        // Each window takes columns from all over, since neighbours are alike.
        for window in (0..windows).cycle() {
            pace.tick(4 * WINDOW)?;
            let savings = (window..count)
                .step_by(windows)
                .map(|column| (self.saving(column), column));
            match savings.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((saving, column)) if saving > 0.01 => {
                    self.bring_in(column, saving);
                    (pivots, idle) = (pivots + 1, 0);
                }
                _ => idle += 1,
            }
            if idle == windows || pivots == PIVOTS_A_ROW * self.duals.len() {
                break;
            }
        }
        Ok(self
            .duals
            .iter()
            .map(|dual| dual.clamp(-1e9, 1e9))
            .collect())
    }

    fn dot(&self, column: usize, values: &[f64]) -> f64 {
        let entries = self.entries[self.columns[column].1.clone()].iter();
        entries
            .map(|&(row, amount)| values[usize::from(row)] * f64::from(amount))
            .sum()
    }

    fn saving(&self, column: usize) -> f64 {
        self.dot(column, &self.duals) - self.columns[column].0
    }

    fn bring_in(&mut self, column: usize, saving: f64) {
        let rates: Vec<_> = self
            .inverse
            .iter()
            .map(|row| self.dot(column, row))
            .collect();
        let room = |row: usize| self.amounts[row] / rates[row];
        let shrinking = (0..rates.len()).filter(|&row| rates[row] > TOLERANCE);
        let Some(leaving) = shrinking.min_by(|&a, &b| room(a).total_cmp(&room(b))) else {
            return;
        };
        let amount = room(leaving);
        let pivot: Vec<_> = self.inverse[leaving]
            .iter()
            .map(|value| value / rates[leaving])
            .collect();
        for (row, &rate) in rates.iter().enumerate() {
            self.amounts[row] -= rate * amount;
            subtract(&mut self.inverse[row], rate, &pivot);
        }
        subtract(&mut self.duals, saving, &pivot);
        (self.amounts[leaving], self.inverse[leaving]) = (amount, pivot);
    }
}

fn subtract(values: &mut [f64], times: f64, other: &[f64]) {
    values
        .iter_mut()
        .zip(other)
        .for_each(|(value, other)| *value -= times * other);
}
