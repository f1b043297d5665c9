//! Fitting the clue solver's weights, on the odd rows of a file of published clues.

use std::path::PathBuf;

use parlour_anagram::training::ClueFeature;

use super::rounds::refit;
use super::softmax::Example;
use crate::published::{self, Given};

/// Beyond the best so many readings, one stands for `THINNING`.
const KEPT: usize = 60;
const THINNING: usize = 12;
/// How a row is put, and one row in how many, so that confidences hold for each way.
const WAYS: [(Given, usize); 5] = [
    (Given::Clue, 1),
    (Given::Crossed, 4),
    (Given::Definition, 10),
    (Given::Fodder, 1),
    (Given::Wordplay, 4),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Clues, in tab-separated columns headed clue, enumeration, answer, definition and wordplay
    clues: PathBuf,

    /// How many times to solve the clues and fit the weights
    #[arg(long, value_name = "N", default_value_t = 3)]
    rounds: usize,

    /// Use only the first N of the odd rows
    #[arg(long, value_name = "N")]
    most: Option<usize>,

    /// How strongly each weight is held to its present value
    #[arg(long, default_value_t = 1.0)]
    stiffness: f64,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let ([mut rows, _], lexicon) = (published::halves(&args.clues)?, published::lexicon()?);
    rows.truncate(args.most.unwrap_or(usize::MAX));
    refit(args.rounds, args.stiffness, |weights| {
        let mut examples = Vec::new();
        for (given, step) in WAYS {
            let solved = rows.iter().step_by(step);
            let solved = solved.filter_map(|row| row.solve(given, &lexicon, weights));
            let (mut all, mut first) = (0, 0);
            for lesson in solved {
                (all, first) = (all + 1, first + usize::from(lesson.rank == Some(0)));
                examples.push(thinned(lesson.answers));
                examples.extend(matches!(given, Given::Clue).then_some(lesson.definitions));
            }
            eprintln!("{given:?}: {first} of {all} first");
        }
        Ok(examples)
    })
}

fn thinned(readings: Example<ClueFeature>) -> Example<ClueFeature> {
    let last = readings.len().saturating_sub(1);
    let samples = readings.into_iter().enumerate();
    let samples = samples.filter_map(|(rank, mut sample)| {
        let is_thinned = (KEPT..last).contains(&rank);
        sample.count = if is_thinned { THINNING as f32 } else { 1.0 };
        (!is_thinned || sample.is_right || rank % THINNING == 0).then_some(sample)
    });
    samples.collect()
}
