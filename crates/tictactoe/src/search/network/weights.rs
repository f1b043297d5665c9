//! The network's sizes and scales, and its file of weights.
//!
//! The file is a [`header`] and then little-endian 16-bit integers, in the order of the fields here.
//! A layer is its biases and then, for each input, its weight to each output.

use super::layer::{Layer, Row};
use super::line;
use crate::search::board::Spot;

/// The features of a cell from one side's point of view.
pub const CHANNELS: usize = 32;

/// The width of a head's hidden layers.
pub const HIDDEN: usize = 32;

/// What stands for 1 in a bias, an embedding or a layer's output.
pub const ACTIVATION_ONE: i16 = 512;

/// What stands for 1 in a cell's features. A head takes their sum as an activation, and so sees an
/// eighth of it.
pub const FEATURE_ONE: i16 = 64;

/// The heads: for rules that treat both sides alike, and for renju's restricted and free sides.
pub const HEADS: usize = 3;

/// How many ways a move can lie from an earlier one, counting "there was none".
pub const PROXIMITIES: usize = 22;

/// How a file of weights begins: four letters, and then the network's shape in 16-bit integers.
pub fn header() -> Vec<u8> {
    let shape = [line::INPUTS, CHANNELS, HIDDEN, HEADS, PROXIMITIES];
    let shape = shape
        .into_iter()
        .flat_map(|size| (size as u16).to_le_bytes());
    b"PNET".iter().copied().chain(shape).collect()
}

pub(super) struct Weights {
    /// What each input of a line adds to the mapping's hidden layer.
    pub(super) embeddings: Vec<Row>,
    pub(super) mapping: Layer<{ 2 * CHANNELS }, CHANNELS>,
    pub(super) heads: [Head; HEADS],
}

/// Wherever it has features, the mover's come first.
pub(super) struct Head {
    pub(super) first: Layer<{ 2 * CHANNELS }, HIDDEN>,
    pub(super) second: Layer<HIDDEN, HIDDEN>,
    /// From the second layer to the logit of the mover's expected score.
    pub(super) value: Layer<HIDDEN, 1>,
    /// From the first layer to the weight of each of a cell's features in its logit as a move.
    pub(super) policy: Layer<HIDDEN, { 2 * CHANNELS }>,
    /// What is added to that logit by where the last move lies, and the one before it.
    pub(super) proximity: [[i16; PROXIMITIES]; 2],
}

impl Weights {
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes.strip_prefix(&header()[..])?;
        let mut read = 0;
        let next = &mut || {
            read += 2;
            let pair = bytes.get(read - 2..read).unwrap_or(&[0; 2]);
            i16::from_le_bytes([pair[0], pair[1]])
        };
        let row = |_| Row(std::array::from_fn(|_| next()));
        let weights = Self {
            embeddings: (0..line::INPUTS).map(row).collect(),
            mapping: Layer::read(next),
            heads: std::array::from_fn(|_| Head {
                first: Layer::read(next),
                second: Layer::read(next),
                value: Layer::read(next),
                policy: Layer::read(next),
                proximity: [(); 2].map(|()| std::array::from_fn(|_| next())),
            }),
        };
        (read == bytes.len()).then_some(weights)
    }
}

/// The distance from an earlier move, if there was one, in columns and rows of up to five.
pub(in crate::search) fn proximity(earlier: Option<Spot>, spot: Spot) -> usize {
    earlier.map_or(PROXIMITIES - 1, |earlier| {
        let across = earlier.column().abs_diff(spot.column()).min(5);
        let down = earlier.row().abs_diff(spot.row()).min(5);
        let (long, short) = (across.max(down), across.min(down));
        long * (long + 1) / 2 + short
    })
}
