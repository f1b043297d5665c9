//! The transposition table: the verdicts on the nodes seen so far, within a cap on memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::node::Key;
use super::verdict::Verdict;

/// Shards have a lock each and grow one at a time, so threads seldom wait, a small job touches
/// little memory, and growing never needs room for two whole tables.
const SHARDS: usize = 64;
/// The entries among which a key may be.
const BUCKET: usize = 4;

pub(super) struct TranspositionTable<const W: usize> {
    shards: Vec<Mutex<Shard<W>>>,
    most_buckets: usize,
}

type Bucket<const W: usize> = [Option<Entry<W>>; BUCKET];

#[derive(Default)]
struct Shard<const W: usize> {
    buckets: Vec<Bucket<W>>,
    filled: usize,
}

#[derive(Clone, Copy)]
struct Entry<const W: usize> {
    key: Key<W>,
    verdict: Verdict<W>,
    /// The nodes that it took to find. The cheapest entry of a full bucket is replaced.
    work: u32,
}

impl<const W: usize> TranspositionTable<W> {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            // The allocator may hold on to the smaller tables that a shard has outgrown.
            most_buckets: (bytes / 8 * 7 / SHARDS / size_of::<Bucket<W>>()).max(1),
        }
    }

    pub(super) fn get(&self, key: &Key<W>) -> Option<Verdict<W>> {
        let hash = key.hash();
        let shard = self.shard(hash);
        let bucket = shard.buckets.get(shard.place(hash))?;
        let entry = bucket.iter().flatten().find(|entry| entry.key == *key)?;
        Some(entry.verdict)
    }

    pub(super) fn put(&self, key: Key<W>, verdict: Verdict<W>, work: u64) {
        let mut shard = self.shard(key.hash());
        let size = shard.buckets.len();
        if size < self.most_buckets && 2 * shard.filled >= size * BUCKET {
            shard.resize(self.size_after(size));
        }
        let work = work.try_into().unwrap_or(u32::MAX);
        shard.put(Entry { key, verdict, work });
    }

    /// Sizes double so as to end exactly at the cap.
    fn size_after(&self, size: usize) -> usize {
        let halves = std::iter::successors(Some(self.most_buckets), |size| Some(size / 2));
        let larger = halves.take_while(|&next| next > size);
        larger.last().unwrap_or(size)
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, Shard<W>> {
        let shard = &self.shards[hash as usize % SHARDS];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<const W: usize> Shard<W> {
    fn place(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    fn put(&mut self, mut new: Entry<W>) {
        let place = self.place(new.key.hash());
        let slot = self.buckets[place]
            .iter_mut()
            .min_by_key(|slot| match slot {
                Some(old) if old.key == new.key => 0,
                None => 1,
                Some(old) => 2 + u64::from(old.work),
            });
        let Some(slot) = slot else { return };
        match slot {
            // Another thread has settled it meanwhile.
            Some(old) if old.key == new.key && old.verdict.is_settled() => return,
            Some(old) if old.key == new.key => new.work = new.work.saturating_add(old.work),
            Some(_) => {}
            None => self.filled += 1,
        }
        *slot = Some(new);
    }

    /// Where the system has no more memory to give, the shard stays as it is.
    fn resize(&mut self, size: usize) {
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(size).is_err() && !self.buckets.is_empty() {
            self.filled = 0;
            return;
        }
        buckets.resize(size, [None; BUCKET]);
        let old = std::mem::replace(self, Self { buckets, filled: 0 });
        for entry in old.buckets.into_iter().flatten().flatten() {
            self.put(entry);
        }
    }
}
