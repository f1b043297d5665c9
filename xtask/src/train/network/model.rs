//! The network's weights in floating point: one flat list, in the order of the engine's file.

use std::ops::Range;

use parlour_tictactoe::training::{
    ACTIVATION_ONE, CHANNELS, HEADS, HIDDEN, INPUTS, PROXIMITIES, WEIGHT_BITS, header,
};
use rand::RngExt;
use rand_pcg::Pcg64;

/// The features of a cell from both sides' points of view, and the mapping's hidden layer.
pub(super) const WIDE: usize = 2 * CHANNELS;

/// Where a fully connected layer stands in a list: its biases, and then each input's weights.
#[derive(Clone, Copy)]
pub(super) struct Layer<const IN: usize, const OUT: usize>(usize);

pub(super) const MAPPING: Layer<WIDE, CHANNELS> = Layer(INPUTS * WIDE);

/// Each feature's threshold in a region. The sign is ignored.
pub(super) const THRESHOLDS: Range<usize> = MAPPING.end()..MAPPING.end() + CHANNELS;

/// The parts of a head, counted from its start.
pub(super) const FIRST: Layer<{ 2 * WIDE }, HIDDEN> = Layer(0);
pub(super) const SECOND: Layer<HIDDEN, HIDDEN> = Layer(FIRST.end());
pub(super) const VALUE: Layer<HIDDEN, 1> = Layer(SECOND.end());
pub(super) const POLICY: Layer<HIDDEN, WIDE> = Layer(VALUE.end());
pub(super) const PROXIMITY: usize = POLICY.end();
const HEAD: usize = PROXIMITY + 2 * PROXIMITIES;

pub(super) const LENGTH: usize = THRESHOLDS.end + HEADS * HEAD;

pub(super) const fn head(number: usize) -> Range<usize> {
    let start = THRESHOLDS.end + number * HEAD;
    start..start + HEAD
}

/// Where the layers of a head have their weights, without the biases.
fn weights_of_head(number: usize) -> [Range<usize>; 4] {
    let start = head(number).start;
    let (first, second) = (FIRST.weights(start), SECOND.weights(start));
    [first, second, VALUE.weights(start), POLICY.weights(start)]
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const fn end(self) -> usize {
        self.0 + (1 + IN) * OUT
    }

    /// Where its weights are, without the biases, if the list is counted from `start`.
    const fn weights(self, start: usize) -> Range<usize> {
        start + self.0 + OUT..start + self.end()
    }

    #[inline(always)]
    pub(super) fn forward(self, list: &[f32], inputs: &[f32; IN]) -> [f32; OUT] {
        let rows = list[self.0..self.end()].as_chunks::<OUT>().0;
        let mut outputs = rows[0];
        for (weights, &input) in rows[1..].iter().zip(inputs) {
            add(&mut outputs, weights, input);
        }
        outputs
    }

    /// Adds to the gradient, given the slope at each output, and returns the slope at each input.
    /// The inputs came through a ReLU, so one that is zero has none.
    #[inline(always)]
    pub(super) fn backward(
        self,
        list: &[f32],
        gradient: &mut [f32],
        inputs: &[f32; IN],
        slopes: &[f32; OUT],
    ) -> [f32; IN] {
        let rows = list[self.0..self.end()].as_chunks::<OUT>().0;
        let gradient = gradient[self.0..self.end()].as_chunks_mut::<OUT>().0;
        add(&mut gradient[0], slopes, 1.0);
        let mut before = [0.0; IN];
        let (mut live, mut count) = ([0; IN], 0);
        for (n, &input) in inputs.iter().enumerate() {
            live[count] = n;
            count += usize::from(input > 0.0);
        }
        for &n in &live[..count] {
            add(&mut gradient[1 + n], slopes, inputs[n]);
            before[n] = dot(&rows[1 + n], slopes);
        }
        before
    }
}

#[inline(always)]
pub(super) fn add<const N: usize>(sum: &mut [f32; N], values: &[f32; N], times: f32) {
    // Copies cannot overlap, so the compiler is free to vectorise.
    let (mut total, values) = (*sum, *values);
    for n in 0..N {
        total[n] += values[n] * times;
    }
    *sum = total;
}

/// Summed in sixteen lanes, so that it can be vectorised without changing the result.
#[inline(always)]
pub(super) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let ((a, rest), (b, others)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut lanes = [0.0; 16];
    for (a, b) in a.iter().zip(b) {
        for n in 0..16 {
            lanes[n] += a[n] * b[n];
        }
    }
    for half in [8, 4, 2, 1] {
        for n in 0..half {
            lanes[n] += lanes[half + n];
        }
    }
    lanes[0] + rest.iter().zip(others).map(|(a, b)| a * b).sum::<f32>()
}

#[inline(always)]
pub(super) fn relu<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
    values
}

/// Each head but the first is kept as its difference from the first, so that it learns from all
/// the samples and not only from its own.
#[derive(Clone)]
pub(crate) struct Model(pub(super) Vec<f32>);

impl Model {
    pub(super) fn random(chance: &mut Pcg64) -> Self {
        let mut list = vec![0.0; LENGTH];
        let parts = [0..MAPPING.0, MAPPING.weights(0), THRESHOLDS]
            .into_iter()
            .chain(weights_of_head(0));
        for (part, size) in parts.zip([0.1, 0.15, 0.1, 0.12, 0.25, 0.2, 0.1]) {
            list[part].fill_with(|| chance.random_range(-size..size));
        }
        Self(list)
    }

    /// The weights as the network uses them.
    pub(super) fn list(&self) -> Vec<f32> {
        with_first_head(self.0.clone(), 1.0)
    }

    /// Turns a gradient for `list` into one for the model.
    pub(super) fn share(gradient: &mut [f32]) {
        for (first, other) in head(0).cycle().zip(head(1).start..LENGTH) {
            gradient[first] += gradient[other];
        }
    }

    pub(crate) fn read(file: &[u8]) -> Option<Self> {
        let file = file.strip_prefix(&header()[..])?;
        let scaled = file.as_chunks().0.iter().zip(scales());
        let list = scaled.map(|(&pair, scale)| f32::from(i16::from_le_bytes(pair)) / scale);
        (file.len() == 2 * LENGTH).then(|| Self(with_first_head(list.collect(), -1.0)))
    }

    pub(super) fn file(&self) -> Vec<u8> {
        let scaled = self.list().into_iter().zip(scales());
        let integers = scaled.map(|(weight, scale)| (weight * scale).round() as i16);
        [header(), integers.flat_map(i16::to_le_bytes).collect()].concat()
    }
}

fn with_first_head(mut list: Vec<f32>, sign: f32) -> Vec<f32> {
    for (first, other) in head(0).cycle().zip(head(1).start..LENGTH) {
        list[other] += sign * list[first];
    }
    list
}

/// What stands for 1 at each place in the file.
fn scales() -> Vec<f32> {
    let mut scales = vec![f32::from(ACTIVATION_ONE); LENGTH];
    let heads = (0..HEADS).flat_map(weights_of_head);
    for weights in heads.chain([MAPPING.weights(0)]) {
        scales[weights].fill((1 << WEIGHT_BITS) as f32);
    }
    scales
}
