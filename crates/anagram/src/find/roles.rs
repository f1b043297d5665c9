//! How readily one kind of word follows another.
//!
//! The built-in list gives each word a role, and says how readily one role follows another: a
//! class bigram model. Another list has no roles, so its words go longest first.

use parlour_words::store::{BIT, Links};

use super::candidate::WordId;

/// No link counts for more than this, in bits, since roles are only a rough guide.
const BEST_LINK: f32 = -3.0;
const WORST_LINK: f32 = 5.0;
/// The weight of the first link. An anagram need not open as a sentence does.
const OPENING: f32 = 0.3;

/// `None` is the role of an unknown word, which goes with anything.
type Role = Option<u8>;
/// The role of the edge of the phrase.
pub(super) const EDGE: Role = Some(Links::BOUNDARY);

pub(super) struct RoleModel {
    roles: usize,
    costs: Vec<i32>,
}

impl RoleModel {
    pub(super) fn new(links: Links) -> Self {
        let roles = links.roles();
        let cost = |pair: usize| {
            let (first, second) = (pair / roles, pair % roles);
            let opens = first == usize::from(Links::BOUNDARY);
            let weight = if opens { OPENING } else { 1.0 };
            (weight * links.bits(first, second).clamp(BEST_LINK, WORST_LINK) * BIT) as i32
        };
        let costs = (0..roles * roles).map(cost).collect();
        Self { roles, costs }
    }

    #[inline]
    pub(super) fn link(&self, first: Role, second: Role) -> i32 {
        first.zip(second).map_or(0, |(first, second)| {
            self.costs[usize::from(first) * self.roles + usize::from(second)]
        })
    }

    /// The insertion heuristic: puts each word in turn where it adds least.
    #[inline(never)]
    pub(super) fn insert_each(&self, words: &mut [WordId], role: impl Fn(WordId) -> Role) {
        for placed in 1..words.len() {
            let new = role(words[placed]);
            let (mut before, mut best) = (EDGE, (i32::MAX, 0));
            for at in 0..=placed {
                let after = words[..placed].get(at).map_or(EDGE, |&word| role(word));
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
