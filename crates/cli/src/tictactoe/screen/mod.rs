//! The full-screen game.
//!
//! State ([`form`], [`table`]) changes only by an [`Action`](action::Action) or a thinker's answer.
//! Drawing ([`form_view`], [`table_view`], [`board_view`]) is a function of that state, and also
//! says what a click on each part of the screen would do.

mod action;
mod app;
mod board_view;
mod canvas;
mod form;
mod form_view;
mod panel_view;
mod table;
mod table_view;
mod terminal;
#[cfg(test)]
mod tests;
mod thinker;

use std::io::{self, Write};
use std::time::Duration;

use parlour_tictactoe::Game;
use ratatui::crossterm::event;

use self::app::{App, Flow};
use self::terminal::FullScreen;
use self::thinker::Thinker;
use super::play::{Opening, score_line};
use super::{drawing, files::Files, options::Effort};
use crate::outcome::Outcome;
use crate::output::{self, Output};

/// How soon an answer from the thinker is noticed.
const HEARTBEAT: Duration = Duration::from_millis(25);

pub(super) fn run(
    opening: Opening,
    files: Files,
    effort: Effort,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    out.flush()?;
    let mut app = App::new(opening, files);
    interact(&mut app, &mut Thinker::spawn(effort)?)?;
    if let Some(game) = app.game().filter(|game| !game.moves().is_empty()) {
        print_keepsake(game, out)?;
    }
    if app.outcome() == Outcome::Failed {
        out.flush()?;
        output::error("the last change to the game could not be saved");
    }
    Ok(app.outcome())
}

fn interact(app: &mut App, thinker: &mut Thinker) -> io::Result<()> {
    let mut screen = FullScreen::enter()?;
    loop {
        thinker.work_on(app.question());
        if let Some(answer) = thinker.answer() {
            app.receive(answer);
            continue;
        }
        screen.draw(|buffer| app.draw(buffer))?;
        if thinker.is_busy() && !event::poll(HEARTBEAT)? {
            continue;
        }
        match app.handle(&event::read()?) {
            Flow::Stay => {}
            Flow::Hurry => thinker.hurry(),
            Flow::Suspend => screen.suspend()?,
            Flow::Interrupt => screen.interrupt(),
            Flow::Leave => return Ok(()),
        }
    }
}

/// Leaves the game on the ordinary screen, so that quitting loses nothing.
fn print_keepsake(game: &Game, out: &mut Output) -> io::Result<()> {
    drawing::draw(game.position(), game.moves().last().copied(), out)?;
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    writeln!(out, "Moves: {}", moves.join(" "))?;
    if let Some(result) = game.result() {
        writeln!(out, "{result}")?;
    }
    writeln!(out, "{}", score_line(game))
}
