//! The cheapest anagrams, and their final order.
//!
//! How well words read together cannot be added up word by word, so the search leaves it out.
//! It fills a shortlist by the words' own costs, and that is then ranked by both. A long
//! shortlist is ranked in bands of a fixed size, so that a higher limit does not reshuffle the best.
//! The listed phrases join the first band, whatever their words cost.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use parlour_words::progress::{StoppedError, stop_if};

use super::aptness::Aptness;
use super::reading::Reader;
use crate::find::Search;
use crate::find::puzzle::candidates::WordId;
use crate::find::puzzle::{Cost, UNREACHABLE};
use crate::find::results::Anagrams;

const BAND: usize = 2048;
/// How many of the best are also weighed for aptness, which takes far longer than reading does.
const CONTENDERS: usize = 256;
/// The longest shortlist, which keeps memory in bounds.
const LONGEST: usize = 1 << 21;

pub(crate) struct Shortlist {
    limit: usize,
    capacity: usize,
    entries: BTreeSet<(Cost, Box<[WordId]>)>,
    cutoff: Cost,
}

impl Shortlist {
    pub(crate) fn new(limit: usize) -> Self {
        Self::with_capacity(limit, limit.clamp(1, LONGEST).next_multiple_of(BAND))
    }

    pub(super) fn with_capacity(limit: usize, capacity: usize) -> Self {
        Self {
            limit,
            capacity,
            entries: BTreeSet::new(),
            cutoff: UNREACHABLE,
        }
    }

    /// What an anagram must cost less than to get on the list.
    #[inline]
    pub(super) fn cutoff(&self) -> Cost {
        self.cutoff
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn into_cheapest(mut self) -> Option<Box<[WordId]>> {
        self.entries.pop_first().map(|(_, words)| words)
    }

    pub(super) fn insert(&mut self, cost: Cost, words: &[WordId]) {
        let mut words = Box::<[_]>::from(words);
        words.sort_unstable();
        self.entries.insert((cost, words));
        if self.entries.len() > self.capacity {
            self.entries.pop_last();
        }
        if self.entries.len() == self.capacity {
            self.cutoff = self.entries.last().map_or(UNREACHABLE, |&(cost, _)| cost);
        }
    }

    /// Hands `take` each band in its order, until `take` or the capacity stops it.
    pub(crate) fn rank(
        self,
        search: &Search,
        take: &mut dyn FnMut(&Anagrams) -> ControlFlow<()>,
    ) -> Result<(), StoppedError> {
        let overflowed = self.limit > self.capacity && self.entries.len() == self.capacity;
        let (mut ranked, mut reader) = (Anagrams::new(search), Reader::new(search));
        let entries = self.entries.into_iter();
        let mut entries = entries
            .filter(|(_, words)| !search.phrases.contains_key(words))
            .peekable();
        let phrases = search.phrases.values();
        let mut band = Vec::from_iter(phrases.map(|phrase| (phrase.cost, phrase.shown.clone())));
        let (mut wanted, mut answer) = (self.limit, ControlFlow::Continue(()));
        while wanted > 0 && (entries.peek().is_some() || !band.is_empty()) {
            stop_if(answer)?;
            let is_first = wanted == self.limit;
            band.extend(entries.by_ref().take(BAND).map(|(cost, words)| {
                let mut words = words.into_vec();
                words.extend(search.included());
                let reading = if is_first {
                    reader.read(&mut words)
                } else {
                    reader.skim(&mut words)
                };
                (cost + reading, words)
            }));
            band.sort_unstable();
            if is_first && let Some(mut aptness) = Aptness::new(search) {
                for (cost, words) in band.iter_mut().take(CONTENDERS) {
                    *cost -= aptness.gain(words);
                }
                band.sort();
            }
            for (cost, words) in band.drain(..).take(wanted) {
                ranked.push_ranked(&words, cost);
            }
            (wanted, answer) = (wanted - ranked.len(), take(&ranked));
            ranked.clear();
        }
        if overflowed {
            Err(StoppedError)
        } else {
            Ok(())
        }
    }
}
