//! The heuristic search, for boards that the solver cannot finish. `docs/engine.md` has the method.
//!
//! A *shape* is what a mark in a free cell would make along one line, and a cell's four shapes are
//! its *pattern*. Whatever the line's length, a *five* is the line, a *four* lacks one mark, and a
//! *fork* makes two fours at once. The *mover* is the side to move, and the *waiter* the other.
//!
//! Estimates may rest on any guess, but a win or a loss is reported only when it is proved: no node
//! is called lost until every move there has been refuted or shown not to matter.

mod board;
mod branch;
mod fours;
mod meter;
mod misere;
mod moves;
mod pattern;
mod root;
mod score;
mod shape;
mod spot;
mod table;
#[cfg(test)]
mod tests;
mod tree;
#[cfg(test)]
mod tuning;
mod weights;

pub(crate) use meter::{Limits, Watch};
pub(crate) use score::Score;

use crate::{Cell, Mark, Position, Rules};
use board::Board;
use meter::Meter;
use moves::Agenda;
use shape::Reader;
use spot::{SPOTS, Spot};
use table::Table;
use tree::Search;

/// The move that a search settled on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) cell: Cell,
    /// What the position is worth to the side that plays it.
    pub(crate) score: Score,
    /// How many moves the search tried.
    pub(crate) nodes: u64,
}

/// Searches positions under one set of rules, and remembers what it finds from call to call.
pub(crate) struct Engine {
    rules: Rules,
    memory: usize,
    board: Board,
    table: Table,
    /// The depth limit under which the table was filled.
    depth: Option<u32>,
}

impl Engine {
    /// An engine whose tables stay within `memory` bytes. They start small.
    pub(crate) fn new(rules: Rules, memory: usize) -> Self {
        let reader = Reader::new(rules.connect() as u32, rules.is_exact(), memory / 2);
        let table = Table::new(memory - reader.memory());
        let board = Board::new(rules.width(), rules.height(), reader);
        Self {
            rules,
            memory,
            board,
            table,
            depth: None,
        }
    }

    /// The best move found within the limits, with `seed` choosing among equals;
    /// `None` if the game is over. However soon it is stopped, it looks once at every move.
    pub(crate) fn best(
        &mut self,
        position: &Position,
        limits: Limits,
        seed: u64,
        watch: Watch,
    ) -> Option<Choice> {
        let mut search = self.search(position, limits, watch)?;
        let best = search.best_move(seed);
        Some(Choice {
            cell: cell(best.spot),
            score: Score::from_points(best.score),
            nodes: search.meter.nodes(),
        })
    }

    /// Every legal move with its score, best first. It sees less far than `best` for the same work.
    pub(crate) fn scores(
        &mut self,
        position: &Position,
        limits: Limits,
        watch: Watch,
    ) -> Vec<(Cell, Score)> {
        let moves = self
            .search(position, limits, watch)
            .map(|mut search| search.rated_moves());
        let moves = moves.into_iter().flatten();
        moves
            .map(|rated| (cell(rated.spot), Score::from_points(rated.score)))
            .collect()
    }

    fn search<'a>(
        &'a mut self,
        position: &Position,
        limits: Limits,
        watch: Watch<'a>,
    ) -> Option<Search<'a>> {
        let mover = position.to_move()?;
        if position.rules() != self.rules {
            *self = Self::new(position.rules(), self.memory);
        }
        // A search that may see only so far must not learn from one that saw further.
        if self.depth.is_some() || limits.depth.is_some() {
            self.table.clear();
        }
        self.depth = limits.depth;
        self.table.age();
        self.board
            .set_up(|spot| position.at(cell(spot)).map(side), side(mover));
        Some(Search {
            board: &mut self.board,
            table: &mut self.table,
            meter: Meter::new(limits, watch),
            agenda: Agenda::default(),
            chain: Vec::new(),
            misere: self.rules.is_misere(),
            horizon: limits.depth.unwrap_or(u32::MAX).min(SPOTS as u32) as i32,
        })
    }
}

fn cell(spot: Spot) -> Cell {
    Cell::at(spot.column(), spot.row())
}

fn side(mark: Mark) -> usize {
    usize::from(mark == Mark::O)
}
