//! A quick order for an anagram's words.
//!
//! The built-in list gives each word a role, and says how readily one role follows another: a
//! class bigram model. Another list has no roles, so its words go longest first.

use crate::find::Search;
use crate::find::puzzle::candidates::WordId;
use parlour_words::pattern::Place;
use parlour_words::store::{BIT, Links};

/// No link counts for more than this, in bits, since roles are only a rough guide.
const BEST_LINK: f32 = -3.0;
const WORST_LINK: f32 = 5.0;
/// The weight of the first link. An anagram need not open as a sentence does.
const OPENING: f32 = 0.3;

/// `None` is the role of an unknown word, which goes with anything.
type Role = Option<u8>;
const BOUNDARY: Role = Some(Links::BOUNDARY);

pub(crate) struct WordOrder {
    roles: usize,
    costs: Vec<i32>,
}

impl WordOrder {
    pub(crate) fn new(links: Links) -> Self {
        let roles = links.roles();
        let cost = |pair: usize| {
            let (first, second) = (pair / roles, pair % roles);
            let weight = if first == usize::from(Links::BOUNDARY) {
                OPENING
            } else {
                1.0
            };
            (weight * links.bits(first, second).clamp(BEST_LINK, WORST_LINK) * BIT) as i32
        };
        Self {
            roles,
            costs: (0..roles * roles).map(cost).collect(),
        }
    }

    #[inline]
    pub(crate) fn link(&self, first: Role, second: Role) -> i32 {
        first.zip(second).map_or(0, |(first, second)| {
            self.costs[usize::from(first) * self.roles + usize::from(second)]
        })
    }

    /// The insertion heuristic: puts each word in turn where it adds least.
    #[inline(never)]
    fn insert_each(&self, words: &mut [WordId], role: impl Fn(WordId) -> Role) {
        for placed in 1..words.len() {
            let new = role(words[placed]);
            let (mut before, mut best) = (BOUNDARY, (i32::MAX, 0));
            for at in 0..=placed {
                let after = words[..placed].get(at).map_or(BOUNDARY, |&word| role(word));
                let added =
                    self.link(before, new) + self.link(new, after) - self.link(before, after);
                if added <= best.0 {
                    best = (added, at);
                }
                before = after;
            }
            words[best.1..=placed].rotate_right(1);
        }
    }
}

impl Search<'_> {
    /// Puts all the words of an anagram in order: the pattern's, and as far as that leaves a
    /// choice, one that reads well. They must come longest first.
    ///
    /// It says whether the order is [unlike the phrase](Self::set_apart).
    #[inline]
    pub(crate) fn arrange(&self, words: &mut [WordId]) -> bool {
        if let Some(order) = &self.order {
            order.insert_each(words, |word| self.word(word).role);
        }
        if self.slots.is_some() {
            self.sort_by_slot(words);
        }
        self.set_apart(words)
    }

    /// The slots that are filled once the word follows, if it fits there.
    pub(crate) fn filling(&self, filled: Place, word: WordId) -> Option<Place> {
        if self.slots.is_none() {
            return Some(filled);
        }
        let mut places = self.fits.places(self.word(word).fit).iter();
        let place = places.find(|place| place.trailing_zeros() == filled.trailing_ones())?;
        Some(filled | place)
    }

    #[inline(never)]
    fn sort_by_slot(&self, words: &mut [WordId]) {
        let fits: Vec<_> = words.iter().map(|&word| self.word(word).fit).collect();
        let places = self.fits.matching(&fits).unwrap_or_default();
        let mut placed: Vec<_> = places.into_iter().zip(words.iter().copied()).collect();
        placed.sort_unstable();
        words
            .iter_mut()
            .zip(placed)
            .for_each(|(word, (_, placed))| *word = placed);
    }
}
