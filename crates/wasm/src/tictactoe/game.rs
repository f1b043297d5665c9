//! The game in play. Nothing here searches, so the page calls it directly.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Board, GameForm, Scene};
use crate::Answer;

/// Rules, players and a list of moves.
#[wasm_bindgen]
pub struct Game(parlour_tictactoe::Game);

#[wasm_bindgen]
impl Game {
    /// The game that a form or a link describes.
    #[wasm_bindgen(constructor)]
    pub fn new(form: Ts<GameForm>) -> Result<Self, JsError> {
        form.to_rust()?.game().map(Self)
    }

    /// Opens a saved game.
    pub fn open(record: &[u8]) -> Result<Self, JsError> {
        Ok(Self(parlour_tictactoe::Game::from_record(record)?))
    }

    /// The most bytes that a saved game may have.
    #[wasm_bindgen(js_name = largestRecord)]
    pub fn largest_record() -> usize {
        parlour_tictactoe::Game::MAX_RECORD_BYTES
    }

    /// The text of its saved game.
    pub fn record(&self) -> String {
        self.0.to_record()
    }

    /// The form that describes it.
    pub fn form(&self) -> Answer<GameForm> {
        Ok(GameForm::of(&self.0).into_ts()?)
    }

    /// All that there is to draw.
    pub fn scene(&self) -> Answer<Scene> {
        Ok(Scene::of(&self.0).into_ts()?)
    }

    /// The board as it was after so many moves.
    #[wasm_bindgen(js_name = boardAfter)]
    pub fn board_after(&self, plies: usize) -> Answer<Board> {
        Ok(Board::of(&self.0.position_after(plies)).into_ts()?)
    }

    /// Plays in the cell of this name, for whoever's turn it is.
    pub fn play(&mut self, cell: &str) -> Result<(), JsError> {
        Ok(self.0.play(self.0.rules().parse_cell(cell)?)?)
    }

    /// Takes back a person's move, with the computer's reply.
    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// Plays again what was taken back.
    pub fn redo(&mut self) {
        self.0.redo();
    }

    /// The next game between the same players.
    #[must_use]
    pub fn rematch(&self) -> Self {
        Self(self.0.rematch())
    }
}
