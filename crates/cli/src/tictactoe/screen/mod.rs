//! The full-screen game.
//!
//! State ([`form`], [`game_screen`]) changes only by an [`Action`](action::Action) or a worker's answer.
//! Drawing ([`form_view`], [`game_view`], [`board_view`]) is a function of that state, and also
//! says what a click on each part of the screen would do.

mod action;
mod app;
mod board_view;
mod canvas;
mod form;
mod form_view;
mod game_screen;
mod game_view;
mod graph_view;
mod grid;
mod job_control;
mod keys;
mod panel_view;
mod terminal;
#[cfg(test)]
mod tests;
mod worker;

use std::io::{self, Write};

use parlour_tictactoe::Game;

use self::app::{App, Flow};
use self::terminal::FullScreen;
use self::worker::Worker;
use super::{drawing, files::Files, options::Effort};
use super::{
    start::Start,
    study::is_plain,
    wording::{CellNames, joined, score_line},
};
use crate::outcome::Outcome;
use crate::output::{self, Output};

/// A game that is longer than this came from a file, and would flood the terminal.
const LONGEST_NOTATION: usize = 20_000;

pub(super) fn run(
    start: Start,
    files: Files,
    effort: Effort,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    out.flush()?;
    let mut app = App::new(start, files);
    interact(&mut app, &mut Worker::spawn(effort)?)?;
    if let Some(game) = app.game().filter(|game| !game.notation().is_empty()) {
        let autosaved = app.files().autosaved();
        print_summary(&game, autosaved.is_some(), out)?;
        if let Some(path) = autosaved {
            writeln!(
                out,
                "Saved to {}.",
                output::escaped(&path.to_string_lossy())
            )?;
        }
    }
    let outcome = app.files().outcome();
    if outcome == Outcome::Failed {
        out.flush()?;
        output::error("the last change to the game could not be saved");
    }
    Ok(outcome)
}

fn interact(app: &mut App, worker: &mut Worker) -> io::Result<()> {
    let mut screen = FullScreen::enter()?;
    loop {
        worker.work_on(app.question());
        if let Some(answer) = worker.answer() {
            app.receive(answer);
            continue;
        }
        screen.draw(|buffer| app.draw(buffer))?;
        let Some(event) = screen.next_event(worker.is_busy())? else {
            continue;
        };
        match app.handle(&event) {
            Flow::Stay => {}
            Flow::Hurry => worker.hurry(),
            Flow::Suspend => screen.suspend()?,
            Flow::Interrupt => screen.interrupt(),
            Flow::Leave => return Ok(()),
        }
    }
}

/// Leaves the game on the ordinary screen, so that quitting loses nothing.
fn print_summary(game: &Game, is_saved: bool, out: &mut Output) -> io::Result<()> {
    drawing::draw(game.position(), game.moves().last().copied(), out)?;
    let names = CellNames::new(game.rules(), usize::MAX);
    let steps = game.steps().iter().map(|&step| names.as_pressed(step));
    writeln!(out, "Moves: {}", joined(steps, " "))?;
    let whole = game.notation();
    let has_more =
        game.setup().is_some() || whole.contains('{') || !is_plain(game) && whole.contains('(');
    if has_more && !is_saved && whole.len() <= LONGEST_NOTATION {
        writeln!(out, "All of it, for --moves: {whole}")?;
    }
    if let Some(result) = game.result() {
        writeln!(out, "{result}")?;
    }
    writeln!(out, "{}", score_line(game))
}
