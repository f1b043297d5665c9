//! `parlour factor`
//!
//! The input is cut into [`piece`]s. Each is answered into a buffer of its own, on any thread, and
//! the buffers are written in [`order`].

mod answer;
mod decimal;
mod line;
mod order;
mod piece;

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use clap::ArgAction;

use self::answer::{Answer, Remark, Settings};
use self::line::Style;
use self::piece::Piece;
use crate::outcome::Outcome;
use crate::output::{self, Output};
use crate::{arguments, input};

const EXAMPLES: &str = "\
Examples:
  parlour factor 1755 18446744073709551617
  parlour factor -h 1024
  seq 1000000 | parlour factor
  parlour factor --time 10 --json < hard.txt

Exit codes: 0 done; 1 a bad number or a failed write, as in GNU factor; 3 cut short by --time.";

/// Print the prime factors of numbers, as GNU factor does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, disable_help_flag = true)]
pub(crate) struct Args {
    /// Whole numbers of up to 5,000 digits [default: from standard input]
    #[arg(value_name = "NUMBER")]
    numbers: Vec<OsString>,

    /// Print a repeated factor once, as 2^3
    #[arg(short = 'h', long, overrides_with = "exponents")]
    exponents: bool,

    /// Give up on each number after this long, and print the part left over in brackets
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,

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
        time: args.time,
    };
    let mut outcome = Outcome::Done;
    let written = answer_all(pieces(args.numbers), settings, |answer| {
        outcome = outcome.max(deliver(&answer, out)?);
        Ok(())
    });
    // GNU factor exits with 1 where the other commands exit with 2.
    match written {
        Ok(()) if outcome == Outcome::Failed => Ok(Outcome::No),
        Ok(()) => Ok(outcome),
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Err(cause.into()),
        Err(cause) => {
            out.abandon();
            output::error(cause);
            Ok(Outcome::No)
        }
    }
}

fn pieces(numbers: Vec<OsString>) -> Box<dyn Iterator<Item = Piece> + Send> {
    if !numbers.is_empty() {
        return Box::new(piece::from_arguments(numbers));
    }
    if input::is_terminal() {
        output::prompt("Type a number such as 1755. Ctrl-C leaves.\n");
    }
    Box::new(piece::from_stream(input::stdin()))
}

/// Starts no thread until there is enough work to share.
fn answer_all(
    pieces: impl Iterator<Item = Piece> + Send + 'static,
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
    let threads = rayon::current_num_threads();
    order::for_each(
        pieces,
        threads,
        move |piece, is_next| settings.answer(piece, is_next),
        deliver,
    )
}

/// Writes the lines, with each remark in its place among them.
fn deliver(answer: &Answer, out: &mut Output) -> io::Result<Outcome> {
    let (mut written, mut outcome) = (0, Outcome::Done);
    for (place, remark) in &answer.remarks {
        out.write_all(&answer.lines[written..*place])?;
        out.flush()?;
        written = *place;
        outcome = outcome.max(match remark {
            Remark::Rejected { input, cause } => out.reject(input, cause)?,
            Remark::Unreadable(cause) => {
                output::error(cause);
                Outcome::Failed
            }
            Remark::OutOfTime => {
                output::note("a part was left unfactored. Allow more with --time");
                Outcome::CutShort
            }
        });
    }
    out.write_all(&answer.lines[written..])?;
    out.flush()?;
    Ok(outcome)
}
