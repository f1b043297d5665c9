//! `parlour tictactoe convert`

use std::path::PathBuf;

use anyhow::{Context, bail};
use parlour_tictactoe::RuleChoice;
use serde_json::json;

use super::disk::{self, Saving};
use super::source;
use crate::outcome::Outcome;
use crate::output::{self, Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe convert game.toml game.sgf
  parlour tictactoe convert --renju game.psq game.toml
  parlour tictactoe convert --game 3 tournament.sgf third.psq";

#[derive(clap::Args)]
pub(super) struct Args {
    /// A saved game, or a record in SGF, PSQ, RenLib's format or numbered moves
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// The file to write, ending in .toml, .sgf or .psq
    #[arg(value_name = "OUT")]
    output: PathBuf,

    /// Which game of a file that holds many, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,

    /// Write over a file that exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: Args, rules: RuleChoice, out: &mut Output) -> anyhow::Result<Outcome> {
    let name = args.output.display();
    let format = disk::format_named(&args.output).with_context(|| {
        format!("cannot tell the format of {name}: end it in .toml, .sgf or .psq")
    })?;
    let file = source::open(&args.input, args.game, rules)?;
    let (from, opened) = (file.format, file.opened);
    let may_replace = |old: &[u8]| args.force || old.is_empty();
    match disk::save(&args.output, &opened.game, format, may_replace)? {
        Saving::Done(_) => {}
        Saving::Declined => {
            bail!("{name} already exists: replace it with --force, or choose another name")
        }
        Saving::NotOurs => bail!("{name} belongs to another user: choose another name"),
    }
    let losses = [opened.loss, format.cannot_hold(&opened.game)];
    let notes = Vec::from_iter(losses.iter().flatten().map(ToString::to_string));
    if out.is_json() {
        out.json_line(&json!({
            "from": from.extension(),
            "to": format.extension(),
            "moves": opened.game.as_played().moves().len(),
            "notes": notes,
        }))?;
    } else {
        notes.iter().for_each(output::note);
    }
    Ok(Outcome::Done)
}
