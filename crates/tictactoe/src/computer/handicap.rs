//! How the levels below the best are held back.
//!
//! They err as people do: by not looking far enough ahead, above all on a careless turn, and by
//! settling for a move that is merely plausible. None plays a move that it has seen to be worse. The
//! figures are set by matches on 15×15, so that each level scores about 75% against the one below.

use rand::{RngExt, seq::SliceRandom};

use super::analyst::Analyst;
use crate::{budget::Budget, level::Level, outlook::Choice, position::Position};
use crate::{value::Value, variation::Variation};

/// A look with a horizon takes in no more positions than this, so it answers at once.
const SHALLOW_NODES: u64 = 20_000;
/// It looks ahead only for wins and losses. Among other moves it goes by this many plies.
const ORDERING_PLIES: i32 = 2;

#[derive(Clone, Copy)]
enum Sight {
    /// A horizon: so many moves ahead, counting both sides'.
    Plies(i32),
    /// As the best level thinks, but about so many positions at most.
    Nodes(u64),
}

pub(super) struct Handicap {
    sight: Sight,
    /// The percentage of turns on which it is careless, and its horizon then.
    careless: u32,
    careless_plies: i32,
    /// With a horizon, the percentage chance that it passes over each move for the next most attractive.
    skip: u32,
}

impl Handicap {
    /// `None` for the best level.
    pub(super) fn of(level: Level) -> Option<Self> {
        use Sight::{Nodes, Plies};
        let (sight, careless, careless_plies, skip) = match level {
            Level::Easy => (Plies(2), 50, 1, 70),
            Level::Two => (Plies(2), 20, 1, 60),
            Level::Medium => (Plies(4), 85, 2, 50),
            Level::Four => (Plies(4), 15, 2, 30),
            Level::Hard => (Plies(6), 35, 4, 25),
            Level::Six => (Nodes(3_000), 75, 6, 25),
            Level::Seven => (Nodes(12_000), 45, 6, 25),
            Level::Eight => (Nodes(50_000), 22, 6, 25),
            Level::Nine => (Nodes(200_000), 7, 6, 25),
            Level::Best => return None,
        };
        Some(Self {
            sight,
            careless,
            careless_plies,
            skip,
        })
    }

    /// Its move, or `None` if the game is over.
    pub(super) fn choice(
        &self,
        analyst: &mut Analyst,
        position: &Position,
        budget: &Budget,
    ) -> Option<Choice> {
        let horizon = match self.sight {
            _ if analyst.rng.random_ratio(self.careless, 100) => self.careless_plies,
            Sight::Plies(plies) => plies,
            Sight::Nodes(nodes) => return analyst.best(position, &budget.part(nodes)),
        };
        let engine = &mut analyst.engine;
        let mut look = |plies| engine.scores(position, plies, &budget.part(SHALLOW_NODES));
        let glance = look(horizon.min(ORDERING_PLIES));
        let mut moves = match horizon > ORDERING_PLIES {
            true => look(horizon),
            false => glance.clone(),
        };
        let result = |line: &Variation| (line.outlook.value(), line.plies);
        let best = result(moves.first()?);
        moves.retain(|line| result(line) == best);
        moves.shuffle(&mut analyst.rng);
        moves.sort_by_cached_key(|line| {
            let first_look = glance.iter().find(|it| it.cell() == line.cell());
            first_look.map(|it| it.rank(Value::Win))
        });
        let mut candidates = moves.iter().map(Variation::choice).cycle();
        candidates.find(|_| !analyst.rng.random_ratio(self.skip, 100))
    }
}
