//! The form that all the anagram views share.

use parlour_anagram::Query;
use parlour_words::{Alphabet, Filter, WordQuery};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::field::{filled, is_ticked, parsed, set, whole_number};

/// The fields, named as the program's options are.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "kebab-case")]
pub struct AnagramForm {
    pub first: String,
    pub second: String,
    pub require: String,
    pub clue: String,
    pub letters: String,
    pub centre: String,
    pub guesses: String,
    pub hard: String,
    pub phrase: String,
    include: String,
    exclude: String,
    lengths: String,
    pattern: String,
    with: String,
    without: String,
    reuse: String,
    sort: String,
    means: String,
    phrases: String,
    max_words: String,
    min_length: String,
    max_length: String,
    vocabulary: String,
    proper_nouns: String,
    pub allow_offensive: String,
    lang: String,
    keep_accents: String,
}

impl AnagramForm {
    pub fn alphabet(&self) -> Result<Alphabet, JsError> {
        let alphabet = Alphabet::new(parsed(&self.lang)?.unwrap_or_default());
        Ok(alphabet.keep_accents(is_ticked("keep-accents", &self.keep_accents)?))
    }

    /// The search for anagrams, without the included words.
    pub fn query(&self) -> Result<Query, JsError> {
        let query = Query::new(&self.phrase).filter(self.filter()?);
        let most = whole_number("the most words", &self.max_words)?;
        let query = set(query, most, Query::max_words);
        let query = set(query, filled(&self.means), Query::means);
        Ok(words(&self.exclude).fold(query, Query::exclude))
    }

    /// The search for single words.
    pub fn word_query(&self) -> Result<WordQuery, JsError> {
        let query = WordQuery::default()
            .filter(self.filter()?)
            .reuse(is_ticked("reuse", &self.reuse)?)
            .phrases(is_ticked("phrases", &self.phrases)?)
            .sort(parsed(&self.sort)?.unwrap_or_default());
        let query = set(query, filled(&self.letters), WordQuery::rack);
        let query = set(query, filled(&self.with), WordQuery::contains);
        let query = set(query, filled(&self.without), WordQuery::without);
        Ok(set(query, filled(&self.means), WordQuery::means))
    }

    pub fn included(&self) -> impl Iterator<Item = &str> {
        words(&self.include)
    }

    /// The part of the filter that says which of the built-in words may be shown.
    pub fn word_kinds(&self) -> Result<Filter, JsError> {
        Ok(Filter::default()
            .vocabulary(parsed(&self.vocabulary)?.unwrap_or_default())
            .proper_nouns(is_ticked("proper-nouns", &self.proper_nouns)?)
            .allow_offensive(is_ticked("allow-offensive", &self.allow_offensive)?))
    }

    pub fn filter(&self) -> Result<Filter, JsError> {
        self.shaping(self.word_kinds()?)
    }

    /// Adds the lengths and the pattern to a filter.
    pub fn shaping(&self, filter: Filter) -> Result<Filter, JsError> {
        let shortest = whole_number("the shortest length", &self.min_length)?;
        let longest = whole_number("the longest length", &self.max_length)?;
        let filter = set(filter, shortest, Filter::min_length);
        let filter = set(filter, longest, Filter::max_length);
        let filter = set(filter, parsed(&self.lengths)?, Filter::enumeration);
        Ok(set(filter, parsed(&self.pattern)?, Filter::pattern))
    }
}

fn words(field: &str) -> impl Iterator<Item = &str> {
    let words = field.split(|symbol: char| symbol == ',' || symbol.is_whitespace());
    words.filter(|word| !word.is_empty())
}
