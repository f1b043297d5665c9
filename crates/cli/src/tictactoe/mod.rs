//! `parlour tictactoe`: play a game, or ask about a position.

mod analyse;
mod best;
mod computer;
mod convert;
mod dialogue;
mod disk;
mod drawing;
mod file_names;
mod files;
mod gomocup;
mod graph;
mod options;
mod play;
mod positions;
mod review;
mod screen;
mod session;
mod solve;
mod source;
mod start;
mod wording;

use anyhow::ensure;
use clap::Subcommand;

use crate::{outcome::Outcome, output::Output};

const EXAMPLES: &str = "\
Examples:
  parlour tictactoe
  parlour tictactoe --vs medium
  parlour tictactoe --size 15 --vs best
  parlour tictactoe --renju --opening swap2 --vs best
  parlour tictactoe solve --each XO./.../...";

const STATUS_EXAMPLES: &str = "\
Examples:
  parlour tictactoe status XO./.X./..O
  parlour tictactoe status --moves '5 1 9'
  parlour tictactoe status --json - < positions.txt";

/// Play tic-tac-toe on any board, or solve it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    play: play::Args,

    #[command(flatten)]
    rules: options::RuleOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game (the default)
    #[command(after_help = play::EXAMPLES)]
    Play(play::Args),
    /// Say whose turn it is, or how the game ended
    #[command(after_help = STATUS_EXAMPLES)]
    Status(positions::Positions),
    /// Prove that a position is a win, a draw or a loss
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Args),
    /// Give the computer's move
    #[command(after_help = best::EXAMPLES)]
    Best(best::Args),
    /// Give the best moves, with their chances and the play that follows
    #[command(after_help = analyse::EXAMPLES, alias = "analyze")]
    Analyse(analyse::Args),
    /// Name the moves of a game that threw away a win or a draw
    #[command(after_help = review::EXAMPLES)]
    Review(review::Args),
    /// Write a saved game or another program's record as TOML, SGF or PSQ
    #[command(after_help = convert::EXAMPLES)]
    Convert(convert::Args),
    /// Play five in a row for a manager that speaks the Gomocup protocol
    #[command(after_help = gomocup::EXAMPLES)]
    Gomocup(gomocup::Args),
}

pub(crate) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let (command, play, rules) = (args.command, args.play, args.rules.into());
    ensure!(
        command.is_none() || play == play::Args::default(),
        "put the options after the command's name, as in `parlour tictactoe best --seed 1`"
    );
    match command.unwrap_or(Command::Play(play)) {
        Command::Play(args) => play::run(args, rules, out),
        Command::Status(positions) => positions.answer_each(rules, out, |game, out| {
            positions::print_status(game.position(), out).map(|()| Outcome::Done)
        }),
        Command::Solve(args) => solve::run(args, rules, out),
        Command::Best(args) => best::run(args, rules, out),
        Command::Analyse(args) => analyse::run(args, rules, out),
        Command::Review(args) => review::run(args, rules, out),
        Command::Convert(args) => convert::run(args, rules, out),
        Command::Gomocup(args) => gomocup::run(args, rules, out),
    }
}
