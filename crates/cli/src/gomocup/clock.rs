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
#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    turn: Option<Duration>,
    game: Option<Duration>,
    left: Option<Duration>,
    /// Whether `left` is the manager's own word on the next move, which nothing may then raise.
    is_left_given: bool,
}

impl Clock {
    /// Takes in one `INFO`, if it is about time.
    pub(super) fn set(&mut self, key: &str, milliseconds: u64) {
        let time = Some(Duration::from_millis(milliseconds));
        match key {
            "timeout_turn" => self.turn = time,
            "timeout_match" => {
                self.game = time.filter(|_| milliseconds != 0);
                if !self.is_left_given {
                    self.left = self.game;
                }
            }
            "time_left" => {
                self.left = time.filter(|_| milliseconds < i32::MAX as u64);
                self.is_left_given = self.left.is_some();
            }
            _ => {}
        }
    }

    /// When to stop a search of this [`stability`](parlour_tictactoe::Progress::stability).
    pub(super) fn time(self, stability: Option<u32>) -> Option<Duration> {
        let last = QUARTERS.len() - 1;
        let quarters = stability.map_or(4, |iterations| QUARTERS[last.min(iterations as usize)]);
        let share = |left| left / MOVES_TO_PLAN_FOR / 4 * quarters;
        let allowed: Duration = self.turn.into_iter().chain(self.left.map(share)).min()?;
        Some((allowed - allowed / 16).saturating_sub(RESERVE))
    }

    /// Deducts from the time left, for a manager that does not send `time_left` before every move.
    pub(super) fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
        self.is_left_given = false;
    }

    /// Restores the whole game time for a new game. Yixin-Board also sends `START` in the middle of
    /// one, just after the time left.
    pub(super) fn reset(&mut self) {
        if !self.is_left_given {
            self.left = self.game.or(self.left);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(info: &[(&str, u64)]) -> Clock {
        let mut clock = Clock::default();
        info.iter().for_each(|&(key, value)| clock.set(key, value));
        clock
    }

    #[test]
    fn only_a_game_clock_is_spent_unevenly_and_never_past_the_move_limit() {
        let times = |info| [0, 4, 99].map(|it| told(info).time(Some(it)).unwrap().as_millis());
        let (turn, left) = (("timeout_turn", 1600), ("time_left", 25_600));
        assert_eq!(times(&[("timeout_match", 25_600)]), [3740, 1490, 740]);
        let cases: [(&[_], _); 3] = [
            (&[turn, left], [1490, 1490, 740]),
            (
                &[turn, ("timeout_match", 0), ("time_left", 2_147_483_647)],
                [1490; 3],
            ),
            (&[("timeout_turn", 0), left], [0; 3]),
        ];
        for (info, expected) in cases {
            assert_eq!(times(info), expected);
        }
    }

    #[test]
    fn start_keeps_a_time_left_that_no_move_has_used() {
        let mut clock = told(&[("time_left", 500), ("timeout_match", 60_000)]);
        clock.reset();
        assert_eq!(clock.left, Some(Duration::from_millis(500)));
        clock.spend(Duration::from_millis(20));
        clock.reset();
        assert_eq!(clock.left, Some(Duration::from_secs(60)));
    }
}
