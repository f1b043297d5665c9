//! Crossword clues, and what words mean.

use parlour_anagram::{Clue, Doubt, Role};
use parlour_wasm::field::is_ticked;
use parlour_wasm::{AnagramForm, Answer, Answers, answers, watch};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::list;

/// The answers to a clue and then the guesses, best first.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solved {
    solutions: Vec<Solution>,
    is_finished: bool,
    is_cut_short: bool,
    /// Why there is not even a guess.
    note: Option<String>,
}

/// An answer or a guess, and how the clue leads to it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    text: String,
    percent: u8,
    is_confident: bool,
    spans: Vec<Span>,
    wordplay: String,
    meaning: Option<String>,
    /// Bare letters have none.
    hint: Option<String>,
}

/// A run of the clue's text, and the part that it plays.
#[derive(Serialize, Tsify)]
pub struct Span {
    text: String,
    part: Option<&'static str>,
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

/// Solves the form's clue.
#[wasm_bindgen]
pub fn solve(form: Ts<AnagramForm>, limit: usize, seconds: f64) -> Answer<Solved> {
    let form = form.to_rust()?;
    let clue: Clue = form.clue.parse()?;
    let allow_offensive = is_ticked("allow-offensive", &form.allow_offensive)?;
    let filter = form.shaping(Clue::usual_filter().allow_offensive(allow_offensive))?;
    list::narrow(|reader| reader.rack(form.clue.replace(['?', '*', '.', '_'], " ")))?;
    list::with(|lexicon| {
        let answers = clue.solve(lexicon, &filter, limit, watch::deadline(seconds))?;
        let doubt = answers.doubt().filter(|&doubt| doubt != Doubt::OnlyGuesses);
        let solved = Solved {
            solutions: answers.best().iter().map(solution).collect(),
            is_finished: answers.is_finished(),
            is_cut_short: lexicon.is_cut_short(),
            note: doubt.map(|doubt| doubt.to_string()),
        };
        Ok(solved.into_ts()?)
    })
}

fn solution(answer: &parlour_anagram::Answer) -> Solution {
    let parts = answer.marked_clue();
    let spans = parts.iter().map(|&(text, role)| Span {
        text: text.to_owned(),
        part: role.map(|role| match role {
            Role::Definition => "definition",
            _ => "indicator",
        }),
    });
    Solution {
        text: answer.text().to_owned(),
        percent: (100.0 * answer.confidence()) as u8,
        is_confident: !answer.is_guess(),
        spans: spans.collect(),
        wordplay: answer.wordplay().to_string(),
        meaning: answer.meaning().map(str::to_owned),
        hint: parts
            .iter()
            .any(|part| part.1.is_some())
            .then(|| answer.hint()),
    }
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
