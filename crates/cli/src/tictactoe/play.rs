//! `parlour tictactoe play`: reads the options, then runs the full screen or the dialogue.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlour_tictactoe::{Level, Mark};

use super::files::Files;
use super::options::{Effort, RuleOptions};
use super::start::{NewGame, Start};
use super::{dialogue, screen, source};
use crate::{input, outcome::Outcome, output::Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe play --vs easy --name Ada --mark o
  parlour tictactoe play --plain --save game.toml
  parlour tictactoe play --size 15 --moves h8i9j10 --vs best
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

    /// Begin after these moves, such as '5 1 9' or h8i9j10
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,

    /// Ask and answer line by line, instead of taking the whole screen
    #[arg(long)]
    plain: bool,

    /// Write the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Save over files that exist
    #[arg(long)]
    force: bool,

    /// Carry on with a saved game, and save back to it; or with an SGF or PSQ file, which is left alone
    #[arg(long, value_name = "FILE", conflicts_with_all = ["vs", "computer_first", "names", "mark", "moves"])]
    resume: Option<PathBuf>,

    /// Which game to resume from a file that holds many, counted from 1
    #[arg(long, value_name = "N", requires = "resume")]
    game: Option<usize>,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(args: Args, rules: RuleOptions, out: &mut Output) -> anyhow::Result<Outcome> {
    ensure!(
        !out.is_json(),
        "a game cannot be played in JSON: for a script, use status, solve or best"
    );
    let (start, files) = match args.resume.as_deref() {
        Some(path) => {
            ensure!(
                path != Path::new("-"),
                "--resume needs a file, since the moves come from standard input"
            );
            let opened = source::open(path, args.game, rules)?;
            let files = Files::new(args.save, Some((path, &opened)), args.force)?;
            (Start::Resumed(opened.game), files)
        }
        None => (
            Start::New(new_game(&args, rules)?),
            Files::new(args.save, None, args.force)?,
        ),
    };
    let can_draw = env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
    if !args.plain && input::is_terminal() && out.is_terminal() && can_draw {
        screen::run(start, files, args.effort, out)
    } else {
        dialogue::run(start, files, args.effort, out)
    }
}

fn new_game(args: &Args, rules: RuleOptions) -> anyhow::Result<NewGame> {
    ensure!(
        args.names.len() <= 2,
        "there are two players, so give --name at most twice"
    );
    let moves = args.moves.clone().unwrap_or_default();
    let checked = source::with_moves(source::empty_game(rules, None)?, &moves)?;
    Ok(NewGame {
        rules: checked.rules(),
        opening: checked.opening(),
        moves,
        names: [0, 1].map(|player| args.names.get(player).cloned()),
        mark: args.mark,
        level: args.vs,
        computer_first: args.computer_first,
    })
}
