//! The exponents of the cycles, modulo 2. Rows that sum to zero multiply to a square.

use super::gauss;
use super::lanczos::Lanczos;
use super::relation::Relation;
use crate::progress::{Budget, Stopped};
use crate::threads;

/// Up to here Gaussian elimination is quicker than block Lanczos, which also needs room to work.
const DENSE_ROWS: usize = 800;
/// With fewer rows than this, a step of block Lanczos is over before another thread has woken.
const ROWS_PER_JOB: usize = 2_500;

#[derive(Clone)]
pub(super) struct Matrix {
    /// The relations of each row.
    cycles: Vec<Vec<u32>>,
    /// The columns in which each row has an odd exponent.
    rows: Vec<Vec<u32>>,
    /// How many rows have each column.
    weights: Vec<u32>,
}

impl Matrix {
    pub(super) fn new(
        cycles: Vec<Vec<u32>>,
        relations: &[Relation],
        width: usize,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let mut rows = Vec::with_capacity(cycles.len());
        let mut weights = vec![0; width];
        let mut is_odd = vec![false; width];
        for cycle in &cycles {
            budget.tick()?;
            let mut row = Vec::new();
            for &relation in cycle {
                row.extend_from_slice(&relations[relation as usize].columns);
            }
            row.iter()
                .for_each(|&column| is_odd[column as usize] ^= true);
            row.retain(|&column| std::mem::take(&mut is_odd[column as usize]));
            row.iter().for_each(|&column| weights[column as usize] += 1);
            rows.push(row);
        }
        let mut matrix = Self {
            cycles,
            rows,
            weights,
        };
        while matrix.remove_singletons(budget)? {}
        Ok(matrix)
    }

    /// Drops the rows that are alone in a column, as no square can have them. Says if there were any.
    fn remove_singletons(&mut self, budget: &mut Budget) -> Result<bool, Stopped> {
        let before = self.rows.len();
        for index in (0..before).rev() {
            budget.tick()?;
            if self.rows[index]
                .iter()
                .any(|&column| self.weights[column as usize] == 1)
            {
                self.cycles.swap_remove(index);
                for column in self.rows.swap_remove(index) {
                    self.weights[column as usize] -= 1;
                }
            }
        }
        Ok(self.rows.len() < before)
    }

    /// How many rows it lacks to be sure of `squares` independent squares.
    pub(super) fn shortfall(&self, squares: usize) -> usize {
        let columns = self.weights.iter().filter(|&&weight| weight > 0).count();
        (columns + squares).saturating_sub(self.rows.len())
    }

    /// Sets of relations that multiply to squares. `solved` is as for [`Lanczos::dependencies`].
    pub(super) fn squares(
        &self,
        solved: &mut Vec<u64>,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = Vec<u32>> + use<'_>, Stopped> {
        let width = self.weights.len();
        let dependencies = if self.rows.len() <= DENSE_ROWS {
            gauss::dependencies(&self.rows, width, budget)?
        } else {
            let jobs = (self.rows.len() / ROWS_PER_JOB).clamp(1, threads::count());
            let rows = &self.rows;
            Lanczos { rows, width, jobs }.dependencies(solved, budget)?
        };
        Ok(dependencies.into_iter().map(|rows| {
            let relations = rows.iter().flat_map(|&row| &self.cycles[row as usize]);
            relations.copied().collect()
        }))
    }
}
