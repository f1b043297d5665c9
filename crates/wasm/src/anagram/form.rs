//! The form that all three anagram views share.

use parlour_anagram::{Alphabet, Filter, Pattern, Query, Vocabulary};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::field::{filled, is_ticked, parsed, whole_number};

/// The fields, named as the program's options are.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "kebab-case")]
pub struct AnagramForm {
    pub(super) first: String,
    pub(super) second: String,
    pub(super) require: String,
    pub(super) letters: String,
    phrase: String,
    include: String,
    exclude: String,
    lengths: String,
    pattern: String,
    max_words: String,
    min_length: String,
    max_length: String,
    vocabulary: String,
    proper_nouns: String,
    allow_offensive: String,
    lang: String,
    keep_accents: String,
}

impl AnagramForm {
    pub(super) fn alphabet(&self) -> Result<Alphabet, JsError> {
        let alphabet = Alphabet::new(parsed(&self.lang)?.unwrap_or_default());
        Ok(alphabet.keep_accents(is_ticked("keep-accents", &self.keep_accents)?))
    }

    pub(super) fn query(&self) -> Result<Query, JsError> {
        let mut query = Query::new(&self.phrase).filter(self.filter()?);
        if let Some(words) = whole_number("the most words", &self.max_words)? {
            query = query.max_words(words);
        }
        let query = self.included().fold(query, Query::include);
        Ok(words(&self.exclude).fold(query, Query::exclude))
    }

    pub(super) fn included(&self) -> impl Iterator<Item = &str> {
        words(&self.include)
    }

    pub(super) fn filter(&self) -> Result<Filter, JsError> {
        let mut filter = Filter::default()
            .min_length(whole_number("the shortest length", &self.min_length)?.unwrap_or(0))
            .vocabulary(self.vocabulary())
            .proper_nouns(is_ticked("proper-nouns", &self.proper_nouns)?)
            .allow_offensive(is_ticked("allow-offensive", &self.allow_offensive)?);
        if let Some(letters) = whole_number("the longest length", &self.max_length)? {
            filter = filter.max_length(letters);
        }
        if let Some(pattern) = self.pattern()? {
            filter = filter.pattern(pattern);
        }
        Ok(filter)
    }

    fn pattern(&self) -> Result<Option<Pattern>, JsError> {
        match (filled(&self.lengths), parsed(&self.pattern)?) {
            (None, pattern) => Ok(pattern),
            (Some(lengths), None) => Ok(Some(Pattern::from_lengths(lengths)?)),
            (Some(_), Some(_)) => Err(JsError::new(
                "a pattern gives the lengths too, so clear either it or the enumeration",
            )),
        }
    }

    fn vocabulary(&self) -> Vocabulary {
        match self.vocabulary.as_str() {
            "common" => Vocabulary::Common,
            "large" => Vocabulary::Large,
            _ => Vocabulary::Standard,
        }
    }
}

fn words(field: &str) -> impl Iterator<Item = &str> {
    let words = field.split(|symbol: char| symbol == ',' || symbol.is_whitespace());
    words.filter(|word| !word.is_empty())
}
