//! `parlour tictactoe review`

use std::io::{self, Write};
use std::path::PathBuf;

use parlour_tictactoe::{Coach, Game, Mistake, Review};
use serde::Serialize;

use super::options::{Effort, RuleOptions};
use super::{files, positions::print_json};
use crate::outcome::Outcome;
use crate::output::{self, Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe review game.toml
  parlour tictactoe review --time 5 --json game.toml";

#[derive(clap::Args)]
pub(super) struct Args {
    /// A saved game
    file: PathBuf,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(args: Args, rules: RuleOptions, out: &mut Output) -> anyhow::Result<Outcome> {
    let game = files::open(&args.file, rules)?;
    let summary = print_mistakes(&game, args.effort, out)?.summary();
    if !out.is_json() {
        output::note(summary);
    }
    Ok(Outcome::Done)
}

/// Reviews a game, and prints each mistake as it is found.
pub(super) fn print_mistakes(game: &Game, effort: Effort, out: &mut Output) -> io::Result<Review> {
    let mut coach = Coach::new(effort.options());
    let mut review = Review::new(game);
    while !review.is_finished() {
        let watch = effort.watch();
        let doing = format!(
            "reviewing move {} of {}",
            review.judged() + 1,
            game.moves().len()
        );
        if let Some(mistake) = coach.review(&mut review, move |_| watch.report(|| doing.clone())) {
            print(&mistake, game, out)?;
            out.flush()?;
        }
    }
    Ok(review)
}

fn print(mistake: &Mistake, game: &Game, out: &mut Output) -> io::Result<()> {
    #[derive(Serialize)]
    struct Answer {
        ply: usize,
        r#move: String,
        before: String,
        after: String,
        better: String,
        proved: bool,
    }
    if !out.is_json() {
        return writeln!(out, "{mistake}");
    }
    let answer = Answer {
        ply: mistake.ply(),
        r#move: mistake.played().to_string(),
        before: mistake.before().value().to_string(),
        after: mistake.after().value().to_string(),
        better: mistake.better().to_string(),
        proved: mistake.is_proved(),
    };
    print_json(&game.position_after(mistake.ply() - 1), answer, out)
}
