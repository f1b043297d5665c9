//! A network that is ready for use: its mapping has been run on every line, to make the codebook.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch, prelude::*};

use super::kernels::{affine, relu};
use super::layer::{Layer, Row, SHARES};
use super::line;
use super::weights::{ACTIVATION_ONE, CHANNELS, FEATURE_ONE, HEADS, Head, header};
use crate::ruleset::Ruleset;

/// The shortest side of a board on which the network is used. It has seen no cramped boards.
const SHORTEST_SIDE: usize = 11;

/// The network that evaluates five in a row.
#[allow(missing_debug_implementations)]
pub struct Network {
    /// For each line, its vector as X sees it and then as O does.
    pub(super) codebook: Vec<Row>,
    pub(super) thresholds: [i16; CHANNELS],
    pub(super) heads: [Head; HEADS],
    pub(super) vectors: Level,
}

impl Network {
    /// The bytes that one takes.
    pub(crate) const MEMORY: usize = line::COUNT * size_of::<Row>();

    /// The engine's own, which is made when first needed.
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::read(include_bytes!("weights.bin")).expect("the built-in weights are whole")
        });
        &NETWORK
    }

    /// Whether it was trained for games like this.
    pub(crate) fn suits(ruleset: Ruleset) -> bool {
        let rules = ruleset.rules();
        ruleset.lines_win()
            && rules.connect() == line::REACH + 1
            && rules.width().min(rules.height()) >= SHORTEST_SIDE
    }

    /// The network in a file of weights, unless that is for another shape.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (bytes, mut read) = (file.strip_prefix(&header()[..])?, 0);
        let next = &mut || {
            read += 2;
            let pair = bytes.get(read - 2..read).unwrap_or(&[0; 2]);
            i16::from_le_bytes([pair[0], pair[1]])
        };
        let embedding = |_| Row(std::array::from_fn(|_| next()));
        let embeddings: Vec<_> = (0..line::INPUTS).map(embedding).collect();
        let (mapping, vectors) = (Layer::read(next), Level::new());
        let thresholds = [(); _].map(|()| next().saturating_abs());
        let heads = std::array::from_fn(|_| Head::read(next));
        (read == bytes.len()).then(|| Self {
            codebook: dispatch!(vectors, simd => codebook(simd, &embeddings, &mapping)),
            thresholds,
            heads,
            vectors,
        })
    }
}

/// Each input of a line adds its embedding to the mapping's hidden layer.
#[inline(always)]
fn codebook<S: Simd>(simd: S, embeddings: &[Row], mapping: &Layer<64, CHANNELS>) -> Vec<Row> {
    const STEP: i16 = ACTIVATION_ONE / FEATURE_ONE;
    let mut codebook = vec![Row::ZERO; line::COUNT];
    for (index, row) in codebook.iter_mut().enumerate() {
        for (side, half) in row.0.chunks_mut(CHANNELS).enumerate() {
            let Some(inputs) = line::inputs(index, side) else {
                continue;
            };
            let mut hidden = Row::ZERO;
            for input in inputs {
                hidden = hidden.plus(&embeddings[input]);
            }
            for (share, x) in half.iter_mut().zip(affine(simd, mapping, &relu(hidden.0))) {
                *share = (x.saturating_add(STEP / 2) >> STEP.ilog2()).clamp(SHARES.0, SHARES.1);
            }
        }
    }
    codebook
}
