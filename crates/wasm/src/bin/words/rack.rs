//! The single words that a rack makes, or that fit a pattern.

use std::ops::ControlFlow;

use parlour_wasm::{AnagramForm, Answer};
use parlour_words::{Lexicon, Word};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::list;

/// The first of some words, and how many there are.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rack {
    words: Vec<RackWord>,
    count: usize,
    /// The letters of the very first, and whether a blank stands for each.
    first: Vec<(char, bool)>,
    is_cut_short: bool,
}

/// One of those words.
#[derive(Serialize, Tsify)]
pub struct RackWord {
    spelling: String,
    length: usize,
    /// The letters that blanks stand for.
    blanks: String,
    score: usize,
}

/// The words that the form's letters make.
#[wasm_bindgen]
pub fn rack(form: Ts<AnagramForm>, limit: usize) -> Answer<Rack> {
    let query = form.to_rust()?.word_query()?;
    list::narrow(|reader| reader.query(&query))?;
    list::with(|lexicon| {
        let words = query.run(lexicon, |_| ControlFlow::Continue(()))?;
        let scored = words.iter().map(|word| (word, word.score() as usize));
        Ok(Rack::of(scored.collect(), limit, lexicon).into_ts()?)
    })
}

impl Rack {
    pub(crate) fn of(scored: Vec<(&Word, usize)>, limit: usize, lexicon: &Lexicon) -> Self {
        let shown = scored.iter().take(limit).map(|&(word, score)| RackWord {
            spelling: word.spelling().to_owned(),
            length: word.length(),
            blanks: word.blanks(),
            score,
        });
        let first = scored.first().map(|(word, _)| word.letters().collect());
        Self {
            words: shown.collect(),
            count: scored.len(),
            first: first.unwrap_or_default(),
            is_cut_short: lexicon.is_cut_short(),
        }
    }
}
