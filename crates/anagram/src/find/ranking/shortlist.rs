//! The cheapest anagrams.
//!
//! A long shortlist is ranked in bands of a fixed size, so that a higher limit does not reshuffle
//! the best. A sum of costs favours few words, so the first band gives each number of words an
//! equal share.

use std::collections::BTreeSet;

use parlour_words::letters::MOST_LETTERS;

use crate::find::candidate::WordId;
use crate::find::phrases::Phrases;
use crate::find::puzzle::{Cost, UNREACHABLE};

pub(super) const BAND: usize = 1536;
/// The first band is drawn from so many of the cheapest.
const SHORTEST: usize = 2 * BAND;
/// The longest shortlist, which keeps memory in bounds.
const LONGEST: usize = 1 << 21;

/// The words of an anagram, sorted, and without the included ones.
pub(super) type Set = Box<[WordId]>;

pub(crate) struct Shortlist {
    capacity: usize,
    pub(crate) entries: BTreeSet<(Cost, Set)>,
    /// What an anagram must cost less than to get on the list.
    pub(super) cutoff: Cost,
}

impl Shortlist {
    pub(crate) fn new(capacity: usize) -> Self {
        Self {
            capacity,
            entries: BTreeSet::new(),
            cutoff: UNREACHABLE,
        }
    }

    /// One with whole bands, from which so many can be ranked.
    pub(crate) fn for_limit(limit: usize) -> Self {
        let wanted = limit.clamp(SHORTEST, LONGEST);
        Self::new(wanted.next_multiple_of(BAND).min(LONGEST))
    }

    pub(super) fn is_full(&self) -> bool {
        self.entries.len() == self.capacity
    }

    pub(super) fn insert(&mut self, cost: Cost, words: &[WordId]) {
        let mut words = Set::from(words);
        words.sort_unstable();
        self.entries.insert((cost, words));
        if self.entries.len() > self.capacity {
            self.entries.pop_last();
        }
        if self.is_full() {
            self.cutoff = self.entries.last().map_or(UNREACHABLE, |&(cost, _)| cost);
        }
    }

    /// The first band, and all the others from the cheapest. The listed phrases are left out.
    pub(in crate::find) fn into_bands(self, phrases: &Phrases) -> [Vec<Set>; 2] {
        let mut entries = self.entries.into_iter().map(|(_, words)| words);
        let (cheapest, mut seen) = (entries.by_ref().take(SHORTEST), [0; MOST_LETTERS + 1]);
        let mut first = Vec::from_iter(cheapest.enumerate().map(|(place, words)| {
            seen[words.len()] += 1;
            (seen[words.len()], place, words)
        }));
        first.sort_unstable();
        let mut second = first.split_off(BAND.min(first.len()));
        second.sort_unstable_by_key(|&(_, place, _)| place);
        let [first, second] = [first, second].map(|band| band.into_iter().map(|(.., words)| words));
        let mut bands: [Vec<Set>; 2] = [first.collect(), second.chain(entries).collect()];
        for band in &mut bands {
            band.retain(|words| !phrases.listed.contains_key(words));
        }
        bands
    }
}
