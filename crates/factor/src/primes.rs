//! Primes in order, by the sieve of Eratosthenes.

use std::ops::Range;

/// The primes in `range`, sieved a window at a time, so that taking a few costs little.
pub(crate) fn primes_in(range: Range<u64>) -> impl Iterator<Item = u64> {
    const WINDOW: u64 = 1 << 15;
    let end = range.end;
    let base_primes: Vec<u64> = match end {
        0..=4 => Vec::new(),
        _ => primes_in(0..(end - 1).isqrt() + 1).collect(),
    };
    (range.start.max(2)..end)
        .step_by(WINDOW as usize)
        .flat_map(move |start| survivors(start..end.min(start + WINDOW), &base_primes))
}

fn survivors(window: Range<u64>, base_primes: &[u64]) -> Vec<u64> {
    // Place i stands for the odd number `first` + 2i.
    let first = window.start | 1;
    let mut is_prime = vec![true; (window.end + 1 - first) as usize / 2];
    for &prime in base_primes.iter().skip(1) {
        let multiple = (first.div_ceil(prime).max(prime) | 1) * prime;
        for place in ((multiple - first) as usize / 2..is_prime.len()).step_by(prime as usize) {
            is_prime[place] = false;
        }
    }
    let mut primes = vec![2; is_prime.len() + 1];
    let mut count = usize::from(window.start == 2);
    for (odd, is_prime) in (first..).step_by(2).zip(is_prime) {
        primes[count] = odd;
        count += usize::from(is_prime);
    }
    primes.truncate(count);
    primes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_78498_primes_below_a_million() {
        assert_eq!(primes_in(0..1_000_000).count(), 78_498);
    }

    #[test]
    fn a_range_holds_its_start_but_not_its_end() {
        assert_eq!(Vec::from_iter(primes_in(113..139)), [113, 127, 131, 137]);
        assert_eq!(Vec::from_iter(primes_in(0..5)), [2, 3]);
    }
}
