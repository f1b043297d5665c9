//! What one thread of the search keeps to itself, and its view of a search in progress.

use super::board::{Board, Spot, Spots};
use super::evaluator::Evaluator;
use super::history::History;
use super::margins::Margins;
use super::network::{Accumulator, Network};
use super::picker::MovePicker;
use super::score::WIN;
use super::table::TranspositionTable;
use crate::budget::{Budget, Counter};
use crate::{position::Position, ruleset::Ruleset};

/// The nodes between two reports to the budget: about a millisecond with the longest lines.
const REPORT_INTERVAL: u64 = 256;

/// The depth that a quiet move uses up. Forcing moves use less, and unlikely ones more.
pub(super) const PLY: i32 = 16;

pub(super) struct Worker {
    pub(super) board: Board,
    evaluator: Evaluator,
    picker: MovePicker,
    pub(super) history: Box<History>,
    margins: Margins,
}

impl Worker {
    pub(super) fn new(ruleset: Ruleset, memory: usize, margins: Margins) -> Self {
        Self {
            board: Board::new(ruleset, memory),
            evaluator: Evaluator::Pairs,
            picker: MovePicker::new(),
            history: History::new(),
            margins,
        }
    }

    pub(super) fn set_up(&mut self, position: &Position, network: Option<&'static Network>) {
        self.board.set_up(position, network.is_none());
        let accumulator = network.map(|network| Box::new(Accumulator::new(network, &self.board)));
        self.evaluator = accumulator.map_or(Evaluator::Pairs, Evaluator::Network);
    }

    /// Starts a search that can see `horizon` plies, and runs to its end unless it `may_stop`.
    pub(super) fn search<'a>(
        &'a mut self,
        table: &'a TranspositionTable,
        budget: &'a Budget,
        horizon: i32,
        may_stop: bool,
    ) -> Search<'a> {
        Search {
            board: &mut self.board,
            evaluator: &mut self.evaluator,
            picker: &mut self.picker,
            history: &mut self.history,
            margins: self.margins,
            table,
            counter: budget.counter(REPORT_INTERVAL),
            horizon,
            may_stop,
        }
    }
}

/// One thread's search of the position on its board.
pub(super) struct Search<'a> {
    pub(super) board: &'a mut Board,
    evaluator: &'a mut Evaluator,
    pub(super) picker: &'a mut MovePicker,
    pub(super) history: &'a mut History,
    pub(super) margins: Margins,
    pub(super) table: &'a TranspositionTable,
    pub(super) counter: Counter<'a>,
    pub(super) horizon: i32,
    may_stop: bool,
}

impl Search<'_> {
    pub(super) fn play(&mut self, spot: Spot) {
        self.counter.tick();
        self.board.play(spot);
    }

    /// The estimate of the position for the mover, without searching.
    pub(super) fn evaluation(&mut self) -> i32 {
        self.evaluator.evaluation(self.board)
    }

    /// Puts the moves in the picker, each under its ordering score and its history's bonus.
    pub(super) fn offer(&mut self, moves: &Spots) {
        let bonus = self.history.bonus(self.board, &self.margins);
        let add = |spot, score| self.picker.add(spot, score + bonus(spot));
        self.evaluator.order(self.board, moves, add);
    }

    /// The legal ones of `moves`, each with its ordering score.
    pub(super) fn ordering_scores(&mut self, moves: &Spots) -> Vec<(Spot, i32)> {
        let (legal, mut scores) = (self.board.legal(moves), Vec::new());
        let add = |spot, score| scores.push((spot, score));
        self.evaluator.order(self.board, &legal, add);
        scores
    }

    /// Once this is true, the scores being returned mean nothing.
    pub(super) fn is_stopped(&self) -> bool {
        self.may_stop && self.counter.is_spent()
    }

    /// How many more plies the search may see.
    pub(super) fn plies_left(&self) -> i32 {
        self.horizon - self.board.ply()
    }

    /// Whether `depth` reaches the horizon or a full board. Nothing is then pruned or reduced,
    /// so the last iteration of a search that is left to finish is exact.
    pub(super) fn is_exhaustive(&self, depth: i32) -> bool {
        depth >= PLY * self.plies_left().min(self.board.free_count() as i32)
    }

    /// The score of a win for the mover this many plies from here.
    pub(super) fn win_in(&self, plies: i32) -> i32 {
        WIN - self.board.ply() - plies
    }
}
