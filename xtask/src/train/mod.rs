//! Training the engine's evaluators on its own play. `docs/engine.md` has the method.

mod adam;
mod margins;
mod network;
mod pairs;
mod sample;
mod selfplay;

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Context;
use parlour_tictactoe::training::Network;

const EXAMPLES: &str = "\
Training needs an optimised build:
  cargo run --release --package xtask -- train play --games 20000 first.txt
  cargo run --release --package xtask -- train network first.bin first.txt
  cargo run --release --package xtask -- train play --weights first.bin --seed 2 second.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    step: Step,

    /// The same seed and files give the same result
    #[arg(long, global = true, default_value_t = 1)]
    seed: u32,

    /// How many games to play at once
    #[arg(long, global = true, default_value = "1")]
    jobs: NonZeroUsize,
}

#[derive(clap::Subcommand)]
enum Step {
    /// Play games, and add their labelled positions to a file. Run it again to carry on
    Play(selfplay::Args),
    /// Fit a network to labelled positions, and write its weights
    Network {
        weights: PathBuf,
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        /// The weights to start from [default: random ones]
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        /// How many batches to learn from
        #[arg(long, default_value_t = 10_000)]
        steps: u32,
    },
    /// Fit the pair tables to labelled positions, and print them as Rust
    Pairs {
        #[arg(required = true)]
        samples: Vec<PathBuf>,
    },
    /// Tune the search's margins by games against itself, and print them
    Margins(margins::Args),
}

pub(crate) fn run(Args { step, seed, jobs }: Args) -> anyhow::Result<()> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(jobs.get());
    threads.build_global()?;
    match step {
        Step::Play(args) => {
            let network = args.weights.as_ref().map(|path| read(path, Network::read));
            // Every game's engine shares it, until the program ends.
            let network = network.transpose()?.map(|it| &*Box::leak(Box::new(it)));
            selfplay::extend(&args, network, seed)
        }
        Step::Network {
            weights,
            samples,
            from,
            steps,
        } => {
            let start = from.map(|path| read(&path, network::Model::read));
            let file = network::fitted(&samples, start.transpose()?, steps, seed)?;
            fs::write(&weights, file).with_context(|| format!("cannot write {}", weights.display()))
        }
        Step::Pairs { samples } => pairs::print_fitted(&samples, seed),
        Step::Margins(args) => {
            margins::tune(&args, Network::built_in(), seed);
            Ok(())
        }
    }
}

fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Option<T>) -> anyhow::Result<T> {
    let file = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    parse(&file).with_context(|| format!("{} is not a network of this shape", path.display()))
}
