//! The network's arithmetic, on the widest vectors that the processor has.

use fearless_simd::{Level, dispatch, i16x16, i32x8, prelude::*};

use super::layer::{Change, GREATEST_FEATURE, Layer, Row, Sum, WEIGHT_BITS};

/// So many changes to the features add up in 16 bits.
const CHANGES_AT_ONCE: usize = (i16::MAX / GREATEST_FEATURE) as usize;

#[derive(Clone, Copy)]
pub(super) struct Kernels(Level);

impl Kernels {
    pub(super) fn detect() -> Self {
        Self(Level::new())
    }

    /// [`Layer::apply`], where `OUT` is a multiple of 32.
    pub(super) fn affine<const IN: usize, const OUT: usize>(
        self,
        layer: &Layer<IN, OUT>,
        inputs: &[i16; IN],
    ) -> [i16; OUT] {
        dispatch!(self.0, simd => affine(simd, layer, inputs))
    }

    /// Makes these changes to the sum of all cells' features.
    pub(super) fn pool(self, codebook: &[Row], sum: &mut Sum, changes: &[Change]) {
        dispatch!(self.0, simd => pool(simd, codebook, sum, changes));
    }

    /// The features of the cell with these lines, each times its weight, summed.
    pub(super) fn weighed(self, codebook: &[Row], lines: [u16; 4], weights: &Row) -> i32 {
        dispatch!(self.0, simd => weighed(simd, codebook, lines, weights))
    }
}

/// Sixteen of the values, from the `n`th such block.
#[inline(always)]
fn lanes<S: Simd>(simd: S, values: &[i16], n: usize) -> i16x16<S> {
    i16x16::load_array_ref(simd, &values.as_chunks().0[n])
}

#[inline(always)]
fn affine<S: Simd, const IN: usize, const OUT: usize>(
    simd: S,
    layer: &Layer<IN, OUT>,
    inputs: &[i16; IN],
) -> [i16; OUT] {
    const { assert!(OUT.is_multiple_of(32)) };
    let mut outputs = [0; OUT];
    for (block, outputs) in outputs.as_chunks_mut::<32>().0.iter_mut().enumerate() {
        let mut sums = [i32x8::splat(simd, 0); 4];
        for (n, sum) in sums.iter_mut().enumerate() {
            *sum = i32x8::load_array_ref(simd, &layer.biases.as_chunks().0[4 * block + n]);
        }
        for (weights, &[even, odd]) in layer.weights.iter().zip(inputs.as_chunks().0) {
            let pair = i32::from(even as u16) | i32::from(odd) << 16;
            let pair: i16x16<S> = i32x8::splat(simd, pair).bitcast();
            for (n, sum) in sums.iter_mut().enumerate() {
                *sum +=
                    lanes(simd, weights.as_flattened(), 4 * block + n).pairwise_dot_product(pair);
            }
        }
        for (n, outputs) in outputs.as_chunks_mut().0.iter_mut().enumerate() {
            let shift = WEIGHT_BITS as u32;
            let (low, high) = (sums[2 * n] >> shift, sums[2 * n + 1] >> shift);
            low.saturating_narrow(high).store_array(outputs);
        }
    }
    outputs
}

#[inline(always)]
fn pool<S: Simd>(simd: S, codebook: &[Row], sum: &mut Sum, changes: &[Change]) {
    let zero = i16x16::splat(simd, 0);
    for changes in changes.chunks(CHANGES_AT_ONCE) {
        let mut gains = [zero; 4];
        for change in changes {
            let row = |n: usize| &codebook[usize::from(change[n])].0;
            let (a, b, c, old, new) = (row(0), row(1), row(2), row(3), row(4));
            for (n, gain) in gains.iter_mut().enumerate() {
                let rest = lanes(simd, a, n) + lanes(simd, b, n) + lanes(simd, c, n);
                let (old, new) = (rest + lanes(simd, old, n), rest + lanes(simd, new, n));
                *gain += new.max(zero) - old.max(zero);
            }
        }
        let halves = sum.as_chunks_mut().0.as_chunks_mut().0;
        for (gain, [low, high]) in gains.into_iter().zip(halves) {
            let gain = gain.widen();
            (i32x8::load_array_ref(simd, low) + gain.0).store_array(low);
            (i32x8::load_array_ref(simd, high) + gain.1).store_array(high);
        }
    }
}

#[inline(always)]
fn weighed<S: Simd>(simd: S, codebook: &[Row], lines: [u16; 4], weights: &Row) -> i32 {
    let row = |n: usize| &codebook[usize::from(lines[n])].0;
    let (a, b, c, d) = (row(0), row(1), row(2), row(3));
    let (mut sums, zero) = (i32x8::splat(simd, 0), i16x16::splat(simd, 0));
    for n in 0..4 {
        let sum = lanes(simd, a, n) + lanes(simd, b, n) + lanes(simd, c, n) + lanes(simd, d, n);
        sums += sum
            .max(zero)
            .pairwise_dot_product(lanes(simd, &weights.0, n));
    }
    sums.reduce_sum()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::search::network::layer::SHARES;

    #[test]
    fn the_vector_code_agrees_with_sums_that_cannot_overflow() {
        let mut chance = Pcg64::seed_from_u64(1);
        for kernels in [Kernels::detect(), Kernels(Level::baseline())] {
            let layer = Layer::<64, 64>::read(&mut || chance.random_range(-1000..1000));
            let inputs = [(); 64].map(|()| chance.random());
            assert_eq!(kernels.affine(&layer, &inputs), layer.apply(&inputs));

            let mut rows =
                [(); 6].map(|()| Row([(); 64].map(|()| chance.random_range(-400..=SHARES.1))));
            (rows[0], rows[1]) = (Row([SHARES.0; 64]), Row([SHARES.1; 64]));
            let feature = |lines: [u16; 4], n: usize| {
                let shares = lines.map(|line| i32::from(rows[usize::from(line)].0[n]));
                shares.iter().sum::<i32>().max(0)
            };
            // Each cell of the largest board gains all that a cell can.
            let mut changes = vec![[1, 1, 1, 0, 1]; 26 * 26];
            changes.extend([[2, 3, 4, 5, 1], [0, 0, 0, 0, 2], [5, 5, 1, 3, 0]]);
            let mut sum = [0; 64];
            kernels.pool(&rows, &mut sum, &changes);
            for (n, sum) in sum.into_iter().enumerate() {
                let gain = |&[a, b, c, old, new]: &Change| {
                    feature([a, b, c, new], n) - feature([a, b, c, old], n)
                };
                assert_eq!(sum, changes.iter().map(gain).sum());
            }
            let products = (0..64).map(|n| feature([1, 2, 3, 4], n) * i32::from(rows[5].0[n]));
            let weighed = kernels.weighed(&rows, [1, 2, 3, 4], &rows[5]);
            assert_eq!(weighed, products.sum());
        }
    }
}
