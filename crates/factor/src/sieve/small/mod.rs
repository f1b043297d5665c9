//! The sieve for parts whose square roots fit an `i128` with room to spare.
//!
//! A *relation* is a y for which y² − kn has only small primes, those of the *base*. Given about as
//! many relations as there are primes, some of them multiply to a square. That makes X² = Y² modulo
//! n, and half the time X − Y shares a proper divisor with n.

mod base;
mod family;
mod sift;
mod squares;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use self::base::Base;
use self::family::Chooser;
use self::squares::Squares;
use crate::progress::{Budget, Stage, Stopped};
use crate::threads;

pub(super) const MAX_BITS: usize = 200;
/// Up to here the whole job takes a few milliseconds, which is too little to share.
const SOLO_BITS: usize = 130;
/// How many families each thread sifts between meetings, so that little time goes in waiting.
const FAMILIES_PER_ROUND: usize = 4;

/// How many values of each polynomial are sieved. They fit a first-level cache.
const SPAN: u16 = 1 << 15;

pub(super) fn divisor(part: &UBig, budget: &mut Budget) -> Result<Option<UBig>, Stopped> {
    let base = Base::new(part);
    let mut chooser = Chooser::new(&base);
    let mut squares = Squares::new(part, &base);
    while !squares.is_hopeless() {
        budget.enter(Stage::Sieve {
            percent: squares.percent(),
        });
        let families = match part.bit_len() {
            ..=SOLO_BITS => 1,
            _ if threads::count() == 1 => 1,
            _ => threads::count() * FAMILIES_PER_ROUND,
        };
        let Some(choices) = (0..families)
            .map(|_| chooser.choose())
            .collect::<Option<Vec<_>>>()
        else {
            break;
        };
        let harvests = threads::try_map(0..families, |index| {
            sift::relations(&base, &choices[index], &mut budget.clone())
        })?;
        for harvest in harvests {
            if let Some(divisor) = harvest
                .into_iter()
                .find_map(|relation| squares.add(relation))
            {
                return Ok(Some(divisor));
            }
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::is_prime_u64;

    #[test]
    fn it_splits_parts_of_every_small_size_without_help_from_curves() {
        let prime = |from: u64| UBig::from((from..).find(|&n| is_prime_u64(n)).unwrap());
        let pairs = (36..64).map(|bits| vec![prime(3 << (bits - 2)), prime((1 << bits) - 99_999)]);
        let triples = [30, 40, 48].map(|bits| [1, 2, 3].map(|k| prime(k << bits)).to_vec());
        for primes in pairs.chain(triples) {
            let part: UBig = primes.iter().product();
            let found = Budget::unwatched(|budget| divisor(&part, budget)).unwrap();
            assert!(
                primes.contains(&found) || primes.contains(&(&part / found)),
                "{part}"
            );
        }
    }
}
