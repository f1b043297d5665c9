//! The network's sizes and scales, and its file of weights.
//!
//! The file is a [`header`] and then little-endian 16-bit integers: an embedding for each input of a
//! line, the mapping's layer, each feature's threshold in a region, and the heads.
//! A layer is its biases and then, for each input, its weight to each output.

use super::layer::{Layer, bias};
use super::line;
use crate::search::board::{Board, Spot};

/// The features of a cell from one side's point of view.
pub const CHANNELS: usize = 32;

/// The side of a block of cells. A region is 2×2 blocks.
pub const BLOCK: usize = 3;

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
    let shape = [line::INPUTS, CHANNELS, HIDDEN, HEADS, PROXIMITIES, BLOCK];
    let shape = shape.map(|size| (size as u16).to_le_bytes());
    [&b"PNET"[..], shape.as_flattened()].concat()
}

/// A value for each [`proximity`], laid out by [`place`]: from 0 for when there was no earlier move,
/// and round `ORIGIN` by the offset from one.
type Offsets = [i16; OFFSETS];
const OFFSETS: usize = 128 * 64;
const ORIGIN: usize = 64 * 64 + 32;

fn place(spot: Spot) -> usize {
    spot.row() * 64 + spot.column()
}

fn offsets(values: [i16; PROXIMITIES]) -> Box<Offsets> {
    Box::new(std::array::from_fn(|n| {
        let (across, down) = ((n % 64).abs_diff(32), (n / 64).abs_diff(64));
        let earlier = (down < 32).then(|| Spot::new(across.min(5), down));
        values[proximity(earlier, Spot::new(0, 0))]
    }))
}

/// Wherever it has features, the mover's come first.
pub(super) struct Head {
    /// From each side's features over the whole board, and then its leads in the regions.
    pub(super) first: Layer<{ 4 * CHANNELS }, HIDDEN>,
    pub(super) second: Layer<HIDDEN, HIDDEN>,
    /// The bias and the weights from the second layer to the logit of the mover's expected score.
    pub(super) value: (i32, [i16; HIDDEN]),
    /// From the first layer to the weight of each of a cell's features in its logit as a move.
    pub(super) policy: Layer<HIDDEN, { 2 * CHANNELS }>,
    /// What is added to that logit by the last move, and by the one before it.
    proximity: [Box<Offsets>; 2],
}

impl Head {
    pub(super) fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self {
            first: Layer::read(next),
            second: Layer::read(next),
            value: (bias(next()), [(); _].map(|()| next())),
            policy: Layer::read(next),
            proximity: [(); 2].map(|()| offsets([(); _].map(|()| next()))),
        }
    }

    /// What the last two moves add to the logit of a move.
    #[inline(always)]
    pub(super) fn bonus(&self, board: &Board) -> impl Fn(Spot) -> i32 {
        let tables = [0, 1].map(|back| {
            let start = board.earlier_move(back).map_or(0, |it| ORIGIN - place(it));
            (&self.proximity[back], start)
        });
        move |spot| {
            let [last, before] =
                tables.map(|(table, start)| table[(start + place(spot)) % OFFSETS]);
            i32::from(last) + i32::from(before)
        }
    }
}

/// The number of the head that speaks for the mover.
pub(crate) fn head_for(board: &Board) -> usize {
    usize::from(board.is_restricted(board.mover()))
        + 2 * usize::from(board.is_restricted(board.opponent()))
}

/// The distance from an earlier move, if there was one, in columns and rows of up to five.
pub(crate) fn proximity(earlier: Option<Spot>, spot: Spot) -> usize {
    earlier.map_or(PROXIMITIES - 1, |earlier| {
        let (across, down) = earlier.distance_to(spot);
        let (long, short) = (across.max(down).min(5), across.min(down).min(5));
        long * (long + 1) / 2 + short
    })
}
