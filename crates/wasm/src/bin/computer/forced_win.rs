//! The search for a win by threats alone.

use parlour_tictactoe::{ForcedWin, Solver, SolverOptions, Threats};
use parlour_wasm::{Answer, GameForm, watch};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the search found. There are moves only if it found a win.
#[derive(Serialize, Tsify)]
pub struct Attack {
    sentence: String,
    moves: Vec<String>,
}

/// Looks for a win by fours after so many of the game's moves, and failing that for one by threes.
#[wasm_bindgen(js_name = forcedWin)]
pub fn forced_win(form: Ts<GameForm>, plies: usize, seconds: f64) -> Answer<Attack> {
    let position = form.to_rust()?.game()?.position_after(plies);
    let mark = position
        .to_move()
        .ok_or_else(|| JsError::new("the game is over"))?;
    let mut solver = Solver::new(SolverOptions::default().memory(crate::TABLE_BYTES));
    let deadline = watch::deadline(seconds);
    let mut attack = Attack {
        sentence: format!("{mark} cannot force a win by fours or threes."),
        moves: Vec::new(),
    };
    for by in [Threats::Fours, Threats::Threes] {
        match solver.forced_win(&position, by, &deadline) {
            Some(ForcedWin::None) => continue,
            Some(ForcedWin::Line { moves, forbidden }) => {
                attack.moves = moves.iter().map(ToString::to_string).collect();
                let foul = forbidden.map(|cell| format!(", and {cell} is forbidden"));
                let (line, foul) = (attack.moves.join(" "), foul.unwrap_or_default());
                attack.sentence = format!("{mark} wins by {by}: {line}{foul}.");
            }
            None => {
                attack.sentence = format!(
                    "No win by {by} was found in {seconds} seconds. {mark} may still have one."
                );
            }
        }
        break;
    }
    Ok(attack.into_ts()?)
}
