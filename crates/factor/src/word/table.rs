//! The least prime factor of every odd number below 2^24, sieved a page at a time on first use.

use std::sync::OnceLock;

use crate::trial::DIVISORS;

pub(super) const LIMIT: u64 = 1 << 24;

/// The odd numbers on a page.
const PAGE: usize = 1 << 14;
const PAGES: usize = LIMIT as usize / 2 / PAGE;

/// For each odd number, an index into [`DIVISORS`], or one beyond them for a prime.
type Page = Box<[u16; PAGE]>;

static TABLE: [OnceLock<Page>; PAGES] = [const { OnceLock::new() }; PAGES];

#[inline]
pub(super) fn least_prime_and_quotient(odd: u64) -> (u64, u64) {
    let (page, entry) = (odd as usize / 2 / PAGE, odd as usize / 2 % PAGE);
    let index = TABLE[page].get_or_init(|| sieved(page))[entry];
    match DIVISORS.get(usize::from(index)) {
        Some(divisor) => (divisor.prime, divisor.quotient(odd)),
        None => (odd, 1),
    }
}

fn sieved(page: usize) -> Page {
    let mut entries = Box::new([u16::MAX; PAGE]);
    let start = page * PAGE;
    // Smaller primes go last, and overwrite the larger.
    for (index, divisor) in DIVISORS.iter().enumerate().rev() {
        // Entry e stands for 2e + 1, so a prime's odd multiples lie that prime apart.
        let prime = divisor.prime as usize;
        let square = prime * prime / 2;
        let mut entry = square + start.saturating_sub(square).next_multiple_of(prime) - start;
        while entry < PAGE {
            entries[entry] = index as u16;
            entry += prime;
        }
    }
    entries
}
