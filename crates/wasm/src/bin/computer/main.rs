//! The opponent and the coach. A worker keeps them, with what they have learnt, between questions.

pub mod forced_win;
pub mod review;

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use parlour_tictactoe::{Cell, Coach, ComputerOptions, Opponent, Outlook, Progress, Variation};
use parlour_wasm::{Answer, Answers, GameForm, answers, watch};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The most that each engine may keep in tables, which a phone must be able to spare.
const TABLE_BYTES: usize = 64 << 20;

thread_local! {
    static OPPONENT: RefCell<Opponent> = RefCell::new(Opponent::new(options()));
    static COACH: RefCell<Coach> = RefCell::new(Coach::new(options()));
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// A hint.
#[derive(Serialize, Tsify)]
pub struct Advice {
    cell: String,
    sentence: String,
}

/// What a move is worth to the side that would play it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Worth {
    cell: String,
    outlook: String,
    percent: u8,
    is_proved: bool,
}

/// The best lines, and how many positions the search has looked at.
#[derive(Serialize, Tsify)]
pub struct Analysed {
    lines: Vec<Line>,
    nodes: f64,
}

/// A move and the play that is expected to follow it, as the program gives them, and in words.
#[derive(Serialize, Tsify)]
pub struct Line {
    #[tsify(type = "{ line: string[]; depth: number }")]
    variation: Variation,
    verdict: String,
}

/// The computer's whole turn, as steps parted by spaces.
#[wasm_bindgen]
pub fn reply(form: Ts<GameForm>) -> Result<String, JsError> {
    let game = form.to_rust()?.game()?;
    let level = game.computer_to_move();
    let level = level.ok_or_else(|| JsError::new("it is not the computer's turn"))?;
    let steps = OPPONENT.with_borrow_mut(|opponent| opponent.steps(&game, level, usual_time()));
    let steps: Vec<_> = steps.iter().map(ToString::to_string).collect();
    Ok(steps.join(" "))
}

/// The best move and its reason, unless the game is over.
#[wasm_bindgen]
pub fn hint(form: Ts<GameForm>) -> Result<Option<Ts<Advice>>, JsError> {
    let game = form.to_rust()?.game()?;
    let hint = COACH.with_borrow_mut(|coach| coach.hint(game.position(), usual_time()));
    let advice = hint.map(|hint| Advice {
        cell: hint.cell().to_string(),
        sentence: hint.to_string(),
    });
    Ok(advice.map(|advice| advice.into_ts()).transpose()?)
}

/// The worth of every legal move, after so many of the game's.
#[wasm_bindgen]
pub fn values(form: Ts<GameForm>, plies: usize) -> Answers<Worth> {
    let position = form.to_rust()?.game()?.position_after(plies);
    let values = COACH.with_borrow_mut(|coach| coach.values(&position, usual_time()));
    answers(values.into_iter().map(worth))
}

/// The best lines after so many of the game's moves. Each depth is reported as it is finished.
#[wasm_bindgen]
pub fn analyse(form: Ts<GameForm>, plies: usize, seconds: f64) -> Answer<Analysed> {
    let position = form.to_rust()?.game()?.position_after(plies);
    let (deadline, nodes) = (watch::deadline(seconds), AtomicU64::new(0));
    let watch = |progress: Progress| {
        nodes.store(progress.nodes(), Ordering::Relaxed);
        deadline(progress)
    };
    let analysed = |found: &[Variation]| Analysed {
        lines: found.iter().map(line).collect(),
        nodes: nodes.load(Ordering::Relaxed) as f64,
    };
    let report = |found: &[Variation]| watch::report(analysed(found));
    let found =
        COACH.with_borrow_mut(|coach| coach.analyse(&position, Coach::USUAL_LINES, watch, report));
    Ok(analysed(&found).into_ts()?)
}

fn usual_time() -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    watch::deadline(ComputerOptions::USUAL_TIME.as_secs_f64())
}

/// The seed decides among equal moves.
fn options() -> ComputerOptions {
    let options = ComputerOptions::default().memory(TABLE_BYTES);
    options.seed(random().to_bits())
}

fn worth((cell, outlook): (Cell, Outlook)) -> Worth {
    Worth {
        cell: cell.to_string(),
        outlook: outlook.to_string(),
        percent: outlook.percent(),
        is_proved: outlook.is_proved(),
    }
}

fn line(variation: &Variation) -> Line {
    Line {
        variation: variation.clone(),
        verdict: variation.verdict(),
    }
}

fn main() {}
