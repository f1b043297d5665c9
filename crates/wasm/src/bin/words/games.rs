//! Wordle and Spelling Bee.

use std::collections::BTreeMap;

use parlour_wasm::field::is_ticked;
use parlour_wasm::{AnagramForm, Answer, Answers, answers};
use parlour_words::{Bee, Guess, NextGuess, Wordle};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::list;
use crate::rack::Rack;

/// The fields `green1` to `green5`, `yellow1` to `yellow5` and `grey`, of version 1.1's links.
#[derive(Deserialize, Tsify)]
#[tsify(type = "Record<string, string>")]
pub struct KnownLetters(BTreeMap<String, String>);

/// The answers to a Spelling Bee.
#[derive(Serialize, Tsify)]
pub struct Hive {
    rack: Rack,
    points: usize,
    pangrams: Vec<String>,
}

/// The words that would have given the colours.
#[wasm_bindgen]
pub fn wordle(form: Ts<AnagramForm>, known: Ts<KnownLetters>, limit: usize) -> Answer<Rack> {
    let (form, known) = (form.to_rust()?, known.to_rust()?);
    let (game, filter) = (game(&form, &known)?, form.word_kinds()?);
    list::narrow(|reader| reader.query(&game.query(&filter)))?;
    list::with(|lexicon| {
        let words = game.answers(lexicon, &filter)?;
        Ok(Rack::of(words.iter().map(|word| (word, 0)).collect(), limit, lexicon).into_ts()?)
    })
}

/// The best words to try next.
#[wasm_bindgen(js_name = nextGuesses)]
pub fn next_guesses(
    form: Ts<AnagramForm>,
    known: Ts<KnownLetters>,
    limit: usize,
) -> Answers<NextGuess<'static>> {
    let form = form.to_rust()?;
    let (game, filter) = (game(&form, &known.to_rust()?)?, form.word_kinds()?);
    list::narrow(|reader| reader.query(&game.guesses_query(&filter)))?;
    list::with(|lexicon| {
        let is_hard = is_ticked("hard", &form.hard)?;
        let best = game.next_guesses(lexicon, &filter, is_hard, limit)?;
        // Each becomes the page's own object, which borrows nothing from the list.
        let copied = |guess: Ts<NextGuess>| Ts::new_unchecked(guess.js_value());
        Ok(answers(best)?.into_iter().map(copied).collect())
    })
}

/// The words of a Spelling Bee, pangrams first.
#[wasm_bindgen]
pub fn bee(form: Ts<AnagramForm>, limit: usize) -> Answer<Hive> {
    let form = form.to_rust()?;
    let bee = Bee::new(&form.centre, &form.letters, form.alphabet()?)?;
    let filter = form.word_kinds()?;
    list::narrow(|reader| reader.query(&bee.query(&filter)))?;
    list::with(|lexicon| {
        let words = bee.answers(lexicon, &filter)?;
        let scored = words.iter().map(|each| (each.word(), each.points()));
        let pangrams = words.iter().filter(|each| each.is_pangram());
        let pangrams = pangrams.map(|each| each.word().spelling().to_owned());
        let hive = Hive {
            rack: Rack::of(scored.collect(), limit, lexicon),
            points: words.iter().map(|each| each.points()).sum(),
            pangrams: pangrams.collect(),
        };
        Ok(hive.into_ts()?)
    })
}

fn game(form: &AnagramForm, KnownLetters(known): &KnownLetters) -> Result<Wordle, JsError> {
    if known.is_empty() {
        return Ok(Wordle::from_guesses(&form.guesses, None, form.alphabet()?)?);
    }
    let field = |name: &str| known.get(name).map_or("", String::as_str);
    let row = |colour| [1, 2, 3, 4, 5].map(|place| field(&format!("{colour}{place}")));
    let (greens, yellows) = (row("green"), row("yellow"));
    let game = Wordle::from_letters(&greens, &yellows, field("grey"), form.alphabet()?)?;
    Ok((Guess::all(&form.guesses)?.iter()).try_fold(game, Wordle::guess)?)
}
