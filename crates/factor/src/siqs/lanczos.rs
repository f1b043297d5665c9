//! Montgomery's block Lanczos algorithm, which finds dependencies in a sparse matrix modulo 2.
//!
//! With the rows as B, it solves AX = AY for the symmetric A = BBᵀ and a random Y, 64 vectors at a
//! time in the bits of a word. Each step makes a block V that is A-orthogonal to all before it, from
//! only the last three. When none is left, X − Y and V together hold the dependencies.

use std::array;

use super::gauss;
use crate::progress::{Budget, Stopped};
use crate::threads;

/// A 64 × 64 matrix, a word to a row.
type Square = [u64; 64];

/// What later steps need of an earlier one.
struct Step {
    v: Vec<u64>,
    /// The columns of V that were used.
    chosen: u64,
    /// VᵀAV, and its inverse on those columns.
    vav: Square,
    inverse: Square,
    /// VᵀA²V on those columns, plus VᵀAV.
    mixed: Square,
}

/// Some sets of rows that sum to zero: nearly 64 if there are that many, and rarely none.
///
/// Each pass over the rows is cut into so many `jobs`, for as many threads.
pub(super) fn dependencies(
    rows: &[Vec<u32>],
    width: usize,
    jobs: usize,
    budget: &mut Budget,
) -> Result<Vec<Vec<u32>>, Stopped> {
    let mut seed = rows.len() as u64;
    let mut x = Vec::from_iter(rows.iter().map(|_| super::split_mix(&mut seed)));
    let share = |job: usize| job * rows.len() / jobs..(job + 1) * rows.len() / jobs;
    let transposed = |v: &[u64]| {
        let images = threads::try_map(0..jobs, |job| {
            times_transpose(
                &rows[share(job)],
                width,
                &v[share(job)],
                &mut budget.clone(),
            )
        })?;
        Ok(images.into_iter().reduce(sum).unwrap_or_default())
    };
    let start = times(rows, &transposed(&x)?);
    let mut v = start.clone();
    let [mut last, mut before] = [(); 2].map(|()| Step {
        v: vec![0; rows.len()],
        chosen: u64::MAX,
        vav: [0; 64],
        inverse: [0; 64],
        mixed: [0; 64],
    });
    // A step covers over 63 dimensions on average.
    for _ in 0..rows.len() / 60 + 10 {
        let image = transposed(&v)?;
        let (av, squares): (Vec<_>, Vec<_>) = (threads::map(0..jobs, |job| {
            let (v, av) = (&v[share(job)], times(&rows[share(job)], &image));
            let squares = [inner(v, &av), inner(&av, &av), inner(v, &start[share(job)])];
            (av, squares)
        }))
        .into_iter()
        .unzip();
        let [vav, vaav, v_start] = [0, 1, 2].map(|which| {
            squares
                .iter()
                .map(|squares| squares[which])
                .fold([0; 64], sum)
        });
        let Some((chosen, inverse)) = choose_columns(&vav, last.chosen) else {
            break;
        };
        let masked = |square: Square| square.map(|row| row & chosen);
        let mixed = sum(masked(vaav), vav);
        let d = plus_identity(product(&inverse, &mixed));
        let e = masked(product(&last.inverse, &vav));
        let f = product(
            &plus_identity(product(&last.vav, &last.inverse)),
            &last.mixed,
        );
        let f = masked(product(&before.inverse, &f));
        let step = product(&inverse, &v_start);
        let (next, moved): (Vec<_>, Vec<_>) = (threads::map(0..jobs, |job| {
            let mut next = Vec::from_iter(av[job].iter().map(|word| word & chosen));
            for (block, factor) in [(&v, &d), (&last.v, &e), (&before.v, &f)] {
                add_product(&mut next, &block[share(job)], factor);
            }
            let mut x = x[share(job)].to_vec();
            add_product(&mut x, &v[share(job)], &step);
            (next, x)
        }))
        .into_iter()
        .unzip();
        x = moved.concat();
        let v = std::mem::replace(&mut v, next.concat());
        before = std::mem::replace(
            &mut last,
            Step {
                v,
                chosen,
                vav,
                inverse,
                mixed,
            },
        );
    }
    combine(rows, width, [&x, &v], budget)
}

/// The sums of the 128 vectors in `blocks` that Bᵀ takes to zero, and that are not zero themselves.
fn combine(
    rows: &[Vec<u32>],
    width: usize,
    blocks: [&[u64]; 2],
    budget: &mut Budget,
) -> Result<Vec<Vec<u32>>, Stopped> {
    let places = |block: &[u64], mask: u64| {
        let is_odd = |&place: &u32| (block[place as usize] & mask).count_ones() % 2 == 1;
        Vec::from_iter((0..block.len() as u32).filter(is_odd))
    };
    let mut images = Vec::new();
    for block in blocks {
        let image = times_transpose(rows, width, block, budget)?;
        images.extend((0..64).map(|bit| places(&image, 1 << bit)));
    }
    let sums = gauss::dependencies(&images, width, budget)?;
    let mut found = Vec::new();
    for sums in sums.chunks(64) {
        let mut factors = [[0; 64]; 2];
        for (bit, sum) in sums.iter().enumerate() {
            sum.iter()
                .for_each(|&vector| factors.as_flattened_mut()[vector as usize] |= 1 << bit);
        }
        let mut block = vec![0; rows.len()];
        add_product(&mut block, blocks[0], &factors[0]);
        add_product(&mut block, blocks[1], &factors[1]);
        found.extend((0..64).map(|bit| places(&block, 1 << bit)));
    }
    found.retain(|rows| !rows.is_empty());
    Ok(found)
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

/// BᵀV.
fn times_transpose(
    rows: &[Vec<u32>],
    width: usize,
    v: &[u64],
    budget: &mut Budget,
) -> Result<Vec<u64>, Stopped> {
    let mut image = vec![0; width];
    for (row, word) in rows.iter().zip(v) {
        budget.tick()?;
        row.iter()
            .for_each(|&column| image[column as usize] ^= word);
    }
    Ok(image)
}

/// B times an `image`, which for BᵀV makes AV.
fn times(rows: &[Vec<u32>], image: &[u64]) -> Vec<u64> {
    let sum = |row: &Vec<u32>| {
        row.iter()
            .fold(0, |sum, &column| sum ^ image[column as usize])
    };
    rows.iter().map(sum).collect()
}

fn sum<T: AsMut<[u64]>>(mut a: T, mut b: T) -> T {
    let pairs = a.as_mut().iter_mut().zip(b.as_mut());
    pairs.for_each(|(word, other)| *word ^= *other);
    a
}

/// UᵀV. Each word of V is filed under each byte of U's, and the files are then summed bit by bit.
fn inner(u: &[u64], v: &[u64]) -> Square {
    let mut files = [[0; 256]; 8];
    for (u, v) in u.iter().zip(v) {
        for (file, byte) in files.iter_mut().zip(u.to_le_bytes()) {
            file[usize::from(byte)] ^= v;
        }
    }
    let mut square = [0; 64];
    for (file, rows) in files.iter_mut().zip(square.chunks_mut(8)) {
        for (bit, row) in rows.iter_mut().enumerate().rev() {
            for byte in 0..1 << bit {
                *row ^= file[byte | 1 << bit];
                file[byte] ^= file[byte | 1 << bit];
            }
        }
    }
    square
}

/// Adds V × `square` to `sum`, from a table of the sums of each eight rows (the Four Russians).
fn add_product(sum: &mut [u64], v: &[u64], square: &Square) {
    let mut tables = [[0; 256]; 8];
    for (table, rows) in tables.iter_mut().zip(square.chunks(8)) {
        for (bit, row) in rows.iter().enumerate() {
            for byte in 0..1 << bit {
                table[byte | 1 << bit] = table[byte] ^ row;
            }
        }
    }
    for (sum, v) in sum.iter_mut().zip(v) {
        for (table, byte) in tables.iter().zip(v.to_le_bytes()) {
            *sum ^= table[usize::from(byte)];
        }
    }
}

fn product(a: &Square, b: &Square) -> Square {
    let mut product = [0; 64];
    add_product(&mut product, a, b);
    product
}

fn plus_identity(square: Square) -> Square {
    array::from_fn(|row| square[row] ^ 1 << row)
}
