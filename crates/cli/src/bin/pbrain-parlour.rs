//! `parlour tictactoe gomocup` under the name that Gomocup managers expect of an engine.

#[path = "../gomocup/mod.rs"]
mod gomocup;
#[path = "../lines.rs"]
mod lines;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use parlour_tictactoe::Rules;

/// Parlour's five-in-a-row engine. It speaks the Gomocup protocol on standard input and output
#[derive(Parser)]
#[command(
    name = "pbrain-parlour",
    version,
    after_help = "Example:\n  printf 'START 15\\nTURN 7,7\\nEND\\n' | pbrain-parlour"
)]
struct Args {
    /// Fix the choice among equal moves
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Use at most this many threads [default: 1]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

fn main() -> ExitCode {
    let Args { seed, threads } = Args::parse();
    let gomoku = Rules::new(20, 20, 5).expect("these are Gomocup's usual rules");
    let settings = gomocup::Settings::new(gomoku, seed, threads);
    match gomocup::serve(io::stdin().lock(), &mut io::stdout(), settings) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}
