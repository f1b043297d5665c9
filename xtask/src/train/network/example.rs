//! One sample's way through the network, and the gradient's way back.

use parlour_tictactoe::training::{
    ACTIVATION_ONE, CHANNELS, CellFeatures, FEATURE_ONE, PROXIMITIES, Teacher, proximity,
};

use super::codebook::Codebook;
use super::model::{self, FIRST, POLICY, PROXIMITY, SECOND, VALUE, WIDE, add, dot, relu};
use super::regions::Blocks;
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
    side: usize,
    score: f32,
    /// The lines of the candidates, the best move's first, and then of the other cells that see a mark.
    cells: Box<[[u16; 4]]>,
    /// The block of each of those cells.
    blocks: Box<[u8]>,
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
        let side = sample.position.rules().width();
        Some(Self {
            game: sample.game,
            mover: sample.moves.len() % 2,
            head: features.head,
            score: sample.score,
            side,
            blocks: cells
                .clone()
                .map(|it| Blocks::number(side, it.cell))
                .collect(),
            cells: cells.map(|cell| cell.lines).collect(),
            proximities: candidates.iter().map(proximities).collect(),
        })
    }

    /// Adds the slopes of its loss to the gradient, and to the codebook. Returns the
    /// cross-entropies of the value, less the least that it could be, and of the policy.
    #[inline(always)]
    pub(super) fn learn(
        &self,
        whole: &[f32],
        book: &mut Codebook,
        whole_gradient: &mut [f32],
    ) -> [f32; 2] {
        let (mut features, mut pooled) = (Vec::with_capacity(self.cells.len()), [0.0; 2 * WIDE]);
        let (mut blocks, halves) = (Blocks::new(self.side), pooled.as_chunks_mut().0);
        for (lines, &block) in self.cells.iter().zip(&self.blocks) {
            let (cell, block) = (
                self.features(lines, book),
                &mut blocks.sums[usize::from(block)],
            );
            add(&mut halves[0], &cell, POOLING);
            add(block, &cell.as_chunks().0[0], POOLING);
            add(block, &cell.as_chunks().0[1], -POOLING);
            features.push(cell);
        }
        halves[1] = blocks.forward(whole);
        let head = model::head(self.head);
        let (list, gradient) = (&whole[head.clone()], &mut whole_gradient[head]);
        let first = relu(FIRST.forward(list, &pooled));
        let second = relu(SECOND.forward(list, &first));
        let [logit] = VALUE.forward(list, &second);
        let weights = POLICY.forward(list, &first);
        let places = |[last, before]: [u8; 2]| {
            [usize::from(last), PROXIMITIES + usize::from(before)].map(|place| PROXIMITY + place)
        };
        let mut errors = Vec::with_capacity(self.proximities.len());
        for (cell, &near) in features.iter().zip(&self.proximities) {
            let [last, before] = places(near);
            errors.push(dot(cell, &weights) + list[last] + list[before]);
        }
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
        let halves = pooled_slopes.as_chunks().0;
        let block_slopes = blocks.backward(whole, whole_gradient, &halves[1]);
        let (numbers, vector_slopes) = (&book.numbers[..], &mut book.slopes[..]);
        for (rank, (lines, cell)) in self.cells.iter().zip(&features).enumerate() {
            let (mut slopes, block) = ([0.0; WIDE], &block_slopes[usize::from(self.blocks[rank])]);
            add(&mut slopes, &halves[0], POOLING);
            add(&mut slopes.as_chunks_mut().0[0], block, POOLING);
            add(&mut slopes.as_chunks_mut().0[1], block, -POOLING);
            add(&mut slopes, &weights, *errors.get(rank).unwrap_or(&0.0));
            for (slope, &feature) in slopes.iter_mut().zip(cell) {
                *slope *= f32::from(feature > 0.0);
            }
            for &line in lines {
                let halves = slopes.as_chunks::<CHANNELS>().0;
                for (half, number) in halves.iter().zip(self.numbers(numbers, line)) {
                    add(&mut vector_slopes[number].0, half, 1.0);
                }
            }
        }
        let value_loss = |chance| cross_entropy(self.score, chance);
        [
            value_loss(logistic(logit)) - value_loss(self.score),
            policy_loss,
        ]
    }

    /// The numbers of a line's vectors, the mover's first.
    #[inline(always)]
    fn numbers(&self, numbers: &[[u16; 2]], line: u16) -> [usize; 2] {
        let numbers = &numbers[usize::from(line)];
        [0, 1].map(|side| numbers[(side ^ self.mover) % 2].into())
    }

    /// A cell's features, the mover's first.
    #[inline(always)]
    fn features(&self, lines: &[u16; 4], codebook: &Codebook) -> [f32; WIDE] {
        let mut sum = [0.0; WIDE];
        for &line in lines {
            let halves = sum.as_chunks_mut::<CHANNELS>().0;
            for (half, number) in halves.iter_mut().zip(self.numbers(&codebook.numbers, line)) {
                add(half, &codebook.vectors[number].0, 1.0);
            }
        }
        relu(sum)
    }
}

fn cross_entropy(label: f32, chance: f32) -> f32 {
    -label * chance.max(1e-9).ln() - (1.0 - label) * (1.0 - chance).max(1e-9).ln()
}
