//! The anagram that is made of the phrase's own words, which a search leaves out.

use std::cmp::Reverse;

use super::Search;
use super::puzzle::candidates::WordId;
use crate::Alphabet;
use parlour_words::letters::APOSTROPHES;
use parlour_words::letters::{Kind, kind};

impl Search<'_> {
    /// Whether these words, in any order, are the phrase's own.
    #[inline]
    pub(super) fn is_own(&self, words: &[WordId]) -> bool {
        let times = |words: &[WordId], word| words.iter().filter(|&&each| each == word).count();
        self.own.iter().any(|own| {
            own.len() == words.len()
                && own
                    .iter()
                    .all(|&word| times(own, word) == times(words, word))
        })
    }

    /// The phrase's own words, less the included ones, if they are an anagram. There are two
    /// readings if `to-day` is both one word and two.
    pub(super) fn own_readings(&self, phrase: &str, alphabet: Alphabet) -> Vec<Vec<WordId>> {
        let joins = |c| kind(c) == Kind::Other && !APOSTROPHES.contains(&c);
        let are_known = |words: &Vec<String>| words.iter().all(|letters| self.knows(letters));
        let (mut joined, mut apart) = (Vec::new(), Vec::new());
        for word in phrase.split_whitespace() {
            let whole = vec![alphabet.letters(word)];
            let mut parts = Vec::from_iter(word.split(joins).map(|part| alphabet.letters(part)));
            parts.retain(|letters| !letters.is_empty());
            joined.extend_from_slice(if are_known(&whole) { &whole } else { &parts });
            apart.extend_from_slice(if are_known(&parts) { &parts } else { &whole });
        }
        Vec::from_iter(
            [joined, apart]
                .into_iter()
                .filter_map(|words| self.as_anagram(words)),
        )
    }

    pub(super) fn knows(&self, letters: &str) -> bool {
        self.id_of(letters).is_some() || self.included().any(|id| self.word(id).letters == letters)
    }

    pub(super) fn id_of(&self, letters: &str) -> Option<WordId> {
        let key = (Reverse(letters.chars().count()), letters);
        let found = self
            .listed_words()
            .binary_search_by_key(&key, |word| (Reverse(word.length.into()), &word.letters));
        found.ok().map(|id| id as WordId)
    }

    /// The ids, sorted, of those of these words that are not included.
    pub(super) fn ids_of(&self, mut words: Vec<String>) -> Option<Vec<WordId>> {
        for id in self.included() {
            words.swap_remove(
                words
                    .iter()
                    .position(|letters| *letters == self.word(id).letters)?,
            );
        }
        let mut ids: Vec<_> = words
            .iter()
            .map(|letters| self.id_of(letters))
            .collect::<Option<_>>()?;
        ids.sort_unstable();
        Some(ids)
    }

    /// The same, if the query allows them as an anagram.
    pub(super) fn as_anagram(&self, words: Vec<String>) -> Option<Vec<WordId>> {
        let own = self.ids_of(words)?;
        let all = self.included().chain(own.iter().copied());
        let fits = Vec::from_iter(all.map(|id| self.word(id).fit));
        let is_anagram = self.rack.blanks() == 0
            && own.len() <= self.most_words
            && (self.slots.is_none() || self.fits.matching(&fits).is_some());
        is_anagram.then_some(own)
    }
}
