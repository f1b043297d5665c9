//! The front door of `find`.

use std::fmt::{self, Debug, Formatter};
use std::ops::ControlFlow;

use parlour_words::progress::Budget;
use parlour_words::{Lexicon, Progress, QueryError, StoppedError};

use super::counting::{self, Count};
use super::obstacle::Obstacle;
use super::phrases::{Phrases, Suggestion};
use super::pool::Pool;
use super::printed::Printed;
use super::puzzle::with_puzzle;
use super::query::Query;
use super::results::{Anagrams, Ranking};
use super::{listing, own, ranking};

/// A query, checked against a lexicon and ready to be ranked, counted or listed.
///
/// An anagram is an unordered collection of words, in which a word may repeat. The one made of
/// the phrase's own words is left out. None is given in an order that spells the phrase, and one
/// that has no other order is left out too.
///
/// Each method takes a `watch`, which is called about every millisecond and may say stop.
pub struct Search<'a> {
    pub(super) pool: Pool<'a>,
    pub(super) phrases: Phrases,
}

impl<'a> Search<'a> {
    /// Checks the query, and picks out the words that can take part.
    pub fn new(lexicon: &'a Lexicon, query: &Query) -> Result<Self, QueryError> {
        Self::prepare(lexicon, query, |_| ControlFlow::Continue(()))
    }

    /// Like [`new`](Self::new), which takes seconds on a list of millions of words, but `watch`
    /// may stop it: that is [`QueryError::Stopped`].
    pub fn prepare(
        lexicon: &'a Lexicon,
        query: &Query,
        mut watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Self, QueryError> {
        let budget = &mut Budget::new(&mut watch);
        let mut pool = Pool::new(lexicon, query, budget)?;
        pool.own = own::sets(&pool, budget)?;
        let phrases = Phrases::new(&mut pool);
        pool.printed = Printed::new(&pool.words, budget)?;
        Ok(Self { pool, phrases })
    }

    /// The letters that the included words leave, sorted, and then a `?` for each blank.
    pub fn remaining(&self) -> String {
        self.pool.rack.spelt_out()
    }

    /// The best anagrams, best first: those of common words that read well together.
    /// With [knowledge](Lexicon::with_knowledge), words close to the phrase in meaning count too.
    ///
    /// The ranking is [unfinished](Ranking::is_finished) if `watch` stops it, or if it is cut off at
    /// 2,097,152, the most that are ranked.
    pub fn best(
        &self,
        limit: usize,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Ranking<'_> {
        let mut anagrams = Anagrams::new(&self.pool);
        let take = |batch: &Anagrams| {
            anagrams.append(batch);
            ControlFlow::Continue(())
        };
        let finished = self.best_in_batches(limit, take, watch).is_ok();
        Ranking { anagrams, finished }
    }

    /// Like [`best`](Self::best), but hands the anagrams to `take` as they are put in order, which
    /// takes seconds for millions. `watch` stops the search for them, and `take` stops the rest.
    ///
    /// What was handed over before a stop is the best found so far.
    pub fn best_in_batches(
        &self,
        limit: usize,
        mut take: impl FnMut(&Anagrams<'_>) -> ControlFlow<()>,
        mut watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<(), StoppedError> {
        let budget = Budget::new(&mut watch);
        ranking::rank(&self.pool, &self.phrases, limit, &mut take, budget)
    }

    /// The exact number of anagrams that [`all`](Self::all) gives.
    pub fn count(
        &self,
        mut watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Count, StoppedError> {
        let (costs, mut budget) = (listing::costs(&self.pool), Budget::new(&mut watch));
        with_puzzle!(&self.pool, &costs, budget, puzzle => counting::count(&puzzle, counting::BYTES, budget))
    }

    /// Hands every anagram to `take`, a batch at a time and in any order, in constant memory.
    ///
    /// `take` may be called from several threads at once, and may say stop as `watch` may.
    pub fn all(
        &self,
        take: impl Fn(&Anagrams<'_>) -> ControlFlow<()> + Sync,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<(), StoppedError> {
        let mut on_this_thread = &watch;
        let (costs, mut budget) = (listing::costs(&self.pool), Budget::new(&mut on_this_thread));
        with_puzzle!(&self.pool, &costs, budget, puzzle => listing::list(&puzzle, &take, &watch, budget))
    }

    /// Why there is no anagram. Ask only if none was found.
    pub fn obstacle(&self) -> Obstacle {
        Obstacle::of(&self.pool)
    }

    /// The commonest listed anagram of the phrase, if the search misses it for a name or a rare
    /// word in it. This needs the lexicon's [knowledge](Lexicon::with_knowledge).
    pub fn suggestion(&self) -> Option<&Suggestion> {
        self.phrases.missed.as_ref()
    }
}

impl Debug for Search<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Search").field(&self.pool.query).finish()
    }
}
