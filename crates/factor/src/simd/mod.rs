//! Vector instructions, chosen at run time.
//!
//! Much of the crate's vector code is plain loops over arrays, which the compiler vectorises inside
//! [`Simd::vectorize`]. The rest is here, with all of the crate's `unsafe`.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(feature = "sieve")]
pub(crate) mod masks;
#[cfg(target_arch = "x86_64")]
mod multiplier;

#[cfg(target_arch = "x86_64")]
pub(crate) use self::{
    avx2::Avx2,
    multiplier::{Ifma, Multiplier},
};

/// A value of such a type is proof that the processor has its instructions.
pub(crate) trait Simd: Copy + Sync {
    /// Runs `work`. Whatever is inlined into it may use these instructions.
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T;
}

/// No instructions beyond those that the crate was compiled for.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Simd for Portable {
    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Evaluates `$body` inside [`Simd::vectorize`]. What it calls must be `#[inline(always)]` to gain.
macro_rules! vectorized {
    ($simd:expr, $body:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorized;
