//! Finding the best anagrams.
//!
//! How well words read together cannot be added up word by word, so ranking has two stages. The
//! [`sieve`] scores each word alone, and [`branch_and_bound`] fills a [`shortlist`] with the
//! cheapest sums. The [`judge`] then scores each of those as a whole.

mod beam;
pub(super) mod branch_and_bound;
mod duals;
pub(super) mod features;
mod grammar;
pub(super) mod judge;
mod reading;
pub(super) mod shortlist;
pub(super) mod sieve;
mod simplex;
mod tree;

use std::ops::ControlFlow;

use parlour_words::progress::{Budget, StoppedError, stop_if};

pub(super) use self::duals::Duals;
use self::judge::Judge;
use self::shortlist::{BAND, Shortlist};
use self::sieve::Sieve;
use super::phrases::Phrases;
use super::pool::Pool;
use super::results::{Anagrams, Take};
use crate::weights::Weights;

/// Hands `take` the best anagrams, a band at a time. Only the first band is judged in full.
pub(super) fn rank(
    pool: &Pool,
    phrases: &Phrases,
    limit: usize,
    take: Take,
    mut budget: Budget,
) -> Result<(), StoppedError> {
    let sieve = Sieve::new(pool, &Weights::fitted(), &mut budget)?;
    let mut shortlist = Shortlist::for_limit(limit);
    let mut searched = branch_and_bound::fill(&mut shortlist, &sieve, budget);
    if shortlist.is_full() && shortlist.entries.len() < limit {
        searched = Err(StoppedError);
    }
    let [first, others] = shortlist.into_bands(phrases);
    let weights = Weights::fitted();
    let mut judge = Judge::new(&sieve, &weights);
    let first = judge.ranked(&first, phrases);
    let others = others.chunks(BAND).map(|band| judge.roughly_ranked(band));
    let mut bands = [first].into_iter().chain(others);
    let (mut wanted, mut answer) = (limit, ControlFlow::Continue(()));
    while wanted > 0
        && let Some(band) = bands.find(|band| !band.is_empty())
    {
        stop_if(answer)?;
        let mut batch = Anagrams::new(pool);
        for (_, words) in band.iter().take(wanted) {
            batch.push_ranked(words);
        }
        (wanted, answer) = (wanted - batch.len(), take(&batch));
    }
    searched
}
