//! Word vectors of two bits a dimension, and their cosines.

use std::array;

const BYTES: usize = 40;
/// The usual length of a vector, whose dimensions are −1.5, −0.5, 0.5 or 1.5.
const LENGTH: f32 = 11.9;
/// A cosine of 1, in a probe's table.
const ONE: f32 = 16_384.0;

/// Four dimensions to a byte, the first in the lowest bits.
pub(crate) type Vector = [u8; BYTES];

fn level(byte: u8, dimension: usize) -> f32 {
    f32::from(byte >> (2 * dimension) & 3) - 1.5
}

/// A weighted sum of vectors.
pub(crate) struct Direction([[f32; 4]; BYTES]);

impl Direction {
    pub(crate) const NONE: Self = Self([[0.0; 4]; BYTES]);

    pub(crate) fn add(&mut self, vector: &Vector, weight: f32) {
        for (sums, &byte) in self.0.iter_mut().zip(vector) {
            *sums = array::from_fn(|at| sums[at] + weight * level(byte, at));
        }
    }

    /// `None` if nothing was added.
    pub(crate) fn probe(&self) -> Option<Probe> {
        let squares = self.0.as_flattened().iter().map(|sum| sum * sum);
        let length = Some(squares.sum::<f32>().sqrt()).filter(|&length| length > 0.0)?;
        let table = self.0.iter().map(|sums| {
            let pair = |bits, at: usize| sums[at] * level(bits, 0) + sums[at + 1] * level(bits, 1);
            let halves = [0, 2].map(|at| -> [i16; 16] {
                array::from_fn(|bits| (pair(bits as u8, at) * ONE / (length * LENGTH)) as i16)
            });
            array::from_fn(|byte| halves[0][byte & 15] + halves[1][byte >> 4])
        });
        Some(Probe(table.collect()))
    }
}

/// What each byte of a vector adds to its cosine with one direction: the asymmetric distance
/// computation of product quantisation.
pub(crate) struct Probe(Vec<[i16; 256]>);

impl Probe {
    #[inline]
    pub(crate) fn cosine(&self, vector: &Vector) -> f32 {
        let terms = self.0.iter().zip(vector);
        let terms = terms.map(|(table, &byte)| i32::from(table[usize::from(byte)]));
        terms.sum::<i32>() as f32 / ONE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_probe_gives_the_plain_dot_product() {
        let vector =
            |seed: usize| -> Vector { array::from_fn(|at| (seed * (at + 3).pow(2)) as u8) };
        let levels = |vector: Vector| vector.map(|byte| [0, 1, 2, 3].map(|at| level(byte, at)));
        let dot = |a, b| -> f32 {
            let (a, b) = (levels(a).concat(), levels(b).concat());
            a.iter().zip(b).map(|(a, b)| a * b).sum()
        };
        let (own, mut direction) = (vector(7), Direction::NONE);
        direction.add(&own, 3.0);
        for other in (1..20).map(vector) {
            let plain = dot(own, other) / dot(own, own).sqrt() / LENGTH;
            assert!((direction.probe().unwrap().cosine(&other) - plain).abs() < 0.01);
        }
    }
}
