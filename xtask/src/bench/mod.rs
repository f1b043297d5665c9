//! `cargo xtask bench`: whole processes, timed by hyperfine beside their peers, as Markdown tables.
//!
//! A suite checks that both sides give the same answer before it reports a ratio. Where no
//! peer does the job, it gives our time alone.

mod anagram;
mod context;
mod factor;
mod hard;
mod job;
mod raindrops;
mod solver;
mod table;
mod time;

use std::path::PathBuf;

use anyhow::ensure;

use self::context::Bench;
use self::table::Table;
use crate::workspace;

type Suite = fn(&Bench) -> anyhow::Result<Table>;

const SUITES: &[(&str, Suite)] = &[
    ("anagram", anagram::suite),
    ("raindrops", raindrops::suite),
    ("factor", factor::suite),
    ("hard", hard::suite),
    ("solver", solver::suite),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The suites to run [default: all]
    suites: Vec<String>,

    /// Time this binary instead of building one
    #[arg(long, value_name = "FILE")]
    parlour: Option<PathBuf>,

    /// YAFU's program, the peer of the sieve in the suite `hard`
    #[arg(long, value_name = "FILE")]
    yafu: Option<PathBuf>,

    /// In the suites `factor` and `hard`, run only the rows whose names hold this text
    #[arg(long, value_name = "TEXT")]
    rows: Vec<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let names: Vec<_> = SUITES.iter().map(|(name, _)| *name).collect();
    for suite in &args.suites {
        ensure!(
            names.contains(&suite.as_str()),
            "no suite {suite}: there are {names:?}"
        );
    }
    let bench = Bench {
        parlour: match args.parlour {
            Some(path) => path.canonicalize()?,
            None => workspace::build_release()?.join("parlour"),
        },
        yafu: args.yafu.map(|path| path.canonicalize()).transpose()?,
        rows: args.rows,
        scratch: workspace::target().join("bench"),
    };
    std::fs::create_dir_all(&bench.scratch)?;
    for (name, suite) in SUITES {
        if args.suites.is_empty() || args.suites.iter().any(|suite| suite == name) {
            println!("{}", suite(&bench)?);
        }
    }
    Ok(())
}
