//! Walking a game's variations, and editing them.

use parlour_tictactoe::{Game, Step};
use parlour_wasm::{Answer, GameForm};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::state::{GameState, answered, changed, replayed, stored};

/// Goes to the place after so many steps of the current line, and then into any branch by this name.
#[wasm_bindgen]
pub fn walk(state: Ts<GameState>, count: usize, branch: &str) -> Answer<GameState> {
    changed(&state, |game| {
        let mut steps = game.whole_line().steps().to_vec();
        steps.truncate(count);
        game.go_to(&steps);
        steps.extend(game.branches().iter().find(|it| it.to_string() == branch));
        game.go_to(&steps);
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
    stored(answered(game))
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
