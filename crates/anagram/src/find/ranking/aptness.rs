//! What an anagram gains by saying something about its phrase, as "moon starer" does.

use rustc_hash::FxHashMap;

use crate::find::Search;
use crate::find::puzzle::Cost;
use crate::find::puzzle::candidates::WordId;
use parlour_words::meaning::{Topic, salience_of};
use parlour_words::store::BIT;

/// In bits, for a synonym of the phrase: from a multinomial logistic regression on known anagrams.
const SYNONYM: f32 = 7.5;
/// A shorter word has only the senses of an abbreviation.
const FEWEST_LETTERS: usize = 3;

pub(super) struct Aptness<'a> {
    search: &'a Search<'a>,
    topic: Topic<'a>,
    /// The letters of each of the phrase's words, which gain nothing, nor do their plurals.
    own: Vec<String>,
    gains: FxHashMap<WordId, Cost>,
}

impl<'a> Aptness<'a> {
    /// `None` if the search has no subject, or its lexicon no knowledge.
    pub(super) fn new(search: &'a Search<'a>) -> Option<Self> {
        let (lexicon, phrase) = (search.lexicon, search.subject.as_ref()?);
        let words = phrase.split_whitespace();
        search.knowledge().map(|_| Self {
            search,
            topic: Topic::new(lexicon, phrase),
            own: Vec::from_iter(words.map(|word| lexicon.alphabet().letters(word))),
            gains: FxHashMap::default(),
        })
    }

    pub(super) fn gain(&mut self, words: &[WordId]) -> Cost {
        words.iter().map(|&word| self.gain_of(word)).sum()
    }

    fn gain_of(&mut self, word: WordId) -> Cost {
        *self.gains.entry(word).or_insert_with(|| {
            let (lexicon, spelling) = (self.search.lexicon, &self.search.word(word).spelling);
            let letters = lexicon.alphabet().letters(spelling);
            let is_echo = |own: &String| own.trim_end_matches('s') == letters.trim_end_matches('s');
            if letters.len() < FEWEST_LETTERS || self.own.iter().any(is_echo) {
                return 0;
            }
            let fit = match salience_of(lexicon, spelling) {
                0.0 => 0.0,
                salience => salience * self.topic.fit(spelling),
            };
            (SYNONYM * fit.sqrt() * BIT) as Cost
        })
    }
}
