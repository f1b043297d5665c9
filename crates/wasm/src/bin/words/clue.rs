//! Crossword clues, and what words mean.

use parlour_anagram::Clue;
use parlour_wasm::{AnagramForm, Answer, Answers, answers, watch};
use parlour_words::Vocabulary;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::list;

/// The answers to a clue, best first.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solved {
    solutions: Vec<Solution>,
    is_finished: bool,
    /// Why there is none.
    note: Option<String>,
}

/// An answer, and how the clue leads to it.
#[derive(Serialize, Tsify)]
pub struct Solution {
    text: String,
    fodder: String,
    definition: Option<String>,
    meaning: Option<String>,
}

/// One meaning of a word or phrase.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Meaning {
    headword: String,
    part_of_speech: Option<String>,
    text: String,
}

/// The lengths that a clue ends in, if any. It needs no word list.
#[wasm_bindgen]
pub fn enumeration(clue: &str) -> Result<Vec<usize>, JsError> {
    let clue: Clue = clue.parse()?;
    let lengths = clue.enumeration().map(|lengths| lengths.lengths());
    Ok(lengths.unwrap_or_default())
}

/// Solves the form's clue. Setters use names and rare words, so those are always let in.
#[wasm_bindgen]
pub fn solve(form: Ts<AnagramForm>, limit: usize, seconds: f64) -> Answer<Solved> {
    let form = form.to_rust()?;
    let clue: Clue = form.clue.parse()?;
    let filter = form
        .filter()?
        .vocabulary(Vocabulary::Large)
        .proper_nouns(true);
    list::with(|lexicon| {
        let answers = clue.solve(lexicon, &filter, limit, watch::deadline(seconds))?;
        let solutions = answers.best().iter().map(|answer| Solution {
            text: answer.text().to_owned(),
            fodder: answer.fodder().unwrap_or_default().to_owned(),
            definition: answer.definition().map(str::to_owned),
            meaning: answer.meaning().map(str::to_owned),
        });
        let solved = Solved {
            solutions: solutions.collect(),
            is_finished: answers.is_finished(),
            note: answers.doubt().map(|doubt| doubt.to_string()),
        };
        Ok(solved.into_ts()?)
    })
}

/// The meanings of a word or phrase, in any of its forms.
#[wasm_bindgen]
pub fn define(word: &str, form: Ts<AnagramForm>) -> Answers<Meaning> {
    let filter = form.to_rust()?.word_kinds()?;
    list::with(|lexicon| {
        let meanings = parlour_words::define(lexicon, word, &filter);
        answers(meanings.iter().map(|meaning| Meaning {
            headword: meaning.headword().to_owned(),
            part_of_speech: meaning.part_of_speech().map(|part| part.name().to_owned()),
            text: meaning.text().to_owned(),
        }))
    })
}
