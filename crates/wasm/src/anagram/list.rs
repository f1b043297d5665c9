//! A word list, and the questions that need one.

use parlour_anagram::{Anagram, Lexicon, Search, Word, decode, words};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::check::comparison;
use super::{AnagramForm, Comparison};
use crate::field::filled;
use crate::{Answer, deadline};

/// A word list, in the alphabet of the form that it was read for.
#[wasm_bindgen]
pub struct WordList {
    lexicon: Lexicon,
    notes: Vec<String>,
}

/// The best anagrams of a phrase.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    anagrams: Vec<Vec<Piece>>,
    is_finished: bool,
    /// The included words.
    kept: Vec<String>,
    /// The letters and blanks that they leave.
    remaining: Vec<char>,
    /// Those of them that no word has.
    unusable: Vec<char>,
}

/// One word of an anagram.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    word: String,
    /// Its place among the included words, if it is one.
    kept_at: Option<usize>,
}

/// The first of the words that a rack makes, and how many there are.
#[derive(Serialize, Tsify)]
pub struct Rack {
    words: Vec<RackWord>,
    count: usize,
    /// The letters of the very first, and whether a blank stands for each.
    longest: Vec<(char, bool)>,
}

/// A word that a rack makes.
#[derive(Serialize, Tsify)]
pub struct RackWord {
    spelling: String,
    length: usize,
    /// The letters that blanks stand for.
    blanks: String,
}

#[wasm_bindgen]
impl WordList {
    /// The built-in list, from the bytes of its data file.
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(data: &[u8], form: Ts<AnagramForm>) -> Result<Self, JsError> {
        let lexicon = Lexicon::from_data(data, form.to_rust()?.alphabet()?)?;
        Ok(Self {
            lexicon,
            notes: Vec::new(),
        })
    }

    /// Somebody's own list, from the bytes of their file.
    pub fn own(bytes: &[u8], form: Ts<AnagramForm>) -> Result<Self, JsError> {
        let decoded = decode(bytes);
        let lexicon = Lexicon::from_list(decoded.text(), form.to_rust()?.alphabet()?)?;
        let encoding = decoded.note().map(|note| format!("the file {note}"));
        let notes = encoding
            .into_iter()
            .chain(lexicon.notes().iter().map(ToString::to_string));
        Ok(Self {
            notes: notes.collect(),
            lexicon,
        })
    }

    /// The number of entries.
    pub fn size(&self) -> usize {
        self.lexicon.size()
    }

    /// What its owner should know about how it was read.
    pub fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }

    /// Compares two entries, whose words must all be listed.
    pub fn check(&self, form: Ts<AnagramForm>) -> Answer<Comparison> {
        comparison(&form.to_rust()?, Some(&self.lexicon))
    }

    /// The best anagrams that can be found in the time.
    pub fn best(&self, form: Ts<AnagramForm>, limit: usize, seconds: f64) -> Answer<Found> {
        let form = form.to_rust()?;
        let search = Search::new(&self.lexicon, &form.query()?)?;
        let ranking = search.best(limit, deadline::after(seconds));
        let kept: Vec<_> = form.included().map(str::to_owned).collect();
        let anagrams = ranking.anagrams().iter();
        let found = Found {
            anagrams: anagrams
                .map(|anagram| self.pieces(anagram, &kept))
                .collect(),
            is_finished: ranking.is_finished(),
            kept,
            remaining: search.remaining().chars().collect(),
            unusable: search.unusable().chars().collect(),
        };
        Ok(found.into_ts()?)
    }

    /// The number of anagrams in decimal, unless the time runs out.
    pub fn count(&self, form: Ts<AnagramForm>, seconds: f64) -> Result<Option<String>, JsError> {
        let search = Search::new(&self.lexicon, &form.to_rust()?.query()?)?;
        let count = search.count(deadline::after(seconds)).ok();
        Ok(count.map(|count| count.to_string()))
    }

    /// The words that the form's letters make, longest first.
    pub fn rack(&self, form: Ts<AnagramForm>, limit: usize) -> Answer<Rack> {
        let form = form.to_rust()?;
        let words = words(&self.lexicon, filled(&form.letters), &form.filter()?)?;
        let rack = Rack {
            words: words.iter().take(limit).map(rack_word).collect(),
            count: words.len(),
            longest: words.iter().take(1).flat_map(Word::letters).collect(),
        };
        Ok(rack.into_ts()?)
    }

    /// A word may be kept once and found again, so each kept word claims just one piece.
    fn pieces(&self, anagram: Anagram, kept: &[String]) -> Vec<Piece> {
        let letters = |word: &str| Some(self.lexicon.alphabet().letters(word));
        let mut unclaimed: Vec<_> = kept.iter().map(|word| letters(word)).collect();
        let piece = |word: &str| {
            let kept_at = unclaimed.iter().position(|kept| *kept == letters(word));
            if let Some(place) = kept_at {
                unclaimed[place] = None;
            }
            Piece {
                word: word.to_owned(),
                kept_at,
            }
        };
        anagram.words().map(piece).collect()
    }
}

fn rack_word(word: &Word) -> RackWord {
    RackWord {
        spelling: word.spelling().to_owned(),
        length: word.length(),
        blanks: word.blanks(),
    }
}
