//! The best move when few cells are left: the quickest win, the longest loss, the trickiest draw.
//!
//! A win scores one more than the number of cells that are free at the end, a loss the negative of
//! that, and a draw nothing. A score therefore belongs to a position however it was reached, and
//! the exact solver can be asked whether a side reaches it.

use std::cmp::Reverse;

use crate::{budget::Budget, outlook::Outlook, solver::ExactSolver};
use crate::{cell::Cell, position::Position, value::Value, variation::Variation};

/// The most free cells that an endgame has.
const MOST_CELLS: usize = 16;

/// Each question gives `None` if the budget is spent first.
pub(super) struct Endgame<'a> {
    start: &'a Position,
    /// The free cells, led by those in most lines, or where lines lose in fewest.
    cells: Vec<Cell>,
    solver: &'a mut ExactSolver,
    budget: &'a Budget<'a>,
}

/// Whether few enough cells are free.
pub(super) fn is_endgame(position: &Position) -> bool {
    position.free_cells().count() <= MOST_CELLS
}

impl<'a> Endgame<'a> {
    /// `None` unless the game goes on with few enough cells, and there is time left.
    pub(super) fn of(
        start: &'a Position,
        solver: &'a mut ExactSolver,
        budget: &'a Budget,
    ) -> Option<Self> {
        if !is_endgame(start) || budget.is_spent() {
            return None;
        }
        let (rules, ruleset) = (start.rules(), start.ruleset());
        let mut crossings = vec![0; rules.cell_count()];
        for index in ruleset.lines(start.to_move()?).flat_map(|line| line.cells) {
            crossings[index] += if ruleset.lines_win() { 1 } else { -1 };
        }
        let mut cells: Vec<_> = start.free_cells().collect();
        cells.sort_by_key(|&cell| Reverse(crossings[rules.index(cell)]));
        Some(Self {
            start,
            cells,
            solver,
            budget,
        })
    }

    /// The value, and all the best moves.
    pub(super) fn best_moves(mut self) -> Option<(Value, Vec<Cell>)> {
        let (score, mut ranked) = (self.score(self.start)?, Vec::new());
        for (cell, next) in self.moves(self.start) {
            if !self.reaches(&next, 1 - score)? {
                let mut traps = 0;
                for (_, reply) in self.moves(&next).iter().filter(|_| score == 0) {
                    traps += usize::from(self.reaches(reply, 1)?);
                }
                ranked.push((traps, cell));
            }
        }
        let most = ranked.iter().map(|&(traps, _)| traps).max()?;
        let best = ranked.into_iter().filter(|&(traps, _)| traps == most);
        Some((value_of(score), best.map(|(_, cell)| cell).collect()))
    }

    /// The best `count` moves, each played out to the end.
    pub(super) fn variations(mut self, count: usize) -> Option<Vec<Variation>> {
        let mut scored = Vec::new();
        for (cell, next) in self.moves(self.start) {
            scored.push((-self.score(&next)?, cell, next));
        }
        scored.sort_by_key(|&(score, ..)| Reverse(score));
        let variation = |(score, cell, next): (i8, Cell, Position)| {
            let moves = [vec![cell], self.perfect_play(&next, -score)?].concat();
            Some(Variation {
                outlook: Outlook::proved(value_of(score)),
                depth: moves.len(),
                plies: (score != 0).then_some(moves.len()),
                moves,
            })
        };
        scored.into_iter().take(count).map(variation).collect()
    }

    /// The moves from a position with this score to the end of the game.
    fn perfect_play(&mut self, position: &Position, score: i8) -> Option<Vec<Cell>> {
        for (cell, next) in self.moves(position) {
            if !self.reaches(&next, 1 - score)? {
                return Some([vec![cell], self.perfect_play(&next, -score)?].concat());
            }
        }
        Some(Vec::new())
    }

    /// Each legal move, with the position that it makes.
    fn moves(&self, position: &Position) -> Vec<(Cell, Position)> {
        let after = |&cell: &Cell| Some((cell, position.after(cell).ok()?));
        self.cells.iter().filter_map(after).collect()
    }

    /// The score for the side to move, found by asking for ever later ends.
    fn score(&mut self, position: &Position) -> Option<i8> {
        let sign = match self.solver.solve(position, self.budget)?.value() {
            Value::Draw => return Some(0),
            Value::Win => 1,
            Value::Loss => -1,
        };
        let mut score = position.free_cells().count() as i8 + 1;
        while !self.wins(position, sign * score)? {
            score -= 1;
        }
        Some(sign * score)
    }

    /// Whether the side to move scores `target` or more.
    fn reaches(&mut self, position: &Position, target: i8) -> Option<bool> {
        match target {
            1.. => self.wins(position, target),
            ..=0 => self.wins(position, target - 1).map(|loses| !loses),
        }
    }

    /// Whether the side that `score` favours wins by that much or more.
    fn wins(&mut self, position: &Position, score: i8) -> Option<bool> {
        // The last move is the winner's or, where lines lose, the loser's. That fixes the parity of
        // the cells left, so two scores make one question, whose work the table shares.
        let (turn, mut spare) = (position.turn(), score.unsigned_abs() - 1);
        let moves_last = (score > 0) == position.ruleset().lines_win();
        if spare > 0 {
            spare += (position.free_cells().count() as u8 + u8::from(moves_last) + spare) % 2;
        }
        let winner = if score > 0 { turn } else { turn.other() };
        self.solver.wins_early(position, winner, spare, self.budget)
    }
}

fn value_of(score: i8) -> Value {
    match score {
        ..0 => Value::Loss,
        0 => Value::Draw,
        1.. => Value::Win,
    }
}
