//! A game as plain data, which the page stores as it is.

use std::cell::RefCell;

use parlour_tictactoe::Game;
use parlour_wasm::{Answer, GameForm};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

thread_local! {
    /// The game that was last handed out. A large library takes a second to play through again.
    static LATEST: RefCell<Option<(GameState, Game)>> = const { RefCell::new(None) };
}

/// A game with all its variations. Browsers store this, so its fields must stay.
#[derive(PartialEq, Deserialize, Serialize, Tsify)]
pub struct GameState {
    form: GameForm,
    /// How often Undo was pressed after the form's moves. Only games stored by version 1.1 have any.
    undos: usize,
}

pub(crate) fn replayed(state: &Ts<GameState>) -> Result<Game, JsError> {
    let state = state.to_rust()?;
    let latest = LATEST.with_borrow(|latest| {
        let same = latest.as_ref().filter(|latest| latest.0 == state);
        same.map(|latest| latest.1.clone())
    });
    if let Some(game) = latest {
        return Ok(game);
    }
    let mut game = state.form.game()?;
    for _ in 0..state.undos.min(game.steps().len()) {
        game.undo();
    }
    LATEST.set(Some((state, game.clone())));
    Ok(game)
}

pub(crate) fn stored(game: Game) -> Answer<GameState> {
    let form = GameForm::of(&game);
    let state = GameState { form, undos: 0 };
    let answer = state.into_ts()?;
    LATEST.set(Some((state, game)));
    Ok(answer)
}

pub(crate) fn changed<T>(
    state: &Ts<GameState>,
    change: impl FnOnce(&mut Game) -> T,
) -> Answer<GameState> {
    let mut game = replayed(state)?;
    change(&mut game);
    stored(game)
}

/// The computer thinks only at the end of a line, so a reply that it has made before is made again.
pub(crate) fn answered(mut game: Game) -> Game {
    if game.computer_to_move().is_some() {
        game.redo();
    }
    game
}
