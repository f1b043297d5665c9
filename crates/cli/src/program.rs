//! The `parlour` program: each command parses its input, calls a library and prints the result.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use parlour_text::Encoding;

use crate::outcome::Outcome;
use crate::output::{self, Output};
use crate::{about, anagram, arguments, factor, input, menu, raindrops, tictactoe};

const EXAMPLES: &str = "\
Examples:
  parlour anagram check dormitory 'dirty room'
  parlour anagram find clint eastwood
  parlour raindrops 1..105
  parlour factor 1755
  parlour tictactoe --vs medium

Exit codes: 0 done, or yes; 1 no; 2 an error; 3 cut short by a limit such as --time.";

/// Anagrams, Raindrops and tic-tac-toe
#[derive(Parser)]
#[command(name = "parlour", bin_name = "parlour", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Print one JSON object a line
    #[arg(long, global = true, display_order = 900)]
    json: bool,

    /// Use at most this many threads [default: all cores]
    #[arg(long, global = true, value_name = "N", display_order = 901)]
    threads: Option<NonZeroUsize>,

    /// The encoding of files and piped input, such as windows-1252 [default: UTF-8]
    #[arg(long, global = true, value_name = "NAME", display_order = 902)]
    encoding: Option<Encoding>,
}

#[derive(Subcommand)]
enum Command {
    /// Check anagrams and antigrams, find them, and make words from letters
    Anagram(anagram::Args),
    Raindrops(raindrops::Args),
    Factor(factor::Args),
    Tictactoe(tictactoe::Args),
    /// Print the script that completes parlour's commands in a shell
    #[command(after_help = "Example:\n  source <(parlour completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  parlour man | man -l -")]
    Man,
    /// Print the licences of the program, its data and its dependencies
    #[command(after_help = "Example:\n  parlour licenses | less")]
    Licenses,
}

/// Runs `parlour`.
pub fn main() -> ExitCode {
    let words = arguments::with_negatives_shielded(std::env::args_os().collect());
    match run(arguments::parse(anagram::with_check_implied(words))) {
        Ok(outcome) => outcome.into(),
        Err(error) if output::reader_left(&error) => Outcome::recorded().into(),
        Err(error) => {
            output::error(format_args!("{error:#}"));
            Outcome::Failed.into()
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<Outcome> {
    if let Some(threads) = cli.threads {
        cap_threads(threads)?;
    }
    if let Some(encoding) = cli.encoding {
        input::name_encoding(encoding);
    }
    let out = &mut Output::new(cli.json);
    let outcome = match cli.command {
        Some(Command::Anagram(args)) => anagram::run(args, out),
        Some(Command::Raindrops(args)) => raindrops::run(args, out),
        Some(Command::Factor(args)) => factor::run(args, out),
        Some(Command::Tictactoe(args)) => tictactoe::run(args, out),
        Some(Command::Completions { shell }) => about::completions(Cli::command(), shell, out),
        Some(Command::Man) => about::man(Cli::command(), out),
        Some(Command::Licenses) => about::licenses(out),
        None if input::is_terminal() && out.is_terminal() => menu::serve(cli.threads, out),
        None => about::help(Cli::command(), out),
    }?;
    match out.flush() {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(outcome),
    }
}

fn cap_threads(cap: NonZeroUsize) -> io::Result<()> {
    let cores = std::thread::available_parallelism().unwrap_or(cap);
    rayon::ThreadPoolBuilder::new()
        .num_threads(cap.min(cores).get())
        .build_global()
        .map_err(io::Error::other)
}
