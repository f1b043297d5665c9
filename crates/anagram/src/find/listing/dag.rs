//! The moves that are known to lead to anagrams, memoised as a directed acyclic graph.
//!
//! Many paths leave the same letters, and differ only in the first class that they may take next.
//! So the graph records from which class on those letters are explored, and the good moves there.
//! A later visit follows these without testing them, and explores only the classes before them.

use std::ops::Range;

use crate::find::puzzle::{ClassId, Memo, State};

/// A class to take, and the good moves after it: none if it finishes the anagram.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) class: ClassId,
    pub(super) onward: Moves,
}

/// Some of the graph's moves, in the order of their classes. They stay valid for one generation.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves {
    start: u32,
    end: u32,
}

impl Moves {
    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.start == self.end
    }

    #[inline]
    pub(super) fn indices(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Every good move of a state from the class `from` on.
#[derive(Clone, Copy)]
pub(super) struct Explored {
    pub(super) from: ClassId,
    pub(super) moves: Moves,
}

pub(super) struct Dag<const N: usize> {
    /// Moves are only ever added, so those that lead on stay valid when a state is evicted.
    pub(super) moves: Vec<Move>,
    most_moves: usize,
    states: Memo<State<N>, Explored>,
    /// How often it has been cleared.
    pub(super) generation: u64,
}

impl<const N: usize> Dag<N> {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            moves: Vec::new(),
            most_moves: bytes / 4 / size_of::<Move>(),
            states: Memo::new(bytes / 4 * 3),
            generation: 0,
        }
    }

    /// What is explored of a state, leaving out the moves that it may not take.
    #[inline]
    pub(super) fn explored(&self, state: &State<N>) -> Explored {
        let Some(mut explored) = self.states.get(&State { from: 0, ..*state }) else {
            let (from, moves) = (ClassId::MAX, Moves::default());
            return Explored { from, moves };
        };
        let moves = &self.moves[explored.moves.indices()];
        explored.moves.start += moves.partition_point(|each| each.class < state.from) as u32;
        explored
    }

    /// Records all the good moves of a state: those just `found`, then those `known` before.
    #[inline]
    pub(super) fn insert(&mut self, state: &State<N>, found: &[Move], known: Moves) -> Moves {
        let mut moves = known;
        if !found.is_empty() {
            moves.start = self.moves.len() as u32;
            self.moves.extend_from_slice(found);
            self.moves.extend_from_within(known.indices());
            moves.end = self.moves.len() as u32;
        }
        let (key, from) = (State { from: 0, ..*state }, state.from);
        self.states.set(key, Explored { from, moves });
        moves
    }

    pub(super) fn is_full(&self) -> bool {
        self.moves.len() > self.most_moves
    }

    #[cold]
    pub(super) fn clear(&mut self) {
        self.moves.clear();
        self.states.clear();
        self.generation += 1;
    }
}
