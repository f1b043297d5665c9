//! The single words that a rack makes, or that fit a pattern.

use parlour_wasm::{AnagramForm, Answer};
use parlour_words::Word;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::list;

/// The first of the words that a rack makes, and how many there are.
#[derive(Serialize, Tsify)]
pub struct Rack {
    words: Vec<RackWord>,
    count: usize,
    /// The letters of the very first, and whether a blank stands for each.
    first: Vec<(char, bool)>,
}

/// A word that a rack makes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RackWord {
    spelling: String,
    length: usize,
    /// The letters that blanks stand for.
    blanks: String,
    score: u32,
    uses_every_letter: bool,
}

/// The words that the form's letters make.
#[wasm_bindgen]
pub fn rack(form: Ts<AnagramForm>, limit: usize) -> Answer<Rack> {
    let form = form.to_rust()?;
    list::with(|lexicon| {
        let words = form
            .word_query()?
            .run(lexicon, |_| std::ops::ControlFlow::Continue(()))?;
        let letters = lexicon.alphabet().letters(&form.letters);
        let shown = words.iter().take(limit);
        let rack = Rack {
            words: shown.map(|word| rack_word(word, &letters)).collect(),
            count: words.len(),
            first: words.iter().take(1).flat_map(Word::letters).collect(),
        };
        Ok(rack.into_ts()?)
    })
}

fn rack_word(word: &Word, rack: &str) -> RackWord {
    let uses = |wanted| word.letters().any(|(letter, _)| letter == wanted);
    RackWord {
        spelling: word.spelling().to_owned(),
        length: word.length(),
        blanks: word.blanks(),
        score: word.score(),
        uses_every_letter: rack.chars().all(uses),
    }
}
