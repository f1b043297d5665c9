//! `cargo xtask accuracy`: how often the program's answer is the one that people meant.

mod answers;
mod clues;
mod well_known;

use std::path::PathBuf;

use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Clues, in tab-separated columns headed clue, fodder, enumeration and answer
    /// [default: measure the well-known anagrams instead]
    clues: Option<PathBuf>,

    /// The program to measure [default: a release build of this checkout]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,

    /// Also time a whole process for each clue, and take its peak memory with GNU time
    #[arg(long, requires = "clues")]
    time: bool,

    /// List what was missed. Of the clues, only the half for tuning is listed
    #[arg(long)]
    misses: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let program = match args.program {
        Some(program) => program,
        None => workspace::build_release()?.join("parlour"),
    };
    match args.clues {
        Some(file) => clues::report(&program, &file, args.time, args.misses),
        None => well_known::report(&program, args.misses),
    }
}
