//! Which moves to try, and in what order.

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

/// How much the patterns at `spot` speak for playing there.
pub(super) fn ordering_score(board: &Board, spot: Spot) -> i32 {
    let own = board.profile(spot, board.mover()).ordering[0];
    let other = board.profile(spot, board.opponent()).ordering[1];
    i32::from(own) + i32::from(other)
}

/// The moves still to be tried at every node on the current path, each packed under its score.
#[derive(Default)]
pub(super) struct MovePicker(Vec<i32>);

impl MovePicker {
    /// Where the moves of a new node will start.
    pub(super) fn end(&self) -> usize {
        self.0.len()
    }

    pub(super) fn add(&mut self, spot: Spot, ordering_score: i32) {
        self.0
            .push(ordering_score * SPOTS as i32 + spot.index() as i32);
    }

    /// Removes the best move from `start` on, with its ordering score.
    /// Most nodes try too few moves to repay a sort.
    pub(super) fn take(&mut self, start: usize) -> Option<(Spot, i32)> {
        let best = self.0[start..].iter().copied().max()?;
        let place = self.0[start..].iter().position(|&packed| packed == best)?;
        self.0.swap_remove(start + place);
        let spot = Spot::from_index(best.rem_euclid(SPOTS as i32) as usize);
        Some((spot, best.div_euclid(SPOTS as i32)))
    }

    pub(super) fn drop_from(&mut self, start: usize) {
        self.0.truncate(start);
    }
}
