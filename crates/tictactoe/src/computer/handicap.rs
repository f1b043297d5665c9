//! How the levels below the best are held back.
//!
//! They err as people do: by not looking far enough ahead, and by settling for a move that is merely
//! plausible. None plays a move that it has seen to be worse. The figures are set by matches on
//! 15×15, so that each level scores about three quarters against the one below.

use std::cmp::Reverse;
use std::collections::HashMap;

use rand::{Rng, seq::SliceRandom};

use super::{Choice, analyst::Analyst};
use crate::budget::{Budget, UNLIMITED};
use crate::search::Score;
use crate::{Level, Position};

/// A shallow look takes in no more positions than this, so it answers at once.
const SHALLOW_NODES: u64 = 200_000;
/// It looks ahead only for wins and losses. Among other moves it goes by this many plies.
const ORDERING_PLIES: u32 = 2;

pub(super) enum Handicap {
    Shallow(Shallow),
    /// It thinks as the best level does, but about so many positions at most.
    Nodes(u64),
}

pub(super) struct Shallow {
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
    pub(super) fn of(level: Level) -> Self {
        let shallow = |horizon, careless_horizon, careless, skip| {
            Self::Shallow(Shallow {
                horizon,
                careless_horizon,
                careless,
                skip,
            })
        };
        match level {
            Level::Easy => shallow(2, 1, 50, 70),
            Level::Two => shallow(2, 1, 20, 55),
            Level::Medium => shallow(4, 2, 85, 45),
            Level::Four => shallow(4, 2, 35, 35),
            Level::Hard => shallow(6, 4, 35, 25),
            Level::Six => Self::Nodes(400),
            Level::Seven => Self::Nodes(2_500),
            Level::Eight => Self::Nodes(16_000),
            Level::Nine => Self::Nodes(100_000),
            Level::Best => Self::Nodes(UNLIMITED),
        }
    }
}

impl Shallow {
    /// Its move, or `None` if the game is over.
    pub(super) fn choice(
        &self,
        analyst: &mut Analyst,
        position: &Position,
        budget: &Budget,
    ) -> Option<Choice> {
        let horizon = match analyst.rng().random_ratio(self.careless, 100) {
            true => self.careless_horizon,
            false => self.horizon,
        };
        let mut look = |plies| analyst.scores(position, Some(plies), SHALLOW_NODES, budget);
        let ordering_scores: HashMap<_, _> =
            look(horizon.min(ORDERING_PLIES)).into_iter().collect();
        let mut moves = look(horizon);
        let &(_, top) = moves.first()?;
        let is_estimate = |score| matches!(score, Score::Estimate(_));
        moves.retain(|&(_, score)| score == top || is_estimate(score) && is_estimate(top));
        moves.shuffle(analyst.rng());
        moves.sort_by_key(|(cell, _)| Reverse(ordering_scores.get(cell)));
        let mut candidates = moves.into_iter().cycle();
        let (cell, score) = candidates.find(|_| !analyst.rng().random_ratio(self.skip, 100))?;
        Some(Choice::scored(cell, score))
    }
}
