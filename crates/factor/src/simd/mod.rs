//! Vector code, written once over `fearless_simd`, which chooses the instructions at run time.
//!
//! Much of it is plain loops over arrays, which the compiler vectorises inside [`vectorized`]. The
//! steps that it cannot vectorise by itself are here.

#[cfg(feature = "sieve")]
pub(crate) mod masks;
pub(crate) mod multiplier;

/// Evaluates `$body` with the instructions of a vector token or a ring. What it calls must be
/// `#[inline(always)]` to gain.
macro_rules! vectorized {
    ($simd:expr, $body:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorized;

/// Each set of instructions that this processor has.
#[cfg(all(test, feature = "sieve"))]
pub(crate) fn levels() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;
    let best = Level::new();
    let mut levels = vec![Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]
        .iter()
        .flatten(),
    );
    levels.push(best);
    levels
}
