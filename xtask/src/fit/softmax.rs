//! Conditional logistic regression: the weights under which a softmax of the candidates' scores
//! gives the right ones the most probability. It is found by Newton's method.

use parlour_anagram::training::{Feature, Sample};

/// The candidates for one answer.
pub(super) type Example<F> = Vec<Sample<F>>;

const MOST_STEPS: usize = 30;
/// A step that gains less than this, in nats an example, is the last.
const SETTLED: f64 = 1e-4;
/// A less likely candidate is left out of the Hessian, which only steers.
const NEGLIGIBLE: f64 = 1e-4;

/// Moves the weights to the optimum, and gives the loss there in nats an example.
///
/// `stiffness` is a ridge penalty on moving, so that a feature which the examples hardly show keeps
/// its weight. An example with no right candidate teaches nothing.
pub(super) fn fit<F: Feature>(examples: &[Example<F>], weights: &mut [f32], stiffness: f64) -> f64 {
    let is_useful = |example: &&Example<F>| example.iter().any(|sample| sample.is_right);
    let examples = Vec::from_iter(examples.iter().filter(is_useful));
    let start = Vec::from_iter(weights.iter().copied().map(f64::from));
    let cost = |at: &[f64]| {
        let moved: f64 = at.iter().zip(&start).map(|(a, b)| (a - b).powi(2)).sum();
        let losses = examples.iter().map(|example| shares(example, at).1);
        stiffness / 2.0 * moved - losses.map(f64::ln).sum::<f64>()
    };
    let (mut at, mut least) = (start.clone(), cost(&start));
    for _ in 0..MOST_STEPS {
        let mut gradient = Vec::from_iter(at.iter().zip(&start).map(|(a, b)| stiffness * (a - b)));
        let mut hessian = vec![vec![0.0; at.len()]; at.len()];
        (0..at.len()).for_each(|i| hessian[i][i] = stiffness);
        for example in &examples {
            add_derivatives(example, &at, &mut gradient, &mut hessian);
        }
        let step = solve(hessian, gradient);
        let tries = (0..20).map(|halvings| {
            let moved = at.iter().zip(&step);
            let to = Vec::from_iter(moved.map(|(a, by)| a - by / f64::from(1 << halvings)));
            (cost(&to), to)
        });
        let Some((lower, to)) = { tries }.find(|&(cost, _)| cost < least) else {
            break;
        };
        let gain = least - lower;
        (at, least) = (to, lower);
        if gain < SETTLED * examples.len() as f64 {
            break;
        }
    }
    weights.iter_mut().zip(at).for_each(|(w, a)| *w = a as f32);
    least / examples.len() as f64
}

/// The probability of each candidate, and that of the right ones together.
fn shares<F: Feature>(example: &Example<F>, weights: &[f64]) -> (Vec<f64>, f64) {
    let score = |sample: &Sample<F>| {
        let terms = sample.features.iter();
        let terms = terms.map(|&(feature, value)| weights[feature.index()] * f64::from(value));
        terms.sum::<f64>() + f64::from(sample.count).ln()
    };
    let mut shares = Vec::from_iter(example.iter().map(score));
    let best = shares.iter().copied().fold(f64::MIN, f64::max);
    shares.iter_mut().for_each(|s| *s = (*s - best).exp());
    let total: f64 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    let right = example.iter().zip(&shares).filter(|(s, _)| s.is_right);
    let right: f64 = right.map(|(_, share)| share).sum();
    (shares, right.max(f64::MIN_POSITIVE))
}

/// The gradient is the expected features less the right ones', and the Hessian their covariance.
fn add_derivatives<F: Feature>(
    example: &Example<F>,
    weights: &[f64],
    gradient: &mut [f64],
    hessian: &mut [Vec<f64>],
) {
    let (shares, right) = shares(example, weights);
    let mut mean = vec![0.0; weights.len()];
    for (sample, share) in example.iter().zip(shares) {
        let features = || sample.features.iter();
        let features = || features().map(|&(feature, value)| (feature.index(), f64::from(value)));
        let wanted = if sample.is_right { share / right } else { 0.0 };
        for (i, value) in features() {
            gradient[i] += (share - wanted) * value;
            if share > NEGLIGIBLE {
                mean[i] += share * value;
                features().for_each(|(j, other)| hessian[i][j] += share * value * other);
            }
        }
    }
    for (row, first) in hessian.iter_mut().zip(&mean).filter(|(_, m)| **m != 0.0) {
        row.iter_mut().zip(&mean).for_each(|(h, m)| *h -= first * m);
    }
}

/// Gauss–Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, mut sides: Vec<f64>) -> Vec<f64> {
    for pivot in 0..sides.len() {
        let (own, side) = (matrix[pivot].clone(), sides[pivot]);
        for row in (0..sides.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / own[pivot];
            let cells = matrix[row].iter_mut().zip(&own);
            cells.for_each(|(cell, own)| *cell -= factor * own);
            sides[row] -= factor * side;
        }
    }
    Vec::from_iter((0..sides.len()).map(|row| sides[row] / matrix[row][row]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug)]
    struct Nth(usize);

    impl Feature for Nth {
        const RANKER: &str = "test";
        const ALL: &[Self] = &[Self(0), Self(1)];

        fn index(self) -> usize {
            self.0
        }
    }

    #[test]
    fn a_weight_becomes_the_log_odds_and_an_unseen_one_stays() {
        let sample = |value, count, is_right| Sample {
            features: vec![(Nth(0), value)],
            count,
            is_right,
        };
        let example = |wins: bool| vec![sample(1.0, 1.0, wins), sample(0.0, 2.0, !wins)];
        let mut weights = [0.0, 0.7];
        fit(&[true, true, true, false].map(example), &mut weights, 1e-6);
        assert!((weights[0] - 6_f32.ln()).abs() < 1e-3, "{weights:?}");
        assert_eq!(weights[1], 0.7);
    }
}
