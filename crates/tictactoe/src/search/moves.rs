//! Which moves to try, and in what order.

use super::board::Board;
use super::pattern::Threat;
use super::spot::{SPOTS, Spot, Spots};

/// The moves of a position that are not known to lose at once.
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
        if plies >= 2 && board.five_count(board.waiter()) > 0 {
            only(board.threats(board.waiter(), Threat::Five).collect())
        } else if plies >= 4 && board.is_threatened() {
            only(answers_to_forks(board))
        } else {
            let likely = board.near();
            Self {
                likely,
                remote: board.free().without(&likely),
            }
        }
    }
}

/// The moves that may save a mover whose opponent is about to fork.
///
/// A fork is stopped only by a mark on its cell or on one of its finishes, and a move must stop
/// every fork. Any other move loses in four plies, unless it is a four, which gains a turn.
fn answers_to_forks(board: &Board) -> Spots {
    let mut answers = *board.free();
    for fork in board.threats(board.waiter(), Threat::Fork) {
        let mut stops = board.finishes(fork, board.waiter());
        stops.insert(fork);
        answers &= &stops;
    }
    answers |= board.fours(board.mover());
    answers
}

/// How much the patterns at `spot` speak for playing there.
pub(super) fn urge(board: &Board, spot: Spot) -> i32 {
    let (own, other) = (
        board.profile(spot, board.mover()),
        board.profile(spot, board.waiter()),
    );
    i32::from(own.urge[0]) + i32::from(other.urge[1])
}

/// The moves still to be tried at every node on the current path, each packed under its urge.
#[derive(Default)]
pub(super) struct Agenda(Vec<i32>);

impl Agenda {
    /// Where the moves of a new node will start.
    pub(super) fn end(&self) -> usize {
        self.0.len()
    }

    pub(super) fn add(&mut self, spot: Spot, urge: i32) {
        self.0.push(urge * SPOTS as i32 + spot.index() as i32);
    }

    /// Removes the most urgent move from `start` on, with its urge.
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
