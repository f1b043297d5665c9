//! The transposition table: what earlier visits found out about a position.
//!
//! It starts small and doubles as the work justifies, so a short search never pays for a large
//! table, and a long one stays in the processor's caches for as long as it can.

use super::score::{PROVED, Window};
use super::spot::Spot;

const FIRST_LENGTH: usize = 1 << 10;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

impl Bound {
    /// What a search in this window means by returning `score`.
    pub(super) fn of(score: i32, Window { alpha, beta }: Window) -> Self {
        match score {
            _ if score >= beta => Self::AtLeast,
            _ if score <= alpha => Self::AtMost,
            _ => Self::Exact,
        }
    }
}

/// The outcome of one search of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best: Spot,
}

impl Finding {
    /// Whether it answers a search to `depth` in this window. A proof holds at any depth.
    pub(super) fn settles(&self, depth: i32, Window { alpha, beta }: Window) -> bool {
        let deep = self.depth >= depth;
        let high = self.bound != Bound::AtMost && (deep || self.score >= PROVED);
        let low = self.bound != Bound::AtLeast && (deep || self.score <= -PROVED);
        (high && self.score >= beta) || (low && self.score <= alpha)
    }
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    score: i16,
    depth: i16,
    best: Spot,
    bound: Bound,
    age: u8,
}

pub(super) struct Table {
    entries: Vec<Option<Entry>>,
    longest: usize,
    age: u8,
}

impl Table {
    /// A table that will never take more than `memory` bytes, not even while it grows.
    pub(super) fn new(memory: usize) -> Self {
        let longest = 1 << (memory / 3 * 2 / size_of::<Option<Entry>>()).max(2).ilog2();
        Self {
            entries: vec![None; FIRST_LENGTH.min(longest)],
            longest,
            age: 0,
        }
    }

    /// Marks all that is stored as old, and so the first to be replaced.
    pub(super) fn age(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub(super) fn clear(&mut self) {
        self.entries.fill(None);
    }

    /// Doubles the table if one search has visited enough `nodes` to crowd it.
    /// The copy therefore takes a small share of the time that search has already had.
    pub(super) fn make_room(&mut self, nodes: u64) {
        let length = self.entries.len();
        if nodes > 2 * length as u64 && length < self.longest {
            self.entries.extend_from_within(..);
            for (index, slot) in self.entries.iter_mut().enumerate() {
                slot.take_if(|entry| (entry.key as usize ^ index) & length != 0);
            }
        }
    }

    /// The first of the two neighbouring slots in which `key` may stand.
    fn pair(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 2)
    }

    /// What is known of the position with this key, met `ply` plies from the root.
    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Finding> {
        let pair = &self.entries[self.pair(key)..][..2];
        let entry = pair.iter().flatten().find(|entry| entry.key == key)?;
        Some(Finding {
            score: recounted(entry.score.into(), -ply),
            bound: entry.bound,
            depth: entry.depth.into(),
            best: entry.best,
        })
    }

    /// Stores a finding in place of the same position's, or else of the older or shallower one.
    pub(super) fn put(&mut self, key: u64, ply: i32, finding: Finding) {
        let (age, pair) = (self.age, self.pair(key));
        let merit = |slot: &Option<Entry>| match slot {
            Some(entry) if entry.key == key => (0, 0),
            None => (1, 0),
            Some(entry) => (2 + u8::from(entry.age == age), entry.depth),
        };
        let second = merit(&self.entries[pair + 1]) < merit(&self.entries[pair]);
        self.entries[pair + usize::from(second)] = Some(Entry {
            key,
            score: recounted(finding.score, ply) as i16,
            depth: finding.depth as i16,
            best: finding.best,
            bound: finding.bound,
            age,
        });
    }
}

/// A proof's score with its plies counted from a position `plies` further on.
fn recounted(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVED {
        score + score.signum() * plies
    } else {
        score
    }
}
