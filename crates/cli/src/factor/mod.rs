//! `parlour factor`
//!
//! The input is cut into [`piece`]s. Each is answered into a buffer of its own, on any thread, and
//! the buffers are written in [`order`].

mod answer;
mod decimal;
mod details;
mod line;
mod order;
mod piece;
mod pipe;
mod state;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use std::{io, iter};

use clap::ArgAction;
use parlour_factor::Notation;

use self::answer::{Answer, Settings};
use self::details::Details;
use self::line::Style;
use self::order::IsNext;
use self::piece::{Piece, Pieces};
use crate::outcome::Outcome;
use crate::output::{self, Output};
use crate::{arguments, input, tokens};

const EXAMPLES: &str = "\
Examples:
  parlour factor 1755 18446744073709551617
  parlour factor '2^67-1' '20!' -h
  parlour factor 1..100 --about
  parlour factor --divisors 28
  seq 1000000 | parlour factor
  parlour factor --time 10 --json < hard.txt
  parlour factor '2^349+5' --state work.txt

Exit codes: 0 done; 1 a bad number or a failed write, as in GNU factor; 2 a bad option or
state file; 3 cut short by --time.";

/// Print the prime factors of numbers, as GNU factor does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, disable_help_flag = true, version, infer_long_args = true)]
pub(crate) struct Args {
    /// A number of up to 5,000 digits, an expression such as 2^67-1, or a range FROM..TO [default: from standard input]
    #[arg(value_name = "NUMBER")]
    numbers: Vec<OsString>,

    /// Print a repeated factor once, as 2^3
    // GNU factor takes these abbreviations, which `--expressions` would make ambiguous.
    #[arg(short = 'h', long, aliases = ["e", "ex", "exp"], overrides_with = "exponents")]
    exponents: bool,

    #[command(flatten)]
    details: Details,

    /// Give up on each number after this long, and print the part left over in brackets
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,

    /// Save the work on one number in this file as it goes, and carry on from there next time
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,

    /// Read expressions in piped input too
    #[arg(long)]
    expressions: bool,

    /// Print help
    #[arg(long, action = ArgAction::Help, display_order = 999)]
    help: Option<bool>,
}

pub(crate) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let style = match (out.is_json(), args.exponents) {
        (true, _) => Style::Json,
        (false, true) => Style::Exponents,
        (false, false) => Style::Plain,
    };
    let settings = Settings {
        style,
        details: args.details,
        time: args.time,
        is_terminal: out.is_terminal(),
    };
    let write_limit = pipe::write_limit();
    let deliver = |answer| deliver(&answer, write_limit, out);
    let written = match &args.state {
        Some(path) => state::answer(path, pieces(&args), settings, deliver)?,
        None => answer_all(pieces(&args), settings, deliver),
    };
    // GNU factor exits with 1 where the other commands exit with 2.
    match written {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            out.abandon();
            output::error(cause);
            Ok(Outcome::No)
        }
        _ => match Outcome::recorded() {
            Outcome::Failed => Ok(Outcome::No),
            outcome => Ok(outcome),
        },
    }
}

fn pieces(args: &Args) -> Pieces {
    if !args.numbers.is_empty() {
        let tokens = tokens::from_arguments(&args.numbers);
        return piece::from_tokens(tokens, Notation::Expressions, args.time);
    }
    if input::is_terminal() {
        // With `--state`, the number is that of the file.
        if args.state.is_some() {
            return Box::new(iter::empty());
        }
        output::prompt("Type a number such as 1755 or 2^67-1. Ctrl-C leaves.\n");
    }
    piece::from_stdin(tokens::stdin_notation(args.expressions), args.time)
}

/// Starts no thread until there is enough work to share.
fn answer_all(
    pieces: Pieces,
    settings: Settings,
    mut deliver: impl FnMut(Answer) -> io::Result<()>,
) -> io::Result<()> {
    let mut pieces = pieces.peekable();
    while let Some(piece) = pieces.next_if(Piece::is_slight) {
        deliver(settings.answer(piece, &|| true))?;
    }
    if pieces.peek().is_none() {
        return Ok(());
    }
    output::widen_pipe();
    let work = move |piece, is_next: IsNext| settings.answer(piece, is_next);
    order::for_each(pieces, rayon::current_num_threads(), work, deliver)
}

/// Writes the lines, with each remark in its place among them.
fn deliver(answer: &Answer, write_limit: usize, out: &mut Output) -> io::Result<()> {
    let mut written = 0;
    for (place, remark) in &answer.remarks {
        pipe::write_lines(&answer.lines[written..*place], write_limit, out)?;
        written = *place;
        remark.report(out)?;
    }
    pipe::write_lines(&answer.lines[written..], write_limit, out)
}
