//! The network's rows of features and its layers.

/// What stands for 1 in a layer's weights, as a power of two.
pub const WEIGHT_BITS: i32 = 10;

/// The least and the most that a line may add to a feature. Four lines then add up in 16 bits, even
/// if one is that of a taken cell, which outweighs the other three.
pub(super) const SHARES: (i16, i16) = (-4096, 511);
pub(super) const GREATEST_FEATURE: i16 = 4 * SHARES.1;

/// The sum of the features of every free cell, which on a large board needs more than 16 bits.
pub(super) type Sum = [i32; 64];

/// The features of a cell, or a line's share of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; 64]);

impl Row {
    pub(super) const ZERO: Self = Self([0; 64]);

    pub(super) fn plus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|n| self.0[n].wrapping_add(other.0[n])))
    }
}

/// A cell one of whose lines has changed: the three that have not, the old one and the new one.
pub(super) type Change = [u16; 5];

/// A fully connected layer.
pub(super) struct Layer<const IN: usize, const OUT: usize> {
    pub(super) biases: [i32; OUT],
    /// For each pair of inputs and each output, the two weights.
    pub(super) weights: Vec<[[i16; 2]; OUT]>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub(super) fn read(next: &mut impl FnMut() -> i16) -> Self {
        // With a half added, the shift that follows rounds to the nearest.
        let biases = std::array::from_fn(|_| (2 * i32::from(next()) + 1) << (WEIGHT_BITS - 1));
        let pair = |_| {
            let [even, odd] = [(); 2].map(|()| [(); OUT].map(|()| next()));
            std::array::from_fn(|output| [even[output], odd[output]])
        };
        let weights = (0..IN / 2).map(pair).collect();
        Self { biases, weights }
    }

    /// Its outputs, in plain code. The sums wrap as in vector code, but cannot overflow while the
    /// weights into an output come to less than 60 in size.
    pub(super) fn apply(&self, inputs: &[i16; IN]) -> [i16; OUT] {
        let mut sums = self.biases;
        for (weights, inputs) in self.weights.iter().zip(inputs.as_chunks::<2>().0) {
            for (sum, weights) in sums.iter_mut().zip(weights) {
                let [even, odd] = [0, 1].map(|n| i32::from(weights[n]) * i32::from(inputs[n]));
                *sum = sum.wrapping_add(even).wrapping_add(odd);
            }
        }
        sums.map(|sum| saturated(sum >> WEIGHT_BITS))
    }
}

pub(super) fn relu<const N: usize>(values: [i16; N]) -> [i16; N] {
    values.map(|value| value.max(0))
}

pub(super) fn saturated(value: i32) -> i16 {
    value.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
