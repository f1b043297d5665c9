//! The network that evaluates five in a row and orders its moves. `docs/engine.md` has its shape.
//!
//! It follows Jin, Duan and Hang (arXiv 2503.13178): a small network maps every possible *line*
//! round a cell to a vector, once, and the search only looks those up in the *codebook*. A free
//! cell's features are the ReLU of its four vectors' sum, and the features of all free cells are
//! pooled, incrementally, for a value head and a policy head.
//!
//! All of it is integer arithmetic, so every machine plays the same moves.

mod accumulator;
mod kernels;
mod layer;
pub(super) mod line;
pub(super) mod weights;

pub(super) use accumulator::Accumulator;
#[cfg(feature = "unstable-training")]
pub(super) use accumulator::head_for;
#[cfg(feature = "unstable-training")]
pub use layer::WEIGHT_BITS;

use std::sync::{Arc, LazyLock};

use crate::ruleset::Ruleset;
use kernels::Kernels;
use layer::{Row, SHARES, relu};
use weights::{ACTIVATION_ONE, CHANNELS, FEATURE_ONE, HEADS, Head, Weights};

/// The shortest side of a board on which the network is used. It has seen no cramped boards.
const SHORTEST_SIDE: usize = 11;

pub(super) struct Network {
    /// For each line, its vector as X sees it and then as O does. Last comes `TAKEN`.
    codebook: Vec<Row>,
    heads: [Head; HEADS],
    kernels: Kernels,
}

impl Network {
    /// The bytes that one takes.
    pub(super) const MEMORY: usize = (line::COUNT + 1) * size_of::<Row>();

    /// Stands for one line of a cell that is taken. It is so low that all the features are zero.
    const TAKEN: u16 = line::COUNT as u16;

    /// The built-in one, which is made when first needed.
    pub(super) fn shared() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::new(include_bytes!("weights.bin"));
            Arc::new(network.expect("the built-in weights are whole"))
        });
        Arc::clone(&NETWORK)
    }

    /// Whether it was trained for games like this.
    pub(super) fn suits(ruleset: Ruleset) -> bool {
        let rules = ruleset.rules();
        ruleset.lines_win()
            && rules.connect() == line::REACH + 1
            && rules.width().min(rules.height()) >= SHORTEST_SIDE
    }

    /// Builds the codebook from a file of weights, unless that is for another shape.
    pub(super) fn new(bytes: &[u8]) -> Option<Self> {
        let (weights, kernels) = (Weights::read(bytes)?, Kernels::detect());
        let mut codebook = vec![Row::ZERO; line::COUNT + 1];
        for (index, row) in codebook[..line::COUNT].iter_mut().enumerate() {
            for (side, half) in row.0.chunks_mut(CHANNELS).enumerate() {
                let Some(inputs) = line::inputs(index, side) else {
                    continue;
                };
                let hidden = inputs.iter().fold(Row::ZERO, |sum, &input| {
                    sum.plus(&weights.embeddings[input])
                });
                let vector = kernels.affine(&weights.mapping, &relu(hidden.0));
                let step = ACTIVATION_ONE / FEATURE_ONE;
                let shares = vector.map(|x| x.saturating_add(step / 2).div_euclid(step));
                half.copy_from_slice(&shares.map(|share| share.clamp(SHARES.0, SHARES.1)));
            }
        }
        codebook[line::COUNT] = Row([SHARES.0; 2 * CHANNELS]);
        Some(Self {
            codebook,
            heads: weights.heads,
            kernels,
        })
    }
}
