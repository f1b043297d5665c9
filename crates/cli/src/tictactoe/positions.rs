//! The positions that `status`, `solve`, `best` and `analyse` are asked about.

use std::io::{self, Write};
use std::path::Path;

use parlour_tictactoe::{Game, Mark, Position, Setup};
use serde::Serialize;

use super::source::{self, Beginning, Opened, Pick};
use super::{drawing, options::RuleOptions};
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
    beginning: Beginning,

    #[command(flatten)]
    pick: Pick,
}

impl Positions {
    /// Whether there may be more than one.
    pub(super) fn are_several(&self) -> bool {
        self.written.len() > 1 || self.written == ["-"]
    }

    /// The game that is asked about, if it is one of `--moves` or of a file, and can be played.
    pub(super) fn game(&self, rules: RuleOptions) -> Option<Game> {
        match &self.written[..] {
            [] => self.beginning.game(None, rules).ok(),
            // Only an ordinary file can be read twice.
            [name] if is_file_name(name) && Path::new(name).is_file() => {
                let opened = source::open(name.as_ref(), self.pick.game, rules).ok()?;
                self.in_file(opened).ok()
            }
            _ => None,
        }
    }

    /// Answers each position in order, and reports a bad one in its place.
    pub(super) fn answer_each(
        &self,
        rules: RuleOptions,
        out: &mut Output,
        mut answer: impl FnMut(&Position, &mut Output) -> io::Result<Outcome>,
    ) -> anyhow::Result<Outcome> {
        if !self.written.iter().any(|text| is_file_name(text)) {
            self.pick.check_unused()?;
        }
        let mut outcome = Outcome::Done;
        let mut respond = |input: &str, game: anyhow::Result<Game>| {
            outcome = outcome.max(match game {
                Ok(game) => {
                    introduce(game.position(), out)?;
                    answer(game.position(), out)?
                }
                Err(cause) => out.reject(input, format_args!("{cause:#}"))?,
            });
            out.settle(outcome).map(drop)
        };
        if self.written.is_empty() {
            // Impossible rules are the command's fault, and not a position's.
            rules.rules()?;
            let moves = self.beginning.moves.as_deref().unwrap_or_default();
            respond(moves, self.beginning.game(None, rules))?;
        }
        for text in &self.written {
            if text != "-" {
                let game = match is_file_name(text) {
                    true => self.open(text, rules),
                    false => self.beginning.game(Some(text), rules),
                };
                respond(text, game)?;
                continue;
            }
            let mut lines = Lines::new(input::stdin(), LINE_LIMIT);
            while let Some(line) = lines.next_text()? {
                if !line.is_empty() {
                    respond(&line, self.beginning.game(Some(&line), rules))?;
                }
            }
        }
        Ok(outcome)
    }

    fn in_file(&self, opened: Opened) -> anyhow::Result<Game> {
        let mut game = self.pick.place(opened.game.as_played())?;
        if let Some(mark) = self.beginning.to_move {
            let setup = Setup::from(game.position());
            game = game.with_setup(&setup, mark)?;
        }
        self.beginning.continued(game)
    }

    fn open(&self, name: &str, rules: RuleOptions) -> anyhow::Result<Game> {
        let opened = source::open(name.as_ref(), self.pick.game, rules)?.announced();
        anyhow::ensure!(
            self.beginning.first.is_none(),
            "a file says who started: leave out --first"
        );
        if opened.game.setup().is_some()
            && self.pick.ply.is_none()
            && !opened.game.moves().is_empty()
        {
            output::note(
                "this is the position after the file's moves: for its set-up, say --ply 0",
            );
        }
        self.in_file(opened)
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
