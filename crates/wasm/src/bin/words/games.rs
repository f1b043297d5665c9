//! Wordle and Spelling Bee.

use std::collections::BTreeMap;

use parlour_wasm::field::is_ticked;
use parlour_wasm::{AnagramForm, Answer, Answers, answers};
use parlour_words::{Bee, Guess, Wordle};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::list;
use crate::rack::Rack;

const USUAL_LENGTH: usize = 5;

/// The fields `green1` to `green5`, `yellow1` to `yellow5` and `grey`, of version 1.1's links.
#[derive(Deserialize, Tsify)]
#[tsify(type = "Record<string, string>")]
pub struct KnownLetters(BTreeMap<String, String>);

/// A word to try, and why.
#[derive(Serialize, Tsify)]
pub struct NextGuess {
    word: String,
    remark: String,
}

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
) -> Answers<NextGuess> {
    let form = form.to_rust()?;
    let (game, filter) = (game(&form, &known.to_rust()?)?, form.word_kinds()?);
    list::narrow(|reader| reader.query(&game.guesses_query(&filter)))?;
    list::with(|lexicon| {
        let best = game.next_guesses(lexicon, &filter, is_ticked("hard", &form.hard)?, limit)?;
        answers(best.iter().map(|guess| {
            NextGuess {
                word: guess.word().spelling().to_owned(),
                remark: match guess.chance() > 0.0 {
                    true => "It could be the answer",
                    false => "It cannot be the answer, but it tells much",
                }
                .to_owned(),
            }
        }))
    })
}

/// The words of a Spelling Bee, pangrams first.
#[wasm_bindgen]
pub fn bee(form: Ts<AnagramForm>, limit: usize) -> Answer<Hive> {
    let form = form.to_rust()?;
    let (bee, filter) = (
        Bee::new(&form.centre, &form.letters, form.alphabet()?)?,
        form.word_kinds()?,
    );
    list::narrow(|reader| reader.query(&bee.query(&filter)))?;
    list::with(|lexicon| {
        let words = bee.answers(lexicon, &filter)?;
        let scored = words.iter().map(|each| (each.word(), each.points()));
        let pangrams = words.iter().filter(|each| each.is_pangram());
        let hive = Hive {
            rack: Rack::of(scored.collect(), limit, lexicon),
            points: words.iter().map(|each| each.points()).sum(),
            pangrams: pangrams
                .map(|each| each.word().spelling().to_owned())
                .collect(),
        };
        Ok(hive.into_ts()?)
    })
}

fn game(form: &AnagramForm, KnownLetters(known): &KnownLetters) -> Result<Wordle, JsError> {
    let (guesses, alphabet) = (Guess::all(&form.guesses)?, form.alphabet()?);
    let field = |name: &str| known.get(name).map_or("", String::as_str);
    let row =
        |colour| Vec::from_iter((1..=USUAL_LENGTH).map(|place| field(&format!("{colour}{place}"))));
    let game = match guesses.first().filter(|_| known.is_empty()) {
        Some(first) => Wordle::new(first.length(alphabet), alphabet),
        None => Wordle::from_letters(&row("green"), &row("yellow"), field("grey"), alphabet),
    }?;
    Ok(guesses.iter().try_fold(game, Wordle::guess)?)
}
