//! The network's arithmetic, on the widest vectors that the processor has.

use fearless_simd::{i16x32, i32x16, prelude::*, u16x32};

use super::layer::{Layer, Row, Sum, WEIGHT_BITS};

/// Thirty-two of the values, from the `n`th such block.
#[inline(always)]
fn lanes<S: Simd>(simd: S, values: &[i16], n: usize) -> i16x32<S> {
    i16x32::load_array_ref(simd, &values.as_chunks().0[n])
}

#[inline(always)]
pub(super) fn relu<const N: usize>(mut values: [i16; N]) -> [i16; N] {
    for value in &mut values {
        *value = 0.max(*value);
    }
    values
}

/// A layer's outputs. The sums cannot overflow while the weights into an output come to less than
/// 60 in size.
#[inline(always)]
pub(super) fn affine<S: Simd, const IN: usize, const OUT: usize>(
    simd: S,
    layer: &Layer<IN, OUT>,
    inputs: &[i16; IN],
) -> [i16; OUT] {
    let mut outputs = [0; OUT];
    for (block, outputs) in outputs.as_chunks_mut::<32>().0.iter_mut().enumerate() {
        let weights = &layer.weights[block * IN / 2..][..IN / 2];
        // Two sums for each output, so that neither waits for the other.
        let mut sums = [i32x16::splat(simd, 0); 4];
        for (rows, inputs) in weights.chunks_exact(2).zip(inputs.as_chunks::<4>().0) {
            for (n, sum) in sums.iter_mut().enumerate() {
                let (even, odd) = (inputs[n & 2], inputs[n | 1]);
                let pair = i32x16::splat(simd, i32::from(even as u16) | i32::from(odd) << 16);
                let pair: i16x32<S> = pair.bitcast();
                *sum += lanes(simd, &rows[n / 2].0, n % 2).pairwise_dot_product(pair);
            }
        }
        for n in 0..2 {
            let biases = i32x16::load_array_ref(simd, &layer.biases.as_chunks().0[2 * block + n]);
            sums[n] = (sums[n] + sums[n + 2] + biases) >> WEIGHT_BITS as u32;
        }
        sums[0].saturating_narrow(sums[1]).store_array(outputs);
    }
    outputs
}

/// The positive ones of `values`, each times its weight, summed.
#[inline(always)]
pub(super) fn weighed<S: Simd, const N: usize>(simd: S, values: &[i16; N], by: &[i16; N]) -> i32 {
    let mut sums = i32x16::splat(simd, 0);
    for n in 0..N / 32 {
        let values = lanes(simd, values, n).max(0);
        sums += values.pairwise_dot_product(lanes(simd, by, n));
    }
    sums.reduce_sum()
}

/// One side's half of the sum. Beyond 16 bits it is far outside what the network has learnt from,
/// and is cut off.
#[inline(always)]
pub(super) fn narrowed<S: Simd>(simd: S, sum: &Sum, side: usize) -> i16x32<S> {
    let [low, high] = &sum.as_chunks().0.as_chunks().0[side];
    i32x16::load_array_ref(simd, low).saturating_narrow(i32x16::load_array_ref(simd, high))
}

/// The features of up to 33 cells, summed.
pub(super) struct Pool<S: Simd>([u16x32<S>; 2]);

impl<S: Simd> Pool<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self([u16x32::splat(simd, 0); 2])
    }

    /// Adds the features of a cell whose lines add up to `row`.
    #[inline(always)]
    pub(super) fn add(&mut self, simd: S, row: &Row) {
        for (n, pool) in self.0.iter_mut().enumerate() {
            *pool += lanes(simd, &row.0, n).max(0).cast_unsigned();
        }
    }

    /// Adds itself to `sum`, and takes `lost` from it.
    #[inline(always)]
    pub(super) fn replace(self, simd: S, lost: Self, sum: &mut Sum) {
        for (n, [low, high]) in sum
            .as_chunks_mut()
            .0
            .as_chunks_mut()
            .0
            .iter_mut()
            .enumerate()
        {
            let (gained, lost) = (self.0[n].widen(), lost.0[n].widen());
            (i32x16::load_array_ref(simd, low) + (gained.0 - lost.0).cast_signed())
                .store_array(low);
            (i32x16::load_array_ref(simd, high) + (gained.1 - lost.1).cast_signed())
                .store_array(high);
        }
    }
}

/// `row`, with the share of a `new` line in place of that of an `old` one.
#[inline(always)]
pub(super) fn exchanged<S: Simd>(simd: S, row: &Row, old: &Row, new: &Row) -> Row {
    let mut result = Row::ZERO;
    for (n, half) in result.0.as_chunks_mut().0.iter_mut().enumerate() {
        let change = lanes(simd, &new.0, n) - lanes(simd, &old.0, n);
        (lanes(simd, &row.0, n) + change).store_array(half);
    }
    result
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::search::network::layer::{SHARES, bias};

    #[test]
    fn the_vector_code_agrees_with_sums_that_cannot_overflow() {
        let mut chance = Pcg64::seed_from_u64(1);
        for level in [Level::new(), Level::baseline()] {
            let file = [(); 65].map(|()| [(); 64].map(|()| chance.random_range(-900..900)));
            let mut numbers = file.as_flattened().iter().copied();
            let layer = Layer::<64, 64>::read(&mut || numbers.next().unwrap());
            let inputs: [i16; 64] = [(); _].map(|()| chance.random());
            let outputs = dispatch!(level, simd => affine(simd, &layer, &inputs));
            for (n, output) in outputs.into_iter().enumerate() {
                let products = (0..64).map(|at| i32::from(file[1 + at][n]) * i32::from(inputs[at]));
                let sum = (bias(file[0][n]) + products.sum::<i32>()) >> WEIGHT_BITS;
                assert_eq!(i32::from(output), sum.clamp(-32_768, 32_767));
            }
            let products = (0..64).map(|n| i32::from(inputs[n].max(0)) * i32::from(file[0][n]));
            let weighed = dispatch!(level, simd => weighed(simd, &inputs, &file[0]));
            assert_eq!(weighed, products.sum());

            // Every cell that a move can change has lost all that a cell can.
            let mut sum = [1 << 20; 64];
            dispatch!(level, simd => {
                let (mut gained, mut lost) = (Pool::new(simd), Pool::new(simd));
                (0..33).for_each(|_| lost.add(simd, &Row([4 * SHARES.1; 64])));
                gained.add(simd, &Row(file[0]));
                gained.replace(simd, lost, &mut sum);
            });
            let left = (1 << 20) - 33 * 4 * i32::from(SHARES.1);
            assert_eq!(sum, file[0].map(|gain| left + i32::from(gain.max(0))));
        }
    }
}
