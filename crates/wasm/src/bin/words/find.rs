//! The anagrams of a phrase.

use parlour_anagram::{Anagram, Query, Search};
use parlour_wasm::{AnagramForm, Answer, watch};
use parlour_words::{Alphabet, Lexicon, QueryError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::list;

/// The best anagrams of a phrase.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    anagrams: Vec<Vec<Piece>>,
    is_finished: bool,
    is_cut_short: bool,
    misfits: Vec<Misfit>,
    /// The letters and blanks that the included words leave.
    remaining: Vec<char>,
    /// Why there is no anagram, if the search has shown that.
    why_none: Option<String>,
    /// A listed anagram that the search misses for a name or a rare word in it.
    missed: Option<String>,
}

/// One word of an anagram.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    word: String,
    /// Its place among the included words, if it is one.
    kept_at: Option<usize>,
}

/// An included word that the phrase lacks letters for. The search goes on without it.
#[derive(Serialize, Tsify)]
pub struct Misfit {
    place: usize,
    reason: String,
}

/// The best anagrams that can be found in the time.
#[wasm_bindgen]
pub fn best(form: Ts<AnagramForm>, limit: usize, seconds: f64) -> Answer<Found> {
    let form = prepared(&form)?;
    list::with(|lexicon| {
        let (search, misfits) = search(lexicon, &form)?;
        let ranking = search.best(limit, watch::deadline(seconds));
        let kept = kept(&form, &misfits);
        let pieces = |anagram| pieces(anagram, &kept, lexicon.alphabet());
        let found = Found {
            anagrams: ranking.anagrams().iter().map(pieces).collect(),
            is_finished: ranking.is_finished(),
            missed: search.suggestion().map(|missed| missed.text.clone()),
            is_cut_short: lexicon.is_cut_short(),
            misfits,
            remaining: search.remaining().chars().collect(),
            why_none: (ranking.is_finished() && ranking.anagrams().is_empty())
                .then(|| search.obstacle().to_string()),
        };
        Ok(found.into_ts()?)
    })
}

/// The number of anagrams in decimal, unless the time runs out.
#[wasm_bindgen]
pub fn count(form: Ts<AnagramForm>, seconds: f64) -> Result<Option<String>, JsError> {
    let form = prepared(&form)?;
    list::with(|lexicon| {
        let count = search(lexicon, &form)?.0.count(watch::deadline(seconds));
        Ok(count.ok().map(|count| count.to_string()))
    })
}

fn prepared(form: &Ts<AnagramForm>) -> Result<AnagramForm, JsError> {
    let form = form.to_rust()?;
    let filter = form.filter()?;
    list::narrow(|reader| reader.rack(&form.phrase).filter(filter))?;
    Ok(form)
}

/// Sets aside the included words that do not fit, as when the phrase is being typed anew.
fn search<'a>(
    lexicon: &'a Lexicon,
    form: &AnagramForm,
) -> Result<(Search<'a>, Vec<Misfit>), JsError> {
    let mut misfits = Vec::new();
    loop {
        let kept = kept(form, &misfits);
        let words = kept.iter().map(|&(_, word)| word);
        let error = match Search::new(lexicon, &words.fold(form.query()?, Query::include)) {
            Ok(search) => return Ok((search, misfits)),
            Err(error) => error,
        };
        let misfit = match &error {
            QueryError::MissingLetters { word, .. } => kept.iter().rfind(|kept| kept.1 == word),
            _ => None,
        };
        let reason = error.to_string();
        let &(place, _) = misfit.ok_or(error)?;
        misfits.push(Misfit { place, reason });
    }
}

/// The included words that fit, each with its place among them all.
fn kept<'a>(form: &'a AnagramForm, misfits: &[Misfit]) -> Vec<(usize, &'a str)> {
    let fits = |place| misfits.iter().all(|misfit| misfit.place != place);
    let included = form.included().enumerate();
    included.filter(|&(place, _)| fits(place)).collect()
}

/// A word may be kept once and found again, so each kept word claims just one piece.
fn pieces(anagram: Anagram, kept: &[(usize, &str)], alphabet: Alphabet) -> Vec<Piece> {
    let mut unclaimed = kept.to_vec();
    let piece = |word: &str| {
        let letters = alphabet.letters(word);
        let is_it = |(_, kept): &(_, &str)| alphabet.letters(kept) == letters;
        let index = unclaimed.iter().position(is_it);
        Piece {
            word: word.to_owned(),
            kept_at: index.map(|index| unclaimed.remove(index).0),
        }
    };
    anagram.words().map(piece).collect()
}
