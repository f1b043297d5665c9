//! Bucket sieving, for the primes that are longer than a block.
//!
//! Most of them miss any one block. So each is visited once for the whole interval, and leaves a
//! note of each hit in the bucket of that block. The notes serve again in trial division.

use std::ops::Range;

use fearless_simd::Simd;

use super::base::{FactorBase, GROUP};
use super::parameters::BLOCK;
use crate::simd::masks::{self, WORDS};

/// A hit holds its offset in the block in this many low bits, and above them the place of its
/// prime in a run.
const OFFSET_BITS: u32 = BLOCK.ilog2();
const MAX_RUN: usize = 1 << (u32::BITS - OFFSET_BITS);

pub(super) struct Buckets<'a> {
    primes: &'a [u32],
    /// Runs of primes that count as having the same logarithm.
    runs: Vec<(Range<usize>, u8)>,
    /// Each block's bucket starts at a multiple of `capacity`.
    hits: Vec<u32>,
    capacity: usize,
    /// A row with each block's start in `hits`, then a row with its end after each run.
    ends: Vec<usize>,
    blocks: usize,
}

impl<'a> Buckets<'a> {
    pub(super) fn new(base: &'a FactorBase, logarithms: &[u8]) -> Self {
        let mut runs: Vec<(Range<usize>, u8)> = Vec::new();
        for start in (base.medium_count()..base.primes.len()).step_by(GROUP) {
            let logarithm = logarithms[start + GROUP / 2];
            match runs.last_mut() {
                Some((run, same)) if *same == logarithm && run.len() < MAX_RUN => run.end += GROUP,
                _ => runs.push((start..start + GROUP, logarithm)),
            }
        }
        // Each root hits a block once at most. Vectors are written whole, beyond the last hit.
        let capacity = 2 * (base.primes.len() - base.medium_count()) + 3 * WORDS;
        let blocks = base.parameters.blocks;
        let mut ends = Vec::from_iter((0..blocks).map(|block| block * capacity));
        ends.resize(blocks * (runs.len() + 1), 0);
        Self {
            primes: &base.primes,
            runs,
            hits: vec![0; blocks * capacity],
            capacity,
            ends,
            blocks,
        }
    }

    /// Empties the buckets, and fills them for the polynomial with these roots.
    #[inline(always)]
    pub(super) fn fill(&mut self, simd: impl Simd, [first, second]: &[Vec<u32>; 2]) {
        for (row, (run, _)) in self.runs.iter().enumerate() {
            let rows = &mut self.ends[row * self.blocks..];
            rows.copy_within(..self.blocks, self.blocks);
            let ends = &mut rows[self.blocks..][..self.blocks];
            let [primes, first, second] =
                [self.primes, first, second].map(|list| list[run.clone()].as_chunks::<WORDS>().0);
            let mut tags = [0; WORDS];
            for (tag, place) in tags.iter_mut().zip(0..) {
                *tag = place << OFFSET_BITS;
            }
            for (primes, (first, second)) in primes.iter().zip(first.iter().zip(second)) {
                push(simd, primes, [*first, *second], &tags, &mut self.hits, ends);
                for tag in &mut tags {
                    *tag = tag.wrapping_add((WORDS as u32) << OFFSET_BITS);
                }
            }
        }
    }

    /// Adds the logarithm of each hit in a block to its total.
    #[inline(always)]
    pub(super) fn sieve(&self, block: usize, totals: &mut [u8; BLOCK]) {
        for (row, &(_, logarithm)) in self.runs.iter().enumerate() {
            let [start, end] = [row, row + 1].map(|row| self.ends[row * self.blocks + block]);
            for &hit in &self.hits[start..end] {
                let total = &mut totals[hit as usize % BLOCK];
                *total = total.wrapping_add(logarithm);
            }
        }
    }

    /// Adds to `indices` those of the primes that hit a block at this offset.
    #[inline(always)]
    pub(super) fn find(&self, simd: impl Simd, block: usize, offset: u16, indices: &mut Vec<u32>) {
        let start = block * self.capacity;
        let count = self.ends[self.runs.len() * self.blocks + block] - start;
        let hits = &self.hits[start..][..count.next_multiple_of(2 * WORDS)];
        let mut row = 0;
        for (chunk, pair) in hits.as_chunks().0.iter().enumerate() {
            let mut lanes = masks::low_bits_equal(simd, pair, offset);
            while lanes != 0 {
                let place = 2 * WORDS * chunk + lanes.trailing_zeros() as usize;
                if place < count {
                    while self.ends[(row + 1) * self.blocks + block] <= start + place {
                        row += 1;
                    }
                    indices.push(self.runs[row].0.start as u32 + (hits[place] >> OFFSET_BITS));
                }
                lanes &= lanes - 1;
            }
        }
    }
}

/// Takes all the primes through the blocks together, and keeps the lanes that hit each.
#[inline(always)]
fn push(
    simd: impl Simd,
    primes: &[u32; WORDS],
    mut roots: [[u32; WORDS]; 2],
    tags: &[u32; WORDS],
    hits: &mut [u32],
    ends: &mut [usize],
) {
    for end in ends {
        let room = &mut hits[*end..][..2 * WORDS];
        let mut count = 0;
        for roots in &mut roots {
            let mut tagged = *tags;
            for lane in 0..WORDS {
                tagged[lane] |= roots[lane];
            }
            count += masks::compress(simd, &tagged, roots, BLOCK as u32, &mut room[count..]);
            for lane in 0..WORDS {
                let next = roots[lane].wrapping_sub(BLOCK as u32);
                roots[lane] = next.min(next.wrapping_add(primes[lane]));
            }
        }
        *end += count;
    }
}
