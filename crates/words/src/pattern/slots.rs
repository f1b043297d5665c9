//! A pattern as a row of slots, for several words to fill.

use super::glob::{Glob, gaps};
use super::syntax::Cell;
use crate::error::QueryError;
use crate::letters::Alphabet;

/// The slots that a word fills, as a set of bits. Most words fill one.
pub type Place = u128;

/// The places of an anagram's words, and what is known of their letters.
#[derive(Debug)]
pub struct Slots {
    cells: Vec<Cell>,
    /// The cell at which each slot starts, and last the number of cells.
    edges: Vec<usize>,
    alphabet: Alphabet,
}

impl Slots {
    pub(crate) fn new(glob: Glob) -> Result<Self, QueryError> {
        let [segment] = <[_; 1]>::try_from(glob.segments).map_err(|_| QueryError::Wildcard)?;
        let mut edges = [vec![0, segment.cells.len()], segment.breaks, glob.breaks].concat();
        edges.sort_unstable();
        edges.dedup();
        Ok(Self {
            cells: segment.cells,
            edges,
            alphabet: glob.alphabet,
        })
    }

    /// The number of slots.
    pub fn count(&self) -> usize {
        self.edges.len() - 1
    }

    pub(crate) fn length(&self) -> usize {
        self.cells.len()
    }

    /// The number of letters in each.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.edges.windows(2).map(|pair| pair[1] - pair[0])
    }

    /// Whether anything is known of a slot's letters.
    pub fn is_crossed(&self, slot: usize) -> bool {
        let cells = &self.cells[self.edges[slot]..self.edges[slot + 1]];
        cells.iter().any(|cell| *cell != Cell::ANY)
    }

    /// Where a word fits. It may cross from one slot to the next where its spelling has a gap.
    pub fn places(&self, letters: &str, spelling: &str) -> impl Iterator<Item = Place> {
        let length = letters.chars().count();
        (0..self.count()).filter_map(move |first| {
            let start = self.edges[first];
            let end = self.edges.binary_search(&(start + length)).ok()?;
            let mut crossed = self.edges.get(first + 1..end)?.iter();
            let fits = Cell::admit_all(&self.cells[start..], letters.chars())
                && crossed.all(|edge| gaps(spelling, self.alphabet).any(|at| start + at == *edge));
            fits.then(|| (first..end).map(|slot| 1 << slot).sum())
        })
    }
}
