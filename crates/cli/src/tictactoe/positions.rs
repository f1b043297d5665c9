//! The positions that `status`, `solve`, `best` and `analyse` are asked about.

use std::io::{self, Write};
use std::path::Path;

use parlour_tictactoe::{Game, Mark, Position, RuleChoice, Setup, Status};
use serde::Serialize;
use serde_json::json;

use super::drawing;
use super::source::{self, Place};
use crate::lines::{LINE_LIMIT, Lines};
use crate::output::{self, Output};
use crate::{input, outcome::Outcome};

#[derive(clap::Args)]
pub(super) struct Positions {
    /// Rows from the top, such as XO./.X./..O; a game's file; or - for a position a line from
    /// standard input [default: the empty board]
    #[arg(value_name = "POSITION|FILE")]
    written: Vec<String>,

    #[command(flatten)]
    place: Place,
}

impl Positions {
    /// Whether there may be more than one.
    pub(super) fn are_several(&self) -> bool {
        self.written.len() > 1 || self.written == ["-"]
    }

    /// Answers each position in order, and reports a bad one in its place.
    pub(super) fn answer_each(
        &self,
        rules: RuleChoice,
        out: &mut Output,
        mut answer: impl FnMut(&Game, &mut Output) -> io::Result<Outcome>,
    ) -> anyhow::Result<Outcome> {
        let place = &self.place;
        if !self.written.iter().any(|text| is_file_name(text)) {
            place.check_no_file_is_needed()?;
        }
        let mut outcome = Outcome::Done;
        let mut respond = |input: &str, game: anyhow::Result<Game>| {
            outcome = outcome.max(match game {
                Ok(game) => introduce(game.position(), out).and_then(|()| answer(&game, out))?,
                Err(cause) => out.reject(input, format_args!("{cause:#}"))?,
            });
            out.settle(outcome).map(drop)
        };
        if self.written.is_empty() {
            // Impossible rules are the command's fault, and not a position's.
            rules.rules()?;
            let moves = place.moves.as_deref().unwrap_or_default();
            respond(moves, place.after(None, rules))?;
        }
        for text in &self.written {
            if text == "-" {
                let mut lines = Lines::new(input::stdin(), LINE_LIMIT);
                while let Some(line) = lines.next_text()? {
                    if !line.is_empty() {
                        respond(&line, place.after(Some(&line), rules))?;
                    }
                }
            } else if is_file_name(text) {
                respond(text, self.open(text, rules))?;
            } else {
                respond(text, place.after(Some(text), rules))?;
            }
        }
        Ok(outcome)
    }

    /// The same for a question that a finished game leaves no answer to but its status.
    pub(super) fn answer_open(
        &self,
        rules: RuleChoice,
        out: &mut Output,
        mut answer: impl FnMut(&Game, &mut Output) -> io::Result<Outcome>,
    ) -> anyhow::Result<Outcome> {
        self.answer_each(rules, out, |game, out| match game.position().to_move() {
            Some(_) => answer(game, out),
            None => print_status(game.position(), out).map(|()| Outcome::No),
        })
    }

    fn open(&self, name: &str, rules: RuleChoice) -> anyhow::Result<Game> {
        let file = source::open(name.as_ref(), self.place.game, rules)?;
        let game = file.opened.game.as_played();
        if game.setup().is_some() && self.place.ply.is_none() && !game.moves().is_empty() {
            output::note(
                "this is the position after the file's moves: for its set-up, say --ply 0",
            );
        }
        self.place.within(game)
    }
}

/// What is no position names a file if there is one, or if it has an extension such as `.sgf`.
fn is_file_name(text: &str) -> bool {
    let path = Path::new(text);
    let extension = path.extension().and_then(|extension| extension.to_str());
    let has_extension = extension.is_some_and(|extension| {
        extension.len() >= 3
            && extension.bytes().all(|byte| byte.is_ascii_alphabetic())
            && extension.contains(|letter| !"XxOo".contains(letter))
    });
    text.parse::<Setup>().is_err() && (has_extension || (path.exists() && !path.is_dir()))
}

/// Draws the board for a person, who may then have to wait for the answer.
fn introduce(position: &Position, out: &mut Output) -> io::Result<()> {
    if out.is_terminal() {
        drawing::draw(position, None, out)?;
        out.flush()?;
    }
    Ok(())
}

pub(super) fn print_status(position: &Position, out: &mut Output) -> io::Result<()> {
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
        answer["forbidden"] = position.forbidden_cells().map(|it| json!(it.0)).collect();
    }
    print_json(position, answer, out)
}

/// Prints an answer as a JSON object that also holds the position and whose turn it is.
pub(super) fn print_json(
    position: &Position,
    answer: impl Serialize,
    out: &mut Output,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Object<T> {
        position: String,
        to_move: Option<&'static str>,
        #[serde(flatten)]
        answer: T,
    }
    out.json_line(&Object {
        position: position.to_string(),
        to_move: position.to_move().map(Mark::name),
        answer,
    })
}
