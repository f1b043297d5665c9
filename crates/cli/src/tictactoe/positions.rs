//! The positions that `status`, `solve` and `best` are asked about.

use std::io::{self, Write};

use anyhow::anyhow;
use parlour_tictactoe::{Game, Mark, Position, PositionError, Setup};
use serde::Serialize;

use super::{drawing, options::RuleOptions, source};
use crate::lines::{LINE_LIMIT, Lines};
use crate::output::Output;
use crate::{input, outcome::Outcome};

#[derive(clap::Args)]
pub(super) struct Positions {
    /// Rows from the top, such as XO./.X./..O, or - for one a line from standard input
    /// [default: the empty board]
    #[arg(value_name = "POSITION")]
    written: Vec<String>,

    /// The position after these moves, such as '5 1 9', 'b2 a3 c1' or h8i9j10
    #[arg(long, conflicts_with = "written", allow_hyphen_values = true)]
    moves: Option<String>,

    /// Who started [default: the one with more marks, or else x]
    #[arg(long, value_name = "x|o")]
    first: Option<Mark>,
}

impl Positions {
    /// Whether there may be more than one.
    pub(super) fn are_several(&self) -> bool {
        self.written.len() > 1 || self.written == ["-"]
    }

    /// The game of `--moves`, if that is what is asked about and its moves can be played.
    pub(super) fn game(&self, rules: RuleOptions) -> Option<Game> {
        let mut game = source::empty_game(rules, self.first).ok()?;
        game.play_moves(self.moves.as_deref().unwrap_or_default())
            .ok()?;
        self.written.is_empty().then_some(game)
    }

    /// Answers each position in order, and reports a bad one in its place.
    pub(super) fn answer_each(
        &self,
        rules: RuleOptions,
        out: &mut Output,
        mut answer: impl FnMut(&Position, &mut Output) -> io::Result<Outcome>,
    ) -> anyhow::Result<Outcome> {
        let mut outcome = Outcome::Done;
        let mut respond = |input: &str, position: anyhow::Result<Position>| {
            outcome = outcome.max(match position {
                Ok(position) => {
                    introduce(&position, out)?;
                    answer(&position, out)?
                }
                Err(cause) => out.reject(input, cause)?,
            });
            out.flush()
        };
        if self.written.is_empty() {
            let moves = self.moves.as_deref().unwrap_or_default();
            let game = source::with_moves(source::empty_game(rules, self.first)?, moves);
            respond(moves, game.map(|game| game.position().clone()))?;
        }
        for text in &self.written {
            if text != "-" {
                respond(text, self.parse(text, rules))?;
                continue;
            }
            let mut lines = Lines::new(input::stdin(), LINE_LIMIT);
            while let Some(line) = lines.next_text()? {
                if !line.is_empty() {
                    respond(&line, self.parse(&line, rules))?;
                }
            }
        }
        Ok(outcome)
    }

    fn parse(&self, text: &str, rules: RuleOptions) -> anyhow::Result<Position> {
        let setup: Setup = text.parse()?;
        let position = setup.position(rules.rules_on(setup.size())?, self.first);
        position.map_err(|error| match error {
            PositionError::OtherMustHaveStarted(mark) => {
                anyhow!(
                    "{error}; if {} started, say --first {}",
                    mark.other(),
                    mark.other().name()
                )
            }
            PositionError::WrongSize { .. } => anyhow!("{error}: leave out --size"),
            _ => error.into(),
        })
    }
}

/// Draws the board for a person, who may then have to wait for the answer.
fn introduce(position: &Position, out: &mut Output) -> io::Result<()> {
    if out.is_terminal() {
        drawing::draw(position, None, out)?;
        out.flush()?;
    }
    Ok(())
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
