//! Vectors of 64-bit lanes that multiply limbs, for [`Lanes`](crate::modulus::Lanes).

use fearless_simd::prelude::*;

#[cfg(target_arch = "x86_64")]
pub(crate) use self::x86::{Ifma, MulEven};

/// Each operation works on every lane by itself.
pub(crate) trait Multiplier: Copy + Sync {
    type Simd: Simd;
    type Vector: SimdInt<Self::Simd, Element = u64>;
    const LANES: usize = Self::Vector::LEN;
    /// The width of a limb. The rest of a lane gives sums room to gather: with 28 bits, it holds the
    /// sum of 256 whole products, so there is no high part.
    const BITS: usize = 28;
    const MASK: u64 = (1 << Self::BITS) - 1;

    fn simd(self) -> Self::Simd;

    /// The product of two limbs is this part, plus [`Self::add_high`]'s shifted up by a limb.
    fn add_low(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    #[inline(always)]
    fn add_high(self, sum: Self::Vector, _: Self::Vector, _: Self::Vector) -> Self::Vector {
        sum
    }

    /// The low limb of the product of the low limbs of `a` and `b`.
    #[inline(always)]
    fn mul_low(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.add_low(self.splat(0), a, b) & Self::MASK
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Self::Vector {
        Self::Vector::splat(self.simd(), value)
    }

    fn vector(self, lanes: impl FnMut(usize) -> u64) -> Self::Vector {
        Self::Vector::from_fn(self.simd(), lanes)
    }
}

/// Products of 32-bit lanes into 64-bit ones, as NEON and WebAssembly have them.
#[cfg(any(test, not(target_arch = "x86_64")))]
#[derive(Clone, Copy)]
pub(crate) struct Widening<S>(pub(crate) S);

#[cfg(any(test, not(target_arch = "x86_64")))]
impl<S: Simd> Multiplier for Widening<S> {
    type Simd = S;
    type Vector = fearless_simd::u64x4<S>;

    #[inline(always)]
    fn simd(self) -> S {
        self.0
    }

    #[inline(always)]
    fn add_low(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        let (a, b) = (a.split(), b.split());
        let (a, b) = (self.0.narrow_u64x2(a.0, a.1), self.0.narrow_u64x2(b.0, b.1));
        let (low, high) = self.0.widening_mul_u32x4(a, b);
        sum + low.combine(high)
    }
}

/// Two instructions that the portable vectors lack.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::{Avx2, Avx512, SimdInto, kernel, u64x4, u64x8};

    use super::Multiplier;

    /// AVX2 multiplies the low halves of 64-bit lanes where they lie.
    #[derive(Clone, Copy)]
    pub(crate) struct MulEven(pub(crate) Avx2);

    impl Multiplier for MulEven {
        type Simd = Avx2;
        type Vector = u64x4<Avx2>;

        #[inline(always)]
        fn simd(self) -> Avx2 {
            self.0
        }

        #[inline(always)]
        fn add_low(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
            kernel!(
                #[inline(always)]
                fn product(simd: Avx2, a: __m256i, b: __m256i) -> u64x4<Avx2> {
                    _mm256_mul_epu32(a, b).simd_into(simd)
                }
            );
            sum + product(self.0, a.into(), b.into())
        }
    }

    /// AVX-512 with its 52-bit multiplications.
    #[derive(Clone, Copy)]
    pub(crate) struct Ifma(pub(crate) Avx512);

    impl Multiplier for Ifma {
        type Simd = Avx512;
        type Vector = u64x8<Avx512>;
        const BITS: usize = 52;

        #[inline(always)]
        fn simd(self) -> Avx512 {
            self.0
        }

        #[inline(always)]
        fn add_low(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
            kernel!(
                #[inline(always)]
                fn low(simd: Avx512, sum: __m512i, a: __m512i, b: __m512i) -> u64x8<Avx512> {
                    _mm512_madd52lo_epu64(sum, a, b).simd_into(simd)
                }
            );
            low(self.0, sum.into(), a.into(), b.into())
        }

        #[inline(always)]
        fn add_high(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
            kernel!(
                #[inline(always)]
                fn high(simd: Avx512, sum: __m512i, a: __m512i, b: __m512i) -> u64x8<Avx512> {
                    _mm512_madd52hi_epu64(sum, a, b).simd_into(simd)
                }
            );
            high(self.0, sum.into(), a.into(), b.into())
        }

        #[inline(always)]
        fn mul_low(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
            self.add_low(self.splat(0), a, b)
        }
    }
}
