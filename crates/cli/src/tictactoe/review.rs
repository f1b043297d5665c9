//! `parlour tictactoe review`

use std::io::{self, Write};
use std::path::PathBuf;

use parlour_tictactoe::{Evaluation, Game, Mistake, RuleChoice};
use serde_json::{Map, json};

use super::source::{Source, open};
use super::{computer::Computer, options::Effort, positions::print_json};
use crate::outcome::Outcome;
use crate::output::{self, Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe review game.toml
  parlour tictactoe review --game 3 tournament.sgf
  parlour tictactoe review --size 15 --moves g8h8h7i8i6j8j5k8k4
  parlour tictactoe review --each --time 5 --json game.toml";

#[derive(clap::Args)]
pub(super) struct Args {
    /// A saved game, or a record in SGF, PSQ, RenLib's format or numbered moves
    #[arg(required_unless_present = "moves", conflicts_with_all = Source::WITHOUT_A_FILE)]
    file: Option<PathBuf>,

    #[command(flatten)]
    source: Source,

    /// Give the evaluation of every move, not only of the mistakes
    #[arg(long)]
    each: bool,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(args: Args, rules: RuleChoice, out: &mut Output) -> anyhow::Result<Outcome> {
    let place = &args.source.place;
    let game = match &args.file {
        Some(path) => place.within(open(path, place.game, rules)?.opened.game.as_played())?,
        None => args.source.game(rules)?,
    };
    // Nothing is printed before the end, since a later position may change a verdict.
    let review = Computer::new(args.effort).review(&game);
    for &evaluation in review.evaluations() {
        let mistake = review.mistake_at(evaluation.ply());
        // A swap2 choice that was a mistake gets a line of its own, after the move that it followed.
        let slip = mistake.filter(|mistake| mistake.played().cell().is_some());
        if args.each {
            print_move(&game, evaluation, slip, out)?;
        }
        let plies = evaluation.ply() - usize::from(slip.is_some());
        match mistake.filter(|_| !args.each || slip.is_none()) {
            Some(mistake) if out.is_json() => {
                print_json(&game.position_after(plies), mistake, out)?;
            }
            Some(mistake) => writeln!(out, "{mistake}")?,
            None => {}
        }
    }
    if !out.is_json() {
        out.flush()?;
        output::note(review.summary());
    }
    Ok(Outcome::Done)
}

fn print_move(
    game: &Game,
    evaluation: Evaluation,
    slip: Option<&Mistake>,
    out: &mut Output,
) -> io::Result<()> {
    let (ply, played) = (evaluation.ply(), evaluation.played());
    if out.is_json() {
        let parts = [
            json!(evaluation),
            json!(slip),
            json!({ "mistake": slip.is_some() }),
        ];
        let keys = parts.iter().filter_map(|part| part.as_object().cloned());
        let object = Map::from_iter(keys.flatten());
        return print_json(&game.position_after(ply - 1), object, out);
    }
    let (mover, outlook) = (evaluation.mover(), evaluation.outlook().to_string());
    let remark = slip.map_or(String::new(), |slip| {
        let article = if slip.before().is_proved() { "a " } else { "" };
        format!("mistake: {} was {article}{}", slip.better(), slip.before())
    });
    let number = format!("{ply}.");
    let line = format!("{number:<4} {mover} {played:<3}  {outlook:<9}  {remark}");
    writeln!(out, "{}", line.trim_end())
}
