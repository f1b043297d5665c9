//! A transposition table: a value for each state, in a fixed amount of memory.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::State;

const FIRST_SIZE: usize = 1 << 8;

/// A direct-mapped table that grows up to a limit, and in which a newer state replaces an older.
pub(crate) struct Memo<const N: usize, T> {
    cells: Vec<Option<(State<N>, T)>>,
    most_cells: usize,
    writes: usize,
}

impl<const N: usize, T: Copy> Memo<N, T> {
    pub(crate) fn new(most_bytes: usize) -> Self {
        let most_cells = most_bytes / size_of::<Option<(State<N>, T)>>();
        Self {
            cells: vec![None; FIRST_SIZE],
            most_cells,
            writes: 0,
        }
    }

    #[inline]
    pub(crate) fn get(&self, state: &State<N>) -> Option<T> {
        let (held, value) = self.cells[self.cell(state)].as_ref()?;
        (held == state).then_some(*value)
    }

    #[inline]
    pub(crate) fn set(&mut self, state: State<N>, value: T) {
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
        for (state, value) in std::mem::replace(&mut self.cells, larger)
            .into_iter()
            .flatten()
        {
            self.put(state, value);
        }
    }

    #[inline]
    fn put(&mut self, state: State<N>, value: T) {
        let cell = self.cell(&state);
        self.cells[cell] = Some((state, value));
    }

    #[inline]
    fn cell(&self, state: &State<N>) -> usize {
        FxBuildHasher.hash_one(state) as usize & (self.cells.len() - 1)
    }
}
