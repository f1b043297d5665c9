//! Trial division by small primes.

use std::sync::LazyLock;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::modulus::wrapping_inverse;
use crate::primes::primes_in;

/// An odd prime, ready to divide words by multiplication.
///
/// Multiplying by its inverse modulo 2^64 permutes the words, and takes each multiple of the prime
/// to its quotient. Those fill the values up to `max_quotient`, so every other word lands above.
#[derive(Clone, Copy)]
pub(crate) struct Divisor {
    pub(crate) prime: u64,
    inverse: u64,
    max_quotient: u64,
}

impl Divisor {
    const fn new(prime: u64) -> Self {
        Self {
            prime,
            inverse: wrapping_inverse(prime),
            max_quotient: u64::MAX / prime,
        }
    }

    #[inline]
    pub(crate) const fn divides(&self, word: u64) -> bool {
        self.quotient(word) <= self.max_quotient
    }

    /// The quotient of a multiple of the prime.
    #[inline]
    pub(crate) const fn quotient(&self, multiple: u64) -> u64 {
        multiple.wrapping_mul(self.inverse)
    }
}

/// The odd primes below 2^12.
pub(crate) static DIVISORS: [Divisor; 563] = {
    let mut divisors = [Divisor::new(3); 563];
    let (mut count, mut candidate) = (1, 5);
    while count < divisors.len() {
        let mut index = 0;
        while index < count && !divisors[index].divides(candidate) {
            index += 1;
        }
        if index == count {
            divisors[count] = Divisor::new(candidate);
            count += 1;
        }
        candidate += 2;
    }
    divisors
};

/// The primes below 2^16. Any four multiply to a word.
static PRIMES: LazyLock<Vec<u64>> = LazyLock::new(|| primes_in(0..1 << 16).collect());

/// Divides the small primes out of `number`, and returns them with their exponents.
///
/// That is the first 256 for up to 128 bits, where rho takes over, and all below 2^16 beyond.
pub(crate) fn take_small_primes(number: &mut UBig) -> Vec<(UBig, usize)> {
    let primes = if number.bit_len() <= 128 {
        &PRIMES[..256]
    } else {
        &PRIMES[..]
    };
    let mut found = Vec::new();
    for group in primes.chunks(4) {
        let remainder = &*number % group.iter().product::<u64>();
        for &prime in group
            .iter()
            .filter(|&&prime| remainder.is_multiple_of(prime))
        {
            let prime = UBig::from(prime);
            found.extend(number.remove(&prime).map(|exponent| (prime, exponent)));
        }
    }
    found
}
