//! The mapping from lines to vectors, run on every distinct line at once.

use std::collections::HashMap;

use parlour_tictactoe::training::{CHANNELS, LINES, inputs};

use super::model::{MAPPING, WIDE, add, relu};

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Vector(pub(super) [f32; CHANNELS]);

pub(super) struct Codebook {
    /// For each line, the number of its vector as X sees it and as O does. Vector 0 is all zeros,
    /// and stands for a line with no mark.
    pub(super) numbers: Vec<[u16; 2]>,
    pub(super) vectors: Vec<Vector>,
    /// The slope of the loss at each vector, since `forward` was last called.
    pub(super) slopes: Vec<Vector>,
    /// The inputs of each vector from 1 on.
    inputs: Vec<[usize; 6]>,
}

impl Codebook {
    pub(super) fn new() -> Self {
        let (mut known, mut distinct) = (HashMap::new(), Vec::new());
        let mut number = |mut inputs: [usize; 6]| {
            inputs.sort_unstable();
            *known.entry(inputs).or_insert_with(|| {
                distinct.push(inputs);
                distinct.len() as u16
            })
        };
        let both = |line| [0, 1].map(|side| inputs(line, side).map_or(0, &mut number));
        Self {
            numbers: (0..LINES).map(both).collect(),
            vectors: vec![Vector::default(); 1 + distinct.len()],
            slopes: vec![Vector::default(); 1 + distinct.len()],
            inputs: distinct,
        }
    }

    #[inline(always)]
    pub(super) fn forward(&mut self, list: &[f32]) {
        for (vector, inputs) in self.vectors[1..].iter_mut().zip(&self.inputs) {
            vector.0 = MAPPING.forward(list, &hidden(list, inputs));
        }
        self.slopes.fill(Vector::default());
    }

    #[inline(always)]
    pub(super) fn backward(&self, list: &[f32], gradient: &mut [f32]) {
        let lines = self.slopes[1..].iter().zip(&self.inputs);
        for (slopes, inputs) in lines.filter(|(slopes, _)| **slopes != Vector::default()) {
            let before = MAPPING.backward(list, gradient, &hidden(list, inputs), &slopes.0);
            for &input in inputs {
                add(&mut gradient.as_chunks_mut().0[input], &before, 1.0);
            }
        }
    }
}

#[inline(always)]
fn hidden(list: &[f32], inputs: &[usize; 6]) -> [f32; WIDE] {
    let mut sum = [0.0; WIDE];
    for &input in inputs {
        add(&mut sum, &list.as_chunks().0[input], 1.0);
    }
    relu(sum)
}
