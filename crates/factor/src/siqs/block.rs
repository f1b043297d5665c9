//! One block of the interval, in which each prime adds its logarithm wherever it divides Q.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::base::{FactorBase, GROUP, MediumGroup};
use super::parameters::BLOCK;
use crate::simd::masks;

/// The totals start so that a candidate's has this bit set.
pub(super) const CANDIDATE: u8 = 0x80;
/// How many positions share a starting total.
pub(super) const STRETCH: usize = 512;
/// The totals that one vector holds.
const LINE: usize = 64;

/// A prime's last step may overshoot the block. The room after it is never read, and is as long as
/// it must be for the compiler to see that no `u16` root can lead out of it.
#[repr(align(64))]
struct Totals([u8; BLOCK + (1 << 16)]);

pub(super) struct Block<'a> {
    groups: &'a [MediumGroup],
    unsieved: usize,
    /// The scaled logarithm of each medium prime, or 0 for a prime of A.
    logarithms: Vec<[u8; GROUP]>,
    /// For each medium prime, its first two hits in this block.
    roots: Vec<[[u16; GROUP]; 2]>,
    totals: Box<Totals>,
}

impl<'a> Block<'a> {
    pub(super) fn new(base: &'a FactorBase, family: &[usize], logarithms: &[u8]) -> Self {
        let groups = &base.medium;
        let mut logarithms = logarithms.as_chunks().0[..groups.len()].to_vec();
        for &index in family {
            logarithms.as_flattened_mut()[index] = 0;
        }
        Self {
            groups,
            unsieved: base.parameters.unsieved,
            logarithms,
            roots: vec![[[0; GROUP]; 2]; groups.len()],
            totals: Box::new(Totals([0; _])),
        }
    }

    /// Moves to the first block of the polynomial with these roots.
    #[inline(always)]
    pub(super) fn start(&mut self, roots: &[Vec<u32>; 2]) {
        for (side, wide) in roots.iter().enumerate() {
            for (narrow, wide) in self.roots.iter_mut().zip(wide.as_chunks::<GROUP>().0) {
                for lane in 0..GROUP {
                    narrow[side][lane] = wide[lane] as u16;
                }
            }
        }
    }

    /// Moves to the next block.
    #[inline(always)]
    pub(super) fn advance(&mut self) {
        for (group, roots) in self.groups.iter().zip(&mut self.roots) {
            let mut moved = *roots;
            for moved in &mut moved {
                for (lane, root) in moved.iter_mut().enumerate() {
                    let sum = *root + group.block_shifts[lane];
                    *root = sum.min(sum.wrapping_sub(group.primes[lane]));
                }
            }
            *roots = moved;
        }
    }

    /// Finds the totals, from where each stretch's start and what the long primes add. It clears those.
    #[inline(always)]
    pub(super) fn sieve(&mut self, simd: impl Simd, starts: &[u8], long: &mut [u8]) {
        let stretches = self.totals.0[..BLOCK].as_chunks_mut::<STRETCH>().0;
        let long = long.as_chunks_mut::<STRETCH>().0;
        for ((stretch, long), &start) in stretches.iter_mut().zip(long).zip(starts) {
            let lines = stretch.as_chunks_mut::<LINE>().0;
            for (line, long) in lines.iter_mut().zip(long.as_chunks_mut().0) {
                let sums = u8x64::load_array_ref(simd, long) + start;
                sums.store_slice(line);
                u8x64::splat(simd, 0).store_slice(long);
            }
        }
        self.sieve_medium();
    }

    /// A prime takes the same number of steps wherever it starts, so that every branch is predicted.
    #[inline(never)]
    fn sieve_medium(&mut self) {
        let totals = &mut self.totals.0;
        for index in self.unsieved / GROUP..self.groups.len() {
            let (primes, logarithms) = (&self.groups[index].primes, &self.logarithms[index]);
            let [first, second] = &self.roots[index];
            for lane in self.unsieved.saturating_sub(index * GROUP)..GROUP {
                let (prime, logarithm) = (usize::from(primes[lane]), logarithms[lane]);
                let roots = [first[lane], second[lane]].map(usize::from);
                let mut step = 0;
                while step < BLOCK {
                    for root in roots {
                        totals[root + step] = totals[root + step].wrapping_add(logarithm);
                    }
                    step += prime;
                }
            }
        }
    }

    /// Replaces `offsets` with those of the candidates.
    #[inline(always)]
    pub(super) fn candidates(&self, simd: impl Simd, offsets: &mut Vec<u16>) {
        // Listing the lines first needs no branch on whether each has a candidate.
        let mut lines = [0u16; BLOCK / LINE];
        let mut count = 0;
        let totals = self.totals.0[..BLOCK].as_chunks::<LINE>().0;
        for (index, line) in totals.iter().enumerate() {
            lines[count % lines.len()] = index as u16;
            count += usize::from(masks::has_top_bit(simd, line));
        }
        offsets.clear();
        for &index in &lines[..count] {
            let mut lanes = masks::top_bits(simd, &totals[usize::from(index)]);
            while lanes != 0 {
                offsets.push(index * LINE as u16 + lanes.trailing_zeros() as u16);
                lanes &= lanes - 1;
            }
        }
    }

    /// By how much the total at a candidate's offset passes the threshold.
    #[inline(always)]
    pub(super) fn excess(&self, offset: u16) -> u16 {
        u16::from(self.totals.0[usize::from(offset)] - CANDIDATE)
    }

    /// The sum of the weights of those of the first primes that hit an offset.
    #[inline(always)]
    pub(super) fn weigh(&self, offset: u16, weights: &[[u16; GROUP]]) -> u16 {
        let mut sums = [0; GROUP];
        for (index, weights) in weights.iter().enumerate() {
            let quotients = self.quotients(index, offset);
            let limits = &self.groups[index].max_quotients;
            for lane in 0..GROUP {
                sums[lane] += weights[lane] * u16::from(quotients[lane] <= limits[lane]);
            }
        }
        sums.iter().sum()
    }

    /// Adds to `indices` those of the medium primes that hit an offset.
    #[inline(always)]
    pub(super) fn find(&self, simd: impl Simd, offset: u16, indices: &mut Vec<u32>) {
        for (index, group) in self.groups.iter().enumerate() {
            let mut lanes =
                masks::at_most(simd, &self.quotients(index, offset), &group.max_quotients);
            while lanes != 0 {
                indices.push((index * GROUP) as u32 + lanes.trailing_zeros());
                lanes &= lanes - 1;
            }
        }
    }

    /// For each prime of a group, a value within its `max_quotients` just if it hits the offset.
    #[inline(always)]
    fn quotients(&self, index: usize, offset: u16) -> [u16; GROUP] {
        let (group, [first, second]) = (&self.groups[index], &self.roots[index]);
        let mut quotients = [0; GROUP];
        for lane in 0..GROUP {
            let (shifted, inverse) = (offset + group.primes[lane], group.inverses[lane]);
            let quotient = |root: u16| (shifted - root).wrapping_mul(inverse);
            quotients[lane] = quotient(first[lane]).min(quotient(second[lane]));
        }
        quotients
    }
}
