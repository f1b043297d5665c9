//! Fitting one ranker's weights, and rewriting its lines in the file of weights.

use std::fs;

use parlour_anagram::training::{Feature, Weights};

use super::softmax::{self, Example};
use crate::{published, workspace};

/// Which candidates a ranker looks at depends on its weights, so each round gathers them afresh.
pub(super) fn refit<F: Feature>(
    rounds: usize,
    stiffness: f64,
    gather: impl Fn(&Weights<F>) -> anyhow::Result<Vec<Example<F>>>,
) -> anyhow::Result<()> {
    let path = workspace::root().join(published::WEIGHTS);
    let mut weights = published::weights()?;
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
