//! The search for a win by threats alone.

use parlour_tictactoe::{ComputerOptions, ForcedWin, Solver, Threats};
use parlour_wasm::{Answer, GameForm, watch};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the search found, in words, and any win as the program gives it.
#[derive(Serialize, Tsify)]
pub struct Attack {
    sentence: String,
    #[tsify(type = "{ line: string[] } | undefined")]
    win: Option<ForcedWin>,
}

/// Looks for a win by fours after so many of the game's moves, and failing that for one by threes.
#[wasm_bindgen(js_name = forcedWin)]
pub fn forced_win(form: Ts<GameForm>, plies: usize, seconds: f64) -> Answer<Attack> {
    let position = form.to_rust()?.game()?.position_after(plies);
    let mark = position.to_move();
    let mark = mark.ok_or_else(|| JsError::new("the game is over"))?;
    let mut solver = Solver::new(ComputerOptions::default().memory(crate::TABLE_BYTES));
    let deadline = watch::deadline(seconds);
    for by in [Threats::Fours, Threats::Threes] {
        let win = solver.forced_win(&position, by, &deadline).ok();
        let sentence = match &win {
            Some(ForcedWin::None) => continue,
            Some(ForcedWin::Line { moves, forbidden }) => {
                let line = Vec::from_iter(moves.iter().map(ToString::to_string)).join(" ");
                let foul = forbidden.map(|cell| format!(", and {cell} is forbidden"));
                format!("{mark} wins by {by}: {line}{}.", foul.unwrap_or_default())
            }
            None => {
                format!("No win by {by} was found in {seconds} seconds. {mark} may still have one.")
            }
        };
        return Ok(Attack { sentence, win }.into_ts()?);
    }
    let sentence = format!("{mark} cannot force a win by fours or threes.");
    let win = None;
    Ok(Attack { sentence, win }.into_ts()?)
}
