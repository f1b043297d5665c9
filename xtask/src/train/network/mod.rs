//! Fits the network: its value head to a sample's score, and its policy head to the best move.

mod codebook;
mod example;
mod model;

pub(super) use model::Model;

use std::path::PathBuf;

use parlour_tictactoe::training::Teacher;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::adam::Adam;
use super::sample;
use codebook::Codebook;
use example::Example;

const BATCH: usize = 1024;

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
    let examples = sample::read_all(samples, |sample| {
        Example::new(&sample, &mut teacher, &codebook)
    })?;
    let (unseen, seen): (Vec<_>, Vec<_>) = examples
        .iter()
        .partition(|example| example.game % HELD_OUT == HELD_OUT - 1);
    println!(
        "{} positions to learn from, and {} held out",
        seen.len(),
        unseen.len()
    );

    let mut chance = Pcg64::seed_from_u64(seed.into());
    let mut model = start.unwrap_or_else(|| Model::random(&mut chance));
    let mut adam = Adam::new(model::LENGTH);
    for step in 1..=steps {
        let batch = (0..BATCH).filter_map(|_| seen.choose(&mut chance).copied());
        let (gradient, _) = gradient(&model, &mut codebook, batch);
        let rate = RATE * (step as f32 / WARM_UP_STEPS).min(1.0 - step as f32 / steps as f32);
        adam.step(&mut model.0, &gradient, rate);
        model
            .0
            .iter_mut()
            .for_each(|weight| *weight *= 1.0 - rate * WEIGHT_DECAY);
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
    codebook.forward(&list);
    for example in examples {
        let outcome = example.learn(&list, codebook, &mut gradient);
        model::add(&mut losses, &[outcome.value_loss, outcome.policy_loss], 1.0);
        count += 1.0;
    }
    codebook.backward(&list, &mut gradient);
    Model::share(&mut gradient);
    (gradient, losses.map(|loss| loss / count))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::train::selfplay::Run;
    use example::POLICY_SHARE;

    const BUILT_IN: &[u8] =
        include_bytes!("../../../../crates/tictactoe/src/search/network/weights.bin");

    fn examples(codebook: &Codebook) -> Vec<(sample::Sample, Example)> {
        let (run, mut teacher) = (
            Run {
                weights: None,
                nodes: 50,
                seed: 1,
            },
            Teacher::new(None),
        );
        let samples = (0..2).flat_map(|game| run.samples(game)).step_by(3);
        samples
            .map(|sample| {
                (
                    sample.clone(),
                    Example::new(&sample, &mut teacher, codebook).unwrap(),
                )
            })
            .collect()
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut codebook = Codebook::new();
        let examples = examples(&codebook);
        let mut measure = |model: &Model| {
            let (slopes, [value, policy]) =
                gradient(model, &mut codebook, examples.iter().map(|(_, it)| it));
            (
                slopes,
                (value + POLICY_SHARE * policy) * examples.len() as f32,
            )
        };
        let model = Model::random(&mut Pcg64::seed_from_u64(1));
        let (slopes, _) = measure(&model);
        for part in [
            0..model::head(0).start,
            model::head(0),
            model::head(1).start..model::LENGTH,
        ] {
            let steepness = slopes[part.clone()]
                .iter()
                .map(|slope| slope * slope)
                .sum::<f32>()
                .sqrt();
            let [below, above] = [-0.003, 0.003].map(|step| {
                let mut moved = model.clone();
                part.clone()
                    .for_each(|n| moved.0[n] += step * slopes[n] / steepness);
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
        let mut teacher = Teacher::new(parlour_tictactoe::training::Weights::read(BUILT_IN));
        for (mut sample, _) in examples(&codebook) {
            // Labelled with the engine's own evaluation, it should leave next to no loss.
            sample.score =
                crate::train::adam::logistic(teacher.evaluation(&sample.position).unwrap());
            let example = Example::new(&sample, &mut teacher, &codebook).unwrap();
            let (_, [loss, _]) = gradient(&model, &mut codebook, [&example].into_iter());
            assert!(loss < 0.005, "{loss} for {sample}");
        }
    }
}
