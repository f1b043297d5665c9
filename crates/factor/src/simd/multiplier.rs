//! Vectors of 64-bit lanes that multiply limbs, for [`Lanes`](crate::modulus::Lanes).
#![allow(
    unsafe_code,
    reason = "vector instructions that are chosen at run time"
)]

use std::arch::x86_64::*;
use std::array;

use bytemuck::must_cast as cast;

use super::{Avx2, Simd};

/// Each operation works on every lane by itself.
pub(crate) trait Multiplier: Simd {
    type Vector: Copy + Sync;
    const LANES: usize;
    /// The width of a limb. The rest of a lane gives sums room to gather.
    const BITS: usize;
    const MASK: u64 = (1 << Self::BITS) - 1;

    fn vector(lanes: impl FnMut(usize) -> u64) -> Self::Vector;
    fn lane(vector: Self::Vector, lane: usize) -> u64;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The low `BITS` bits, and what lies above them.
    fn split(self, a: Self::Vector) -> [Self::Vector; 2];
    /// The low limb of the product of the low limbs of `a` and `b`.
    fn mul_low(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The product of two limbs is this part, plus [`Self::add_high`]'s shifted up by a limb.
    fn add_low(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add_high(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
}

/// AVX-512 with its 52-bit multiplications.
#[derive(Clone, Copy)]
pub(crate) struct Ifma(());

impl Ifma {
    pub(crate) fn detect() -> Option<Self> {
        let has_ifma = is_x86_feature_detected!("avx512ifma");
        (has_ifma && is_x86_feature_detected!("avx512f")).then_some(Self(()))
    }
}

impl Simd for Ifma {
    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512ifma")]
        #[inline]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { run(work) }
    }
}

impl Multiplier for Ifma {
    type Vector = __m512i;
    const LANES: usize = 8;
    const BITS: usize = 52;

    #[inline(always)]
    fn vector(lanes: impl FnMut(usize) -> u64) -> __m512i {
        cast(array::from_fn::<_, 8, _>(lanes))
    }

    #[inline(always)]
    fn lane(vector: __m512i, lane: usize) -> u64 {
        cast::<_, [u64; 8]>(vector)[lane]
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `detect` found AVX-512 F.
        unsafe { _mm512_add_epi64(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `detect` found AVX-512 F.
        unsafe { _mm512_sub_epi64(a, b) }
    }

    #[inline(always)]
    fn split(self, a: __m512i) -> [__m512i; 2] {
        // SAFETY: `detect` found AVX-512 F.
        unsafe {
            [
                _mm512_and_si512(a, _mm512_set1_epi64((1 << 52) - 1)),
                _mm512_srli_epi64::<52>(a),
            ]
        }
    }

    #[inline(always)]
    fn mul_low(self, a: __m512i, b: __m512i) -> __m512i {
        self.add_low(cast([0u64; 8]), a, b)
    }

    #[inline(always)]
    fn add_low(self, sum: __m512i, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `detect` found AVX-512 IFMA.
        unsafe { _mm512_madd52lo_epu64(sum, a, b) }
    }

    #[inline(always)]
    fn add_high(self, sum: __m512i, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `detect` found AVX-512 IFMA.
        unsafe { _mm512_madd52hi_epu64(sum, a, b) }
    }
}

/// A lane holds a whole product, and the sum of 256 of them, so there is no high part.
impl Multiplier for Avx2 {
    type Vector = __m256i;
    const LANES: usize = 4;
    const BITS: usize = 28;

    #[inline(always)]
    fn vector(lanes: impl FnMut(usize) -> u64) -> __m256i {
        cast(array::from_fn::<_, 4, _>(lanes))
    }

    #[inline(always)]
    fn lane(vector: __m256i, lane: usize) -> u64 {
        cast::<_, [u64; 4]>(vector)[lane]
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `detect` found AVX2.
        unsafe { _mm256_add_epi64(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `detect` found AVX2.
        unsafe { _mm256_sub_epi64(a, b) }
    }

    #[inline(always)]
    fn split(self, a: __m256i) -> [__m256i; 2] {
        // SAFETY: `detect` found AVX2.
        unsafe {
            [
                _mm256_and_si256(a, _mm256_set1_epi64x((1 << 28) - 1)),
                _mm256_srli_epi64::<28>(a),
            ]
        }
    }

    #[inline(always)]
    fn mul_low(self, a: __m256i, b: __m256i) -> __m256i {
        self.split(self.add_low(cast([0u64; 4]), a, b))[0]
    }

    #[inline(always)]
    fn add_low(self, sum: __m256i, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `detect` found AVX2.
        unsafe { _mm256_add_epi64(sum, _mm256_mul_epu32(a, b)) }
    }

    #[inline(always)]
    fn add_high(self, sum: __m256i, _: __m256i, _: __m256i) -> __m256i {
        sum
    }
}
