//! The steps of the sieve that the compiler cannot vectorise by itself.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;

#[cfg(target_arch = "x86_64")]
pub(crate) use self::avx512::Avx512;
use super::{Portable, Simd};

/// How many `u32` the widest vector holds.
pub(crate) const WORDS: usize = 16;

/// In a mask, bit i stands for lane i. The default bodies are the scalar twins.
pub(crate) trait Masks: Simd {
    /// Whether [`Self::compress`] is quicker than a loop.
    const HAS_COMPRESS: bool = true;

    /// The mask of the bytes whose top bit is set.
    #[inline(always)]
    fn top_bits(self, bytes: &[u8; 64]) -> u64 {
        let words = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&word| u64::from_le_bytes(word) & 0x8080_8080_8080_8080);
        if words.clone().fold(0, |any, word| any | word) == 0 {
            return 0;
        }
        // The multiplication gathers the eight bits into the top byte.
        words.rev().fold(0, |mask, word| {
            mask << 8 | word.wrapping_mul(0x0002_0408_1020_4081) >> 56
        })
    }

    /// The mask of the values that are within their limits.
    #[inline(always)]
    fn at_most(self, values: &[u16; 32], limits: &[u16; 32]) -> u32 {
        mask(|lane| values[lane] <= limits[lane])
    }

    /// The mask of the words whose low 15 bits are `bits`.
    #[inline(always)]
    fn low_bits_equal(self, words: &[u32; 32], bits: u16) -> u32 {
        mask(|lane| words[lane] & 0x7FFF == bits.into())
    }

    /// Writes to the start of `out` the values whose keys are below `limit`, and counts them. It may
    /// spoil the rest of the first [`WORDS`]. The keys and the limit are below 2^31.
    #[inline(always)]
    fn compress(
        self,
        values: &[u32; WORDS],
        keys: &[u32; WORDS],
        limit: u32,
        out: &mut [u32],
    ) -> usize {
        let mut count = 0;
        for (&value, &key) in values.iter().zip(keys) {
            out[count] = value;
            count += usize::from(key < limit);
        }
        count
    }
}

/// Most masks are empty, and that is the quicker thing to find out.
#[inline(always)]
fn mask(is_set: impl Fn(usize) -> bool) -> u32 {
    if (0..32).fold(false, |any, lane| any | is_set(lane)) {
        (0..32).fold(0, |mask, lane| mask | u32::from(is_set(lane)) << lane)
    } else {
        0
    }
}

impl Masks for Portable {
    const HAS_COMPRESS: bool = false;
}

/// Evaluates `$body` with `$simd` bound to the best [`Masks`] of this processor.
macro_rules! with_simd {
    (|$simd:ident| $body:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($simd) = $crate::simd::masks::Avx512::detect() {
                break 'chosen $body;
            } else if let Some($simd) = $crate::simd::Avx2::detect() {
                break 'chosen $body;
            }
            let $simd = $crate::simd::Portable;
            break 'chosen $body;
        }
    };
}
pub(crate) use with_simd;

/// Evaluates `$body` with `$simd` bound to each [`Masks`] of this processor, the scalar one first.
#[cfg(test)]
macro_rules! with_each_simd {
    (|$simd:ident| $body:expr) => {{
        let $simd = $crate::simd::Portable;
        let results = [Some($body)].into_iter();
        #[cfg(target_arch = "x86_64")]
        let results = results.chain([
            $crate::simd::Avx2::detect().map(|$simd| $body),
            $crate::simd::masks::Avx512::detect().map(|$simd| $body),
        ]);
        Vec::from_iter(results.flatten())
    }};
}
#[cfg(test)]
pub(crate) use with_each_simd;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn plain_mask<T>(lanes: &[T], is_set: impl Fn(usize, &T) -> bool) -> u64 {
        let lanes = lanes.iter().enumerate();
        lanes
            .map(|(lane, value)| u64::from(is_set(lane, value)) << lane)
            .sum()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_mask_agrees_with_a_plain_loop(
            bytes: [u8; 64], values: [u16; 32], limits: [u16; 32], words: [u32; 32],
        ) {
            let words = words.map(|word| word & 0xFFFF_C001);
            let plain = (
                plain_mask(&bytes, |_, &byte| byte >= 0x80),
                plain_mask(&values, |lane, &value| value <= limits[lane]) as u32,
                plain_mask(&words, |_, &word| word % 0x8000 == 0x4001) as u32,
            );
            for masks in with_each_simd!(|simd| (
                simd.top_bits(&bytes),
                simd.at_most(&values, &limits),
                simd.low_bits_equal(&words, 0x4001),
            )) {
                assert_eq!(masks, plain);
            }
        }

        #[test]
        fn every_compress_agrees_with_a_filter(
            values: [u32; WORDS], keys in prop::array::uniform16(0..8u32), limit in 0..9u32,
        ) {
            let kept = (0..WORDS).filter(|&lane| keys[lane] < limit);
            let plain = Vec::from_iter(kept.map(|lane| values[lane]));
            for kept in with_each_simd!(|simd| {
                let mut out = [0; WORDS];
                let count = simd.compress(&values, &keys, limit, &mut out);
                out[..count].to_vec()
            }) {
                assert_eq!(kept, plain);
            }
        }
    }
}
