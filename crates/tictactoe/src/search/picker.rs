//! Which moves to try, and in what order.

use fearless_simd::{Level, dispatch, i32x16, prelude::*};

use super::board::{Board, SPOTS, Spot, Spots};

/// The moves of a position that are not known to lose at once. Some may be forbidden.
pub(super) struct Candidates {
    /// Those worth trying.
    pub(super) likely: Spots,
    /// The rest, which matter only for proving that every move loses.
    pub(super) remote: Spots,
}

impl Candidates {
    /// The candidates for a mover who has no five and sees `plies` ahead.
    pub(super) fn of(board: &Board, plies: i32) -> Self {
        let only = |likely| Self {
            likely,
            remote: Spots::default(),
        };
        if plies >= 2 && board.five_count(board.opponent()) > 0 {
            only(board.answers_to_fives())
        } else if plies >= 4 && board.is_threatened() {
            only(board.answers_to_forks())
        } else {
            let likely = board.near();
            Self {
                likely,
                remote: board.free().without(&likely),
            }
        }
    }
}

/// The moves still to be tried at every node on the current path, each packed under its score.
pub(super) struct MovePicker {
    vectors: Level,
    moves: Vec<i32>,
}

impl MovePicker {
    pub(super) fn new() -> Self {
        Self {
            vectors: Level::new(),
            moves: Vec::new(),
        }
    }

    /// Where the moves of a new node will start.
    pub(super) fn end(&self) -> usize {
        self.moves.len()
    }

    #[inline(always)]
    pub(super) fn add(&mut self, spot: Spot, score: i32) {
        self.moves.push(score * SPOTS as i32 + spot.index() as i32);
    }

    /// The best move from `start` on that has not been given yet, with its ordering score. `last`
    /// keeps the place, and begins at `i32::MAX`. Most nodes try too few moves to repay a sort.
    pub(super) fn next(&mut self, start: usize, last: &mut i32) -> Option<(Spot, i32)> {
        let end = self.end();
        self.moves.extend([i32::MIN; 16]);
        let (moves, _) = self.moves[start..].as_chunks();
        *last = dispatch!(self.vectors, simd => {
            let none = i32x16::splat(simd, i32::MIN);
            let mut best = none;
            for moves in moves {
                let moves = i32x16::load_array_ref(simd, moves);
                best = best.max(moves.simd_lt(*last).select(moves, none));
            }
            best.reduce_max()
        });
        self.moves.truncate(end);
        let spot = Spot::from_index(last.rem_euclid(SPOTS as i32) as usize);
        (*last > i32::MIN).then_some((spot, last.div_euclid(SPOTS as i32)))
    }

    pub(super) fn drop_from(&mut self, start: usize) {
        self.moves.truncate(start);
    }
}
