//! The questions that need a word list. A worker holds one list, and each question searches it.

pub mod clue;
pub mod find;
pub mod games;
pub mod list;
pub mod rack;

use parlour_anagram::Requirement;
use parlour_wasm::{AnagramForm, Answer, Comparison};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Compares two entries, whose words must all be listed.
#[wasm_bindgen]
pub fn check(form: Ts<AnagramForm>) -> Answer<Comparison> {
    let form = form.to_rust()?;
    list::with(|lexicon| Ok(Comparison::new(&form, Requirement::Dictionary(lexicon))?.into_ts()?))
}

fn main() {}
