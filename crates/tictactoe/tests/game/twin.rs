//! Plain minimax, the obvious twin of the opponent and the coach.

use std::collections::HashMap;

use parlour_tictactoe::{Cell, Position, Rules, Status, Value};
use rand::{RngExt, seq::IteratorRandom};

use crate::successors;

#[derive(Default)]
pub(crate) struct Minimax(HashMap<Position, i32>);

impl Minimax {
    /// Positive for a win, and the larger the sooner it comes; negative for a loss.
    pub(crate) fn score(&mut self, position: &Position) -> i32 {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let haste = 1 + position.free_cells().count() as i32;
        let score = match position.status() {
            Status::Draw => 0,
            Status::Won(_) if position.rules().is_misere() => haste,
            Status::Won(_) => -haste,
            Status::ToMove(_) => successors(position)
                .map(|(_, next)| -self.score(&next))
                .max()
                .unwrap(),
        };
        self.0.insert(position.clone(), score);
        score
    }

    pub(crate) fn value(&mut self, position: &Position) -> Value {
        [Value::Loss, Value::Draw, Value::Win][(self.score(position).signum() + 1) as usize]
    }

    pub(crate) fn value_of_move(&mut self, position: &Position, cell: Cell) -> Value {
        self.value(&position.after(cell).unwrap()).opposite()
    }

    /// A move's score and, if it draws, how many replies to it lose.
    pub(crate) fn merit(&mut self, position: &Position, cell: Cell) -> (i32, usize) {
        let next = position.after(cell).unwrap();
        let score = -self.score(&next);
        let traps = successors(&next).filter(|(_, reply)| score == 0 && self.score(reply) > 0);
        (score, traps.count())
    }

    /// Every unfinished position of a small board, in a fixed order.
    pub(crate) fn open_positions(&mut self, rules: Rules) -> Vec<Position> {
        self.score(&Position::new(rules));
        let open = self
            .0
            .keys()
            .filter(|position| position.rules() == rules && position.to_move().is_some());
        let mut open: Vec<_> = open.cloned().collect();
        open.sort_by_cached_key(ToString::to_string);
        open
    }
}

/// A random unfinished game, played until only `free` cells are left or any move would end it.
pub(crate) fn late_position(rules: Rules, free: usize, rng: &mut impl RngExt) -> Position {
    let mut position = Position::new(rules);
    while position.free_cells().count() > free {
        match successors(&position)
            .filter(|(_, next)| next.to_move().is_some())
            .choose(rng)
        {
            Some((_, next)) => position = next,
            None => break,
        }
    }
    position
}

/// Endless random unfinished games that are short enough for the twin.
pub(crate) fn endgames(rules: Rules, rng: &mut impl RngExt) -> impl Iterator<Item = Position> {
    std::iter::repeat_with(move || late_position(rules, 7, rng))
        .filter(|position| position.free_cells().count() <= 9)
}
