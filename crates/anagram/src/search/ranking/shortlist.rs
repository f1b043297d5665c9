//! The cheapest anagrams, and their final order.
//!
//! How well words read together cannot be added up word by word, so the search leaves it out.
//! It fills a shortlist by the words' own costs, and that is then ranked by both. A long
//! shortlist is ranked in bands of a fixed size, so that a higher limit does not reshuffle the best.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::search::Search;
use crate::search::puzzle::candidates::WordId;
use crate::search::puzzle::{Cost, UNREACHABLE};
use crate::search::results::{Anagrams, Effort};

const BAND: usize = 2048;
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

    /// Hands `take` each band in its order, and says whether it got as many as were asked for and
    /// there.
    pub(crate) fn rank(
        self,
        search: &Search,
        take: &mut dyn FnMut(&Anagrams) -> ControlFlow<()>,
    ) -> bool {
        let overflowed = self.limit > self.capacity && self.entries.len() == self.capacity;
        let mut ranked = Anagrams::new(search);
        let mut entries = self.entries.into_iter().peekable();
        let mut effort = Effort::Thorough;
        let (mut wanted, mut answer) = (self.limit, ControlFlow::Continue(()));
        while wanted > 0 && entries.peek().is_some() {
            if answer.is_break() {
                return false;
            }
            let mut band: Vec<_> = entries.by_ref().take(BAND).collect();
            let mut scratch = Vec::new();
            band.sort_by_cached_key(|(cost, words)| {
                scratch.clear();
                scratch.extend(words.iter().copied().chain(search.included()));
                search.arrange(&mut scratch, effort);
                cost + search.order_cost(&scratch)
            });
            for (_, words) in band.iter().take(wanted) {
                ranked.push(words, effort);
            }
            (wanted, answer) = (wanted - ranked.len(), take(&ranked));
            ranked.clear();
            effort = Effort::Quick;
        }
        !overflowed
    }
}
