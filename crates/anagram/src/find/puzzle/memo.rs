//! A transposition table: a value for each state, in a fixed amount of memory.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

const FIRST_SIZE: usize = 1 << 8;

/// A direct-mapped table that grows up to a limit, and in which a newer state replaces an older.
pub(crate) struct Memo<K, T> {
    cells: Vec<Option<(K, T)>>,
    most_cells: usize,
    writes: usize,
}

impl<K: Copy + Eq + Hash, T: Copy> Memo<K, T> {
    pub(crate) fn new(most_bytes: usize) -> Self {
        Self {
            cells: vec![None; FIRST_SIZE],
            most_cells: most_bytes / size_of::<Option<(K, T)>>(),
            writes: 0,
        }
    }

    #[inline]
    pub(crate) fn get(&self, state: &K) -> Option<T> {
        let (held, value) = self.cells[self.cell(state)].as_ref()?;
        (held == state).then_some(*value)
    }

    #[inline]
    pub(crate) fn set(&mut self, state: K, value: T) {
        self.writes += 1;
        if self.writes == self.cells.len() && 4 * self.cells.len() <= self.most_cells {
            self.grow();
        }
        self.put(state, value);
    }

    pub(crate) fn clear(&mut self) {
        self.cells = vec![None; FIRST_SIZE];
        self.writes = 0;
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![None; 4 * self.cells.len()];
        let old = std::mem::replace(&mut self.cells, larger);
        for (state, value) in old.into_iter().flatten() {
            self.put(state, value);
        }
    }

    #[inline]
    fn put(&mut self, state: K, value: T) {
        let cell = self.cell(&state);
        self.cells[cell] = Some((state, value));
    }

    #[inline]
    fn cell(&self, state: &K) -> usize {
        FxBuildHasher.hash_one(state) as usize & (self.cells.len() - 1)
    }
}
