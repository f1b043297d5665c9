//! Finding the anagrams of a phrase.
//!
//! Three searches share one state space, [`puzzle`]: [`listing`] visits every anagram,
//! [`counting`] adds them up without visiting them, and [`ranking`] finds the cheapest.
//! [`patterns`] matches words to slots, and [`results`] orders and prints the words.

mod counting;
mod listing;
mod patterns;
mod puzzle;
mod query;
mod ranking;
mod results;

use std::fmt::{self, Debug, Formatter};
use std::ops::ControlFlow;

pub use self::counting::Count;
use self::patterns::Fits;
use self::puzzle::candidates::{self, Candidate, WordId};
use self::puzzle::{Layout, Puzzle};
pub use self::query::Query;
use self::ranking::Shortlist;
pub use self::results::{Anagram, Anagrams, Ranking};
use self::results::{Printed, WordOrder};
use crate::pattern::Slots;
use crate::rack::{MOST_LETTERS, Rack};
use crate::{Lexicon, Progress, QueryError, StoppedError};

/// A query, checked against a lexicon and ready to be ranked, counted or listed.
///
/// An anagram is an unordered collection of words, in which a word may repeat. The one made of
/// the phrase's own words is left out.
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
    /// The lexicon's words that may be used, longest first, and then the included words.
    words: Vec<Candidate<'a>>,
    /// How many of `words` are the lexicon's.
    listed: usize,
    /// What the included words leave of the phrase.
    rack: Rack,
    /// How many words may join the included ones.
    most_words: usize,
    slots: Option<Slots>,
    fits: Fits,
    /// The words that, with the included ones, are the phrase's own, if that is an anagram.
    own: Option<Vec<WordId>>,
    order: Option<WordOrder>,
    printed: Printed,
}

/// Runs `$work` on the search's puzzle, packed into as few machine words as will hold it.
macro_rules! with_puzzle {
    ($search:expr, $puzzle:ident => $work:expr) => {{
        let layout = Layout::new(&$search.rack, $search.listed_words());
        match layout.limbs() {
            ..=1 => {
                let $puzzle = Puzzle::<1>::new($search, layout);
                $work
            }
            2 => {
                let $puzzle = Puzzle::<2>::new($search, layout);
                $work
            }
            _ => {
                let $puzzle = Puzzle::<{ puzzle::MOST_LIMBS }>::new($search, layout);
                $work
            }
        }
    }};
}

impl<'a> Search<'a> {
    /// Checks the query, and picks out the words that can take part.
    pub fn new(lexicon: &'a Lexicon, query: &Query) -> Result<Self, QueryError> {
        let mut rack = Rack::parse(&query.phrase, &['?', '？'], lexicon.alphabet())?;
        let slots = query.filter.slots(lexicon)?;
        if let Some(slots) = slots
            .as_ref()
            .filter(|slots| slots.length() != rack.length())
        {
            return Err(QueryError::PatternLength {
                pattern: slots.length(),
                letters: rack.length(),
            });
        }
        let mut fits = Fits::default();
        let included = candidates::included(lexicon, query, &mut rack, slots.as_ref(), &mut fits)?;
        let most = query.max_words.unwrap_or(MOST_LETTERS);
        if included.len() > most {
            return Err(QueryError::TooManyIncluded {
                included: included.len(),
                most,
            });
        }
        let most_words =
            most.min(slots.as_ref().map_or(MOST_LETTERS, Slots::count)) - included.len();
        let mut words = candidates::listed(lexicon, query, &rack, slots.as_ref(), &mut fits)?;
        let listed = words.len();
        words.extend(included);
        let order = lexicon.links().map(WordOrder::new);
        let mut search = Self {
            printed: Printed::new(&words),
            words,
            listed,
            rack,
            most_words,
            slots,
            fits,
            own: None,
            order,
        };
        search.own = search.own_words(
            query
                .phrase
                .split_whitespace()
                .map(|word| lexicon.alphabet().letters(word)),
        );
        Ok(search)
    }

    /// The letters that the included words leave, sorted, and then a `?` for each blank.
    pub fn remaining(&self) -> String {
        self.rack.spelt_out()
    }

    /// Those of the remaining letters that no usable word has. With any, there is no anagram.
    pub fn unusable(&self) -> String {
        let is_used = |&letter: &char| {
            self.listed_words()
                .iter()
                .any(|word| word.letters.contains(letter))
        };
        let left = self
            .rack
            .counts()
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0);
        left.map(|(index, _)| self.rack.letter(index))
            .filter(|letter| !is_used(letter))
            .collect()
    }

    /// The best anagrams, best first: those of few and common words that read well together.
    ///
    /// If `watch` stops it, they are the best found so far. So they are if more than two million
    /// are asked for and there.
    pub fn best(
        &self,
        limit: usize,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Ranking<'_> {
        let mut shortlist = Shortlist::new(limit);
        let search =
            with_puzzle!(self, puzzle => ranking::cheapest(puzzle, &mut shortlist, &mut &watch));
        shortlist.ranking(self, search.is_ok())
    }

    /// The exact number of anagrams that [`all`](Self::all) gives.
    pub fn count(
        &self,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Count, StoppedError> {
        with_puzzle!(self, puzzle => counting::count(&puzzle, &mut &watch))
    }

    /// Hands every anagram to `take`, a batch at a time and in any order, in constant memory.
    ///
    /// `take` may be called from several threads at once, and may say stop as `watch` may.
    pub fn all(
        &self,
        take: impl Fn(&Anagrams<'_>) -> ControlFlow<()> + Sync,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<(), StoppedError> {
        with_puzzle!(self, puzzle => listing::parallel(&puzzle, &take, &watch))
    }

    /// Like [`all`](Self::all), but one anagram at a time and on this thread alone, so the
    /// closures may change what they capture.
    ///
    /// ```
    /// # use std::ops::ControlFlow::Continue;
    /// # use parlour_anagram::{Alphabet, Lexicon, Query, Search};
    /// let lexicon = Lexicon::from_list("dirty\nroom", Alphabet::default())?;
    /// let search = Search::new(&lexicon, &Query::new("dormitory"))?;
    /// let mut lines = Vec::new();
    /// search.for_each(|anagram| Continue(lines.push(anagram.to_string())), |_| Continue(()))?;
    /// assert_eq!(lines, ["dirty room"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_each(
        &self,
        mut take: impl FnMut(Anagram<'_>) -> ControlFlow<()>,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), StoppedError> {
        let mut take = |batch: &Anagrams| batch.iter().try_for_each(&mut take);
        with_puzzle!(self, puzzle => listing::serial(&puzzle, &mut take, &mut watch))
    }

    fn listed_words(&self) -> &[Candidate<'a>] {
        &self.words[..self.listed]
    }

    #[inline]
    fn included(&self) -> impl Iterator<Item = WordId> + use<> {
        self.listed as WordId..self.words.len() as WordId
    }

    #[inline]
    fn word(&self, id: WordId) -> &Candidate<'a> {
        &self.words[id as usize]
    }

    /// Whether these words, in any order, are the phrase's own.
    #[inline]
    fn is_own(&self, words: &[WordId]) -> bool {
        let times = |words: &[WordId], word| words.iter().filter(|&&each| each == word).count();
        self.own.as_ref().is_some_and(|own| {
            own.len() == words.len()
                && own
                    .iter()
                    .all(|&word| times(own, word) == times(words, word))
        })
    }

    fn own_words(&self, phrase: impl Iterator<Item = String>) -> Option<Vec<WordId>> {
        let mut left: Vec<_> = phrase.filter(|letters| !letters.is_empty()).collect();
        for id in self.included() {
            left.swap_remove(
                left.iter()
                    .position(|letters| *letters == self.word(id).letters)?,
            );
        }
        let id_of = |letters: &String| {
            self.listed_words()
                .iter()
                .position(|word| word.letters == *letters)
        };
        let own = left
            .iter()
            .map(|letters| Some(id_of(letters)? as WordId))
            .collect::<Option<Vec<_>>>()?;
        let fits: Vec<_> = self
            .included()
            .chain(own.clone())
            .map(|id| self.word(id).fit)
            .collect();
        let is_anagram = self.rack.blanks() == 0
            && own.len() <= self.most_words
            && (self.slots.is_none() || self.fits.matching(&fits).is_some());
        is_anagram.then_some(own)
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
