//! Montgomery's block Lanczos algorithm, which finds dependencies in a sparse matrix modulo 2.
//!
//! With the rows as B, it solves AX = AY for the symmetric A = BBᵀ and a random Y, 64 vectors at a
//! time in the bits of a word. Each step makes a block V that is A-orthogonal to all before it, from
//! only the last three. When none is left, X − Y and V together hold the dependencies.

use std::array;
use std::ops::Range;

use super::gauss;
use super::random::split_mix;
use super::square::{Square, add_product, inner, plus_identity, product, sum};
use crate::progress::{Budget, Stopped};
use crate::threads;

/// What later steps need of an earlier one.
struct Step {
    v: Vec<u64>,
    /// The columns of V that were not used.
    unused: u64,
    /// VᵀAV, and its inverse on the other columns.
    vav: Square,
    inverse: Square,
    /// VᵀA²V on those columns, plus VᵀAV.
    mixed: Square,
}

/// All that one step hands to the next.
struct State {
    steps: u64,
    x: Vec<u64>,
    v: Vec<u64>,
    /// The last step, and the one before it.
    earlier: [Step; 2],
}

impl State {
    /// The state before the first step.
    fn first(x: Vec<u64>, v: Vec<u64>) -> Self {
        let earlier = array::from_fn(|_| Step {
            v: vec![0; v.len()],
            unused: 0,
            vav: [0; 64],
            inverse: [0; 64],
            mixed: [0; 64],
        });
        Self {
            steps: 0,
            x,
            v,
            earlier,
        }
    }

    /// The state that has these [words](Self::words), if they make one with vectors of this length.
    fn read(mut words: &[u64], length: usize) -> Option<Self> {
        let mut take = |count| words.split_off(..count);
        let (steps, x, v) = (take(1)?[0], take(length)?.to_vec(), take(length)?.to_vec());
        let mut step = || {
            Some(Step {
                vav: take(64)?.try_into().ok()?,
                inverse: take(64)?.try_into().ok()?,
                mixed: take(64)?.try_into().ok()?,
                unused: take(1)?[0],
                v: take(length)?.to_vec(),
            })
        };
        let earlier = [step()?, step()?];
        words.is_empty().then_some(Self {
            steps,
            x,
            v,
            earlier,
        })
    }

    fn words(&self) -> Vec<u64> {
        let mut words = [&[self.steps][..], &self.x, &self.v].concat();
        for step in &self.earlier {
            words.extend([step.vav, step.inverse, step.mixed].as_flattened());
            words.push(step.unused);
            words.extend(&step.v);
        }
        words
    }
}

/// The matrix B. Each pass over its rows is cut into so many `jobs`, for as many threads.
pub(super) struct Lanczos<'a> {
    pub(super) rows: &'a [Vec<u32>],
    pub(super) width: usize,
    pub(super) jobs: usize,
}

impl Lanczos<'_> {
    /// Some sets of rows that sum to zero: nearly 64 if there are that many, and rarely none.
    ///
    /// It carries on from `solved`, and leaves there how far it got. Words that do not belong to this
    /// matrix can only waste time, since each dependency is checked.
    pub(super) fn dependencies(
        &self,
        solved: &mut Vec<u64>,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<u32>>, Stopped> {
        let length = self.rows.len();
        let mut seed = length as u64;
        let y = Vec::from_iter(self.rows.iter().map(|_| split_mix(&mut seed)));
        let ay = times(self.rows, &self.transposed(&y, budget)?);
        let mut state = State::read(solved, length).unwrap_or_else(|| State::first(y, ay.clone()));
        let mut iterate = || {
            // A step covers over 63 dimensions on average.
            while state.steps < length as u64 / 60 + 10 && self.step(&mut state, &ay, budget)? {
                budget.checkpoint()?;
            }
            Ok(())
        };
        let outcome = iterate();
        *solved = state.words();
        outcome?;
        self.combine([&state.x, &state.v], budget)
    }

    /// Takes one step, unless none is left. A stop leaves the state as it was.
    fn step(&self, state: &mut State, ay: &[u64], budget: &Budget) -> Result<bool, Stopped> {
        let (v, [last, before]) = (&state.v, &state.earlier);
        let image = self.transposed(v, budget)?;
        let parts = threads::map(0..self.jobs, |job| {
            let share = self.share(job);
            let (v, av) = (&v[share.clone()], times(&self.rows[share.clone()], &image));
            ([inner(v, &av), inner(&av, &av), inner(v, &ay[share])], av)
        });
        let total = |which: usize| parts.iter().map(|part| part.0[which]).fold([0; 64], sum);
        let [vav, vaav, vay] = array::from_fn(total);
        let Some((chosen, inverse)) = choose_columns(&vav, !last.unused) else {
            return Ok(false);
        };
        let masked = |square: Square| square.map(|row| row & chosen);
        let mixed = sum(masked(vaav), vav);
        let d = plus_identity(product(&inverse, &mixed));
        let e = masked(product(&last.inverse, &vav));
        let f = plus_identity(product(&last.vav, &last.inverse));
        let f = masked(product(&before.inverse, &product(&f, &last.mixed)));
        let stride = product(&inverse, &vay);
        let moved = threads::map(0..self.jobs, |job| {
            let mut next = Vec::from_iter(parts[job].1.iter().map(|word| word & chosen));
            for (block, factor) in [(v, &d), (&last.v, &e), (&before.v, &f)] {
                add_product(&mut next, &block[self.share(job)], factor);
            }
            let mut x = state.x[self.share(job)].to_vec();
            add_product(&mut x, &v[self.share(job)], &stride);
            (next, x)
        });
        let (next, x): (Vec<_>, Vec<_>) = moved.into_iter().unzip();
        let v = std::mem::replace(&mut state.v, next.concat());
        state.earlier[1] = Step {
            v,
            unused: !chosen,
            vav,
            inverse,
            mixed,
        };
        state.earlier.swap(0, 1);
        state.x = x.concat();
        state.steps += 1;
        Ok(true)
    }

    /// The rows of one job.
    fn share(&self, job: usize) -> Range<usize> {
        job * self.rows.len() / self.jobs..(job + 1) * self.rows.len() / self.jobs
    }

    /// BᵀV.
    fn transposed(&self, v: &[u64], budget: &Budget) -> Result<Vec<u64>, Stopped> {
        let images = threads::try_map(0..self.jobs, |job| {
            let (mut image, mut budget) = (vec![0; self.width], budget.clone());
            for (row, word) in self.rows[self.share(job)].iter().zip(&v[self.share(job)]) {
                budget.tick()?;
                for &column in row {
                    image[column as usize] ^= word;
                }
            }
            Ok(image)
        })?;
        Ok(images.into_iter().reduce(sum).unwrap_or_default())
    }

    /// The sums of the 128 vectors in `blocks` that Bᵀ takes to zero, and that are not zero themselves.
    fn combine(&self, blocks: [&[u64]; 2], budget: &mut Budget) -> Result<Vec<Vec<u32>>, Stopped> {
        let places = |block: &[u64], mask: u64| {
            let is_odd = |&place: &u32| (block[place as usize] & mask).count_ones() % 2 == 1;
            Vec::from_iter((0..block.len() as u32).filter(is_odd))
        };
        let mut images = Vec::new();
        for block in blocks {
            let image = self.transposed(block, budget)?;
            images.extend((0..64).map(|bit| places(&image, 1 << bit)));
        }
        let sums = gauss::dependencies(&images, self.width, budget)?;
        let mut found = Vec::new();
        for sums in sums.chunks(64) {
            let mut factors = [[0; 64]; 2];
            for (bit, sum) in sums.iter().enumerate() {
                sum.iter()
                    .for_each(|&vector| factors.as_flattened_mut()[vector as usize] |= 1 << bit);
            }
            let mut block = vec![0; self.rows.len()];
            add_product(&mut block, blocks[0], &factors[0]);
            add_product(&mut block, blocks[1], &factors[1]);
            found.extend((0..64).map(|bit| places(&block, 1 << bit)));
        }
        found.retain(|rows| !rows.is_empty());
        Ok(found)
    }
}

/// As many columns as leave `square` invertible on them, and that inverse. Those that the last step
/// left out must be among them. `None` ends the iteration.
fn choose_columns(square: &Square, last_chosen: u64) -> Option<(u64, Square)> {
    // Gauss–Jordan elimination, with the identity in the high half of each row.
    let mut rows: [u128; 64] = array::from_fn(|row| u128::from(square[row]) | 1 << (64 + row));
    let mut order: [usize; 64] = array::from_fn(|column| column);
    order.sort_by_key(|column| last_chosen >> column & 1);
    let mut chosen = 0;
    for (done, &column) in order.iter().enumerate() {
        let pivot_at = |bit: usize| {
            let row = order[done..]
                .iter()
                .find(|&&row| rows[row] >> bit & 1 == 1)?;
            Some((*row, bit))
        };
        let (row, bit) = pivot_at(column).or_else(|| pivot_at(64 + column))?;
        rows.swap(row, column);
        let pivot = rows[column];
        for row in &mut rows {
            *row ^= pivot * (*row >> bit & 1);
        }
        if bit == column {
            rows[column] = pivot;
            chosen |= 1 << column;
        }
    }
    let is_sound = chosen != 0 && chosen | last_chosen == u64::MAX;
    is_sound.then(|| (chosen, rows.map(|row| (row >> 64) as u64)))
}

/// B times an `image`, which for BᵀV makes AV.
fn times(rows: &[Vec<u32>], image: &[u64]) -> Vec<u64> {
    let sum = |row: &Vec<u32>| {
        row.iter()
            .fold(0, |sum, &column| sum ^ image[column as usize])
    };
    rows.iter().map(sum).collect()
}
