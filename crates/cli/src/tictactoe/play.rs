//! `parlour tictactoe play`: what is settled before the first question, and who asks the rest.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlour_tictactoe::{Game, Level, Mark, Player, Rules};

use super::files::{self, Files};
use super::options::{Effort, RuleOptions};
use super::{dialogue, screen};
use crate::{input, outcome::Outcome, output::Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe play --vs easy --name Ada --mark o
  parlour tictactoe play --plain --save game.toml
  parlour tictactoe play --resume game.toml";

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "play")]
pub(super) struct Args {
    /// Play the computer: easy, medium, hard or best
    #[arg(long, value_name = "LEVEL")]
    vs: Option<Level>,

    /// Let the computer start
    #[arg(long, requires = "vs")]
    computer_first: bool,

    /// Player 1's name; give it again for player 2's
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,

    /// Player 1's mark
    #[arg(long, value_name = "x|o")]
    mark: Option<Mark>,

    /// Ask and answer line by line, instead of taking the whole screen
    #[arg(long)]
    plain: bool,

    /// Write the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Save over files that exist
    #[arg(long)]
    force: bool,

    /// Carry on with a saved game, and save back to it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["vs", "computer_first", "names", "mark"])]
    resume: Option<PathBuf>,

    #[command(flatten)]
    effort: Effort,
}

/// The answers to the set-up questions, as far as they are known.
#[derive(Clone, Default)]
pub(super) struct Seating {
    pub(super) rules: Rules,
    pub(super) names: [Option<String>; 2],
    pub(super) mark: Option<Mark>,
    pub(super) level: Option<Level>,
    pub(super) computer_first: bool,
}

/// How a sitting begins.
pub(super) enum Opening {
    New(Seating),
    Resumed(Game),
}

impl Seating {
    pub(super) fn is_complete(&self) -> bool {
        let [one, two] = &self.names;
        one.is_some() && self.mark.is_some() && (two.is_some() || self.level.is_some())
    }

    /// The game, with the usual answer to any question left open.
    pub(super) fn game(&self) -> Game {
        let [one, two] = self
            .names
            .each_ref()
            .map(|name| name.as_deref().unwrap_or_default());
        let two = self.level.map_or_else(
            || Player::person(two),
            |level| Player::computer(level).named(two),
        );
        let mark = self.mark.unwrap_or(Mark::X);
        let first = if self.computer_first && self.level.is_some() {
            mark.other()
        } else {
            mark
        };
        Game::new(self.rules, [Player::person(one), two], mark).started_by(first)
    }
}

pub(super) fn run(args: Args, rules: RuleOptions, out: &mut Output) -> anyhow::Result<Outcome> {
    ensure!(
        !out.is_json(),
        "a game cannot be played in JSON: for a script, use status, solve or best"
    );
    let (opening, files) = match args.resume.as_deref() {
        Some(path) => {
            ensure!(
                path != Path::new("-"),
                "--resume needs a file, since the moves come from standard input"
            );
            let game = files::open(path, rules)?;
            let files = Files::new(args.save, Some((path, &game)), args.force)?;
            (Opening::Resumed(game), files)
        }
        None => (
            Opening::New(seating(&args, rules)?),
            Files::new(args.save, None, args.force)?,
        ),
    };
    let can_draw = env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
    if !args.plain && input::is_terminal() && out.is_terminal() && can_draw {
        screen::run(opening, files, args.effort, out)
    } else {
        dialogue::run(opening, files, args.effort, out)
    }
}

fn seating(args: &Args, rules: RuleOptions) -> anyhow::Result<Seating> {
    ensure!(
        args.names.len() <= 2,
        "there are two players, so give --name at most twice"
    );
    Ok(Seating {
        rules: rules.rules()?,
        names: [0, 1].map(|seat| args.names.get(seat).cloned()),
        mark: args.mark,
        level: args.vs,
        computer_first: args.computer_first,
    })
}

/// The score in one line, such as `Score: Ada 2, Bo 0, drawn 1`.
pub(super) fn score_line(game: &Game) -> String {
    let score = game.score();
    let [one, two] = game
        .marks()
        .map(|mark| format!("{} {}", game.player(mark).name(), score.wins(mark)));
    format!("Score: {one}, {two}, drawn {}", score.draws())
}

/// A library's error as a sentence of its own.
pub(super) fn sentence(error: impl ToString) -> String {
    let mut text = error.to_string();
    // A leading coordinate, such as b2, keeps its small letter.
    let starts_with_a_word = text.bytes().take(2).all(|byte| !byte.is_ascii_digit());
    if let Some(initial) = text.get_mut(..1).filter(|_| starts_with_a_word) {
        initial.make_ascii_uppercase();
    }
    text + "."
}
