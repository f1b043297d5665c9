//! `parlour tictactoe play`: reads the options, then runs the full screen or the dialogue.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlour_tictactoe::{Format, Game, Level, Mark, Opening, Player};

use super::files::Files;
use super::options::{Effort, RuleOptions};
use super::source::{Beginning, Opened, Pick};
use super::start::{NewGame, Start};
use super::{dialogue, screen, source};
use crate::output::{self, Output};
use crate::{input, outcome::Outcome};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe play --vs easy --name Ada --mark o
  parlour tictactoe play --plain --save game.toml
  parlour tictactoe play --size 15 --moves h8i9j10 --vs best
  parlour tictactoe play --position XX../.O../..../.... --to-move x --vs best
  parlour tictactoe play --resume game.toml";

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "play")]
pub(super) struct Args {
    /// Play the computer: easy, medium, hard or best, or a level from 1 to 10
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

    /// Carry on with a saved game, and save back to it; or with another program's record, which is left alone
    #[arg(long, value_name = "FILE", conflicts_with_all = ["names", "mark", "moves", "position", "to_move", "first"])]
    resume: Option<PathBuf>,

    /// Begin at this position, such as XO./.X./...
    #[arg(long)]
    position: Option<String>,

    #[command(flatten)]
    beginning: Beginning,

    #[command(flatten)]
    pick: Pick,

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
            let opened = resumed(path, &args, rules)?;
            let files = Files::new(args.save, Some((path, &opened)), args.force)?;
            (Start::Resumed(opened.game.into()), files)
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

fn resumed(path: &Path, args: &Args, rules: RuleOptions) -> anyhow::Result<Opened> {
    let mut opened = source::open(path, args.pick.game, rules)?.announced();
    let game = args.pick.place(opened.game)?;
    let computers = game.marks().map(|mark| game.player(mark).level().is_some());
    opened.game = match args.vs {
        Some(level) => {
            let next = game.mover(game.moves().len() + 1);
            let mark = if args.computer_first {
                next
            } else {
                next.other()
            };
            seated(game, Some((mark, level)))
        }
        None if computers == [true; 2] && opened.format != Format::Toml => {
            output::note("two programs played this game, and you now move for both: see --vs");
            seated(game, None)
        }
        None => game,
    };
    Ok(opened)
}

/// The game with the computer playing this mark, and a person any other. Their names stay.
fn seated(game: Game, computer: Option<(Mark, Level)>) -> Game {
    let players = game.marks().map(|mark| {
        let level = computer.filter(|computer| computer.0 == mark);
        let player = level.map_or(Player::person(""), |(_, level)| Player::computer(level));
        player.named(game.player(mark).chosen_name().unwrap_or_default())
    });
    game.with_players(players)
}

fn new_game(args: &Args, rules: RuleOptions) -> anyhow::Result<NewGame> {
    ensure!(
        args.names.len() <= 2,
        "there are two players, so give --name at most twice"
    );
    ensure!(
        args.position.is_none() || rules.opening() == Opening::Free,
        "swap2 begins on the empty board: leave out --position or --opening"
    );
    args.pick.check_unused()?;
    let checked = args.beginning.game(args.position.as_deref(), rules)?;
    // Where it is settled which mark moves first, the first player takes that.
    let is_settled =
        args.position.is_some() || checked.setup().is_some() || args.beginning.first.is_some();
    let first = is_settled.then(|| checked.first());
    let mark = first.map(|_| checked.mover(1 + usize::from(args.computer_first)));
    Ok(NewGame {
        rules: checked.rules(),
        opening: checked.opening(),
        moves: checked.notation(),
        first,
        names: [0, 1].map(|player| args.names.get(player).cloned()),
        mark: args.mark.or(mark),
        level: args.vs,
        computer_first: args.computer_first,
    })
}
