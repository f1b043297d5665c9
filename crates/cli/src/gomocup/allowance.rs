//! How long one move may take.
//!
//! A limit for each move is used in full, since what is saved cannot be spent later. A game clock
//! is spent unevenly: more while the search keeps changing its mind, and less once it has settled.

use std::time::Duration;

/// A usual move takes one part in this many of the time left in the game.
const MOVES_TO_PLAN_FOR: u32 = 16;

/// That share in quarters, by how many iterations the best move has stood. The last holds from then on.
const QUARTERS: [u32; 9] = [10, 8, 6, 5, 4, 4, 3, 3, 2];

/// Kept back from each move for the pipe and the scheduler, besides a sixteenth of the move's time.
const RESERVE: Duration = Duration::from_millis(10);

/// `None` stands for no limit.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) turn: Option<Duration>,
    /// What is left of the game's time.
    pub(super) left: Option<Duration>,
}

impl Allowance {
    /// When to stop a search of this [`stability`](parlour_tictactoe::Progress::stability).
    pub(super) fn time(self, stability: Option<u32>) -> Option<Duration> {
        let last = QUARTERS.len() - 1;
        let quarters = stability.map_or(4, |iterations| QUARTERS[last.min(iterations as usize)]);
        let share = self
            .left
            .map(|left| left / MOVES_TO_PLAN_FOR / 4 * quarters);
        let allowed = self.turn.into_iter().chain(share).min()?;
        Some((allowed - allowed / 16).saturating_sub(RESERVE))
    }

    pub(super) fn halved(self) -> Self {
        let [turn, left] = [self.turn, self.left].map(|time| time.map(|time| time / 2));
        Self { turn, left }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_game_clock_is_spent_unevenly_and_never_past_the_move_limit() {
        let times = |turn: Option<u64>, left: Option<u64>| {
            let [turn, left] = [turn, left].map(|time| time.map(Duration::from_millis));
            [0, 4, 99].map(|stability| {
                Allowance { turn, left }
                    .time(Some(stability))
                    .unwrap()
                    .as_millis()
            })
        };
        assert_eq!(times(None, Some(25_600)), [3740, 1490, 740]);
        assert_eq!(times(Some(1600), Some(25_600)), [1490, 1490, 740]);
        assert_eq!(times(Some(1600), None), [1490; 3]);
    }
}
