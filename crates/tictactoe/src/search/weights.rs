//! What shapes are worth.

use super::shape::Shape;

const STRENGTH: [i16; Shape::COUNT] = [0, 0, 0, 0, 1, 3, 4, 5, 5, 12, 14, 14, 40, 60];

/// The sum of the shapes' strengths, and a bonus if the best two cross.
fn strength(sorted: [Shape; 4]) -> i16 {
    let each = sorted.map(|shape| STRENGTH[shape as usize]);
    each.iter().sum::<i16>() + each[3].min(14) * each[2].min(14) / 4
}

/// The worth of a cell with these shapes to the side whose turn it is, and to the other.
pub(super) fn worth(sorted: [Shape; 4]) -> [i16; 2] {
    [strength(sorted) * 3 / 2, strength(sorted)]
}

/// How much these shapes speak for taking their cell: one's own, and the opponent's.
pub(super) fn urge(sorted: [Shape; 4]) -> [i8; 2] {
    [strength(sorted), strength(sorted) * 3 / 4].map(|urge| urge.min(127) as i8)
}
