//! `parlour tictactoe review`

use std::io::{self, Write};

use parlour_tictactoe::{Coach, Evaluation, Game, Mistake, Outlook, Review};
use serde::Serialize;

use super::options::{Effort, RuleOptions};
use super::{positions::print_json, source::Source};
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
    #[command(flatten)]
    source: Source,

    /// Give the evaluation of every move, not only of the mistakes
    #[arg(long)]
    each: bool,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(args: Args, rules: RuleOptions, out: &mut Output) -> anyhow::Result<Outcome> {
    let game = args.source.game(rules)?;
    let review = reviewed(&game, args.effort);
    if args.each {
        print_each(&game, &review, out)?;
    } else {
        print_mistakes(&game, &review, out)?;
    }
    if !out.is_json() {
        out.flush()?;
        output::note(review.summary());
    }
    Ok(Outcome::Done)
}

/// Nothing is printed before the end, since a later position may change a verdict.
pub(super) fn reviewed(game: &Game, effort: Effort) -> Review {
    let mut coach = Coach::new(effort.options());
    let mut review = Review::new(game);
    let moves = game.moves().len();
    while !review.is_finished() {
        let watch = effort.watch();
        let doing = format!(
            "reviewing move {} of {moves}",
            moves.min(review.judged() + 1)
        );
        coach.review(&mut review, move |_| watch.report(|| doing.clone()));
    }
    review
}

fn print_mistakes(game: &Game, review: &Review, out: &mut Output) -> io::Result<()> {
    for mistake in review.mistakes() {
        match out.is_json() {
            true => print_mistake_json(game, mistake, out)?,
            false => writeln!(out, "{mistake}")?,
        }
    }
    Ok(())
}

fn print_mistake_json(game: &Game, mistake: &Mistake, out: &mut Output) -> io::Result<()> {
    let answer = Move {
        ply: mistake.ply(),
        r#move: mistake.played().to_string(),
        evaluation: None,
        blame: Some(Blame::of(mistake)),
    };
    let plies = mistake.ply() - usize::from(is_a_move(mistake));
    print_json(&game.position_after(plies), answer, out)
}

/// A swap2 choice that was a mistake gets a line of its own, after the move that it followed.
fn print_each(game: &Game, review: &Review, out: &mut Output) -> io::Result<()> {
    for &evaluation in review.evaluations() {
        let mistake = review.mistake_at(evaluation.ply());
        print_move(game, evaluation, mistake.filter(|it| is_a_move(it)), out)?;
        match mistake.filter(|it| !is_a_move(it)) {
            Some(choice) if out.is_json() => print_mistake_json(game, choice, out)?,
            Some(choice) => writeln!(out, "{choice}")?,
            None => {}
        }
    }
    Ok(())
}

fn is_a_move(mistake: &Mistake) -> bool {
    mistake.played().cell().is_some()
}

fn print_move(
    game: &Game,
    evaluation: Evaluation,
    mistake: Option<&Mistake>,
    out: &mut Output,
) -> io::Result<()> {
    let (ply, played) = (evaluation.ply(), evaluation.played());
    if out.is_json() {
        let answer = Move {
            ply,
            r#move: played.to_string(),
            evaluation: Some(Rating::of(evaluation, mistake.is_some())),
            blame: mistake.map(Blame::of),
        };
        return print_json(&game.position_after(ply - 1), answer, out);
    }
    let (mover, outlook) = (evaluation.mover(), evaluation.outlook().to_string());
    let remark = mistake.map_or(String::new(), |mistake| {
        let (better, before) = (mistake.better(), described(mistake.before()));
        format!("mistake: {better} was {before}")
    });
    let number = format!("{ply}.");
    let line = format!("{number:<4} {mover} {played:<3}  {outlook:<9}  {remark}");
    writeln!(out, "{}", line.trim_end())
}

fn described(outlook: Outlook) -> String {
    let article = if outlook.is_proved() { "a " } else { "" };
    format!("{article}{outlook}")
}

#[derive(Serialize)]
struct Move {
    ply: usize,
    r#move: String,
    #[serde(flatten)]
    evaluation: Option<Rating>,
    #[serde(flatten)]
    blame: Option<Blame>,
}

#[derive(Serialize)]
struct Rating {
    #[serde(flatten)]
    outlook: OutlookJson,
    best: String,
    mistake: bool,
}

#[derive(Serialize)]
struct Blame {
    before: String,
    after: String,
    better: String,
    proved: bool,
}

/// An outlook in JSON: its value if that is proved, and the chance to two places.
#[derive(Serialize)]
pub(super) struct OutlookJson {
    value: Option<String>,
    chance: f64,
}

impl Rating {
    fn of(evaluation: Evaluation, mistake: bool) -> Self {
        Self {
            outlook: evaluation.outlook().into(),
            best: evaluation.best().cell().to_string(),
            mistake,
        }
    }
}

impl Blame {
    fn of(mistake: &Mistake) -> Self {
        Self {
            before: mistake.before().leaning().to_string(),
            after: mistake.after().leaning().to_string(),
            better: mistake.better().to_string(),
            proved: mistake.is_proved(),
        }
    }
}

impl From<Outlook> for OutlookJson {
    fn from(outlook: Outlook) -> Self {
        Self {
            value: outlook.value().map(|value| value.to_string()),
            chance: f64::from(outlook.percent()) / 100.0,
        }
    }
}
