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
    wording::{joined, score_line},
};
use crate::outcome::Outcome;
use crate::output::{self, Output};

pub(super) fn run(
    start: Start,
    files: Files,
    effort: Effort,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    out.flush()?;
    let mut app = App::new(start, files);
    interact(&mut app, &mut Worker::spawn(effort)?)?;
    if let Some(game) = app.game().filter(|game| !game.moves().is_empty()) {
        print_summary(game, out)?;
        if let Some(path) = app.files().autosaved() {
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
fn print_summary(game: &Game, out: &mut Output) -> io::Result<()> {
    drawing::draw(game.position(), game.moves().last().copied(), out)?;
    writeln!(out, "Moves: {}", joined(game.steps(), " "))?;
    if let Some(result) = game.result() {
        writeln!(out, "{result}")?;
    }
    writeln!(out, "{}", score_line(game))
}
