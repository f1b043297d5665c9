//! The transposition table: what earlier visits found out about a position.
//!
//! It starts small and doubles as the work justifies, so a short search never pays for a large
//! table, and a long one stays in the processor's caches for as long as it can.
//!
//! Threads share it without locks. A slot holds its data, and the key XOR that data (Hyatt and
//! Mann's lockless hashing), so the halves of two different writes match no key.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::board::Spot;
use super::score::{PROVED, Window};
use super::worker::PLY;

const FIRST_LENGTH: usize = 1 << 10;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Exact,
    Lower,
}

impl Bound {
    /// What a search in this window means by returning `score`.
    pub(super) fn of(score: i32, Window { alpha, beta }: Window) -> Self {
        match score {
            _ if score >= beta => Self::Lower,
            _ if score <= alpha => Self::Upper,
            _ => Self::Exact,
        }
    }
}

/// The outcome of one search of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best: Spot,
}

impl Entry {
    /// Whether it answers a search to `depth` in this window. A proof holds at any depth.
    pub(super) fn settles(&self, depth: i32, Window { alpha, beta }: Window) -> bool {
        let deep = self.depth >= depth;
        let high = self.bound != Bound::Upper && (deep || self.score >= PROVED);
        let low = self.bound != Bound::Lower && (deep || self.score <= -PROVED);
        (high && self.score >= beta) || (low && self.score <= alpha)
    }

    /// Sixteen bits each for the score, the depth and the move, and eight for the bound and the age.
    fn packed(self, age: u8) -> u64 {
        let fields = [self.score, self.depth, self.best.index() as i32];
        let [score, depth, best] = fields.map(|field| u64::from(field as u16));
        score | depth << 16 | best << 32 | (self.bound as u64) << 48 | u64::from(age) << 56
    }

    /// The entry and its age, or `None` for the zeros of an empty slot.
    fn unpacked(data: u64) -> Option<(Self, u8)> {
        let entry = Self {
            score: (data as i16).into(),
            depth: ((data >> 16) as i16).into(),
            best: Spot::from_index(((data >> 32) as u16).into()),
            bound: match (data >> 48) as u8 {
                0 => return None,
                1 => Bound::Upper,
                2 => Bound::Exact,
                _ => Bound::Lower,
            },
        };
        Some((entry, (data >> 56) as u8))
    }
}

#[derive(Default)]
struct Slot([AtomicU64; 2]);

impl Slot {
    /// The key and the data.
    fn load(&self) -> (u64, u64) {
        let [check, data] = self.0.each_ref().map(|half| half.load(Relaxed));
        (check ^ data, data)
    }

    fn store(&self, key: u64, data: u64) {
        self.0[0].store(key ^ data, Relaxed);
        self.0[1].store(data, Relaxed);
    }
}

pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
    longest: usize,
    age: u8,
}

impl TranspositionTable {
    /// A table that will never take more than `memory` bytes, not even while it grows.
    pub(super) fn new(memory: usize) -> Self {
        let longest = 1 << (memory / 3 * 2 / size_of::<Slot>()).max(2).ilog2();
        let mut slots = Vec::new();
        slots.resize_with(FIRST_LENGTH.min(longest), Slot::default);
        Self {
            slots,
            longest,
            age: 0,
        }
    }

    /// Marks all that is stored as old, and so the first to be replaced.
    pub(super) fn age(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub(super) fn clear(&mut self) {
        self.slots.fill_with(Slot::default);
    }

    /// Doubles the table until a search that has visited `nodes` would not crowd it by visiting as
    /// many again. The copy therefore takes a small share of the time that search has already had.
    pub(super) fn make_room(&mut self, nodes: u64) {
        while nodes > self.slots.len() as u64 && self.slots.len() < self.longest {
            let length = self.slots.len();
            self.slots.resize_with(2 * length, Slot::default);
            for index in 0..length {
                if self.slots[index].load().0 as usize & length != 0 {
                    self.slots.swap(index, index + length);
                }
            }
        }
    }

    /// The two neighbouring slots in which `key` may stand.
    fn bucket(&self, key: u64) -> &[Slot] {
        &self.slots[key as usize & (self.slots.len() - 2)..][..2]
    }

    /// Has the processor start to fetch what [`get`](Self::get) will want, where it can be told to.
    #[inline]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub(super) fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = fearless_simd::Level::baseline().as_sse2() {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            fearless_simd::kernel!(
                #[inline(always)]
                fn prefetch(simd: Sse2, slots: &[Slot]) {
                    _mm_prefetch::<_MM_HINT_T0>(slots.as_ptr().cast());
                }
            );
            prefetch(simd, self.bucket(key));
        }
    }

    /// What is known of the position with this key, met `ply` plies from the root.
    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let mut slots = self.bucket(key).iter().map(Slot::load);
        let (entry, _) = Entry::unpacked(slots.find(|&(held, _)| held == key)?.1)?;
        let score = recounted(entry.score, -ply);
        Some(Entry { score, ..entry })
    }

    /// Stores an entry in place of the same position's, or else of the older or shallower one.
    /// An estimate does not displace the same position's from a search more than a ply deeper.
    pub(super) fn put(&self, key: u64, ply: i32, entry: Entry) {
        let merit = |slot: &Slot| {
            let (held, data) = slot.load();
            match Entry::unpacked(data) {
                Some(_) if held == key => (0, 0),
                None => (1, 0),
                Some((entry, age)) => (2 + u8::from(age == self.age), entry.depth),
            }
        };
        let (bucket, score) = (self.bucket(key), recounted(entry.score, ply));
        let second = merit(&bucket[1]) < merit(&bucket[0]);
        let slot = &bucket[usize::from(second)];
        let (held, data) = slot.load();
        let is_deeper = |(known, _): (Entry, u8)| known.depth > entry.depth + PLY;
        if held != key || score.abs() >= PROVED || !Entry::unpacked(data).is_some_and(is_deeper) {
            slot.store(key, Entry { score, ..entry }.packed(self.age));
        }
    }
}

/// A proof's score with its plies counted from a position `plies` further on.
fn recounted(score: i32, plies: i32) -> i32 {
    score + score.signum() * plies * i32::from(score.abs() >= PROVED)
}
