//! `parlour tictactoe status`

use std::io::{self, Write};

use parlour_tictactoe::{Position, Status};
use serde_json::json;

use super::options::RuleOptions;
use super::positions::{Positions, print_json};
use crate::{outcome::Outcome, output::Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe status XO./.X./..O
  parlour tictactoe status --moves '5 1 9'
  parlour tictactoe status --json - < positions.txt";

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    positions: Positions,
}

pub(super) fn run(args: Args, rules: RuleOptions, out: &mut Output) -> anyhow::Result<Outcome> {
    args.positions.answer_each(rules, out, |position, out| {
        print(position, out).map(|()| Outcome::Done)
    })
}

pub(super) fn print(position: &Position, out: &mut Output) -> io::Result<()> {
    if !out.is_json() {
        return writeln!(out, "{}", position.status());
    }
    let (status, winner) = match position.status() {
        Status::ToMove(_) => ("ongoing", None),
        Status::Won(mark) => ("won", Some(mark.name())),
        Status::Draw => ("draw", None),
    };
    let mut answer = json!({ "status": status, "winner": winner });
    if position.rules().is_renju() {
        let cells = position.forbidden_cells();
        answer["forbidden"] = cells.map(|(cell, _)| cell.to_string()).collect();
    }
    print_json(position, answer, out)
}
