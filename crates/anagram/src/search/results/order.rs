//! The order in which an anagram's words read best, and how well that is.
//!
//! The built-in list gives each word a role, and says how readily one role follows another: a
//! class bigram model. The best order is then the shortest Hamiltonian path through the words,
//! from the start of the phrase to its end. Another list has no roles, so its words go longest
//! first.

use crate::lexicon::{BIT, Links};
use crate::search::Search;
use crate::search::puzzle::Cost;
use crate::search::puzzle::candidates::WordId;

/// No link counts for more than this, in bits, since roles are only a rough guide.
const BEST_LINK: f32 = -3.0;
const WORST_LINK: f32 = 5.0;
/// The weight of the first link. An anagram need not open as a sentence does.
const OPENING: f32 = 0.3;
/// The cost of saying a word again.
const REPEAT: Cost = 4 * BIT as Cost;

/// How hard to look for the best order.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    Quick,
    Thorough,
}

impl Effort {
    /// The most words for which every order is weighed.
    fn most_words(self) -> usize {
        match self {
            Self::Quick => 3,
            Self::Thorough => 7,
        }
    }
}

/// `None` is the role of an unknown word, which goes with anything.
type Role = Option<u8>;
const BOUNDARY: Role = Some(Links::BOUNDARY);

pub(crate) struct WordOrder {
    roles: usize,
    costs: Vec<i32>,
}

impl WordOrder {
    pub(crate) fn new(links: &Links) -> Self {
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
    fn link(&self, first: Role, second: Role) -> i32 {
        first.zip(second).map_or(0, |(first, second)| {
            self.costs[usize::from(first) * self.roles + usize::from(second)]
        })
    }

    #[inline(never)]
    fn arrange(&self, words: &mut [WordId], role: impl Fn(WordId) -> Role, effort: Effort) {
        match (3..=effort.most_words()).contains(&words.len()) {
            true => self.held_karp(words, role),
            false => self.insert_each(words, role),
        }
    }

    /// The insertion heuristic: puts each word in turn where it adds least.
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

    /// The exact order, by Held and Karp's method: the cheapest way to finish from each word with
    /// each set left.
    fn held_karp(&self, words: &mut [WordId], role: impl Fn(WordId) -> Role) {
        let count = words.len();
        let given: Vec<_> = words.iter().map(|&word| (word, role(word))).collect();
        let mut finishes = vec![0; count << count];
        let best_next = |finishes: &[i32], from: Role, left: usize| {
            let cost = |next: usize| {
                self.link(from, given[next].1) + finishes[(left ^ 1 << next) * count + next]
            };
            let nexts = (0..count).filter(|next| left >> next & 1 == 1);
            nexts
                .map(|next| (cost(next), next))
                .min()
                .unwrap_or((self.link(from, BOUNDARY), 0))
        };
        for left in 0..1 << count {
            for from in (0..count).filter(|from| left >> from & 1 == 0) {
                finishes[left * count + from] = best_next(&finishes, given[from].1, left).0;
            }
        }
        let (mut from, mut left) = (BOUNDARY, (1 << count) - 1);
        for word in words {
            let (_, next) = best_next(&finishes, from, left);
            (*word, from) = given[next];
            left ^= 1 << next;
        }
    }
}

impl Search<'_> {
    /// Puts all the words of an anagram in order: the pattern's, and as far as that leaves a
    /// choice, the one that reads best. They must come longest first.
    #[inline]
    pub(crate) fn arrange(&self, words: &mut [WordId], effort: Effort) {
        if let Some(order) = &self.order {
            order.arrange(words, |word| self.word(word).role, effort);
        }
        if self.slots.is_some() {
            self.sort_by_slot(words);
        }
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

    /// What it costs to read the words in this order.
    pub(crate) fn order_cost(&self, words: &[WordId]) -> Cost {
        let roles = words.iter().map(|&word| self.word(word).role);
        let links = [BOUNDARY]
            .into_iter()
            .chain(roles.clone())
            .zip(roles.chain([BOUNDARY]));
        let repeats = (1..words.len())
            .filter(|&at| words[..at].contains(&words[at]))
            .count();
        let links = self.order.as_ref().map_or(0, |order| {
            links.map(|(first, second)| order.link(first, second)).sum()
        });
        Cost::from(links) + repeats as Cost * REPEAT
    }
}
