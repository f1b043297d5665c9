//! The pair tables: what a pattern adds to the evaluation, and to a move's ordering score.
//!
//! Each is a sum over the six pairs of the pattern's four shapes, because what counts is where lines
//! cross. A table has a row for the better shape of a pair and a column for the other.
//! `cargo xtask train pairs` fits them; a pair that hardly occurs in play has an arbitrary value.

use super::shape::Shape;

/// The shapes that the tables cover: those below the five.
pub const SHAPES: usize = Shape::Five as usize;
/// The pairs of them.
pub const TABLE: usize = SHAPES * (SHAPES + 1) / 2;
type Table = [i16; TABLE];

/// The pairs among four sorted shapes, the better one first.
pub const PAIRS: [(usize, usize); 6] = [(1, 0), (2, 0), (2, 1), (3, 0), (3, 1), (3, 2)];

/// The units of value in one point of the evaluation.
pub const VALUE_SCALE: i32 = 16;

/// The units of the ordering tables in one point of an ordering score.
pub const ORDERING_SCALE: i16 = 8;

/// The points of an ordering score that make a move e times as likely.
pub const ORDERING_PER_LOGIT: i32 = 8;

/// Where a table has this pair.
pub fn place(better: Shape, other: Shape) -> usize {
    better as usize * (better as usize + 1) / 2 + other as usize
}

fn sum(table: &Table, sorted: [Shape; 4]) -> i16 {
    let entry = |&(high, low): &(usize, usize)| table[place(sorted[high], sorted[low])];
    PAIRS.iter().map(entry).sum()
}

/// The value of a cell with these shapes to its owner, when the owner is to move and when not.
pub(super) fn value(sorted: [Shape; 4]) -> [i16; 2] {
    [&MOVER_VALUE, &OPPONENT_VALUE].map(|table| sum(table, sorted))
}

/// What these shapes add to the ordering score of their cell: if they are the mover's, and if not.
pub(super) fn ordering(sorted: [Shape; 4]) -> [i8; 2] {
    [&ATTACK_ORDERING, &DEFENCE_ORDERING].map(|table| {
        let points = (sum(table, sorted) + ORDERING_SCALE / 2).div_euclid(ORDERING_SCALE);
        points.clamp(-100, 110) as i8
    })
}

/// The value of having the move.
pub(super) const TEMPO: i32 = 1388;

#[rustfmt::skip]
const MOVER_VALUE: Table = [
       0, // Nothing
      -1,  23, // One
      12,  25,   2, // OpenOne
      29,  29,  41,  36, // WideOne
      12,  -5,  15,  52,   9, // Two
      41,  17,  22,  64,  59, 114, // OpenTwo
      64,  49,  35,  80,  81, 163, 194, // WideTwo
      65,  42,  14,  51,  81, 156, 240, 235, // FreeTwo
      51,  55,  66, 110, 109, 197, 290, 283, 299, // Three
     179, 184, 242, 261, 266, 538, 687, 680, 563,2389, // OpenThree
     190, 157, 172, 244, 288, 535, 787, 882, 686,1953,1492, // WideThree
     241, 262, 334, 401, 474, 910,1151,1273, 734, 371, 325, 261, // Four
       0,   7,  14,  52,   3,  12,  28,  33,  26, 112, 141, 131,   0, // OpenFour
];

#[rustfmt::skip]
const OPPONENT_VALUE: Table = [
       0, // Nothing
      -1,  23, // One
      12,  25,   2, // OpenOne
      29,  29,  41,  36, // WideOne
       7,   7,  19,  38,  28, // Two
      38,  23,  16,  48,  57, 107, // OpenTwo
      57,  14,  14,  70,  69, 134, 166, // WideTwo
      54,  29,  22,  61,  84, 121, 206, 205, // FreeTwo
      55,  64,  60,  89, 100, 192, 245, 241, 256, // Three
     164, 146, 173, 197, 233, 363, 422, 398, 389, 770, // OpenThree
     127,  26, 119, 198, 275, 301, 527, 558, 472, 564, 613, // WideThree
     218, 247, 328, 339, 433, 776, 985, 987, 937,2361,1998,1189, // Four
     625, 437, 853, 820,1088,1374,1556,1435,1219,1317, 949, 710, 729, // OpenFour
];

#[rustfmt::skip]
const ATTACK_ORDERING: Table = [
       0, // Nothing
      -2,   2, // One
      -3,   6,  -2, // OpenOne
      -8,  -1,   2,  14, // WideOne
       6,  11,   6,  15,  10, // Two
      19,  28,  24,  44,  31,  45, // OpenTwo
      27,  34,  36,  60,  37,  56,  65, // WideTwo
      41,  48,  60,  78,  54,  71,  84,  86, // FreeTwo
      30,  37,  45,  69,  45,  67,  81,  89,  78, // Three
      60,  56,  86, 112,  86, 128, 151, 147, 117, 275, // OpenThree
      87,  90, 128, 155, 116, 151, 164, 146, 137, 252, 189, // WideThree
      82,  61, 104, 127,  93,  95, 120,  98,  93,  98,  95,  87, // Four
       0,   3,   5,  15,   8,  20,  27,  27,  27,  53,  56,  44,   0, // OpenFour
];

#[rustfmt::skip]
const DEFENCE_ORDERING: Table = [
       0, // Nothing
       1,   5, // One
       7,  11,   4, // OpenOne
       5,   2,  -8,  -7, // WideOne
       8,   5,   2,   2,  -4, // Two
      16,  15,  11,  20,   5,  29, // OpenTwo
      22,  19,  19,  24,  16,  33,  35, // WideTwo
      34,  25,  26,  35,  29,  35,  46,  53, // FreeTwo
      19,  25,  30,  40,  24,  40,  55,  62,  53, // Three
      45,  45,  56,  72,  62,  87,  89,  95,  99, 144, // OpenThree
      65,  61,  86, 118,  93, 117, 121, 130, 127, 131, 112, // WideThree
      59,  61,  82, 118,  94, 127, 147, 147, 140, 221, 205, 125, // Four
     117,  96, 141, 179, 170, 180, 198, 188, 154, 149, 126, 121, 155, // OpenFour
];
