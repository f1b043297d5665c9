//! The moves that are known to lead to anagrams, memoised as a directed acyclic graph.
//!
//! Many paths leave the same letters, and differ only in the first class that they may take next.
//! So the graph records from which class on those letters are explored, and the good moves there.
//! A later visit follows these without testing them, and explores only the classes before them.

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
    pub(super) fn indices(self) -> impl ExactSizeIterator<Item = usize> {
        self.start as usize..self.end as usize
    }
}

/// Every good move of a state from the class `from` on.
#[derive(Clone, Copy)]
pub(super) struct Explored {
    pub(super) from: ClassId,
    pub(super) moves: Moves,
}

impl Explored {
    pub(super) const NOTHING: Self = Self {
        from: ClassId::MAX,
        moves: Moves { start: 0, end: 0 },
    };
}

pub(super) struct Dag<const N: usize> {
    /// Moves are only ever added, so those that lead on stay valid when a state is evicted.
    moves: Vec<Move>,
    most_moves: usize,
    states: Memo<N, Explored>,
    generation: u64,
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

    #[inline]
    pub(super) fn at(&self, index: usize) -> Move {
        self.moves[index]
    }

    /// What is explored of a state, leaving out the moves that it may not take.
    #[inline]
    pub(super) fn explored(&self, state: &State<N>) -> Explored {
        let Some(mut explored) = self.states.get(&State { from: 0, ..*state }) else {
            return Explored::NOTHING;
        };
        let Moves { start, end } = explored.moves;
        let moves = &self.moves[start as usize..end as usize];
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
            self.moves
                .extend_from_within(known.start as usize..known.end as usize);
            moves.end = self.moves.len() as u32;
        }
        let from = state.from;
        self.states
            .set(State { from: 0, ..*state }, Explored { from, moves });
        moves
    }

    pub(super) fn is_full(&self) -> bool {
        self.moves.len() > self.most_moves
    }

    /// How often it has been cleared.
    pub(super) fn generation(&self) -> u64 {
        self.generation
    }

    #[cold]
    pub(super) fn clear(&mut self) {
        self.moves.clear();
        self.states.clear();
        self.generation += 1;
    }
}
