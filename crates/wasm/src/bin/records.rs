//! Games as files. Their readers are large and seldom needed, so they are a module of their own.

use parlour_tictactoe::{Format, RecordFile, RuleChoice};
use parlour_wasm::{Answer, GameForm};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One game of a file.
#[derive(Serialize, Tsify)]
pub struct Opened {
    form: GameForm,
    /// How many games the file has.
    count: usize,
    /// What its owner should know about how it was read.
    notes: Vec<String>,
}

/// The text of a file, and what of the game its format cannot hold.
#[derive(Serialize, Tsify)]
pub struct Written {
    text: String,
    loss: Option<String>,
}

/// The most bytes that a file may have.
#[wasm_bindgen]
pub fn largest() -> usize {
    RecordFile::MAX_BYTES
}

/// Opens the game with this number, from 1.
#[wasm_bindgen]
pub fn read(bytes: &[u8], number: usize) -> Answer<Opened> {
    let file = RecordFile::read(bytes)?;
    let read = file.record(Some(number))?.open(RuleChoice::default())?;
    let opened = Opened {
        form: GameForm::of(&read.game),
        count: file.count(),
        notes: read.notes.iter().map(ToString::to_string).collect(),
    };
    Ok(opened.into_ts()?)
}

/// Writes a game in the format with this extension.
#[wasm_bindgen]
pub fn write(form: Ts<GameForm>, extension: &str) -> Answer<Written> {
    let game = form.to_rust()?.game()?;
    let format = Format::of_extension(extension).ok_or_else(|| JsError::new("no such format"))?;
    let written = Written {
        text: format.write(&game)?,
        loss: format.cannot_hold(&game).map(|loss| loss.to_string()),
    };
    Ok(written.into_ts()?)
}

fn main() {}
