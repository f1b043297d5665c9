//! The Adam optimiser, and the logistic function that every loss here goes through.

pub(super) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Turns logits into probabilities (softmax).
pub(super) fn normalise(logits: &mut [f32]) {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|it| *it = (*it - top).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= total);
}

pub(super) struct Adam {
    /// For each weight, the running means of its slope and of that slope's square.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    pub(super) fn new(weights: usize) -> Self {
        Self {
            moments: vec![[0.0; 2]; weights],
            steps: 0,
        }
    }

    pub(super) fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        self.steps += 1;
        let warmth = 1.0 - 0.999f32.powi(self.steps);
        let slopes = weights.iter_mut().zip(gradient);
        for ((weight, slope), [mean, square]) in slopes.zip(&mut self.moments) {
            // The tiny terms keep an unused weight's moments from turning subnormal, which is slow.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.001 * (slope * slope - *square) + 1e-20;
            *weight -= rate * *mean / ((*square / warmth).sqrt() + 1e-6);
        }
    }
}
