//! The cheapest anagrams, and their final order.
//!
//! A long shortlist is ranked in bands of a fixed size, so that a higher limit does not reshuffle
//! the best. Only the first band is judged in full. A sum of costs favours few words, so that band
//! gives each number of words an equal share. The listed phrases join it, whatever their words cost.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use parlour_words::letters::MOST_LETTERS;
use parlour_words::progress::{StoppedError, stop_if};

use super::judge::Judge;
use super::sieve::{Sieve, cost_of};
use crate::find::Search;
use crate::find::puzzle::candidates::WordId;
use crate::find::puzzle::{Cost, UNREACHABLE};
use crate::find::results::Anagrams;
use crate::weights::Weights;

const BAND: usize = 1536;
/// The first band is drawn from so many of the cheapest.
const POOL: usize = 2 * BAND;
/// How many of the best also have their senses weighed, which takes far longer than reading does.
const CONTENDERS: usize = 192;
/// The longest shortlist, which keeps memory in bounds.
const LONGEST: usize = 1 << 21;

/// Sets of words, each sorted, and without the included ones.
type Sets = Vec<Box<[WordId]>>;

pub(crate) struct Shortlist {
    limit: usize,
    capacity: usize,
    entries: BTreeSet<(Cost, Box<[WordId]>)>,
    cutoff: Cost,
}

impl Shortlist {
    pub(crate) fn new(limit: usize) -> Self {
        Self::with_capacity(
            limit,
            limit
                .clamp(POOL, LONGEST)
                .next_multiple_of(BAND)
                .min(LONGEST),
        )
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

    /// The first band without the listed phrases, and all the others from the cheapest.
    pub(super) fn into_bands(self, search: &Search) -> (Sets, Sets) {
        let mut entries = self.entries.into_iter().map(|(_, words)| words);
        let (pool, mut seen) = (entries.by_ref().take(POOL), [0; MOST_LETTERS + 1]);
        let mut pool = Vec::from_iter(pool.enumerate().map(|(place, words)| {
            seen[words.len()] += 1;
            (seen[words.len()], place, words)
        }));
        pool.sort_unstable();
        let mut others = pool.split_off(BAND.min(pool.len()));
        others.sort_unstable_by_key(|&(_, place, _)| place);
        let [first, others] = [pool, others].map(|part| part.into_iter().map(|(.., words)| words));
        let mut bands: [Sets; 2] = [first.collect(), others.chain(entries).collect()];
        for band in &mut bands {
            band.retain(|words| !search.phrases.contains_key(words));
        }
        bands.into()
    }

    /// Hands `take` each band in its order, until `take` or the capacity stops it.
    pub(crate) fn rank(
        self,
        sieve: &Sieve,
        take: &mut dyn FnMut(&Anagrams) -> ControlFlow<()>,
    ) -> Result<(), StoppedError> {
        let overflowed = self.limit > self.capacity && self.entries.len() == self.capacity;
        let (search, weights, mut wanted) = (sieve.search, Weights::fitted(), self.limit);
        let (first, others) = self.into_bands(search);
        let (mut ranked, mut judge) = (Anagrams::new(search), Judge::new(sieve, &weights));
        let first = judged(&first, search, &mut judge);
        let others = others.chunks(BAND).map(|band| {
            let mut band = Vec::from_iter(band.iter().map(|words| {
                let mut words = with_included(words, search);
                (cost_of(judge.skim(&mut words)), words)
            }));
            band.sort_unstable();
            band
        });
        let (mut bands, mut answer) =
            ([first].into_iter().chain(others), ControlFlow::Continue(()));
        while wanted > 0
            && let Some(band) = bands.find(|band| !band.is_empty())
        {
            stop_if(answer)?;
            band.iter()
                .take(wanted)
                .for_each(|(_, words)| ranked.push_ranked(words));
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

/// The first band and the listed phrases, best first, and each in its own best order.
fn judged(band: &Sets, search: &Search, judge: &mut Judge) -> Vec<(Cost, Vec<WordId>)> {
    let mut band = Vec::from_iter(band.iter().map(|words| {
        let mut words = with_included(words, search);
        (cost_of(judge.score(&mut words)), words)
    }));
    band.sort_unstable();
    for (cost, words) in band.iter_mut().take(CONTENDERS) {
        *cost += cost_of(judge.score_of_senses(words));
    }
    for (words, phrase) in &search.phrases {
        let score = judge.score(&mut with_included(words, search)) + judge.score_of_senses(words);
        band.push((
            cost_of(score + judge.score_of_listing(phrase)),
            phrase.shown.clone(),
        ));
    }
    band.sort();
    band
}

fn with_included(words: &[WordId], search: &Search) -> Vec<WordId> {
    words.iter().copied().chain(search.included()).collect()
}
