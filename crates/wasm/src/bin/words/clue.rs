//! Crossword clues, and what words mean.

use parlour_anagram::{Answer, Clue, Doubt};
use parlour_wasm::field::is_ticked;
use parlour_wasm::{AnagramForm, Answers, answers, watch};
use parlour_words::Meaning;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::list;

/// The answers to a clue and then the guesses, best first.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solved {
    solutions: Vec<Answer>,
    is_finished: bool,
    is_cut_short: bool,
    /// Why there is not even a guess.
    note: Option<String>,
}

/// The lengths that a clue ends in, if any. It needs no word list.
#[wasm_bindgen]
pub fn enumeration(clue: &str) -> Result<Vec<usize>, JsError> {
    let clue: Clue = clue.parse()?;
    let lengths = clue.enumeration().map(|lengths| lengths.lengths());
    Ok(lengths.unwrap_or_default())
}

/// Solves the form's clue.
#[wasm_bindgen]
pub fn solve(form: Ts<AnagramForm>, limit: usize, seconds: f64) -> Result<Ts<Solved>, JsError> {
    let form = form.to_rust()?;
    let clue: Clue = form.clue.parse()?;
    let allow_offensive = is_ticked("allow-offensive", &form.allow_offensive)?;
    let filter = form.shaping(Clue::usual_filter().allow_offensive(allow_offensive))?;
    list::narrow(|reader| reader.rack(form.clue.replace(['?', '*', '.', '_'], " ")))?;
    list::with(|lexicon| {
        let answers = clue.solve(lexicon, &filter, limit, watch::deadline(seconds))?;
        let doubt = answers.doubt().filter(|&doubt| doubt != Doubt::OnlyGuesses);
        let solved = Solved {
            solutions: answers.best,
            is_finished: answers.is_finished,
            is_cut_short: lexicon.is_cut_short(),
            note: doubt.map(|doubt| doubt.to_string()),
        };
        Ok(solved.into_ts()?)
    })
}

/// The meanings of a word or phrase, in any of its forms.
#[wasm_bindgen]
pub fn define(word: &str, form: Ts<AnagramForm>) -> Answers<Meaning> {
    let filter = form.to_rust()?.word_kinds()?;
    list::with(|lexicon| answers(parlour_words::define(lexicon, word, &filter)))
}
