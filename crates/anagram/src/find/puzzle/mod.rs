//! The search as states, and the moves between them.
//!
//! Words that leave the same state are one *class*. Classes are sorted into *groups* by their
//! scarcest letter, and an anagram is built by taking its classes in that order, so it is built
//! in just one way. A letter can be used only by its own group and earlier ones, so no move may
//! pass a group whose letter is still left. Without blanks that leaves a single group to choose
//! from, until its letter is used up.

mod bag;
mod memo;

use std::iter;
use std::num::NonZero;
use std::ops::Range;

use parlour_words::progress::{Budget, STEPS_AN_ITEM, StoppedError};
use rustc_hash::FxHashMap;

use self::bag::{Bag, BloomFilter};
pub(super) use self::bag::{Layout, MOST_LIMBS};
pub(super) use self::memo::Memo;
use super::candidate::WordId;
use super::patterns::{FitId, MatchedId, Matcher};
use super::pool::Pool;

/// Runs `$work` on the pool's puzzle, packed into as few machine words as will hold it.
macro_rules! with_puzzle {
    ($pool:expr, $costs:expr, $budget:ident, $puzzle:ident => $work:expr) => {{
        use $crate::find::puzzle::{Layout, MOST_LIMBS, Puzzle};
        Layout::new($pool, &mut $budget).and_then(|layout| match layout.limbs() {
            ..=1 => Puzzle::<1>::new($pool, $costs, layout, &mut $budget).and_then(|$puzzle| $work),
            2 => Puzzle::<2>::new($pool, $costs, layout, &mut $budget).and_then(|$puzzle| $work),
            _ => Puzzle::<MOST_LIMBS>::new($pool, $costs, layout, &mut $budget)
                .and_then(|$puzzle| $work),
        })
    }};
}
pub(super) use with_puzzle;

/// What a search adds up over the words of an anagram. The best anagrams are the cheapest.
pub(crate) type Cost = i64;

/// More than any anagram costs, and small enough to add to.
pub(crate) const UNREACHABLE: Cost = Cost::MAX / 4;

/// A class's index in the puzzle's order.
pub(crate) type ClassId = u32;

#[derive(Clone)]
pub(crate) struct Class<const N: usize> {
    /// Its letters, as far as the phrase has them.
    pub(crate) bag: Bag<N>,
    /// The blanks that it needs for the others.
    pub(crate) blanks: u8,
    pub(crate) length: u8,
    pub(crate) fit: FitId,
    /// The cost of its cheapest word.
    pub(crate) cost: Cost,
    members: Range<u32>,
    /// The next class with the same bag and no blanks, which differs only in its fit.
    next_alike: Option<NonZero<ClassId>>,
}

/// What is left to do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State<const N: usize> {
    pub(crate) bag: Bag<N>,
    /// The fits of the words taken, if there is a pattern.
    pub(crate) matched: MatchedId,
    /// The first class that may be taken.
    pub(crate) from: ClassId,
    /// The number of letters and blanks.
    pub(crate) length: u8,
    pub(crate) blanks: u8,
    /// The most words that may still be taken.
    pub(crate) words: u8,
}

pub(crate) struct Puzzle<'s, const N: usize> {
    pub(super) pool: &'s Pool<'s>,
    /// That of each listed word, above zero.
    pub(crate) costs: &'s [Cost],
    pub(crate) layout: Layout,
    pub(crate) classes: Vec<Class<N>>,
    /// The words of each class in turn, cheapest first.
    members: Vec<WordId>,
    /// The classes' bags again, side by side for scanning.
    bags: Vec<Bag<N>>,
    guards: Bag<N>,
    /// Where each group starts, and last the number of classes. The group after the letters' own
    /// holds the words that are all blanks.
    starts: Vec<ClassId>,
    /// For looking up the last word: the first class with each bag that needs no blanks.
    by_bag: FxHashMap<Bag<N>, ClassId>,
    /// The classes' bags once more, since most letters left for a last word make none.
    bloom: BloomFilter,
    /// The fewest and the most words that each number of letters can make.
    word_counts: Vec<(u8, u8)>,
}

impl<'s, const N: usize> Puzzle<'s, N> {
    /// The classes of each group start out shortest first.
    pub(super) fn new(
        pool: &'s Pool<'s>,
        costs: &'s [Cost],
        layout: Layout,
        budget: &mut Budget,
    ) -> Result<Self, StoppedError> {
        let (classes, members) = classes(pool, costs, &layout, budget)?;
        let lengths = || classes.iter().map(|class| class.length);
        let (shortest, longest) = (lengths().min().unwrap_or(1), lengths().max().unwrap_or(1));
        let word_counts = (0..=pool.rack.length() as u8)
            .map(|length| (length.div_ceil(longest), length / shortest));
        let mut puzzle = Self {
            pool,
            costs,
            guards: layout.guards(),
            layout,
            bloom: BloomFilter::new(&Vec::from_iter(classes.iter().map(|class| class.bag))),
            classes,
            members,
            bags: Vec::new(),
            starts: Vec::new(),
            by_bag: FxHashMap::default(),
            word_counts: word_counts.collect(),
        };
        let lengths = puzzle.classes.iter().map(|class| class.length.into());
        puzzle.sort_groups(&Vec::from_iter(lengths), budget)?;
        Ok(puzzle)
    }

    /// Puts the classes of each group in the order of their keys.
    pub(crate) fn sort_groups(
        &mut self,
        keys: &[Cost],
        budget: &mut Budget,
    ) -> Result<(), StoppedError> {
        let group = |class: &Class<N>| self.layout.scarcest(class.bag);
        let keyed = self.classes.iter().zip(keys).zip(0..);
        let mut order =
            Vec::from_iter(keyed.map(|((class, &key), id)| (group(class) as u32, key, id)));
        budget.sort(&mut order, &|&keyed: &(_, _, ClassId)| keyed)?;
        let classes = order
            .iter()
            .map(|&(.., id)| self.classes[id as usize].clone());
        self.classes = budget.collect(STEPS_AN_ITEM, classes)?;
        self.bags = self.classes.iter().map(|class| class.bag).collect();
        let start = |index| self.classes.partition_point(|class| group(class) < index) as ClassId;
        self.starts = (0..self.layout.letters() + 2).map(start).collect();
        self.by_bag.clear();
        self.by_bag.reserve(self.classes.len());
        let classes = self.classes.iter_mut().enumerate().rev();
        for (id, class) in classes.filter(|(_, class)| class.blanks == 0) {
            let next = self.by_bag.insert(class.bag, id as ClassId);
            class.next_alike = next.and_then(NonZero::new);
            budget.spend(STEPS_AN_ITEM)?;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn members(&self, class: ClassId) -> &[WordId] {
        let Range { start, end } = self.classes[class as usize].members;
        &self.members[start as usize..end as usize]
    }

    pub(crate) fn group(&self, group: usize) -> Range<ClassId> {
        self.starts[group]..self.starts[group + 1]
    }

    /// The state before any word is taken, unless it is plain that there is no anagram.
    pub(crate) fn start(&self) -> Option<State<N>> {
        let start = self.normalised(State {
            bag: self.layout.full(),
            matched: Matcher::START,
            from: 0,
            length: self.pool.rack.length() as u8,
            blanks: self.pool.rack.blanks() as u8,
            words: self.pool.most_words as u8,
        });
        start.filter(|_| self.pool.empty_slot().is_none() && !self.pool.is_monotonous())
    }

    pub(crate) fn matcher(&self, bytes: usize) -> Matcher<'s> {
        let included = self.pool.included_words().iter();
        Matcher::new(&self.pool.fits, included.map(|word| word.fit), bytes)
    }

    /// Makes a matcher drop every multiset that is not on this path.
    pub(crate) fn retain_path(&self, path: &[ClassId], matcher: &mut Matcher) {
        let kept = Vec::from_iter(path.iter().scan(Matcher::START, |matched, &class| {
            *matched = matcher.add(*matched, self.classes[class as usize].fit)?;
            Some(*matched)
        }));
        matcher.retain(kept);
    }

    /// The classes that are worth trying next, in runs that each lie within one group.
    #[inline]
    pub(crate) fn choices(
        &self,
        state: &State<N>,
    ) -> impl Iterator<Item = Range<ClassId>> + use<'_, N> {
        let from = state.from;
        let scarcest = self.layout.scarcest(state.bag);
        let (exact, groups) = match (state.words, state.blanks) {
            (1, 0) => (self.by_bag.get(&state.bag).copied(), 0..0),
            (_, 0) => (None, scarcest..scarcest + 1),
            _ => (None, 0..scarcest + 1),
        };
        let alike = |&class: &ClassId| Some(self.classes[class as usize].next_alike?.get());
        let exact = iter::successors(exact, alike).map(|class| class..class + 1);
        let runs = exact.chain(groups.map(|group| self.group(group)));
        runs.map(move |run| run.start.max(from)..run.end)
            .filter(|run| !run.is_empty())
    }

    /// The classes of a run that may fit: a quick test, ahead of [`Self::after`].
    #[inline]
    pub(crate) fn prefiltered(
        &self,
        state: &State<N>,
        run: Range<ClassId>,
    ) -> impl Iterator<Item = ClassId> + use<'_, N> {
        let (bag, guards, has_blanks) = (state.bag, self.guards, state.blanks > 0);
        let chunks = self.bags[run.start as usize..run.end as usize].chunks(32);
        // A mask for many classes at once needs no branch for each.
        chunks.zip(run.step_by(32)).flat_map(move |(words, first)| {
            let fits = |&word| u32::from(has_blanks | bag.without(word, guards).is_some());
            let mut mask = words.iter().rfold(0, |mask, word| mask << 1 | fits(word));
            iter::from_fn(move || {
                let class = (mask != 0).then(|| first + mask.trailing_zeros());
                mask &= mask.wrapping_sub(1);
                class
            })
        })
    }

    /// The same test, for one class and many states.
    #[inline]
    pub(crate) fn prefilter_of_states(
        &self,
        class: ClassId,
    ) -> impl Fn(&State<N>) -> bool + use<N> {
        let (word, guards) = (self.bags[class as usize], self.guards);
        move |state| (state.blanks > 0) | state.bag.without(word, guards).is_some()
    }

    /// The state after taking a word of this class, unless it does not fit or is plainly a dead end.
    #[inline(always)]
    pub(crate) fn after(
        &self,
        state: &State<N>,
        id: ClassId,
        matcher: &mut Matcher,
    ) -> Option<State<N>> {
        let (class, layout) = (&self.classes[id as usize], &self.layout);
        let (bag, blanks) = match state.blanks.checked_sub(class.blanks)? {
            0 => (state.bag.without(class.bag, self.guards)?, 0),
            blanks => layout.without(state.bag, class.bag, self.guards, blanks)?,
        };
        let (length, words) = (state.length - class.length, state.words - 1);
        let mut next = self.normalised(State {
            bag,
            matched: state.matched,
            from: id,
            length,
            blanks,
            words,
        })?;
        if words == 1 && length > 0 && !self.may_be_one_word(&next) {
            return None;
        }
        if self.pool.slots.is_some() {
            next.matched = matcher.add(state.matched, class.fit)?;
        }
        Some(next)
    }

    /// A quick test that most states fail, of whether one word could use up all that is left.
    #[inline]
    pub(crate) fn may_be_one_word(&self, state: &State<N>) -> bool {
        state.blanks > 0 || self.bloom.may_contain(state.bag)
    }

    /// Rules out a state with too few words left, and clamps the fields that can no longer
    /// matter, so that states with the same completions are equal.
    #[inline]
    fn normalised(&self, mut state: State<N>) -> Option<State<N>> {
        let (fewest, most) = self.word_counts[usize::from(state.length)];
        state.words = state.words.min(most);
        if state.blanks == 0 {
            state.from = state.from.max(self.starts[self.layout.scarcest(state.bag)]);
        }
        (state.words >= fewest).then_some(state)
    }
}

fn classes<const N: usize>(
    pool: &Pool,
    costs: &[Cost],
    layout: &Layout,
    budget: &mut Budget,
) -> Result<(Vec<Class<N>>, Vec<WordId>), StoppedError> {
    let keyed = (0..).zip(pool.listed()).map(|(id, word)| {
        let (bag, blanks) = layout.pack::<N>(&pool.rack, &word.letters);
        ((bag, blanks, word.fit), costs[id as usize], id)
    });
    let mut keyed: Vec<(_, Cost, WordId)> = budget.collect(STEPS_AN_ITEM, keyed)?;
    budget.sort(&mut keyed, &|&keyed| keyed)?;
    let mut end = 0;
    let classes = keyed.chunk_by(|a, b| a.0 == b.0).map(|words| {
        let ((bag, blanks, fit), cost, id) = words[0];
        let members = end..end + words.len() as u32;
        end = members.end;
        Class {
            bag,
            blanks,
            length: pool.word(id).length,
            fit,
            cost,
            members,
            next_alike: None,
        }
    });
    let classes = budget.collect(STEPS_AN_ITEM, classes)?;
    Ok((classes, keyed.iter().map(|&(.., id)| id).collect()))
}
