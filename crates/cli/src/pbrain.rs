//! `parlour tictactoe gomocup` under the name that Gomocup managers expect of an engine.

use std::io::{self, BufRead, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use parlour_tictactoe::Rules;

use crate::outcome::Outcome;
use crate::{arguments, gomocup, input, output};

/// Parlour's five-in-a-row engine. It speaks the Gomocup protocol on standard input and output
#[derive(Parser)]
#[command(
    name = "pbrain-parlour",
    bin_name = "pbrain-parlour",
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

/// Runs `pbrain-parlour`.
pub fn main() -> ExitCode {
    let Args { seed, threads } = arguments::parse(std::env::args_os().collect());
    match serve(input::stdin(), &mut io::stdout(), seed, threads) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            output::error(error);
            Outcome::Failed.into()
        }
        _ => Outcome::Done.into(),
    }
}

/// Answers a manager's commands.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: &mut impl Write,
    seed: Option<u64>,
    threads: Option<NonZeroUsize>,
) -> io::Result<()> {
    let gomoku = Rules::new(20, 20, 5).expect("these are Gomocup's usual rules");
    gomocup::serve(input, output, gomocup::Settings::new(gomoku, seed, threads))
}
