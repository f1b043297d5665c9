//! The network's arithmetic, in plain code. Sums wrap, as they do in vector code.

/// What stands for 1 in a layer's weights, as a power of two.
pub const WEIGHT_BITS: i32 = 10;

/// The features of a cell, a line's share of them, or their sum over the board.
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
}

pub(super) fn relu<const N: usize>(values: [i16; N]) -> [i16; N] {
    values.map(|value| value.max(0))
}

pub(super) fn affine<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[i16; IN],
) -> [i16; OUT] {
    let mut sums = layer.biases;
    for (weights, inputs) in layer.weights.iter().zip(inputs.as_chunks::<2>().0) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = sum.wrapping_add(dot(weights, inputs));
        }
    }
    sums.map(|sum| (sum >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
}

/// The sum of all cells' features once these changes are made.
pub(super) fn pooled(codebook: &[Row], mut sum: Row, changes: &[Change]) -> Row {
    for change in changes {
        let [a, b, c, old, new] = change.map(|line| &codebook[usize::from(line)]);
        let rest = a.plus(b).plus(c);
        let [old, new] = [old, new].map(|line| relu(rest.plus(line).0));
        sum = sum.plus(&Row(std::array::from_fn(|n| new[n] - old[n])));
    }
    sum
}

/// The features of the cell with these lines, each times its weight, summed.
pub(super) fn weighed(codebook: &[Row], lines: [u16; 4], weights: &Row) -> i32 {
    let [a, b, c, d] = lines.map(|line| &codebook[usize::from(line)]);
    dot(&relu(a.plus(b).plus(c).plus(d).0), &weights.0)
}

fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    let products = a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b));
    products.fold(0, i32::wrapping_add)
}
