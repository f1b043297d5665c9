//! A network that is ready for use: its mapping has been run on every line, to make the codebook.

use std::sync::LazyLock;

use super::kernels::Kernels;
use super::layer::{Layer, Row, SHARES, relu};
use super::line;
use super::weights::{ACTIVATION_ONE, CHANNELS, FEATURE_ONE, HEADS, Head, header};
use crate::ruleset::Ruleset;

/// The shortest side of a board on which the network is used. It has seen no cramped boards.
const SHORTEST_SIDE: usize = 11;

/// The network that evaluates five in a row.
#[allow(missing_debug_implementations)]
pub struct Network {
    /// For each line, its vector as X sees it and then as O does. Last comes `TAKEN`.
    pub(super) codebook: Vec<Row>,
    pub(super) heads: [Head; HEADS],
    pub(super) kernels: Kernels,
}

impl Network {
    /// The bytes that one takes.
    pub(crate) const MEMORY: usize = (line::COUNT + 1) * size_of::<Row>();

    /// Stands for one line of a cell that is taken. It is so low that all the features are zero.
    pub(super) const TAKEN: u16 = line::COUNT as u16;

    /// It is made when first needed.
    pub(crate) fn built_in() -> &'static Self {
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
        let (mapping, kernels) = (Layer::read(next), Kernels::detect());
        let heads = std::array::from_fn(|_| Head::read(next));
        (read == bytes.len()).then(|| Self {
            codebook: codebook(&embeddings, &mapping, kernels),
            heads,
            kernels,
        })
    }
}

/// Each input of a line adds its embedding to the mapping's hidden layer.
fn codebook(embeddings: &[Row], mapping: &Layer<64, CHANNELS>, kernels: Kernels) -> Vec<Row> {
    let mut codebook = vec![Row::ZERO; line::COUNT + 1];
    for (index, row) in codebook[..line::COUNT].iter_mut().enumerate() {
        for (side, half) in row.0.chunks_mut(CHANNELS).enumerate() {
            let Some(inputs) = line::inputs(index, side) else {
                continue;
            };
            let add = |sum: Row, &input: &usize| sum.plus(&embeddings[input]);
            let vector = kernels.affine(mapping, &relu(inputs.iter().fold(Row::ZERO, add).0));
            let step = ACTIVATION_ONE / FEATURE_ONE;
            let shares = vector.map(|x| x.saturating_add(step / 2).div_euclid(step));
            half.copy_from_slice(&shares.map(|share| share.clamp(SHARES.0, SHARES.1)));
        }
    }
    codebook[line::COUNT] = Row([SHARES.0; 2 * CHANNELS]);
    codebook
}
