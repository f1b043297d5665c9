//! Products of 64 × 64 matrices modulo 2, and of blocks of 64 vectors, held in the bits of words.

use std::array;

/// A 64 × 64 matrix, a word to a row.
pub(super) type Square = [u64; 64];

pub(super) fn sum<T: AsMut<[u64]>>(mut a: T, mut b: T) -> T {
    let pairs = a.as_mut().iter_mut().zip(b.as_mut());
    pairs.for_each(|(word, other)| *word ^= *other);
    a
}

/// UᵀV. Each word of V is filed under each byte of U's, and the files are then summed bit by bit.
pub(super) fn inner(u: &[u64], v: &[u64]) -> Square {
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
pub(super) fn add_product(sum: &mut [u64], v: &[u64], square: &Square) {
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

pub(super) fn product(a: &Square, b: &Square) -> Square {
    let mut product = [0; 64];
    add_product(&mut product, a, b);
    product
}

pub(super) fn plus_identity(square: Square) -> Square {
    array::from_fn(|row| square[row] ^ 1 << row)
}
