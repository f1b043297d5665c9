//! A number's sound, and a range as a grid.

pub mod factors;
pub mod tree;

use parlour_factor::factor_u64;
use parlour_raindrops::{Notation, Number, Range, Rule, Rules};
use parlour_wasm::Answer;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Ten rounds of the usual rules.
const MOST_CELLS: usize = 1050;
/// A grid of very long numbers has fewer cells.
const MOST_DIGITS_IN_A_GRID: usize = 1 << 20;

/// What was read from the Number field.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// In decimal. Of a range, it is the first.
    number: String,
    is_range: bool,
}

/// What a number says, and the rules that make it say so.
#[derive(Serialize, Tsify)]
pub struct Sound {
    text: String,
    voices: Vec<Voice>,
}

/// A rule, and its place among the rules.
#[derive(Serialize, Tsify)]
pub struct Voice {
    place: usize,
    divisor: String,
    /// The prime factors of the divisor.
    primes: Vec<String>,
    sound: String,
}

/// The start of a range, or all of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    voices: Vec<Voice>,
    drops: Vec<Raindrop>,
    is_whole: bool,
}

/// One number of a grid.
#[derive(Serialize, Tsify)]
pub struct Raindrop {
    number: String,
    sound: String,
    /// The places of the rules that sound.
    places: Vec<usize>,
}

/// The text of the rules to start from.
#[wasm_bindgen(js_name = usualRules)]
pub fn usual_rules() -> String {
    Rules::default().to_string()
}

/// Works out a number, an expression or a range.
#[wasm_bindgen]
pub fn read(text: &str) -> Answer<Reading> {
    let is_range = text.contains("..");
    let number = if is_range {
        let range = Range::read(text, Notation::Field, Number::MAX_DIGITS)?;
        range.first().to_string()
    } else {
        Number::read(text, Notation::Field)?.to_string()
    };
    Ok(Reading { number, is_range }.into_ts()?)
}

/// Sounds a number that is in decimal.
#[wasm_bindgen]
pub fn sound(number: &str, rules: &str) -> Answer<Sound> {
    let (number, rules) = (number.parse()?, Rules::from_list(rules)?);
    let sound = Sound {
        text: rules.sound(&number),
        voices: sounding(&number, &rules).map(voice).collect(),
    };
    Ok(sound.into_ts()?)
}

/// Sounds as much of a range as a page can show.
#[wasm_bindgen]
pub fn grid(text: &str, rules: &str) -> Answer<Grid> {
    let is_difference = text.trim().chars().skip(1).any(|sign| "-–—".contains(sign));
    if is_difference && !text.contains("..") {
        return Err(JsError::new(
            "a dash would subtract, so write a range with two dots, such as 1..100",
        ));
    }
    let rules = Rules::from_list(rules)?;
    let range = Range::read(text, Notation::Field, Number::MAX_DIGITS)?;
    let room = MOST_DIGITS_IN_A_GRID / range.first().to_string().len();
    let mut numbers = range.numbers();
    let shown = numbers.by_ref().take(room.clamp(1, MOST_CELLS));
    let raindrop = |number: Number| Raindrop {
        number: number.to_string(),
        sound: rules.sound(&number),
        places: sounding(&number, &rules).map(|(place, _)| place).collect(),
    };
    let grid = Grid {
        voices: rules.iter().enumerate().map(voice).collect(),
        drops: shown.map(raindrop).collect(),
        is_whole: numbers.next().is_none(),
    };
    Ok(grid.into_ts()?)
}

/// The rules that sound, each with its place.
fn sounding<'a>(number: &Number, rules: &'a Rules) -> impl Iterator<Item = (usize, &'a Rule)> {
    let sounding: Vec<_> = rules.sounding(number).collect();
    let placed = rules.iter().enumerate();
    placed.filter(move |(_, rule)| sounding.contains(rule))
}

fn voice((place, rule): (usize, &Rule)) -> Voice {
    let primes = factor_u64(rule.divisor());
    Voice {
        place,
        divisor: rule.divisor().to_string(),
        primes: primes.map(|prime| prime.to_string()).collect(),
        sound: rule.sound().to_owned(),
    }
}

fn main() {}
