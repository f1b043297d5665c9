//! The rules of a game in play. Nothing here searches, so the page calls it directly.
//!
//! A game is plain data, which the page stores as it is. Each function plays it through afresh.

pub mod scene;

use parlour_tictactoe::{Game, Mark, MovesError};
use parlour_wasm::{Answer, GameForm};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::scene::{Board, Scene};

/// A game, with the moves that could be redone. Browsers store this, so its fields must stay.
#[derive(Deserialize, Serialize, Tsify)]
pub struct GameState {
    form: GameForm,
    /// How often Undo was pressed after the form's moves. Only games stored by Parlour 1 have any.
    undos: usize,
}

/// What a link, the New game form and the list of recent games show of a game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    form: GameForm,
    settings: GameForm,
    names: [String; 2],
    wins: [u32; 2],
    draws: u32,
    rules: String,
    plies: usize,
    result: Option<String>,
    is_over: bool,
    /// Whether it holds a person's move or a score, which would be a pity to lose.
    is_begun: bool,
}

/// The game that a form or a link describes.
#[wasm_bindgen]
pub fn start(form: Ts<GameForm>) -> Answer<GameState> {
    stored(form.to_rust()?.game()?)
}

/// Plays cells, or makes a choice of the opening, for whoever's turn it is.
#[wasm_bindgen]
pub fn play(state: Ts<GameState>, steps: &str) -> Answer<GameState> {
    let mut game = replayed(&state)?;
    game.play_moves(steps).map_err(|error| match error {
        MovesError::Refused(_, cause) => JsError::from(cause),
        _ => error.into(),
    })?;
    stored(game)
}

/// Takes back a person's move, with the computer's reply.
#[wasm_bindgen]
pub fn undo(state: Ts<GameState>) -> Answer<GameState> {
    let mut game = replayed(&state)?;
    game.undo();
    stored(game)
}

/// Plays again what was taken back.
#[wasm_bindgen]
pub fn redo(state: Ts<GameState>) -> Answer<GameState> {
    let mut game = replayed(&state)?;
    game.redo();
    stored(game)
}

/// The next game between the same players.
#[wasm_bindgen]
pub fn rematch(state: Ts<GameState>) -> Answer<GameState> {
    stored(replayed(&state)?.rematch())
}

/// All that there is to draw.
#[wasm_bindgen]
pub fn scene(state: Ts<GameState>) -> Answer<Scene> {
    Ok(Scene::of(&replayed(&state)?).into_ts()?)
}

/// The board as it was after so many moves.
#[wasm_bindgen(js_name = boardAfter)]
pub fn board_after(state: Ts<GameState>, plies: usize) -> Answer<Board> {
    Ok(Board::of(&replayed(&state)?, plies).into_ts()?)
}

/// The game in brief.
#[wasm_bindgen]
pub fn summarise(state: Ts<GameState>) -> Answer<Summary> {
    let game = replayed(&state)?;
    let score = game.score();
    let has_score = score.wins(Mark::X) > 0 || score.wins(Mark::O) > 0 || score.draws() > 0;
    let summary = Summary {
        form: GameForm::of(&game),
        settings: GameForm::settings_of(&game),
        names: game.marks().map(|mark| game.player(mark).name().to_owned()),
        wins: game.marks().map(|mark| score.wins(mark)),
        draws: score.draws(),
        rules: game.rules().to_string(),
        plies: game.moves().len(),
        result: game.result(),
        is_over: game.result().is_some(),
        is_begun: game.can_undo() || game.can_redo() || has_score,
    };
    Ok(summary.into_ts()?)
}

fn replayed(state: &Ts<GameState>) -> Result<Game, JsError> {
    let GameState { form, undos } = state.to_rust()?;
    let mut game = form.game()?;
    for _ in 0..undos.min(game.steps().len()) {
        game.undo();
    }
    Ok(game)
}

fn stored(game: Game) -> Answer<GameState> {
    let form = GameForm::of(&game);
    Ok(GameState { form, undos: 0 }.into_ts()?)
}

fn main() {}
