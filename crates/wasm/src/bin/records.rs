//! Games as files. Their readers are large and seldom needed, so they are a module of their own.

use parlour_tictactoe::{Format, RecordFile, RuleChoice};
use parlour_wasm::field::filled;
use parlour_wasm::{Answer, GameForm};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the user says of a file that does not say it itself. Any field may be blank.
#[derive(Deserialize, Tsify)]
pub struct Told {
    /// `five`, `exact`, `renju` or `caro`.
    rule: String,
    encoding: String,
}

/// One game of a file.
#[derive(Serialize, Tsify)]
pub struct Opened {
    /// There is none if this game is refused. The file's others may still open.
    form: Option<GameForm>,
    /// How many games the file has.
    count: usize,
    /// What its owner should know about how it was read, or why it was refused.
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
pub fn read(bytes: &[u8], number: usize, told: Ts<Told>) -> Answer<Opened> {
    let Told { rule, encoding } = told.to_rust()?;
    let file = match filled(&encoding) {
        Some(encoding) => RecordFile::read_as(bytes, encoding),
        None => RecordFile::read(bytes),
    }?;
    let choice = RuleChoice {
        connect: (rule == "five").then_some(5),
        exact: rule == "exact",
        renju: rule == "renju",
        caro: rule == "caro",
        ..RuleChoice::default()
    };
    let (form, notes) = match file.open(Some(number), choice) {
        Ok(mut read) => {
            // A match between two programs is opened to be studied, not to be played on by the computer.
            if !read.game.terms().has_a_person() {
                read.game = read.game.with_computer(None);
            }
            let notes = read.notes.iter().map(ToString::to_string);
            (Some(GameForm::of(&read.game)), notes.collect())
        }
        Err(error) => (None, vec![error.to_string()]),
    };
    let count = file.count();
    Ok(Opened { form, count, notes }.into_ts()?)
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
