//! Sieving with the *long* primes, which are those longer than a block.
//!
//! Most of them miss any one block. So each is visited once for the whole interval, whose totals
//! fit a second-level cache. Vectors pick out the hits, and their list serves again in trial division.

use std::ops::Range;

use fearless_simd::Simd;

use super::base::{FactorBase, GROUP};
use super::parameters::BLOCK;
use crate::simd::masks::{self, WORDS};

/// A hit holds its position in this many low bits, and above them the place of its prime in a run.
const POSITION_BITS: u32 = 20;
const POSITION: u32 = (1 << POSITION_BITS) - 1;
const MAX_RUN: usize = 1 << (u32::BITS - POSITION_BITS);

/// Primes that count as having the same logarithm.
struct Run {
    indices: Range<usize>,
    logarithm: u8,
    /// Where its hits end in the list.
    end: usize,
}

pub(super) struct LongPrimes<'a> {
    primes: &'a [u32],
    runs: Vec<Run>,
    hits: Vec<u32>,
    interval: u32,
    /// A power of two in length, so that a mask can stand in for a bounds check.
    totals: Vec<u8>,
}

impl<'a> LongPrimes<'a> {
    pub(super) fn new(base: &'a FactorBase, logarithms: &[u8]) -> Self {
        let interval = base.parameters.blocks * BLOCK;
        let mut runs: Vec<Run> = Vec::new();
        // Vectors are written whole, beyond the last hit.
        let mut most_hits = 3 * WORDS;
        for start in (base.medium_count()..base.primes.len()).step_by(GROUP) {
            let logarithm = logarithms[start + GROUP / 2];
            most_hits += 2 * GROUP * interval.div_ceil(base.primes[start] as usize);
            match runs.last_mut() {
                Some(run) if run.logarithm == logarithm && run.indices.len() < MAX_RUN => {
                    run.indices.end += GROUP;
                }
                _ => runs.push(Run {
                    indices: start..start + GROUP,
                    logarithm,
                    end: 0,
                }),
            }
        }
        Self {
            primes: &base.primes,
            runs,
            hits: vec![0; most_hits],
            interval: interval as u32,
            totals: vec![0; interval.next_power_of_two()],
        }
    }

    /// Lists the hits of the polynomial with these roots, and adds their logarithms to the totals.
    #[inline(always)]
    pub(super) fn sieve(&mut self, simd: impl Simd, [first, second]: &[Vec<u32>; 2]) {
        let (hits, interval, mut end) = (&mut self.hits[..], self.interval, 0);
        for run in &mut self.runs {
            let start = end;
            let [primes, first, second] = [self.primes, first, second]
                .map(|list| list[run.indices.clone()].as_chunks::<WORDS>().0);
            let mut tags = [0; WORDS];
            for (tag, place) in tags.iter_mut().zip(0..) {
                *tag = place << POSITION_BITS;
            }
            for (primes, (first, second)) in primes.iter().zip(first.iter().zip(second)) {
                end = push(simd, primes, [*first, *second], &tags, interval, hits, end);
                for tag in &mut tags {
                    *tag = tag.wrapping_add((WORDS as u32) << POSITION_BITS);
                }
            }
            add(&mut self.totals, &hits[start..end], run.logarithm);
            run.end = end;
        }
    }

    /// The totals of the block with this number. Whoever reads them must leave them zero.
    pub(super) fn totals(&mut self, block: usize) -> &mut [u8] {
        &mut self.totals[block * BLOCK..][..BLOCK]
    }

    /// Adds to `indices` those of the primes that hit a position.
    #[inline(always)]
    pub(super) fn find(&self, simd: impl Simd, position: usize, indices: &mut Vec<u32>) {
        let count = self.runs.last().map_or(0, |run| run.end);
        let hits = &self.hits[..count.next_multiple_of(2 * WORDS)];
        for (chunk, pair) in hits.as_chunks().0.iter().enumerate() {
            let mut lanes = masks::bits_equal(simd, pair, POSITION, position as u32);
            while lanes != 0 {
                let place = 2 * WORDS * chunk + lanes.trailing_zeros() as usize;
                if let Some(run) = self.runs.iter().find(|run| place < run.end) {
                    indices.push(run.indices.start as u32 + (hits[place] >> POSITION_BITS));
                }
                lanes &= lanes - 1;
            }
        }
    }
}

/// Steps some primes through the interval together, and writes their hits from `end` on. It
/// returns where those end.
#[inline(always)]
fn push(
    simd: impl Simd,
    primes: &[u32; WORDS],
    mut roots: [[u32; WORDS]; 2],
    tags: &[u32; WORDS],
    interval: u32,
    hits: &mut [u32],
    mut end: usize,
) -> usize {
    let mut covered = 0;
    loop {
        let (room, mut count) = (&mut hits[end..][..2 * WORDS], 0);
        for roots in &roots {
            let mut tagged = *tags;
            for lane in 0..WORDS {
                tagged[lane] |= roots[lane];
            }
            count += masks::compress(simd, &tagged, roots, interval, &mut room[count..]);
        }
        end += count;
        covered += primes[0];
        if covered >= interval {
            return end;
        }
        for roots in &mut roots {
            for lane in 0..WORDS {
                roots[lane] += primes[lane];
            }
        }
    }
}

#[inline(never)]
fn add(totals: &mut [u8], hits: &[u32], logarithm: u8) {
    let mask = totals.len() - 1;
    let totals = &mut totals[..=mask];
    let mut add = |hit: u32| {
        let total = &mut totals[hit as usize & mask];
        *total = total.wrapping_add(logarithm);
    };
    let (groups, rest) = hits.as_chunks::<8>();
    for &group in groups {
        group.into_iter().for_each(&mut add);
    }
    rest.iter().copied().for_each(add);
}
