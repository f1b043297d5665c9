//! The self-initialising quadratic sieve, whose time follows the size of the part alone.
//!
//! `rusqsieve` is built for large parts. Up to 60 digits its fixed costs are most of its
//! time, and all the arithmetic fits machine integers, so a far simpler sieve is quicker.

mod large;
mod small;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::progress::{Budget, Stopped};
use crate::threads;

/// The effort to spend on curves before sieving `part`, or `None` if the sieve does not suit it.
///
/// It comes to about a tenth of the sieve's time, and grows as that does.
pub(crate) fn pretest_effort(part: &UBig) -> Option<u64> {
    let bits = part.bit_len();
    (72..=400)
        .contains(&bits)
        .then(|| 600 + (bits as f64 / 12.0 + 1.2).exp2() as u64)
}

/// A proper divisor of `part`, which is composite and no power, unless the sieve fails.
pub(crate) fn divisor(part: &UBig, budget: &mut Budget) -> Result<Option<UBig>, Stopped> {
    if part.bit_len() <= small::MAX_BITS {
        small::divisor(part, budget)
    } else {
        large::divisor(part, threads::count(), budget)
    }
}
