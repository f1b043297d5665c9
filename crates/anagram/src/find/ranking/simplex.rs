//! The revised simplex method, for a linear programme (LP) of few rows and very many columns:
//! minimise c·x, where Ax = b and x ≥ 0.

use std::ops::Range;

use crate::find::puzzle::Cost;
use parlour_words::progress::{Budget, StoppedError};

pub(super) type Row = u8;

/// The cost of each row's artificial variable. These make the first basis.
const BIG_M: f64 = 1e5;
const TOLERANCE: f64 = 1e-6;
/// Partial pricing: the entering column is the best of this many.
const WINDOW: usize = 512;
const PIVOTS_A_ROW: usize = 50;

pub(super) struct Simplex {
    columns: Vec<(f64, Range<usize>)>,
    entries: Vec<(Row, i16)>,
    /// The values of the basic variables, and the inverse of the basis matrix.
    basic_values: Vec<f64>,
    inverse: Vec<Vec<f64>>,
    duals: Vec<f64>,
}

impl Simplex {
    pub(super) fn new(rhs: &[u8]) -> Self {
        let rows = 0..rhs.len();
        let unit_row = |one| rows.clone().map(|at| f64::from(at == one)).collect();
        // Perturbing each row differently prevents degenerate pivots, and so cycling.
        let perturbed = |row: usize| f64::from(rhs[row]) + 1e-4 / (row + 2) as f64;
        Self {
            columns: Vec::new(),
            entries: Vec::new(),
            basic_values: rows.clone().map(perturbed).collect(),
            inverse: rows.clone().map(unit_row).collect(),
            duals: vec![BIG_M; rhs.len()],
        }
    }

    pub(super) fn add(&mut self, cost: Cost, entries: impl IntoIterator<Item = (Row, i16)>) {
        let start = self.entries.len();
        self.entries.extend(entries);
        self.columns.push((cost as f64, start..self.entries.len()));
    }

    /// The dual value of each row, at or near the optimum.
    pub(super) fn duals(mut self, budget: &mut Budget) -> Result<Vec<f64>, StoppedError> {
        let count = self.columns.len();
        let windows = count.div_ceil(WINDOW);
        let (mut pivots, mut idle) = (0, 0);
        // Each window takes columns from all over, since neighbours are alike.
        for window in (0..windows).cycle() {
            budget.spend(4 * WINDOW)?;
            let reduced_costs = (window..count)
                .step_by(windows)
                .map(|column| (self.reduced_cost(column), column));
            match reduced_costs.max_by(|a, b| b.0.total_cmp(&a.0)) {
                Some((reduced_cost, column)) if reduced_cost < -0.01 => {
                    self.pivot(column, reduced_cost);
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
            .map(|&(row, coefficient)| values[usize::from(row)] * f64::from(coefficient))
            .sum()
    }

    fn reduced_cost(&self, column: usize) -> f64 {
        self.columns[column].0 - self.dot(column, &self.duals)
    }

    fn pivot(&mut self, column: usize, reduced_cost: f64) {
        let rates: Vec<_> = self
            .inverse
            .iter()
            .map(|row| self.dot(column, row))
            .collect();
        let ratio = |row: usize| self.basic_values[row] / rates[row];
        let shrinking = (0..rates.len()).filter(|&row| rates[row] > TOLERANCE);
        let Some(leaving) = shrinking.min_by(|&a, &b| ratio(a).total_cmp(&ratio(b))) else {
            return;
        };
        let step = ratio(leaving);
        let pivot_row: Vec<_> = self.inverse[leaving]
            .iter()
            .map(|value| value / rates[leaving])
            .collect();
        for (row, &rate) in rates.iter().enumerate() {
            self.basic_values[row] -= rate * step;
            subtract(&mut self.inverse[row], rate, &pivot_row);
        }
        subtract(&mut self.duals, -reduced_cost, &pivot_row);
        (self.basic_values[leaving], self.inverse[leaving]) = (step, pivot_row);
    }
}

fn subtract(values: &mut [f64], times: f64, other: &[f64]) {
    values
        .iter_mut()
        .zip(other)
        .for_each(|(value, other)| *value -= times * other);
}
