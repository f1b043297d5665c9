//! `parlour tictactoe analyse`

use std::io::{self, Write};
use std::num::NonZeroUsize;

use parlour_tictactoe::{Coach, Position, Value, Variation};
use serde::Serialize;

use super::options::{Effort, RuleOptions};
use super::positions::{Positions, print_json};
use super::review::OutlookJson;
use super::status;
use crate::outcome::Outcome;
use crate::output::{FAINT, Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe analyse XO./.../...
  parlour tictactoe analyse --size 15 --moves h8i9j10 --lines 5 --time 10
  parlour tictactoe analyse --renju --moves h8h9 --json";

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    positions: Positions,

    /// How many of the best moves to give
    #[arg(long, value_name = "N", default_value_t = NonZeroUsize::new(Coach::USUAL_LINES).unwrap())]
    lines: NonZeroUsize,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(args: Args, rules: RuleOptions, out: &mut Output) -> anyhow::Result<Outcome> {
    args.positions.answer_each(rules, out, |position, out| {
        if position.to_move().is_none() {
            return status::print(position, out).map(|()| Outcome::No);
        }
        // Where the answers about several positions run together, each names its own.
        let named = (args.positions.are_several() && !out.is_terminal()).then_some(position);
        for variation in analysed(position, &args, out)? {
            print(&variation, named, out)?;
        }
        Ok(Outcome::Done)
    })
}

/// The best lines. A terminal is shown the first of them at each depth.
fn analysed(position: &Position, args: &Args, out: &mut Output) -> io::Result<Vec<Variation>> {
    let (clock, is_shown) = (args.effort.watch(), out.is_terminal());
    let watch = move |_| match is_shown {
        true => clock.check(),
        false => clock.report(|| "analysing".into()),
    };
    let (mut shown, mut written) = (String::new(), Ok(()));
    let deepened = |variations: &[Variation]| {
        let best = variations
            .first()
            .map(line)
            .filter(|best| is_shown && *best != shown);
        if let Some(best) = best.filter(|_| written.is_ok()) {
            written = writeln!(out, "{FAINT}{best}{FAINT:#}").and_then(|()| out.flush());
            shown = best;
        }
    };
    let mut coach = Coach::new(args.effort.options());
    let variations = coach.analyse(position, args.lines.get(), watch, deepened);
    written?;
    if is_shown {
        writeln!(out)?;
    }
    Ok(variations)
}

pub(super) fn line(variation: &Variation) -> String {
    let (cell, verdict, depth) = (variation.cell(), variation.verdict(), variation.depth());
    format!(
        "{cell:<3}  {verdict:<10}  depth {depth:<2}  {}",
        names(variation).join(" ")
    )
}

fn names(variation: &Variation) -> Vec<String> {
    variation.moves().iter().map(ToString::to_string).collect()
}

fn print(variation: &Variation, named: Option<&Position>, out: &mut Output) -> io::Result<()> {
    #[derive(Serialize)]
    struct Answer {
        r#move: String,
        #[serde(flatten)]
        outlook: OutlookJson,
        #[serde(skip_serializing_if = "Option::is_none")]
        win_in: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        loss_in: Option<usize>,
        depth: usize,
        line: Vec<String>,
    }
    let ends_in = |value| {
        variation
            .ends_in()
            .filter(|_| variation.outlook().value() == Some(value))
    };
    let answer = Answer {
        r#move: variation.cell().to_string(),
        outlook: variation.outlook().into(),
        win_in: ends_in(Value::Win),
        loss_in: ends_in(Value::Loss),
        depth: variation.depth(),
        line: names(variation),
    };
    match (out.is_json(), named) {
        (true, Some(position)) => print_json(position, answer, out),
        (true, None) => out.json_line(&answer),
        (false, Some(position)) => writeln!(out, "{position}  {}", line(variation)),
        (false, None) => writeln!(out, "{}", line(variation)),
    }
}
