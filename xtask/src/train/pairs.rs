//! Fits the pair tables: their values by logistic regression on a sample's score, and their
//! ordering scores by softmax regression on its best move.

use std::path::PathBuf;

use parlour_tictactoe::training::{
    CellFeatures, ORDERING_PER_LOGIT, ORDERING_SCALE, PAIRS, POINTS_PER_LOGIT, SHAPES, Shape,
    TABLE, Teacher, VALUE_SCALE, place,
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::adam::{Adam, logistic, normalise};
use super::sample::{self, Sample};

/// A model has, for each of two sides, a weight for each pair of shapes and then for each shape.
/// The latter let rare pairs borrow from common ones. The last weight is for having the move.
const SIDE: usize = TABLE + SHAPES;
const TEMPO: usize = 2 * SIDE;

const STEPS: i32 = 12_000;
const BATCH: usize = 256;

struct Example {
    /// How often each weight counts towards the evaluation.
    counts: Vec<(usize, f32)>,
    score: f32,
    /// The weights that count towards each candidate's ordering score, the best move's first.
    moves: Vec<Vec<u8>>,
}

/// The weights that one side's pattern calls on, each with the best shape involved.
fn features(shapes: [Shape; 4]) -> impl Iterator<Item = (usize, Shape)> {
    let pairs = PAIRS.map(|(high, low)| (place(shapes[high], shapes[low]), shapes[high]));
    let singles = shapes.map(|shape| (TABLE + shape as usize, shape));
    let all = pairs.into_iter().chain(singles);
    all.filter(|&(_, best)| best != Shape::Nothing)
}

/// Where the opponent's value finds a weight. Lone marks are worth the same to both sides, or else
/// the evaluation would grow with the empty part of the board.
fn opponents(weight: usize, best: Shape) -> usize {
    weight + SIDE * usize::from(best >= Shape::Two)
}

fn example(sample: Sample, teacher: &mut Teacher) -> Option<Example> {
    let is_plain = !sample.position.rules().is_renju();
    let seen = teacher.features(&sample.position).filter(|_| is_plain)?;
    let (mut cells, mut counts) = (seen.cells, [0.0; TEMPO + 1]);
    counts[TEMPO] = 1.0;
    for [own, other] in cells.iter().map(|cell| cell.shapes) {
        features(own).for_each(|(weight, _)| counts[weight] += 1.0);
        features(other).for_each(|(weight, best)| counts[opponents(weight, best)] -= 1.0);
    }
    let candidates = sample.sort_candidates(&mut cells);
    let weights = |cell: &CellFeatures| {
        let side =
            |side: usize| features(cell.shapes[side]).map(move |(weight, _)| side * SIDE + weight);
        side(0).chain(side(1)).map(|weight| weight as u8).collect()
    };
    Some(Example {
        counts: (0..).zip(counts).filter(|it| it.1 != 0.0).collect(),
        score: sample.score,
        moves: cells[..candidates].iter().map(weights).collect(),
    })
}

/// Descent over random batches, with a falling rate and a pull on the pairs towards zero.
fn fitted(
    examples: &[Example],
    rate: f32,
    seed: u32,
    add_gradient: fn(&Example, &[f32], &mut [f32]),
) -> Vec<f32> {
    let mut chance = Pcg64::seed_from_u64(seed.into());
    let (mut weights, mut adam) = (vec![0.0; TEMPO + 1], Adam::new(TEMPO + 1));
    for step in 1..=STEPS {
        let pull =
            |(index, weight)| 0.1 * weight * f32::from(index % SIDE < TABLE && index != TEMPO);
        let mut gradient: Vec<f32> = weights.iter().enumerate().map(pull).collect();
        for example in (0..BATCH).filter_map(|_| examples.choose(&mut chance)) {
            add_gradient(example, &weights, &mut gradient);
        }
        let rate = rate * (1.0 - step as f32 / STEPS as f32).powi(2);
        adam.step(&mut weights, &gradient, rate);
    }
    weights
}

fn add_value_gradient(example: &Example, weights: &[f32], gradient: &mut [f32]) {
    let terms = example.counts.iter().map(|&(n, count)| weights[n] * count);
    let error = logistic(terms.sum()) - example.score;
    for &(n, count) in &example.counts {
        gradient[n] += error * count;
    }
}

fn add_ordering_gradient(example: &Example, weights: &[f32], gradient: &mut [f32]) {
    let logit = |used: &Vec<u8>| used.iter().map(|&n| weights[usize::from(n)]).sum();
    let mut chances: Vec<f32> = example.moves.iter().map(logit).collect();
    normalise(&mut chances);
    for (rank, (used, chance)) in example.moves.iter().zip(chances).enumerate() {
        for &n in used {
            gradient[usize::from(n)] += chance - f32::from(rank == 0);
        }
    }
}

/// Prints a table in which each shape's own weight is shared among its three pairs.
fn print_table(name: &str, scale: f32, weight: impl Fn(usize, Shape) -> f32) {
    println!("#[rustfmt::skip]\nconst {name}: Table = [");
    let single = |shape| weight(TABLE + shape as usize, shape) / 3.0;
    for (row, &high) in Shape::ALL[..SHAPES].iter().enumerate() {
        let entry = |&low| scale * (weight(place(high, low), high) + single(high) + single(low));
        let lows = Shape::ALL[..=row].iter();
        let entries = lows.map(|low| format!("{:4},", entry(low).round() as i16));
        println!("    {} // {high:?}", entries.collect::<String>());
    }
    println!("];\n");
}

pub(super) fn print_fitted(samples: &[PathBuf], seed: u32) -> anyhow::Result<()> {
    let mut teacher = Teacher::new(None);
    let examples = sample::read_all(samples, |sample| example(sample, &mut teacher))?;

    let values = fitted(&examples, 0.002, seed, add_value_gradient);
    let scale = (POINTS_PER_LOGIT * VALUE_SCALE) as f32;
    let tempo = values[TEMPO] * scale;
    println!("pub(super) const TEMPO: i32 = {tempo:.0};\n");
    print_table("MOVER_VALUE", scale, |weight, _| values[weight]);
    let opponents_value = |weight, best| values[opponents(weight, best)];
    print_table("OPPONENT_VALUE", scale, opponents_value);

    let ordering = fitted(&examples, 0.02, seed, add_ordering_gradient);
    let scale = ORDERING_PER_LOGIT as f32 * f32::from(ORDERING_SCALE);
    for (name, side) in [("ATTACK_ORDERING", 0), ("DEFENCE_ORDERING", SIDE)] {
        print_table(name, scale, |weight, _| ordering[side + weight]);
    }
    Ok(())
}
