//! Walking a game's variations, and editing them.

use parlour_tictactoe::{Game, Step};
use parlour_wasm::{Answer, GameForm};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::state::{GameState, changed, replayed, stored};

/// One step of the current line, which may lie ahead of the current position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    step: String,
    /// A choice or a pass has none.
    number: Option<usize>,
    is_current: bool,
    /// The steps that other lines take in its place.
    others: Vec<String>,
}

pub(crate) fn entries(game: &Game) -> Vec<Entry> {
    let (end, mut plies) = (end_of_line(game), 0);
    let entry = |(index, &step): (usize, &Step)| {
        let others = end
            .branches_after(index)
            .into_iter()
            .filter(|&other| other != step);
        plies += usize::from(step.cell().is_some());
        Entry {
            step: step.to_string(),
            number: step.cell().map(|_| plies),
            is_current: index + 1 == game.steps().len(),
            others: others.map(|other| other.to_string()).collect(),
        }
    };
    end.steps().iter().enumerate().map(entry).collect()
}

/// Goes to the place after so many steps of the current line, and then into any branch by this name.
#[wasm_bindgen]
pub fn walk(state: Ts<GameState>, count: usize, branch: &str) -> Answer<GameState> {
    changed(&state, |game| {
        let end = end_of_line(game);
        let branches = end.branches_after(count).into_iter();
        let steps = end.steps().iter().copied().take(count);
        game.go_to(&Vec::from_iter(
            steps.chain(branches.filter(|step| step.to_string() == branch)),
        ))
    })
}

/// Goes to the place after so many moves of a line, or to its end.
#[wasm_bindgen(js_name = goTo)]
pub fn go_to(state: Ts<GameState>, line: Ts<GameForm>, plies: usize) -> Answer<GameState> {
    let mut line = line.to_rust()?.game()?;
    line.go_to_ply(plies);
    changed(&state, |game| game.go_to(line.steps()))
}

/// Plays a cell as a trial, which leaves the main line as it is.
#[wasm_bindgen(js_name = tryMove)]
pub fn try_move(state: Ts<GameState>, cell: &str) -> Answer<GameState> {
    let mut game = replayed(&state)?;
    game.try_step(Step::Place(game.rules().parse_cell(cell)?))?;
    stored(crate::answered(game))
}

/// Goes to the end of the main line.
#[wasm_bindgen(js_name = mainLine)]
pub fn main_line(state: Ts<GameState>) -> Answer<GameState> {
    stored(replayed(&state)?.main_line())
}

/// Makes the current line the main line.
#[wasm_bindgen]
pub fn promote(state: Ts<GameState>) -> Answer<GameState> {
    changed(&state, |game| {
        let here = game.steps().to_vec();
        game.go_to_ply(usize::MAX);
        game.promote();
        game.go_to(&here)
    })
}

/// Deletes the last step, and all that follows it.
#[wasm_bindgen]
pub fn prune(state: Ts<GameState>) -> Answer<GameState> {
    changed(&state, Game::delete)
}

pub(crate) fn end_of_line(game: &Game) -> Game {
    let mut end = game.clone();
    end.go_to_ply(usize::MAX);
    end
}
