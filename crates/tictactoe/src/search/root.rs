//! The moves of the position that was asked about: which, in what order, and one pass over them.

use std::cmp::Reverse;

use super::board::{Board, Spot, Spots, Threat, splitmix64};
use super::misere;
use super::node::log2_in_sixteenths;
use super::picker::Candidates;
use super::score::{PROVED, WIN, Window, scored};
use super::table::Bound;
use super::worker::{PLY, Search};
use crate::variation::Variation;

/// The depth from which an aspiration window is used.
const DEPTH_FOR_ASPIRATION: i32 = 3 * PLY;

/// A move of the root position, and the latest score that it was given.
#[derive(Clone, Copy, Debug)]
pub(super) struct RootMove {
    pub(super) spot: Spot,
    pub(super) score: i32,
}

impl RootMove {
    pub(super) fn is_proved(&self) -> bool {
        self.score.abs() >= PROVED
    }

    /// The move and its score, with no play after it.
    pub(super) fn alone(self) -> Variation {
        scored(vec![self.spot.cell()], self.score, 1)
    }
}

/// The middle cell, if no mark has been made and lines win. The evaluation cannot feel an edge that
/// is far away, so the first mark is put there or beside it. At renju custom puts it there.
pub(super) fn centre(board: &Board) -> Spots {
    let rules = board.ruleset().rules();
    let applies = board.ruleset().lines_win() && board.free_count() == rules.cell_count();
    let middle = Spot::new((rules.width() - 1) / 2, (rules.height() - 1) / 2);
    Spots::from_iter(applies.then_some(middle))
}

/// A win if there is one; otherwise the moves that do not plainly lose; otherwise those that
/// resist best. All are legal.
pub(super) fn sensible_moves(board: &Board) -> Spots {
    let threats = |side, threat| board.threats(side, threat).collect::<Spots>();
    let fives = threats(board.mover(), Threat::Five);
    let choices = if board.ruleset().lines_win() {
        let Candidates { mut likely, remote } = Candidates::of(board, i32::MAX);
        likely |= &remote;
        let last_stands = [Threat::Five, Threat::Fork].map(|at| threats(board.opponent(), at));
        [&[fives, likely][..], &last_stands].concat()
    } else {
        vec![board.free().without(&fives)]
    };
    let mut legal = choices.iter().map(|moves| board.legal(moves));
    let first = legal.find(|moves| !moves.is_empty());
    first.unwrap_or_else(|| board.legal(board.free()))
}

impl Search<'_> {
    /// The legal ones of `moves`, likeliest first. The first of equal scores is played, so `seed`
    /// breaks ties here.
    pub(super) fn ordered(&mut self, moves: &Spots, seed: u64) -> Vec<RootMove> {
        let mut moves = self.ordering_scores(moves);
        let board = &*self.board;
        moves.sort_by_cached_key(|&(spot, order)| {
            let lot = splitmix64(splitmix64(seed) ^ board.key() ^ spot.index() as u64);
            match board.ruleset().lines_win() {
                true => (-order, !board.potential(spot), lot),
                false => (-misere::order(board, spot), board.potential(spot), lot),
            }
        });
        let unscored = |(spot, _)| RootMove { spot, score: 0 };
        moves.into_iter().map(unscored).collect()
    }

    /// Searches the moves to `depth` and brings the best to the front. A stop leaves there the
    /// best of those that were finished, or, if all of those lose, one that may not.
    pub(super) fn promote_best(&mut self, moves: &mut [RootMove], depth: i32) {
        let may_reduce = self.board.ruleset().lines_win() && !self.is_exhaustive(depth + PLY);
        let mut top = -WIN;
        for index in 0..moves.len() {
            let RootMove { spot, score } = moves[index];
            if score <= -PROVED {
                continue;
            }
            let window = Window::ALL.above(top);
            let is_expected = index == 0 && score < PROVED && depth >= DEPTH_FOR_ASPIRATION;
            let score = if is_expected && may_reduce {
                self.aspiration_search(spot, depth, score)
            } else if top <= -PROVED {
                self.score_of(spot, depth, window)
            } else {
                let reduction =
                    self.margins.root_reduction_per_doubling * log2_in_sixteenths(index + 1) / 16;
                self.null_window_search(spot, depth, reduction * i32::from(may_reduce), window)
            };
            if self.is_stopped() {
                break;
            }
            moves[index].score = score;
            if score > top {
                top = score;
                moves[..=index].rotate_right(1);
            }
        }
        moves.sort_by_key(|lost| Reverse(lost.score.min(-PROVED + 1)));
    }

    /// The score of a move, sought in a narrow window round `guess` that widens each time it fails.
    fn aspiration_search(&mut self, spot: Spot, depth: i32, guess: i32) -> i32 {
        let mut width = self.margins.aspiration.max(1);
        let mut window = Window::new(guess - width, guess + width);
        loop {
            let score = self.score_of(spot, depth, window);
            width *= 2;
            match Bound::of(score, window) {
                _ if self.is_stopped() => return score,
                Bound::Upper => window.alpha = (score - width).max(-WIN),
                Bound::Lower => window.beta = (score + width).min(WIN),
                Bound::Exact => return score,
            }
        }
    }
}
