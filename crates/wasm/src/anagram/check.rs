//! The verdict on two entries, and their tiles.

use parlour_anagram::{Checker, Lexicon, Requirement};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::AnagramForm;
use crate::Answer;

/// Entries with more letters than this get a verdict, but no tiles.
const MOST_TILES: usize = 600;

/// How two entries stand to each other.
#[derive(Serialize, Tsify)]
pub struct Comparison {
    verdict: &'static str,
    sentence: String,
    tiles: Option<[Vec<Tile>; 2]>,
}

/// A letter, its word, and the place of its partner in the other entry.
#[derive(Serialize, Tsify)]
pub struct Tile {
    letter: char,
    word: usize,
    partner: Option<usize>,
}

/// A choice for the form's `lang` field.
#[derive(Serialize, Tsify)]
pub struct Language {
    code: &'static str,
    name: &'static str,
}

/// Every language, in the order of their names.
#[wasm_bindgen]
pub fn languages() -> Result<Vec<Ts<Language>>, JsError> {
    let languages = parlour_anagram::Language::ALL
        .iter()
        .map(|language| Language {
            code: language.code(),
            name: language.name(),
        });
    languages.map(|language| Ok(language.into_ts()?)).collect()
}

/// Compares two entries without a word list.
#[wasm_bindgen]
pub fn check(form: Ts<AnagramForm>) -> Answer<Comparison> {
    comparison(&form.to_rust()?, None)
}

pub(super) fn comparison(form: &AnagramForm, lexicon: Option<&Lexicon>) -> Answer<Comparison> {
    let requirement = match lexicon {
        Some(lexicon) => Requirement::Dictionary(lexicon),
        None if form.require == "nothing" => Requirement::Nothing,
        None => Requirement::Vowel,
    };
    let alphabet = form.alphabet()?;
    let checker = Checker::default().alphabet(alphabet).require(requirement);
    let report = checker.check(&form.first, &form.second);
    let fits = |entry: &str| alphabet.letters(entry).chars().nth(MOST_TILES).is_none();
    let tiles = (fits(&form.first) && fits(&form.second))
        .then(|| parlour_anagram::tiles(&form.first, &form.second, alphabet));
    let comparison = Comparison {
        verdict: report.verdict().name(),
        sentence: report.to_string(),
        tiles: tiles.map(|rows| rows.map(|row| row.into_iter().map(tile).collect())),
    };
    Ok(comparison.into_ts()?)
}

fn tile(tile: parlour_anagram::Tile) -> Tile {
    Tile {
        letter: tile.letter(),
        word: tile.word(),
        partner: tile.partner(),
    }
}
