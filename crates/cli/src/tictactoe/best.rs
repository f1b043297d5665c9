//! `parlour tictactoe best`

use std::io::Write;

use parlour_tictactoe::{Level, Opponent, RuleChoice};
use serde_json::json;

use super::positions::{Positions, print_json};
use super::{options::Effort, wording::joined};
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

/// In a swap2 opening, the answer is its first three moves, or a choice of side.
pub(super) fn run(args: Args, rules: RuleChoice, out: &mut Output) -> anyhow::Result<Outcome> {
    args.positions.answer_open(rules, out, |game, out| {
        // A new opponent each time, so that no answer depends on the positions before it.
        let mut opponent = Opponent::new(args.effort.options());
        let steps = opponent.steps(game, args.level, args.effort.watch("thinking"));
        let steps = joined(steps, " ");
        match out.is_json() {
            true => print_json(game.position(), json!({ "move": steps }), out)?,
            false => writeln!(out, "{steps}")?,
        }
        Ok(Outcome::Done)
    })
}
