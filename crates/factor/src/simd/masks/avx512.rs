//! Masks in AVX-512.
#![allow(
    unsafe_code,
    reason = "vector instructions that are chosen at run time"
)]

use std::arch::x86_64::*;

use bytemuck::must_cast as cast;

use super::{Masks, WORDS};
use crate::simd::{Avx2, Simd};

#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        let is_present = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && Avx2::detect().is_some();
        is_present.then_some(Self(()))
    }
}

impl Simd for Avx512 {
    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw,avx512dq,avx512vl,bmi1,bmi2,popcnt")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { run(work) }
    }
}

impl Masks for Avx512 {
    #[inline(always)]
    fn top_bits(self, bytes: &[u8; 64]) -> u64 {
        // SAFETY: `detect` found AVX-512 BW.
        unsafe { _mm512_movepi8_mask(cast(*bytes)) }
    }

    #[inline(always)]
    fn at_most(self, values: &[u16; 32], limits: &[u16; 32]) -> u32 {
        // SAFETY: `detect` found AVX-512 BW.
        unsafe { _mm512_cmple_epu16_mask(cast(*values), cast(*limits)) }
    }

    #[inline(always)]
    fn low_bits_equal(self, words: &[u32; 32], bits: u16) -> u32 {
        let [low, high]: [__m512i; 2] = cast(*words);
        // SAFETY: `detect` found AVX-512 BW, which implies F.
        unsafe {
            let (bits, keep) = (_mm512_set1_epi32(bits.into()), _mm512_set1_epi32(0x7FFF));
            let low = _mm512_testn_epi32_mask(_mm512_xor_si512(low, bits), keep);
            let high = _mm512_testn_epi32_mask(_mm512_xor_si512(high, bits), keep);
            u32::from(low) | u32::from(high) << 16
        }
    }

    #[inline(always)]
    fn compress(
        self,
        values: &[u32; WORDS],
        keys: &[u32; WORDS],
        limit: u32,
        out: &mut [u32],
    ) -> usize {
        // SAFETY: `detect` found AVX-512 BW, which implies F.
        let (mask, kept) = unsafe {
            let mask = _mm512_cmplt_epu32_mask(cast(*keys), _mm512_set1_epi32(limit.cast_signed()));
            (mask, _mm512_maskz_compress_epi32(mask, cast(*values)))
        };
        out[..WORDS].copy_from_slice(&cast::<_, [u32; WORDS]>(kept));
        mask.count_ones() as usize
    }
}
