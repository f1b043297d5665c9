//! `cargo xtask accuracy`: how often the program's answer is the one that people meant.

mod answers;
mod clues;
pub(crate) mod well_known;

use std::path::PathBuf;

use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Clues, in tab-separated columns headed clue, enumeration, answer, definition and wordplay
    /// [default: measure the well-known anagrams instead]
    clues: Option<PathBuf>,

    /// The program whose find is measured [default: a release build of this checkout]
    #[arg(long, value_name = "FILE", conflicts_with = "clues")]
    program: Option<PathBuf>,

    /// List what was missed in the half for fitting: of the clues, in its last N rows
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "300")]
    misses: Option<usize>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let program = match (args.clues, args.program) {
        (Some(file), _) => return clues::report(&file, args.misses),
        (None, Some(program)) => program,
        (None, None) => workspace::build_release()?.join("parlour"),
    };
    well_known::report(&program, args.misses.is_some())
}
