//! One number explained, and a range as a grid.

use parlour_raindrops::{Number, Range, Rule, Rules, Tree, TreeKind};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Answer, deadline};

/// The most forks on the way to a leaf. A product below them is left folded.
const DEEPEST_FORK: usize = 4;
/// Ten rounds of the usual rules.
const MOST_CELLS: usize = 1050;
/// A grid of very long numbers has fewer cells.
const MOST_DIGITS_IN_A_GRID: usize = 1 << 20;

/// A rule, and its place among the rules.
#[derive(Serialize, Tsify)]
pub struct Voice {
    place: usize,
    divisor: String,
    sound: String,
}

/// A number's sound, and the reason for it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    sound: String,
    voices: Vec<Voice>,
    equation: String,
    tree: Branch,
    is_finished: bool,
    is_too_long: bool,
}

/// A factor tree.
#[derive(Serialize, Tsify)]
pub struct Branch {
    number: String,
    #[tsify(type = r#""product" | "prime" | "unfactored" | "trivial""#)]
    kind: &'static str,
    voices: Vec<Voice>,
    branches: Vec<Branch>,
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

/// Sounds a number, and factors as much of it as the time allows.
#[wasm_bindgen]
pub fn explain(number: &str, rules: &str, seconds: f64) -> Answer<Explanation> {
    let rules: Rules = rules.parse()?;
    let number: Number = number.trim().parse()?;
    let explanation = rules.explain(&number, deadline::after(seconds));
    let answer = Explanation {
        sound: explanation.sound(),
        voices: voices(&rules, |rule| explanation.rules().contains(&rule)),
        equation: explanation.to_string(),
        tree: branch(&explanation.tree(), &rules, DEEPEST_FORK),
        is_finished: explanation.unfactored().is_none(),
        is_too_long: explanation.is_too_long(),
    };
    Ok(answer.into_ts()?)
}

/// Sounds as much of a range as a page can show.
#[wasm_bindgen]
pub fn grid(range: &str, rules: &str) -> Answer<Grid> {
    let rules: Rules = rules.parse()?;
    let range: Range = range.trim().parse()?;
    let room = MOST_DIGITS_IN_A_GRID / range.first().to_string().len();
    let mut numbers = range.numbers();
    let shown = numbers.by_ref().take(room.clamp(1, MOST_CELLS));
    let grid = Grid {
        voices: voices(&rules, |_| true),
        drops: shown.map(|number| raindrop(&number, &rules)).collect(),
        is_whole: numbers.next().is_none(),
    };
    Ok(grid.into_ts()?)
}

fn raindrop(number: &Number, rules: &Rules) -> Raindrop {
    let sounding: Vec<_> = rules.sounding(number).collect();
    let voices = voices(rules, |rule| sounding.contains(&rule));
    Raindrop {
        number: number.to_string(),
        sound: rules.sound(number),
        places: voices.iter().map(|voice| voice.place).collect(),
    }
}

fn voices(rules: &Rules, is_wanted: impl Fn(&Rule) -> bool) -> Vec<Voice> {
    let wanted = rules.iter().enumerate().filter(|(_, rule)| is_wanted(rule));
    let voice = |(place, rule): (usize, &Rule)| Voice {
        place,
        divisor: rule.divisor().to_string(),
        sound: rule.sound().to_owned(),
    };
    wanted.map(voice).collect()
}

fn branch(tree: &Tree, rules: &Rules, forks: usize) -> Branch {
    let branches = if forks == 0 { &[] } else { tree.branches() };
    Branch {
        number: tree.number().to_owned(),
        kind: match tree.kind() {
            TreeKind::Product => "product",
            TreeKind::Prime => "prime",
            TreeKind::Trivial => "trivial",
            _ => "unfactored",
        },
        voices: voices(rules, |rule| sounds_in(tree, rule) && branches.is_empty()),
        branches: branches
            .iter()
            .map(|tree| branch(tree, rules, forks - 1))
            .collect(),
    }
}

fn sounds_in(tree: &Tree, rule: &Rule) -> bool {
    tree.rules().contains(&rule) || tree.branches().iter().any(|tree| sounds_in(tree, rule))
}
