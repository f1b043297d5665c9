//! The revised simplex method, for a linear programme (LP) of few rows and very many columns:
//! minimise c·x, where Ax = b and x ≥ 0.

use std::ops::Range;

use parlour_words::progress::{Budget, StoppedError};

use crate::find::puzzle::Cost;

/// The cost of each row's artificial variable. These make the first basis.
const BIG_M: f64 = 1e5;
const TOLERANCE: f64 = 1e-6;
/// Partial pricing: the entering column is the best of this many.
const WINDOW: usize = 512;
const PIVOTS_A_ROW: usize = 50;

pub(super) struct Simplex {
    columns: Vec<(f64, Range<usize>)>,
    entries: Vec<(u16, i16)>,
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

    pub(super) fn add(&mut self, cost: Cost, entries: impl IntoIterator<Item = (usize, i16)>) {
        let start = self.entries.len();
        let packed = entries.into_iter().map(|(row, times)| (row as u16, times));
        self.entries.extend(packed);
        self.columns.push((cost as f64, start..self.entries.len()));
    }

    /// The dual value of each row, at or near the optimum, rounded down.
    pub(super) fn duals(mut self, budget: &mut Budget) -> Result<Vec<Cost>, StoppedError> {
        let count = self.columns.len();
        let windows = count.div_ceil(WINDOW);
        let (mut pivots, mut idle) = (0, 0);
        // Each window takes columns from all over, since neighbours are alike.
        for window in (0..windows).cycle() {
            budget.spend(4 * WINDOW)?;
            let columns = (window..count).step_by(windows);
            let reduced_costs = columns.map(|column| (self.reduced_cost(column), column));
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
        let whole = |dual: &f64| dual.clamp(-1e9, 1e9).floor() as Cost;
        Ok(self.duals.iter().map(whole).collect())
    }

    fn dot(&self, column: usize, values: &[f64]) -> f64 {
        let entries = self.entries[self.columns[column].1.clone()].iter();
        let terms = entries.map(|&(row, times)| values[usize::from(row)] * f64::from(times));
        terms.sum()
    }

    fn reduced_cost(&self, column: usize) -> f64 {
        self.columns[column].0 - self.dot(column, &self.duals)
    }

    fn pivot(&mut self, column: usize, reduced_cost: f64) {
        let rates = Vec::from_iter(self.inverse.iter().map(|row| self.dot(column, row)));
        let ratio = |row: usize| self.basic_values[row] / rates[row];
        let shrinking = (0..rates.len()).filter(|&row| rates[row] > TOLERANCE);
        let Some(leaving) = shrinking.min_by(|&a, &b| ratio(a).total_cmp(&ratio(b))) else {
            return;
        };
        let (step, rate) = (ratio(leaving), rates[leaving]);
        let pivot_row = Vec::from_iter(self.inverse[leaving].iter().map(|value| value / rate));
        for (row, &rate) in rates.iter().enumerate() {
            self.basic_values[row] -= rate * step;
            subtract(&mut self.inverse[row], rate, &pivot_row);
        }
        subtract(&mut self.duals, -reduced_cost, &pivot_row);
        (self.basic_values[leaving], self.inverse[leaving]) = (step, pivot_row);
    }
}

fn subtract(values: &mut [f64], times: f64, other: &[f64]) {
    for (value, other) in values.iter_mut().zip(other) {
        *value -= times * other;
    }
}
