//! Fits the tables of `weights.rs` to the search's own judgement. `docs/engine.md` says how to run it.
//!
//! The samples are not the positions of good games but those a few doubtful moves away from them,
//! since that is what the leaves of a search look like. Each is labelled by a short search. The
//! worth of shapes is fitted to its score, and their urge to its choice of move.

use std::ops::ControlFlow;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::board::Board;
use super::moves::{Candidates, urge};
use super::shape::Shape;
use super::spot::Spot;
use super::weights::{PAIRS, SHAPES, TABLE, URGE_SCALE, WORTH_SCALE, place};
use super::{Choice, Engine, Limits, Score, cell};
use crate::{Cell, Position, Rules};

const SAMPLES: usize = 150_000;
const NODES: u64 = 3_000;

/// The points of an estimate that multiply the odds of winning by e.
const POINTS_PER_LOGIT: f32 = 200.0;

/// A model has, for each of two sides, a weight for each pair of shapes and then for each shape.
/// The latter let rare pairs borrow from common ones. The last weight is for having the move.
const SIDE: usize = TABLE + SHAPES;
const TEMPO: usize = 2 * SIDE;

struct Sample {
    /// How often each weight counts towards the estimate.
    counts: Vec<(usize, f32)>,
    chance: f32,
    /// The weights that count towards each candidate's urge, the chosen move's first.
    moves: Vec<Vec<u8>>,
}

/// The weights that one side's pattern at `spot` calls on, each with the best shape involved.
fn features(board: &Board, spot: Spot, side: usize) -> impl Iterator<Item = (usize, Shape)> {
    let shapes = board.pattern(spot, side).shapes();
    let pairs = PAIRS.map(|(high, low)| (place(shapes[high], shapes[low]), shapes[high]));
    let singles = shapes.map(|shape| (TABLE + shape as usize, shape));
    pairs
        .into_iter()
        .chain(singles)
        .filter(|&(_, best)| best != Shape::Nothing)
}

/// Where the waiter's worth finds a weight. Lone marks are worth the same to both sides, or else
/// the estimate would grow with the empty part of the board.
fn waiters(weight: usize, best: Shape) -> usize {
    if best < Shape::Two {
        weight
    } else {
        SIDE + weight
    }
}

fn sample(board: &Board, choice: Choice) -> Sample {
    let mut counts = [0.0; TEMPO + 1];
    counts[TEMPO] = 1.0;
    for spot in board.free().iter() {
        features(board, spot, board.mover()).for_each(|(weight, _)| counts[weight] += 1.0);
        features(board, spot, board.waiter())
            .for_each(|(weight, best)| counts[waiters(weight, best)] -= 1.0);
    }
    let mut moves: Vec<_> = Candidates::of(board, i32::MAX).likely.iter().collect();
    moves.sort_by_key(|&spot| cell(spot) != choice.cell);
    let chance = match choice.score {
        Score::Win { .. } => 1.0,
        Score::Estimate(points) => logistic(f32::from(points) / POINTS_PER_LOGIT),
        Score::Loss { .. } => 0.0,
    };
    if chance == 0.0 || moves.first().is_some_and(|&spot| cell(spot) != choice.cell) {
        moves.clear();
    }
    let weights = |spot| {
        let own = features(board, spot, board.mover()).map(|(weight, _)| weight as u8);
        own.chain(features(board, spot, board.waiter()).map(|(weight, _)| (SIDE + weight) as u8))
            .collect()
    };
    Sample {
        counts: counts
            .into_iter()
            .enumerate()
            .filter(|&(_, count)| count != 0.0)
            .collect(),
        chance,
        moves: moves.into_iter().map(weights).collect(),
    }
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn go_on<T>(_: T) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn choice(engine: &mut Engine, position: &Position) -> Option<Choice> {
    engine.best(position, Limits::default().nodes(NODES), 0, &go_on)
}

/// The undecided positions of a game that the engine plays against itself from a random opening.
fn game(engine: &mut Engine, chance: &mut Pcg64) -> Vec<Position> {
    let mut position = Position::new(engine.rules);
    let corner = [0; 2].map(|_| chance.random_range(0..9));
    for _ in 0..chance.random_range(3..=6) {
        let [column, row] = corner.map(|start| start + chance.random_range(0..7));
        let _ = position.play(Cell::at(column, row));
    }
    let mut positions = Vec::new();
    while positions.len() < 70
        && let Some(Choice {
            cell,
            score: Score::Estimate(_),
            ..
        }) = choice(engine, &position)
    {
        positions.push(position.clone());
        position.play(cell).expect("the engine's moves are legal");
    }
    positions
}

/// A sample a few plausible moves on from `position`, unless fours alone decide it.
fn sample_near(engine: &mut Engine, mut position: Position, chance: &mut Pcg64) -> Option<Sample> {
    let (mut search, steps) = (
        engine.search(&position, Limits::default(), &go_on)?,
        chance.random_range(1..=5),
    );
    while search.board.ply() < steps || search.forced_block().is_some() {
        let mut moves: Vec<_> = Candidates::of(search.board, i32::MAX)
            .likely
            .iter()
            .collect();
        moves.sort_by_key(|&spot| -urge(search.board, spot));
        let spot = moves
            .into_iter()
            .cycle()
            .find(|_| chance.random_ratio(1, 4))?;
        search.board.play(spot);
        position.play(cell(spot)).ok()?;
        if search.board.five_count(search.board.mover()) > 0 {
            return None;
        }
    }
    if search.win_by_fours(i32::MAX).is_some() {
        return None;
    }
    let choice = choice(engine, &position)?;
    let is_considered = choice.nodes >= NODES || !matches!(choice.score, Score::Estimate(_));
    is_considered.then(|| sample(&engine.board, choice))
}

/// Adam's descent (with a falling rate, and a pull on the pairs towards zero) over random batches.
fn fitted(
    samples: &[Sample],
    rate: f32,
    add_gradient: impl Fn(&Sample, &[f32], &mut [f32]),
) -> Vec<f32> {
    const STEPS: i32 = 12_000;
    const BATCH: usize = 256;
    let mut chance = Pcg64::seed_from_u64(0);
    let [mut weights, mut mean, mut square] = [0; 3].map(|_| vec![0.0f32; TEMPO + 1]);
    for step in 1..=STEPS {
        let pull = |(index, weight)| {
            if index % SIDE < TABLE && index != TEMPO {
                0.1 * weight
            } else {
                0.0
            }
        };
        let mut gradient: Vec<f32> = weights.iter().enumerate().map(pull).collect();
        for _ in 0..BATCH {
            add_gradient(
                &samples[chance.random_range(0..samples.len())],
                &weights,
                &mut gradient,
            );
        }
        let rate = rate * (1.0 - step as f32 / STEPS as f32).powi(2);
        for (i, slope) in gradient.into_iter().enumerate() {
            mean[i] += 0.1 * (slope - mean[i]);
            square[i] += 0.001 * (slope * slope - square[i]);
            weights[i] -=
                rate * mean[i] / ((square[i] / (1.0 - 0.999f32.powi(step))).sqrt() + 1e-6);
        }
    }
    weights
}

/// Logistic regression on the chance of winning.
fn add_worth_gradient(sample: &Sample, weights: &[f32], gradient: &mut [f32]) {
    let error = logistic(
        sample
            .counts
            .iter()
            .map(|&(i, count)| weights[i] * count)
            .sum(),
    ) - sample.chance;
    sample
        .counts
        .iter()
        .for_each(|&(i, count)| gradient[i] += error * count);
}

/// Softmax regression on the choice of move.
fn add_urge_gradient(sample: &Sample, weights: &[f32], gradient: &mut [f32]) {
    let odds = |used: &Vec<u8>| {
        used.iter()
            .map(|&i| weights[usize::from(i)])
            .sum::<f32>()
            .exp()
    };
    let total: f32 = sample.moves.iter().map(odds).sum();
    for (rank, used) in sample.moves.iter().enumerate() {
        let error = odds(used) / total - f32::from(rank == 0);
        used.iter().for_each(|&i| gradient[usize::from(i)] += error);
    }
}

/// Prints a table in which each shape's own weight is shared among its three pairs.
fn print_table(name: &str, scale: f32, weight: impl Fn(usize, Shape) -> f32) {
    println!("#[rustfmt::skip]\nconst {name}: Table = [");
    let single = |shape| weight(TABLE + shape as usize, shape) / 3.0;
    for (row, &high) in Shape::ALL[..SHAPES].iter().enumerate() {
        let entry = |&low| scale * (weight(place(high, low), high) + single(high) + single(low));
        let entries: String = Shape::ALL[..=row]
            .iter()
            .map(|low| format!("{:4},", entry(low).round() as i16))
            .collect();
        println!("    {entries} // {high:?}");
    }
    println!("];\n");
}

#[test]
#[ignore = "a tool that takes minutes, not a check"]
fn print_fitted_weights() {
    let mut chance = Pcg64::seed_from_u64(1);
    let mut engine = Engine::new(Rules::new(15, 15, 5).unwrap(), 16 << 20);
    let mut samples = Vec::new();
    while samples.len() < SAMPLES {
        for position in game(&mut engine, &mut chance) {
            samples.extend(sample_near(&mut engine, position, &mut chance));
        }
    }
    let (worth, scale) = (
        fitted(&samples, 0.002, add_worth_gradient),
        POINTS_PER_LOGIT * WORTH_SCALE as f32,
    );
    println!(
        "pub(super) const TEMPO: i32 = {:.0};\n",
        worth[TEMPO] * scale
    );
    print_table("MOVER_WORTH", scale, |weight, _| worth[weight]);
    print_table("WAITER_WORTH", scale, |weight, best| {
        worth[waiters(weight, best)]
    });
    let (urge, scale) = (
        fitted(&samples, 0.02, add_urge_gradient),
        8.0 * f32::from(URGE_SCALE),
    );
    print_table("OWN_URGE", scale, |weight, _| urge[weight]);
    print_table("BLOCKING_URGE", scale, |weight, _| urge[SIDE + weight]);
}
