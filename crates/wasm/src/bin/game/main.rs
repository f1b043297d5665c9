//! The rules of a game in play. Nothing here searches, so the page calls it directly.

pub mod scene;
pub mod state;
pub mod variations;

use parlour_tictactoe::{Game, Level, MovesError, Opening, Scoreboard};
use parlour_wasm::{Answer, Answers, GameForm, answers};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::scene::{Board, Scene};
use crate::state::{GameState, answered, changed, replayed, stored};

/// What a link, the New game form and the list of recent games show of a game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Only the line that is shown, so that a link gives away no analysis.
    form: GameForm,
    settings: GameForm,
    names: [String; 2],
    wins: [u32; 2],
    draws: u32,
    rules: String,
    plies: usize,
    result: Option<String>,
    is_over: bool,
    /// Whether it holds a person's move, a set-up or a score, which would be a pity to lose.
    is_begun: bool,
}

/// A choice for the form's `level2` field.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Strength {
    name: &'static str,
    number: u8,
    is_named: bool,
    description: &'static str,
}

/// The computer's levels, weakest first.
#[wasm_bindgen]
pub fn levels() -> Answers<Strength> {
    answers(Level::ALL.iter().map(|level| Strength {
        name: level.name(),
        number: level.number(),
        is_named: Level::NAMED.contains(level),
        description: level.description(),
    }))
}

/// The game that a form or a link describes.
#[wasm_bindgen]
pub fn start(form: Ts<GameForm>) -> Answer<GameState> {
    stored(form.to_rust()?.game()?)
}

/// A problem under this game's rules, in which player 1 is to move. `marks` is like `x:h8 o:a1`.
#[wasm_bindgen]
pub fn problem(state: Ts<GameState>, marks: &str, to_move: &str) -> Answer<GameState> {
    let game = replayed(&state)?;
    let mut terms = game.terms().clone();
    (terms.mark, terms.opening, terms.score) =
        (to_move.parse()?, Opening::Free, Scoreboard::default());
    let mut problem = terms.game();
    problem.play_moves(&format!("{marks} turn:{to_move}"))?;
    stored(problem)
}

/// Plays cells, or makes a choice of the opening, for whoever's turn it is.
#[wasm_bindgen]
pub fn play(state: Ts<GameState>, steps: &str) -> Answer<GameState> {
    let mut game = replayed(&state)?;
    game.play_moves(steps).map_err(|error| match error {
        MovesError::Refused(_, cause) => JsError::from(cause),
        _ => error.into(),
    })?;
    stored(answered(game))
}

/// Takes back a person's move, with the computer's reply.
#[wasm_bindgen]
pub fn undo(state: Ts<GameState>) -> Answer<GameState> {
    changed(&state, Game::undo)
}

/// Plays again what was taken back.
#[wasm_bindgen]
pub fn redo(state: Ts<GameState>) -> Answer<GameState> {
    changed(&state, Game::redo)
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

/// The board as it was after so many moves of a line.
#[wasm_bindgen(js_name = boardAfter)]
pub fn board_after(line: Ts<GameForm>, plies: usize) -> Answer<Board> {
    Ok(Board::of(&line.to_rust()?.game()?, plies).into_ts()?)
}

/// All of the game as one form, for a file.
#[wasm_bindgen(js_name = wholeForm)]
pub fn whole_form(state: Ts<GameState>) -> Answer<GameForm> {
    Ok(GameForm::of(&replayed(&state)?).into_ts()?)
}

/// The game in brief.
#[wasm_bindgen]
pub fn summarise(state: Ts<GameState>) -> Answer<Summary> {
    let game = replayed(&state)?;
    let (score, played) = (game.score(), game.as_played());
    let has_score = score != Scoreboard::default();
    let summary = Summary {
        form: GameForm::line_of(&game),
        settings: GameForm::settings_of(&game),
        names: game.marks().map(|mark| game.player(mark).name().to_owned()),
        wins: game.marks().map(|mark| score.wins(mark)),
        draws: score.draws,
        rules: game.rules().to_string(),
        plies: played.moves().len(),
        result: played.result(),
        is_over: game.outcome().is_some(),
        is_begun: game.can_undo() || game.can_redo() || game.setup().is_some() || has_score,
    };
    Ok(summary.into_ts()?)
}

fn main() {}
