//! `cargo xtask accuracy`: how often the first answers are the ones that people meant.

mod clues;
pub(crate) mod well_known;

use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Clues, in tab-separated columns headed clue, enumeration, answer, definition and wordplay
    /// [default: measure the well-known anagrams instead]
    clues: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    match args.clues {
        Some(file) => clues::report(&file),
        None => well_known::report(),
    }
}
