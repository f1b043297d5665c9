//! The checker without a word list: all that the page's first view needs.

use parlour_anagram::Requirement;
use parlour_wasm::{AnagramForm, Answer, Answers, Comparison, answers};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A choice for the form's `lang` field.
#[derive(Serialize, Tsify)]
pub struct Language {
    code: &'static str,
    name: &'static str,
}

/// Every language, in the order of their names.
#[wasm_bindgen]
pub fn languages() -> Answers<Language> {
    let languages = parlour_words::Language::ALL.iter();
    answers(languages.map(|language| Language {
        code: language.code(),
        name: language.name(),
    }))
}

/// Compares two entries.
#[wasm_bindgen]
pub fn check(form: Ts<AnagramForm>) -> Answer<Comparison> {
    let form = form.to_rust()?;
    let requirement = match form.require.as_str() {
        "nothing" => Requirement::Nothing,
        _ => Requirement::Vowel,
    };
    Ok(Comparison::new(&form, requirement)?.into_ts()?)
}

fn main() {}
