//! The computer as a player.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow;

use rand::{Rng, seq::SliceRandom};

use super::{Choice, ComputerOptions, analyst::Analyst, opening::even_opening};
use crate::budget::Budget;
use crate::search::Score;
use crate::{Cell, Level, Mark, Position, Progress};

/// The weaker levels look at no more positions than this, so they answer at once.
const SHALLOW_NODES: u64 = 200_000;
/// They look ahead only for wins and losses. Among other moves they go by this many plies.
const ORDERING_PLIES: u32 = 2;

/// Chooses moves at any [`Level`]. Keep one for a whole game: it remembers what it has worked out.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_tictactoe::{ComputerOptions, Level, Opponent};
///
/// let mut opponent = Opponent::new(ComputerOptions::default().seed(7));
/// let choice = opponent.choose(&"X../.../...".parse()?, Level::Best, |_| ControlFlow::Continue(()));
/// assert_eq!(choice.unwrap().cell().to_string(), "b2");
/// # Ok::<(), parlour_tictactoe::PositionError>(())
/// ```
#[derive(Debug)]
pub struct Opponent {
    analyst: Analyst,
}

/// The limits of a weaker level. It errs as people do: by not looking far enough ahead, and by
/// settling for a move that is merely plausible. It never plays a move that it has seen to be worse.
struct Handicap {
    /// How many moves ahead it looks, counting both sides'.
    horizon: u32,
    /// How far it looks when it is careless.
    careless_horizon: u32,
    /// The percentage of turns on which it is careless.
    careless: u32,
    /// The percentage chance that it passes over each move for the next most attractive.
    skip: u32,
}

impl Handicap {
    fn of(level: Level) -> Option<Self> {
        let (horizon, careless_horizon, careless, skip) = match level {
            Level::Easy => (2, 1, 50, 70),
            Level::Medium => (4, 2, 85, 45),
            Level::Hard => (6, 4, 35, 25),
            Level::Best => return None,
        };
        Some(Self {
            horizon,
            careless_horizon,
            careless,
            skip,
        })
    }
}

impl Opponent {
    /// An opponent that has yet to think.
    pub fn new(options: ComputerOptions) -> Self {
        Self {
            analyst: Analyst::new(options),
        }
    }

    /// Its move, or `None` if the game is over. When `watch` says stop, it gives its best so far.
    ///
    /// Where nothing can be proved, [`Level::Best`] thinks until `watch` or
    /// [`nodes`](ComputerOptions::nodes) stops it. With at most 16 free cells it takes the quickest
    /// win, the longest loss, or the draw that leaves the other side most ways to lose.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<Choice> {
        position.to_move()?;
        let budget = Budget::new(&watch, self.analyst.node_limit());
        match Handicap::of(level) {
            Some(handicap) => self.shallow_choice(position, &handicap, &budget),
            None => self.analyst.best(position, &budget),
        }
    }

    /// The first three moves of swap2 from `start`, chosen so that neither side is ahead.
    /// `None` if the game does not last that long. It ends by itself, or when `watch` says stop.
    pub fn propose_opening(
        &mut self,
        start: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<[Cell; 3]> {
        let budget = Budget::new(&watch, self.analyst.node_limit());
        even_opening(&mut self.analyst, start, &budget)
    }

    /// The mark that it would rather play from here on, or `None` if the game is over.
    /// It thinks as [`Level::Best`] does about a move.
    pub fn choose_side(
        &mut self,
        position: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<Mark> {
        let mover = position.to_move()?;
        let budget = Budget::new(&watch, self.analyst.node_limit());
        let is_behind = self.analyst.study(position, &budget)?.outlook.points() < 0;
        Some(if is_behind { mover.other() } else { mover })
    }

    fn shallow_choice(
        &mut self,
        position: &Position,
        handicap: &Handicap,
        budget: &Budget,
    ) -> Option<Choice> {
        let horizon = if self.happens(handicap.careless) {
            handicap.careless_horizon
        } else {
            handicap.horizon
        };
        let mut look = |plies| {
            self.analyst
                .scores(position, Some(plies), SHALLOW_NODES, budget)
        };
        let ordering_scores: HashMap<_, _> =
            look(horizon.min(ORDERING_PLIES)).into_iter().collect();
        let mut moves = look(horizon);
        let &(_, top) = moves.first()?;
        moves.retain(|&(_, score)| score == top || is_estimate(score) && is_estimate(top));
        moves.shuffle(self.analyst.rng());
        moves.sort_by_key(|(cell, _)| Reverse(ordering_scores.get(cell)));
        let mut candidates = moves.into_iter().cycle();
        let (cell, score) = candidates.find(|_| !self.happens(handicap.skip))?;
        Some(Choice::scored(cell, score))
    }

    fn happens(&mut self, percent: u32) -> bool {
        self.analyst.rng().random_ratio(percent, 100)
    }
}

fn is_estimate(score: Score) -> bool {
    matches!(score, Score::Estimate(_))
}
