//! Finding the anagrams of a phrase.
//!
//! Three searches share one state space, [`puzzle`]: [`listing`] visits every anagram,
//! [`counting`] adds them up without visiting them, and [`ranking`] finds the cheapest.
//! [`patterns`] matches words to slots, and [`results`] orders and prints the words.

mod counting;
mod listing;
mod obstacle;
mod own;
mod patterns;
mod phrases;
mod puzzle;
mod query;
mod ranking;
mod recut;
mod results;

use std::fmt::{self, Debug, Formatter};
use std::ops::{ControlFlow, Range};

pub use self::counting::Count;
pub use self::obstacle::{Cause, Obstacle};
use self::patterns::Fits;
use self::phrases::Phrases;
pub use self::phrases::Suggestion;
use self::puzzle::candidates::{self, Candidate, WordId};
use self::puzzle::{Cost, Layout, Puzzle};
pub use self::query::Query;
#[cfg(feature = "unstable-training")]
pub use self::ranking::{AnagramFeature, AnagramLesson, WordFeature};
use self::ranking::{Shortlist, Sieve};
pub use self::results::{Anagram, Anagrams, Ranking};
use self::results::{Printed, WordOrder};
use crate::weights::Weights;
use crate::{Knowledge, Lexicon, Progress, QueryError, StoppedError};
use parlour_words::letters::Rack;
use parlour_words::meaning::Topic;
use parlour_words::pattern::Slots;

use parlour_words::progress::Budget;

/// What stands for any letter in a phrase.
const BLANKS: [char; 3] = ['?', '？', '*'];

/// A query, checked against a lexicon and ready to be ranked, counted or listed.
///
/// An anagram is an unordered collection of words, in which a word may repeat. The one made of
/// the phrase's own words is left out. None is given in an order that spells the phrase, and one
/// that has no other order is left out too.
///
/// Each method takes a `watch`, which is called about every millisecond and may say stop.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_anagram::{Alphabet, Lexicon, Query, Search};
///
/// let lexicon = Lexicon::from_list("dirty\nroom\nmoor\ndormitory", Alphabet::default())?;
/// let search = Search::new(&lexicon, &Query::new("dormitory"))?;
/// assert_eq!(search.count(|_| ControlFlow::Continue(()))?.to_string(), "2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search<'a> {
    lexicon: &'a Lexicon,
    /// The lexicon's words that may be used, longest first, then the included words, and then the
    /// words of the phrases as those spell them.
    words: Vec<Candidate<'a>>,
    /// How many of `words` are the lexicon's.
    listed: usize,
    included: Range<WordId>,
    phrases: Phrases,
    /// A good listed anagram that has a word that the search lacks.
    missed: Option<String>,
    phrase: String,
    /// The phrase's letters, in order.
    letters: String,
    /// Whether the anagrams that are close to the phrase in meaning are to rank higher.
    is_about_phrase: bool,
    means: Option<Topic<'a>>,
    /// What the included words leave of the phrase.
    rack: Rack,
    /// How many words may join the included ones.
    most_words: usize,
    slots: Option<Slots>,
    fits: Fits,
    /// The sets of words that, with the included ones, are only the phrase again.
    own: Vec<Vec<WordId>>,
    order: Option<WordOrder>,
    printed: Printed,
}

/// Runs `$work` on the search's puzzle, packed into as few machine words as will hold it.
macro_rules! with_puzzle {
    ($search:expr, $costs:expr, $budget:ident, $puzzle:ident => $work:expr) => {
        Layout::new(&$search.rack, $search.listed_words(), &mut $budget).and_then(|layout| {
            match layout.limbs() {
                ..=1 => Puzzle::<1>::new($search, $costs, layout, &mut $budget)
                    .and_then(|$puzzle| $work),
                2 => Puzzle::<2>::new($search, $costs, layout, &mut $budget)
                    .and_then(|$puzzle| $work),
                _ => Puzzle::<{ puzzle::MOST_LIMBS }>::new($search, $costs, layout, &mut $budget)
                    .and_then(|$puzzle| $work),
            }
        })
    };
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
        let (phrase, filter) = query.filter.with_pasted_enumeration(&query.phrase)?;
        let query = &Query {
            phrase: phrase.to_owned(),
            filter,
            ..query.clone()
        };
        let mut rack = Rack::parse(phrase, &BLANKS, lexicon.alphabet())?;
        let (slots, most_for_pattern) = query.filter.slots(rack.length(), lexicon.alphabet())?;
        let mut fits = Fits::default();
        let included =
            candidates::included(lexicon, query, &mut rack, slots.as_ref(), &mut fits, budget)?;
        let most = query.max_words.unwrap_or(usize::MAX).min(most_for_pattern);
        if included.len() > most {
            return Err(QueryError::TooManyIncluded {
                included: included.len(),
                most,
            });
        }
        let most_words = most - included.len();
        let mut words =
            candidates::listed(lexicon, query, &rack, slots.as_ref(), &mut fits, budget)?;
        let listed = words.len();
        words.extend(included);
        let letters = lexicon.alphabet().letters(phrase);
        for word in &mut words {
            word.opens_phrase = letters.starts_with(&*word.letters);
        }
        let means = query
            .means
            .as_ref()
            .map(|text| Topic::asked(lexicon, text))
            .transpose()?;
        let order = lexicon.links().map(WordOrder::new);
        let mut search = Self {
            lexicon,
            printed: Printed::default(),
            included: listed as WordId..words.len() as WordId,
            phrases: Phrases::default(),
            missed: None,
            phrase: phrase.to_owned(),
            letters,
            is_about_phrase: means.is_none() && !query.is_fodder,
            means,
            words,
            listed,
            rack,
            most_words,
            slots,
            fits,
            own: Vec::new(),
            order,
        };
        if !search.is_monotonous() {
            search.own = [
                search.own_readings(phrase, lexicon.alphabet()),
                search.mere_cuts(budget)?,
            ]
            .concat();
            search.own.sort_unstable();
            search.own.dedup();
        }
        search.add_phrases(query);
        search.printed = Printed::new(&search.words, budget)?;
        Ok(search)
    }

    /// The letters that the included words leave, sorted, and then a `?` for each blank.
    pub fn remaining(&self) -> String {
        self.rack.spelt_out()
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
        let mut all = Anagrams::new(self);
        let take = |batch: &Anagrams| {
            all.append(batch);
            ControlFlow::Continue(())
        };
        let finished = self.best_in_batches(limit, take, watch).is_ok();
        Ranking::new(all, finished)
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
        let (mut shortlist, mut budget) = (Shortlist::new(limit), Budget::new(&mut watch));
        let sieve = Sieve::new(self, &Weights::fitted(), &mut budget)?;
        let search = self.fill(&mut shortlist, &sieve, budget);
        shortlist.rank(&sieve, &mut take).and(search)
    }

    /// The exact number of anagrams that [`all`](Self::all) gives.
    pub fn count(
        &self,
        mut watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Count, StoppedError> {
        let mut budget = Budget::new(&mut watch);
        let costs = self.rarities();
        with_puzzle!(self, &costs, budget, puzzle => counting::count(&puzzle, budget))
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
        let mut budget = Budget::new(&mut on_this_thread);
        let costs = self.rarities();
        with_puzzle!(self, &costs, budget, puzzle => listing::parallel(&puzzle, &take, &watch, budget))
    }

    fn fill(
        &self,
        shortlist: &mut Shortlist,
        sieve: &Sieve,
        mut budget: Budget,
    ) -> Result<(), StoppedError> {
        let costs = sieve.costs();
        with_puzzle!(self, &costs, budget, puzzle => ranking::cheapest(puzzle, shortlist, budget))
    }

    /// Costs for the searches that do not rank, and need only a hint of where to look.
    fn rarities(&self) -> Vec<Cost> {
        let rarities = self
            .listed_words()
            .iter()
            .map(|word| word.entry.map_or(0.0, |entry| entry.rarity()));
        rarities
            .map(|bits| 1 + (bits * listing::COST_OF_A_BIT) as Cost)
            .collect()
    }

    /// Someone's own list takes neither entries nor word order from the knowledge.
    fn knowledge(&self) -> Option<&'a Knowledge> {
        self.lexicon
            .knowledge()
            .filter(|_| self.lexicon.has_built_in())
    }

    fn listed_words(&self) -> &[Candidate<'a>] {
        &self.words[..self.listed]
    }

    #[inline]
    fn included(&self) -> impl Iterator<Item = WordId> + use<> {
        self.included.clone()
    }

    #[inline]
    fn word(&self, id: WordId) -> &Candidate<'a> {
        &self.words[id as usize]
    }
}

impl Debug for Search<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("remaining", &self.remaining())
            .field("words", &self.listed)
            .finish_non_exhaustive()
    }
}
