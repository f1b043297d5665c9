//! `cargo xtask fit`: fits a ranker's weights to known answers, and rewrites the file of weights.

mod clue;
mod find;
mod softmax;

use std::fs;

use parlour_anagram::training::{Feature, Weights};

use self::softmax::Example;
use crate::workspace;

const FILE: &str = "crates/anagram/data/weights.txt";

#[derive(clap::Subcommand)]
pub(crate) enum Ranker {
    /// The clue solver's
    Clue(clue::Args),
    /// Those by which find ranks anagrams
    Find(find::Args),
}

pub(crate) fn run(ranker: Ranker) -> anyhow::Result<()> {
    match ranker {
        Ranker::Clue(args) => clue::run(args),
        Ranker::Find(args) => find::run(args),
    }
}

/// The weights that are in the file now, which may be newer than those that were built in.
pub(crate) fn current<F: Feature>() -> anyhow::Result<Weights<F>> {
    let text = fs::read_to_string(workspace::root().join(FILE))?;
    Ok(Weights::read(&text))
}

/// Which candidates a ranker looks at depends on its weights, so each round gathers them afresh.
fn refit<F: Feature>(
    rounds: usize,
    stiffness: f64,
    gather: impl Fn(&Weights<F>) -> anyhow::Result<Vec<Example<F>>>,
) -> anyhow::Result<()> {
    let (path, mut weights) = (workspace::root().join(FILE), current()?);
    for round in 1..=rounds {
        let loss = softmax::fit(&gather(&weights)?, &mut weights.0, stiffness);
        eprintln!("round {round}: {loss:.3} nats an example");
        let old = fs::read_to_string(&path)?;
        let is_kept = |line: &&str| line.split('.').next() != Some(F::RANKER);
        let mut lines = Vec::from_iter(old.lines().filter(is_kept).map(str::to_owned));
        let line = |&feature: &F| format!("{} {:.3}", feature.name(), weights.of(feature));
        lines.extend(F::ALL.iter().map(line));
        lines.sort_by_key(|line| line.split('.').next().map(str::to_owned));
        fs::write(&path, lines.join("\n") + "\n")?;
    }
    Ok(())
}
