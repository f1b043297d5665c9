//! The game as questions and answers, a line each.

mod answer;
mod console;
mod session;
mod variations;

use self::console::{Console, Exit};
use self::session::Session;
use super::{files::Files, options::Effort, start::Start, wording::score_line};
use crate::{outcome::Outcome, output::Output};

pub(super) fn run(
    start: Start,
    mut files: Files,
    effort: Effort,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    match play(Console::new(out), start, &mut files, effort) {
        Ok(()) | Err(Exit::Left) => Ok(files.outcome()),
        Err(Exit::Failed(error)) => Err(error.into()),
    }
}

fn play(mut console: Console, start: Start, files: &mut Files, effort: Effort) -> Result<(), Exit> {
    let game = match start {
        Start::New(new_game) => console.set_up(new_game)?,
        Start::Resumed(game) => {
            console.say(score_line(&game))?;
            *game
        }
    };
    console.say(format_args!(
        "Tic-tac-toe on {}. Type help for help, or quit to leave.",
        game.rules()
    ))?;
    Session::new(console, game, files, effort).run()
}
