//! Fits the network: its value head to a sample's score, and its policy head to the best move.

mod codebook;
mod example;
mod model;
mod regions;

pub(super) use model::Model;

use std::path::PathBuf;

use fearless_simd::{Level, dispatch};
use parlour_tictactoe::training::Teacher;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::adam::Adam;
use super::sample;
use codebook::Codebook;
use example::Example;

const BATCH: usize = 4096;

/// The learning rate at its height. It rises to that over the first steps, and falls to zero.
const RATE: f32 = 0.004;
const WARM_UP_STEPS: f32 = 200.0;

/// Each step shrinks every weight by this times the rate (AdamW).
const WEIGHT_DECAY: f32 = 0.03;

/// One game in this many is kept out of training, to measure the loss with.
const HELD_OUT: u32 = 41;

/// The file of weights that fits the samples.
pub(super) fn fitted(
    samples: &[PathBuf],
    start: Option<Model>,
    steps: u32,
    seed: u32,
) -> anyhow::Result<Vec<u8>> {
    let (mut teacher, mut codebook) = (Teacher::new(None), Codebook::new());
    let example = |sample| Example::new(&sample, &mut teacher, &codebook);
    let examples = sample::read_all(samples, example)?;
    let is_held_out = |example: &&Example| example.game % HELD_OUT == HELD_OUT - 1;
    let (unseen, seen): (Vec<_>, Vec<_>) = examples.iter().partition(is_held_out);
    let (learnt, held_out) = (seen.len(), unseen.len());
    println!("{learnt} positions to learn from, and {held_out} held out");

    let mut chance = Pcg64::seed_from_u64(seed.into());
    let mut model = start.unwrap_or_else(|| Model::random(&mut chance));
    let mut adam = Adam::new(model::LENGTH);
    for step in 1..=steps {
        let batch = (0..BATCH).filter_map(|_| seen.choose(&mut chance).copied());
        let (gradient, _) = gradient(&model, &mut codebook, batch);
        let rate = RATE * (step as f32 / WARM_UP_STEPS).min(1.0 - step as f32 / steps as f32);
        adam.step(&mut model.0, &gradient, rate);
        for weight in &mut model.0 {
            *weight *= 1.0 - rate * WEIGHT_DECAY;
        }
        if step.is_multiple_of(steps.div_ceil(5)) || step == steps {
            let some_seen = seen.iter().step_by(HELD_OUT as usize).copied().collect();
            let [[value, policy], [seen_value, seen_policy]] = [&unseen, &some_seen]
                .map(|examples| self::gradient(&model, &mut codebook, examples.iter().copied()).1);
            println!(
                "step {step}: value loss {value:.4} (seen {seen_value:.4}), policy loss {policy:.3} (seen {seen_policy:.3})"
            );
        }
    }
    Ok(model.file())
}

/// The gradient of the examples' total loss, and the mean losses of the value and the policy.
fn gradient<'a>(
    model: &Model,
    codebook: &mut Codebook,
    examples: impl Iterator<Item = &'a Example>,
) -> (Vec<f32>, [f32; 2]) {
    let (list, mut gradient) = (model.list(), vec![0.0; model::LENGTH]);
    let (mut losses, mut count) = ([0.0; 2], 0.0);
    // Every sum is made in the same order, however wide the vectors are.
    dispatch!(Level::new(), _ => {
        codebook.forward(&list);
        for example in examples {
            let loss = example.learn(&list, codebook, &mut gradient);
            model::add(&mut losses, &loss, 1.0);
            count += 1.0;
        }
        codebook.backward(&list, &mut gradient);
    });
    Model::share(&mut gradient);
    (gradient, losses.map(|loss| loss / count))
}

#[cfg(test)]
mod tests {
    use parlour_tictactoe::training::Network;

    use super::*;
    use crate::train::{adam::logistic, sample::Sample, selfplay};
    use example::POLICY_SHARE;

    const BUILT_IN: &[u8] =
        include_bytes!("../../../../crates/tictactoe/src/search/network/weights.bin");

    fn samples() -> impl Iterator<Item = Sample> {
        let games = (0..2).flat_map(|game| selfplay::samples(None, 50, 1, game));
        games.step_by(3)
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let (mut codebook, mut teacher) = (Codebook::new(), Teacher::new(None));
        let example = |sample| Example::new(&sample, &mut teacher, &codebook).unwrap();
        let examples: Vec<_> = samples().map(example).collect();
        let mut measure = |model: &Model| {
            let (slopes, [value, policy]) = gradient(model, &mut codebook, examples.iter());
            let loss = (value + POLICY_SHARE * policy) * examples.len() as f32;
            (slopes, loss)
        };
        let model = Model::random(&mut Pcg64::seed_from_u64(1));
        let ((slopes, _), first) = (measure(&model), model::head(0));
        for part in [
            0..first.start,
            model::THRESHOLDS,
            first.clone(),
            first.end..model::LENGTH,
        ] {
            let squares = slopes[part.clone()].iter().map(|slope| slope * slope);
            let steepness = squares.sum::<f32>().sqrt();
            let [below, above] = [-0.003, 0.003].map(|step| {
                let mut moved = model.clone();
                for n in part.clone() {
                    moved.0[n] += step * slopes[n] / steepness;
                }
                measure(&moved).1
            });
            let ratio = (above - below) / 0.006 / steepness;
            assert!((0.95..1.05).contains(&ratio), "{ratio} in {part:?}");
        }
    }

    #[test]
    fn the_engines_integers_agree_with_the_trainers_floats() {
        let (model, mut codebook) = (Model::read(BUILT_IN).unwrap(), Codebook::new());
        assert_eq!(model.file(), BUILT_IN);
        let network = Box::new(Network::read(BUILT_IN).unwrap());
        let mut teacher = Teacher::new(Some(Box::leak(network)));
        for mut sample in samples() {
            // Labelled with the engine's own evaluation, it should leave next to no loss.
            sample.score = logistic(teacher.evaluation(&sample.position).unwrap());
            let example = Example::new(&sample, &mut teacher, &codebook).unwrap();
            let (_, [loss, _]) = gradient(&model, &mut codebook, [&example].into_iter());
            assert!(loss < 0.005, "{loss} for {sample}");
        }
    }
}
