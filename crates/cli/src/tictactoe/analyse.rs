//! `parlour tictactoe analyse`

use std::io::{self, Write};
use std::num::NonZeroUsize;

use parlour_tictactoe::{Coach, Position, RuleChoice, Variation};

use super::positions::{Positions, print_json};
use super::{options::Effort, wording::analysis_line};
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

pub(super) fn run(args: Args, rules: RuleChoice, out: &mut Output) -> anyhow::Result<Outcome> {
    // Where the answers about several positions run together, each names its own.
    let is_named = args.positions.are_several() && !out.is_terminal();
    args.positions.answer_open(rules, out, |game, out| {
        let position = game.position();
        for variation in analysed(position, &args, out)? {
            match (out.is_json(), is_named) {
                (true, true) => print_json(position, variation, out)?,
                (true, false) => out.json_line(&variation)?,
                (false, true) => writeln!(out, "{position}  {}", analysis_line(&variation))?,
                (false, false) => writeln!(out, "{}", analysis_line(&variation))?,
            }
        }
        Ok(Outcome::Done)
    })
}

/// The best lines. A terminal is shown the first of them at each depth.
fn analysed(position: &Position, args: &Args, out: &mut Output) -> io::Result<Vec<Variation>> {
    let (mut coach, lines) = (Coach::new(args.effort.options()), args.lines.get());
    if !out.is_terminal() {
        return Ok(coach.analyse(position, lines, args.effort.watch("analysing"), |_| {}));
    }
    let (clock, mut shown, mut written) = (args.effort.clock(), String::new(), Ok(()));
    let deepened = |variations: &[Variation]| {
        let best = variations.first().map(analysis_line);
        if let Some(best) = best.filter(|best| *best != shown && written.is_ok()) {
            written = writeln!(out, "{FAINT}{best}{FAINT:#}").and_then(|()| out.flush());
            shown = best;
        }
    };
    let variations = coach.analyse(position, lines, |_| clock.check(), deepened);
    written.and_then(|()| writeln!(out)).map(|()| variations)
}
