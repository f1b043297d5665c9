//! Perfect powers, which neither curves nor the sieve can split.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::is_prime_u64;
use crate::progress::{Budget, Stopped};
use crate::trial::DIVISORS;

/// A root of `part` and its prime degree, if there is one. `part` has no factor below 2^10.
pub(crate) fn root(part: &UBig, budget: &mut Budget) -> Result<Option<(UBig, usize)>, Stopped> {
    let degrees = [2]
        .into_iter()
        .chain(DIVISORS.iter().map(|divisor| divisor.prime as usize));
    for degree in degrees.take_while(|degree| degree * 10 < part.bit_len()) {
        budget.tick()?;
        if may_be_power(part, degree as u64)
            && let (root, true) = part.nth_root_with_exact(degree)
        {
            return Ok(Some((root, degree)));
        }
    }
    Ok(None)
}

/// A quick test that rules out most roots. Modulo a prime q = jk + 1, the j-th power of a k-th
/// power is 0 or 1, by Fermat's little theorem; of other numbers, only one in k is so.
fn may_be_power(part: &UBig, degree: u64) -> bool {
    let moduli = (1..)
        .map(|j| (j, j * degree + 1))
        .filter(|&(_, q)| is_prime_u64(q));
    moduli.take(4).all(|(j, q)| {
        let remainder = part % q;
        (0..j).fold(1, |power, _| power * remainder % q) <= 1
    })
}
