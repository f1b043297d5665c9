//! One sample's way through the network, and the gradient's way back.

use parlour_tictactoe::training::{
    ACTIVATION_ONE, CHANNELS, CellFeatures, FEATURE_ONE, PROXIMITIES, Teacher, proximity,
};

use super::codebook::Codebook;
use super::model::{self, FIRST, POLICY, PROXIMITY, SECOND, VALUE, WIDE, add, dot, relu};
use crate::train::adam::{logistic, normalise};
use crate::train::sample::Sample;

/// How much of each cell's features a head sees.
const POOLING: f32 = FEATURE_ONE as f32 / ACTIVATION_ONE as f32;

/// The weight of the policy's loss beside the value's.
pub(super) const POLICY_SHARE: f32 = 0.15;

pub(super) struct Example {
    pub(super) game: u32,
    mover: usize,
    head: usize,
    score: f32,
    /// The lines of the candidates, the best move's first, and then of the other cells that see a mark.
    cells: Box<[[u16; 4]]>,
    /// For each candidate, how it lies from the last two moves.
    proximities: Box<[[u8; 2]]>,
}

impl Example {
    pub(super) fn new(sample: &Sample, teacher: &mut Teacher, codebook: &Codebook) -> Option<Self> {
        let mut features = teacher.features(&sample.position)?;
        let candidates = sample.sort_candidates(&mut features.cells);
        let (candidates, others) = features.cells.split_at(candidates);
        let has_a_mark = |&line: &u16| codebook.numbers[usize::from(line)] != [0; 2];
        let sees_a_mark = |cell: &&CellFeatures| cell.lines.iter().any(has_a_mark);
        let cells = candidates.iter().chain(others.iter().filter(sees_a_mark));
        let earlier = [0, 1].map(|back| sample.moves.iter().nth_back(back).copied());
        let proximities = |to: &CellFeatures| earlier.map(|from| proximity(from, to.cell) as u8);
        Some(Self {
            game: sample.game,
            mover: sample.moves.len() % 2,
            head: features.head,
            score: sample.score,
            cells: cells.map(|cell| cell.lines).collect(),
            proximities: candidates.iter().map(proximities).collect(),
        })
    }

    /// Adds the slopes of its loss to the gradient of its head, and to the codebook. Returns the
    /// cross-entropies of the value, less the least that it could be, and of the policy.
    pub(super) fn learn(
        &self,
        list: &[f32],
        book: &mut Codebook,
        gradient: &mut [f32],
    ) -> [f32; 2] {
        let head = model::head(self.head);
        let (list, gradient) = (&list[head.clone()], &mut gradient[head]);
        let features = Vec::from_iter(self.cells.iter().map(|it| self.features(it, book)));
        let mut pooled = [0.0; WIDE];
        for cell in &features {
            add(&mut pooled, cell, POOLING);
        }
        let first = relu(FIRST.forward(list, &pooled));
        let second = relu(SECOND.forward(list, &first));
        let [logit] = VALUE.forward(list, &second);
        let weights = POLICY.forward(list, &first);
        let places = |[last, before]: [u8; 2]| {
            [usize::from(last), PROXIMITIES + usize::from(before)].map(|place| PROXIMITY + place)
        };
        let moves = features.iter().zip(&self.proximities);
        let logits = moves.map(|(cell, &near)| {
            dot(cell, &weights) + places(near).map(|n| list[n]).iter().sum::<f32>()
        });
        let mut errors: Vec<_> = logits.collect();
        normalise(&mut errors);
        let policy_loss = errors.first().map_or(0.0, |chance| -chance.max(1e-9).ln());

        let mut weight_slopes = [0.0; WIDE];
        for (rank, (error, &near)) in errors.iter_mut().zip(&self.proximities).enumerate() {
            *error = POLICY_SHARE * (*error - f32::from(rank == 0));
            add(&mut weight_slopes, &features[rank], *error);
            for place in places(near) {
                gradient[place] += *error;
            }
        }
        let slopes = VALUE.backward(list, gradient, &second, &[logistic(logit) - self.score]);
        let mut slopes = SECOND.backward(list, gradient, &first, &slopes);
        let through_policy = POLICY.backward(list, gradient, &first, &weight_slopes);
        add(&mut slopes, &through_policy, 1.0);
        let pooled_slopes = FIRST.backward(list, gradient, &pooled, &slopes);
        let pooled_slopes = pooled_slopes.map(|slope| slope * POOLING);
        for (rank, (lines, cell)) in self.cells.iter().zip(&features).enumerate() {
            let mut slopes = pooled_slopes;
            add(&mut slopes, &weights, *errors.get(rank).unwrap_or(&0.0));
            for (slope, &feature) in slopes.iter_mut().zip(cell) {
                *slope *= f32::from(feature > 0.0);
            }
            for (side, half) in slopes.as_chunks::<CHANNELS>().0.iter().enumerate() {
                for &line in lines {
                    let number = book.numbers[usize::from(line)][side ^ self.mover];
                    add(&mut book.slopes[usize::from(number)].0, half, 1.0);
                }
            }
        }
        let value_loss = |chance| cross_entropy(self.score, chance);
        [
            value_loss(logistic(logit)) - value_loss(self.score),
            policy_loss,
        ]
    }

    /// A cell's features, the mover's first.
    #[inline(always)]
    fn features(&self, lines: &[u16; 4], codebook: &Codebook) -> [f32; WIDE] {
        let mut sum = [0.0; WIDE];
        for (side, half) in sum.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
            for &line in lines {
                let number = codebook.numbers[usize::from(line)][side ^ self.mover];
                add(half, &codebook.vectors[usize::from(number)].0, 1.0);
            }
        }
        relu(sum)
    }
}

fn cross_entropy(label: f32, chance: f32) -> f32 {
    -label * chance.max(1e-9).ln() - (1.0 - label) * (1.0 - chance).max(1e-9).ln()
}
