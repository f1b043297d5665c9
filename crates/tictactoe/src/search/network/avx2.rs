//! The functions of `scalar.rs`, sixteen lanes at a time.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::scalar::{Change, Layer, Row, WEIGHT_BITS};

fn lanes(row: &Row) -> [__m256i; 4] {
    // SAFETY: both are 128 bytes of plain integers.
    unsafe { std::mem::transmute(row.0) }
}

fn load(pairs: &[[i16; 2]; 8]) -> __m256i {
    // SAFETY: both are 32 bytes of plain integers.
    unsafe { std::mem::transmute(*pairs) }
}

fn load_wide(values: &[i32; 8]) -> __m256i {
    // SAFETY: both are 32 bytes of plain integers.
    unsafe { std::mem::transmute(*values) }
}

fn values(lanes: __m256i) -> [i16; 16] {
    // SAFETY: both are 32 bytes of plain integers.
    unsafe { std::mem::transmute(lanes) }
}

/// `OUT` must be a multiple of 32.
#[target_feature(enable = "avx2")]
pub(super) fn affine<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[i16; IN],
) -> [i16; OUT] {
    const { assert!(OUT.is_multiple_of(32)) };
    let mut outputs = [0; OUT];
    for (block, outputs) in outputs.chunks_exact_mut(32).enumerate() {
        let mut sums = [_mm256_setzero_si256(); 4];
        for (n, sum) in sums.iter_mut().enumerate() {
            *sum = load_wide(&layer.biases.as_chunks().0[4 * block + n]);
        }
        for (weights, &[even, odd]) in layer.weights.iter().zip(inputs.as_chunks().0) {
            let pair = _mm256_set1_epi32(i32::from(even as u16) | i32::from(odd) << 16);
            for (n, sum) in sums.iter_mut().enumerate() {
                let weights = load(&weights.as_chunks().0[4 * block + n]);
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(weights, pair));
            }
        }
        for (sums, outputs) in sums.chunks_exact(2).zip(outputs.chunks_exact_mut(16)) {
            let low = _mm256_srai_epi32::<WEIGHT_BITS>(sums[0]);
            let high = _mm256_srai_epi32::<WEIGHT_BITS>(sums[1]);
            // Packing interleaves the two halves of each, and the permutation undoes that.
            let packed = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high));
            outputs.copy_from_slice(&values(packed));
        }
    }
    outputs
}

#[target_feature(enable = "avx2")]
pub(super) fn pooled(codebook: &[Row], mut sum: Row, changes: &[Change]) -> Row {
    let (mut sums, zero) = (lanes(&sum), _mm256_setzero_si256());
    for change in changes {
        let row = |n: usize| lanes(&codebook[usize::from(change[n])]);
        let (a, b, c, old, new) = (row(0), row(1), row(2), row(3), row(4));
        for (n, sum) in sums.iter_mut().enumerate() {
            let rest = _mm256_add_epi16(_mm256_add_epi16(a[n], b[n]), c[n]);
            let old = _mm256_max_epi16(_mm256_add_epi16(rest, old[n]), zero);
            let new = _mm256_max_epi16(_mm256_add_epi16(rest, new[n]), zero);
            *sum = _mm256_add_epi16(*sum, _mm256_sub_epi16(new, old));
        }
    }
    for (part, lanes) in sum.0.chunks_exact_mut(16).zip(sums) {
        part.copy_from_slice(&values(lanes));
    }
    sum
}

#[target_feature(enable = "avx2")]
pub(super) fn weighed(codebook: &[Row], lines: [u16; 4], weights: &Row) -> i32 {
    let row = |n: usize| lanes(&codebook[usize::from(lines[n])]);
    let (a, b, c, d) = (row(0), row(1), row(2), row(3));
    let mut sums = _mm256_setzero_si256();
    for (n, weights) in lanes(weights).into_iter().enumerate() {
        let sum = _mm256_add_epi16(_mm256_add_epi16(a[n], b[n]), _mm256_add_epi16(c[n], d[n]));
        let features = _mm256_max_epi16(sum, _mm256_setzero_si256());
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(features, weights));
    }
    let four = _mm_add_epi32(
        _mm256_castsi256_si128(sums),
        _mm256_extracti128_si256::<1>(sums),
    );
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
}
