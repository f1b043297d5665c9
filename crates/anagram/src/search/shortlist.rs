//! The cheapest anagrams, and their final order.
//!
//! How well words read together cannot be added up word by word, so the search leaves it out.
//! It fills a shortlist by the words' own costs, and that is then ranked by both. A long
//! shortlist is ranked in bands of a fixed size, so that a higher limit does not reshuffle the best.

use std::collections::BTreeSet;

use super::candidates::WordId;
use super::cost::{Cost, UNREACHABLE};
use super::reading::Care;
use super::{Anagrams, Ranking, Search};

const BAND: usize = 2048;
/// The longest shortlist, which keeps memory in bounds.
const LONGEST: usize = 1 << 21;

pub(super) struct Shortlist {
    limit: usize,
    room: usize,
    entries: BTreeSet<(Cost, Box<[WordId]>)>,
    bar: Cost,
}

impl Shortlist {
    pub(super) fn new(limit: usize) -> Self {
        let room = limit.clamp(1, LONGEST).next_multiple_of(BAND);
        Self {
            limit,
            room,
            entries: BTreeSet::new(),
            bar: UNREACHABLE,
        }
    }

    /// What an anagram must cost less than to get on the list.
    #[inline]
    pub(super) fn bar(&self) -> Cost {
        self.bar
    }

    pub(super) fn insert(&mut self, cost: Cost, words: &[WordId]) {
        let mut words = Box::<[_]>::from(words);
        words.sort_unstable();
        self.entries.insert((cost, words));
        if self.entries.len() > self.room {
            self.entries.pop_last();
        }
        if self.entries.len() == self.room {
            self.bar = self.entries.last().map_or(UNREACHABLE, |&(cost, _)| cost);
        }
    }

    pub(super) fn ranking<'a>(self, search: &'a Search<'a>, searched_all: bool) -> Ranking<'a> {
        let overflowed = self.limit > self.room && self.entries.len() == self.room;
        let mut ranked = Anagrams::new(search);
        let mut entries = self.entries.into_iter().peekable();
        let mut care = Care::Thorough;
        while ranked.len() < self.limit && entries.peek().is_some() {
            let mut band: Vec<_> = entries.by_ref().take(BAND).collect();
            let mut scratch = Vec::new();
            band.sort_by_cached_key(|(cost, words)| {
                scratch.clear();
                scratch.extend(words.iter().copied().chain(search.included()));
                search.arrange(&mut scratch, care);
                cost + search.reading_cost(&scratch)
            });
            for (_, words) in band.iter().take(self.limit - ranked.len()) {
                ranked.push(words, care);
            }
            care = Care::Quick;
        }
        Ranking::new(ranked, searched_all && !overflowed)
    }
}
