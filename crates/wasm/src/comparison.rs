//! The verdict on two entries, and their tiles.

use parlour_anagram::{Checker, Requirement, Tile, Verdict};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::anagram_form::AnagramForm;

/// Entries with more letters than this get a verdict, but no tiles.
const MOST_TILES: usize = 600;

/// How two entries stand to each other.
#[derive(Serialize, Tsify)]
pub struct Comparison {
    verdict: Verdict,
    sentence: String,
    /// If a word was refused, the sentence that the letters alone would get.
    otherwise: Option<String>,
    tiles: Option<[Vec<Tile>; 2]>,
}

impl Comparison {
    /// Compares the form's two entries.
    pub fn new(form: &AnagramForm, requirement: Requirement) -> Result<Self, JsError> {
        let alphabet = form.alphabet()?;
        let check = |requirement| {
            let checker = Checker::default().alphabet(alphabet).require(requirement);
            checker.check(&form.first, &form.second)
        };
        let report = check(requirement);
        let is_refused = report.verdict() == Verdict::NotAWord;
        let fits = |entry: &str| alphabet.letters(entry).chars().nth(MOST_TILES).is_none();
        let tiles = (fits(&form.first) && fits(&form.second))
            .then(|| parlour_anagram::tiles(&form.first, &form.second, alphabet));
        Ok(Self {
            verdict: report.verdict(),
            sentence: report.to_string(),
            otherwise: is_refused.then(|| check(Requirement::Nothing).to_string()),
            tiles,
        })
    }
}
