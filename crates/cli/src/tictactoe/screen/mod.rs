//! The full-screen game.
//!
//! The [`state`] changes only by an [`Action`](action::Action) or an answer from the [`worker`].
//! [`events`] turns keys and clicks into actions, and hands each to the file for its mode.
//! Drawing (the `_view` files) is a function of the state, and also says what a click on each part
//! of the screen would do.

mod action;
mod board_view;
mod canvas;
mod editing;
mod events;
mod form;
mod form_view;
mod game_view;
mod graph_view;
mod grid;
mod job_control;
mod keys;
mod panel_view;
mod playing;
mod reviewing;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod worker;

use std::io::{self, Write};

use parlour_tictactoe::Game;

use self::{action::Flow, state::Screen, terminal::FullScreen, worker::Worker};
use super::wording::{CellNames, joined, score_line};
use super::{drawing, files::Files, options::Effort};
use crate::outcome::Outcome;
use crate::output::{self, Output};

/// A game that is longer than this came from a file, and would flood the terminal.
const LONGEST_NOTATION: usize = 20_000;

pub(super) fn run(
    game: Game,
    has_questions: bool,
    files: Files,
    effort: Effort,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    out.flush()?;
    let mut screen = Screen::new(game, has_questions, files);
    interact(&mut screen, &mut Worker::new(effort))?;
    let (game, files) = (screen.session.in_play(), screen.session.files);
    if !game.notation().is_empty() {
        print_summary(&game, &files, out)?;
    }
    if files.outcome() == Outcome::Failed {
        out.flush()?;
        output::error("the last change to the game could not be saved");
    }
    Ok(files.outcome())
}

fn interact(screen: &mut Screen, worker: &mut Worker) -> io::Result<()> {
    let mut terminal = FullScreen::enter()?;
    loop {
        worker.work_on(screen.question())?;
        if let Some(answer) = worker.answer() {
            screen.receive(answer);
            continue;
        }
        terminal.draw(|buffer| game_view::draw(screen, buffer))?;
        let event = terminal.next_event(worker.is_busy())?;
        match event.map_or(Flow::Stay, |event| screen.handle(&event)) {
            Flow::Stay => {}
            Flow::Hurry => worker.hurry(),
            Flow::Suspend => terminal.suspend()?,
            Flow::Interrupt => terminal.interrupt(),
            Flow::Leave => return Ok(()),
        }
    }
}

/// Leaves the game on the ordinary screen, so that quitting loses nothing.
fn print_summary(game: &Game, files: &Files, out: &mut Output) -> io::Result<()> {
    drawing::draw(game.position(), game.moves().last().copied(), out)?;
    let names = CellNames::new(game.rules(), usize::MAX);
    let steps = game.steps().iter().map(|&step| names.as_pressed(step));
    writeln!(out, "Moves: {}", joined(steps, " "))?;
    let (whole, saved) = (game.notation(), files.autosaved());
    let has_more =
        game.setup().is_some() || whole.contains('{') || !game.is_plain() && whole.contains('(');
    if has_more && saved.is_none() && whole.len() <= LONGEST_NOTATION {
        writeln!(out, "All of it, for --moves: {whole}")?;
    }
    if let Some(result) = game.result() {
        writeln!(out, "{result}")?;
    }
    writeln!(out, "{}", score_line(game))?;
    match saved.map(|path| format!("Saved to {}.", path.display())) {
        Some(line) => writeln!(out, "{}", output::escaped(&line)),
        None => Ok(()),
    }
}
