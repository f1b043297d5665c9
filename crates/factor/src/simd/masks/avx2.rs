//! Masks in AVX2.
#![allow(
    unsafe_code,
    reason = "vector instructions that are chosen at run time"
)]

use std::arch::x86_64::*;

use bytemuck::must_cast as cast;

use super::{Masks, WORDS};
use crate::simd::Avx2;

/// For each mask of eight lanes, the lanes that it has.
static LANES: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut mask = 1usize;
    while mask < table.len() {
        let last = mask.ilog2();
        table[mask] = table[mask - (1 << last)];
        table[mask][mask.count_ones() as usize - 1] = last;
        mask += 1;
    }
    table
};

impl Masks for Avx2 {
    #[inline(always)]
    fn top_bits(self, bytes: &[u8; 64]) -> u64 {
        let [low, high]: [__m256i; 2] = cast(*bytes);
        // SAFETY: `detect` found AVX2.
        cast(unsafe { [_mm256_movemask_epi8(low), _mm256_movemask_epi8(high)] })
    }

    #[inline(always)]
    fn at_most(self, values: &[u16; 32], limits: &[u16; 32]) -> u32 {
        let [values, limits]: [[__m256i; 2]; 2] = [cast(*values), cast(*limits)];
        // SAFETY: `detect` found AVX2.
        unsafe {
            let low = _mm256_cmpeq_epi16(_mm256_min_epu16(values[0], limits[0]), values[0]);
            let high = _mm256_cmpeq_epi16(_mm256_min_epu16(values[1], limits[1]), values[1]);
            // Packing interleaves the halves of the two vectors, and the permutation undoes that.
            let bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(low, high));
            _mm256_movemask_epi8(bytes).cast_unsigned()
        }
    }

    #[inline(always)]
    fn low_bits_equal(self, words: &[u32; 32], bits: u16) -> u32 {
        let mut differences = [0; 32];
        for (difference, &word) in differences.iter_mut().zip(words) {
            *difference = (word as u16 ^ bits) & 0x7FFF;
        }
        self.at_most(&differences, &[0; 32])
    }

    #[inline(always)]
    fn compress(
        self,
        values: &[u32; WORDS],
        keys: &[u32; WORDS],
        limit: u32,
        out: &mut [u32],
    ) -> usize {
        let [values, keys]: [[__m256i; 2]; 2] = [cast(*values), cast(*keys)];
        let mut count = 0;
        for half in 0..2 {
            // SAFETY: `detect` found AVX2.
            let (mask, kept) = unsafe {
                let below = _mm256_cmpgt_epi32(_mm256_set1_epi32(limit.cast_signed()), keys[half]);
                let mask = _mm256_movemask_ps(_mm256_castsi256_ps(below)) as u8;
                let lanes = cast(LANES[usize::from(mask)]);
                (mask, _mm256_permutevar8x32_epi32(values[half], lanes))
            };
            out[count..][..8].copy_from_slice(&cast::<_, [u32; 8]>(kept));
            count += mask.count_ones() as usize;
        }
        count
    }
}
