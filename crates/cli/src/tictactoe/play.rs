//! `parlour tictactoe play`: reads the options, then runs the full screen or the dialogue.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlour_tictactoe::{Format, Game, Level, Mark, Opening, Player, RuleChoice};

use super::source::{self, Source};
use super::start::{Question, replayed, take_mark};
use super::{dialogue, files::Files, options::Effort, screen};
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["names", "mark"], conflicts_with_all = Source::WITHOUT_A_FILE)]
    resume: Option<PathBuf>,

    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    effort: Effort,
}

pub(super) fn run(args: Args, rules: RuleChoice, out: &mut Output) -> anyhow::Result<Outcome> {
    ensure!(
        !out.is_json(),
        "a game cannot be played in JSON: for a script, use status, solve or best"
    );
    let mut files = Files::new(args.force);
    let (game, questions) = match &args.resume {
        Some(path) => (resumed(path, &args, rules, &mut files)?, None),
        None => new_game(&args, rules).map(|(game, questions)| (game, Some(questions)))?,
    };
    if let Some(path) = args.save {
        files.autosave_to(path)?;
    }
    let can_draw = env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
    if !args.plain && input::is_terminal() && out.is_terminal() && can_draw {
        let has_questions = questions.is_some_and(|questions| !questions.is_empty());
        screen::run(game, has_questions, files, args.effort, out)
    } else {
        dialogue::run(game, questions, files, args.effort, out)
    }
}

fn resumed(path: &Path, args: &Args, rules: RuleChoice, files: &mut Files) -> anyhow::Result<Game> {
    ensure!(
        path != Path::new("-"),
        "--resume needs a file, since the moves come from standard input"
    );
    let file = source::open(path, args.source.place.game, rules)?;
    let mut game = args.source.place.within(file.opened.game)?;
    if let Some(level) = args.vs {
        let next = game.mover(game.moves().len() + 1);
        let mark = if args.computer_first {
            next
        } else {
            next.other()
        };
        game = game.with_computer(Some((mark, level)));
    } else if !game.terms().has_a_person() && file.format != Format::Toml {
        output::note("two programs played this game, and you now move for both: see --vs");
        game = game.with_computer(None);
    }
    files.resume(path, file.format, file.bytes, &game);
    Ok(game)
}

/// The game, with the usual answer to each of the questions that are left.
fn new_game(args: &Args, rules: RuleChoice) -> anyhow::Result<(Game, Vec<Question>)> {
    let (source, names) = (&args.source, &args.names);
    ensure!(
        names.len() <= 2,
        "there are two players, so give --name at most twice"
    );
    ensure!(
        source.position.is_none() || rules.opening != Some(Opening::Swap2),
        "swap2 begins on the empty board: leave out --position or --opening"
    );
    let game = source.game(rules)?;
    let mut terms = game.terms().clone();
    let name = |player: usize| names.get(player).map_or("", String::as_str);
    terms.players = [Player::person(name(0)), Player::new(name(1), args.vs)];
    let is_first_settled =
        source.position.is_some() || game.setup().is_some() || source.place.first.is_some();
    if is_first_settled {
        let usual = game.mover(1 + usize::from(args.computer_first));
        terms.mark = args.mark.unwrap_or(usual);
    } else {
        terms.first = if args.computer_first {
            Mark::O
        } else {
            Mark::X
        };
        take_mark(&mut terms, args.mark.unwrap_or(Mark::X));
    }
    let questions = [
        names.is_empty().then_some(Question::Name(0)),
        (args.mark.is_none() && !is_first_settled).then_some(Question::Mark),
        (names.len() < 2 && args.vs.is_none()).then_some(Question::Name(1)),
    ];
    let questions = questions.into_iter().flatten().collect();
    Ok((replayed(&game, terms), questions))
}
