//! The network's rows of features and its layers.

use std::array::from_fn;

/// What stands for 1 in a layer's weights, as a power of two.
pub const WEIGHT_BITS: i32 = 10;

/// The least and the most that a line may add to a feature. Four lines then add up in 16 bits, and
/// so, without a sign, do the features of the 33 cells that a move can change.
pub(super) const SHARES: (i16, i16) = (-4096, 495);

/// The sum of the features of every free cell, which on a large board needs more than 16 bits.
pub(super) type Sum = [i32; 64];

/// The features of a cell, or a line's share of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; 64]);

impl Row {
    pub(super) const ZERO: Self = Self([0; 64]);

    pub(super) fn plus(mut self, other: &Self) -> Self {
        for (sum, other) in self.0.iter_mut().zip(other.0) {
            *sum = sum.wrapping_add(other);
        }
        self
    }
}

/// A fully connected layer, whose outputs come in blocks of 32.
pub(super) struct Layer<const IN: usize, const OUT: usize> {
    pub(super) biases: [i32; OUT],
    /// For each block and each pair of inputs, the two weights into each output.
    pub(super) weights: Vec<Row>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub(super) fn read(next: &mut impl FnMut() -> i16) -> Self {
        let biases = [(); OUT].map(|()| bias(next()));
        let file: Vec<_> = (0..IN * OUT).map(|_| next()).collect();
        let row = |number: usize| {
            let (input, output) = (2 * number % IN, 2 * number / IN * 32);
            Row(from_fn(|n| file[(input + n % 2) * OUT + output + n / 2]))
        };
        let weights = (0..IN * OUT / 64).map(row).collect();
        Self { biases, weights }
    }
}

/// A bias on the scale of a layer's sums. With a half added, the shift that follows rounds to the
/// nearest.
pub(super) fn bias(stored: i16) -> i32 {
    (2 * i32::from(stored) + 1) << (WEIGHT_BITS - 1)
}
