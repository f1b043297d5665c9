//! Fermat's method: a product of two close numbers is a² − b², with a just above its square root.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, SquareRoot, SquareRootRem};

/// Each modulus, with a bit set for each square. About one non-square in a thousand passes all.
const SQUARES: [(u64, u64); 7] = [
    squares(64),
    squares(63),
    squares(55),
    squares(61),
    squares(59),
    squares(53),
    squares(47),
];
const MODULUS: u64 = 64 * 63 * 55 * 61 * 59 * 53 * 47;

const fn squares(modulus: u64) -> (u64, u64) {
    let (mut mask, mut root) = (0, 0);
    while root < modulus {
        mask |= 1 << (root * root % modulus);
        root += 1;
    }
    (modulus, mask)
}

/// A proper divisor of `part`, which is odd and no square, if two are close enough. After k steps,
/// that means within √(8k) times its fourth root. The steps take far less time than one curve.
pub(crate) fn divisor(part: &UBig) -> Option<UBig> {
    let first = part.sqrt() + 1u8;
    let (a, excess) = (&first % MODULUS, (first.sqr() - part) % MODULUS);
    let steps = 1u64 << (part.bit_len() / 14).min(16);
    let may_be_square = |step: &u64| {
        let value = excess + step * (2 * a + step);
        (SQUARES.iter()).all(|&(modulus, mask)| mask >> (value % modulus) & 1 == 1)
    };
    (0..steps).filter(may_be_square).find_map(|step| {
        let a = &first + step;
        let (b, remainder) = (a.sqr() - part).sqrt_rem();
        remainder.is_zero().then(|| a - b)
    })
}
