//! The steps of the sieve that turn vectors into bit masks. Bit i stands for lane i.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x32, u32x16};

/// How many `u32` the widest vector holds.
pub(crate) const WORDS: usize = 16;

/// Whether any byte has its top bit set.
#[inline(always)]
pub(crate) fn has_top_bit(simd: impl Simd, bytes: &[u8; 64]) -> bool {
    let bytes = u8x64::load_array_ref(simd, bytes);
    bytes.cast_signed().simd_lt(0).any_true()
}

/// The mask of the bytes whose top bit is set.
#[inline(always)]
pub(crate) fn top_bits(simd: impl Simd, bytes: &[u8; 64]) -> u64 {
    let bytes = u8x64::load_array_ref(simd, bytes);
    bytes.cast_signed().simd_lt(0).to_bitmask()
}

/// The mask of the values that are within their limits.
#[inline(always)]
pub(crate) fn at_most(simd: impl Simd, values: &[u16; 32], limits: &[u16; 32]) -> u32 {
    let mask = u16x32::load_array_ref(simd, values).simd_le(*limits);
    // A mask of 16-bit lanes would be packed with `pext`, which is very slow before AMD's Zen 3.
    let (low, high) = simd.split_mask16x32(mask);
    simd.narrow_mask16x16(low, high).to_bitmask() as u32
}

/// The mask of the words that have just these `bits` within `field`. Most such masks are empty.
#[inline(always)]
pub(crate) fn bits_equal(simd: impl Simd, words: &[u32; 32], field: u32, bits: u32) -> u32 {
    let low = (u32x16::from_slice(simd, &words[..16]) & field).simd_eq(bits);
    let high = (u32x16::from_slice(simd, &words[16..]) & field).simd_eq(bits);
    match (low | high).any_true() {
        true => (low.to_bitmask() | high.to_bitmask() << 16) as u32,
        false => 0,
    }
}

/// Writes to the start of `out` the values whose keys are below `limit`, and counts them. It may
/// spoil the rest of the first [`WORDS`]. The keys and the limit are below 2^31.
#[inline(always)]
pub(crate) fn compress<S: Simd>(
    simd: S,
    values: &[u32; WORDS],
    keys: &[u32; WORDS],
    limit: u32,
    out: &mut [u32],
) -> usize {
    let (width, mut count) = (S::u32s::LEN, 0);
    for start in (0..WORDS / width).map(|vector| vector * width) {
        let values = S::u32s::from_slice(simd, &values[start..][..width]);
        let keys: S::i32s = S::u32s::from_slice(simd, &keys[start..][..width]).bitcast();
        let is_kept = keys.simd_lt(limit.cast_signed());
        values
            .compress(is_kept)
            .store_slice(&mut out[count..][..width]);
        count += is_kept.to_bitmask().count_ones() as usize;
    }
    count
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::simd::levels;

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
            let words = words.map(|word| word & 0xFFFF_C00F);
            let rare = bytes.map(|byte| byte.saturating_sub(126));
            let plain = (
                rare.iter().any(|&byte| byte >= 0x80),
                plain_mask(&bytes, |_, &byte| byte >= 0x80),
                plain_mask(&values, |lane, &value| value <= limits[lane]) as u32,
                plain_mask(&words, |_, &word| word % 0x8000 == 0x4001) as u32,
            );
            for level in levels() {
                let masks = dispatch!(level, simd => (
                    has_top_bit(simd, &rare),
                    top_bits(simd, &bytes),
                    at_most(simd, &values, &limits),
                    bits_equal(simd, &words, 0x7FFF, 0x4001),
                ));
                assert_eq!(masks, plain);
            }
        }

        #[test]
        fn every_compress_agrees_with_a_filter(
            values: [u32; WORDS], keys in prop::array::uniform16(0..8u32), limit in 0..9u32,
        ) {
            let kept = (0..WORDS).filter(|&lane| keys[lane] < limit);
            let plain = Vec::from_iter(kept.map(|lane| values[lane]));
            for level in levels() {
                let mut out = [0; WORDS];
                let count = dispatch!(level, simd => compress(simd, &values, &keys, limit, &mut out));
                assert_eq!(out[..count], plain);
            }
        }
    }
}
