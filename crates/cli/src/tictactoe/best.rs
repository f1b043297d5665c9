//! `parlour tictactoe best`

use std::io::{self, Write};

use parlour_tictactoe::{Game, Level, Opponent, Position};
use serde_json::json;

use super::options::{Effort, RuleOptions};
use super::positions::{Positions, print_json};
use super::{status, wording::joined};
use crate::{outcome::Outcome, output::Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe best X../.../...
  parlour tictactoe best --size 15 --moves 'h8 h9 i9' --time 5
  parlour tictactoe best --level medium --seed 1 --nodes 10000";

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    positions: Positions,

    /// How well to play: easy, medium, hard or best, or 1 to 10
    #[arg(long, default_value_t)]
    level: Level,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(args: Args, rules: RuleOptions, out: &mut Output) -> anyhow::Result<Outcome> {
    if let Some(game) = args
        .positions
        .game(rules)
        .filter(|game| game.instruction().is_some())
    {
        return Ok(answer_in_opening(&game, &args, out)?);
    }
    args.positions
        .answer_each(rules, out, |position, out| answer(position, &args, out))
}

fn answer(position: &Position, args: &Args, out: &mut Output) -> io::Result<Outcome> {
    let watch = args.effort.watch();
    // A new opponent each time, so that no answer depends on the positions before it.
    let mut opponent = Opponent::new(args.effort.options());
    let choice = opponent.choose(position, args.level, move |_| {
        watch.report(|| "thinking".into())
    });
    let Some(choice) = choice else {
        return status::print(position, out).map(|()| Outcome::No);
    };
    if out.is_json() {
        print_json(position, json!({ "move": choice.cell().to_string() }), out)?;
    } else {
        writeln!(out, "{}", choice.cell())?;
    }
    Ok(Outcome::Done)
}

/// In a swap2 opening, the answer is its first three moves, or a choice of side.
fn answer_in_opening(game: &Game, args: &Args, out: &mut Output) -> io::Result<Outcome> {
    let watch = args.effort.watch();
    let steps = Opponent::new(args.effort.options()).steps(game, args.level, move |_| {
        watch.report(|| "thinking".into())
    });
    let steps = joined(steps, " ");
    if out.is_json() {
        print_json(game.position(), json!({ "move": steps }), out)?;
    } else {
        writeln!(out, "{steps}")?;
    }
    Ok(Outcome::Done)
}
