//! One line of an analysis, which is also how every search gives its answer.

use std::cmp::Reverse;

use crate::outlook::{Choice, Outlook};
use crate::{cell::Cell, value::Value};

/// A move, what it is worth to the side that plays it, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Never empty.
    pub(crate) moves: Vec<Cell>,
    pub(crate) outlook: Outlook,
    pub(crate) depth: usize,
    /// The most plies that a won or lost game can last.
    pub(crate) plies: Option<usize>,
}

impl Variation {
    pub(crate) fn choice(&self) -> Choice {
        let (cell, outlook) = (self.cell(), self.outlook);
        Choice { cell, outlook }
    }

    /// Sorts the best first, in a position that is worth no more than `ceiling`: a proof before
    /// an estimate that is no better, a quick win before a slow one, and a slow loss before a quick one.
    pub(crate) fn rank(&self, ceiling: Value) -> impl Ord + use<> {
        let points = self.outlook.points().min(Outlook::proved(ceiling).points());
        let plies = self.plies.map_or(i32::MAX, |plies| plies as i32);
        let delay = if points > 0 { plies } else { -plies };
        (Reverse(points), !self.outlook.is_proved(), delay)
    }

    /// The move.
    pub fn cell(&self) -> Cell {
        self.moves[0]
    }

    /// The move, and then legal moves by each side in turn. Only the first is covered by a proof.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// How the game should end for the side that plays the move.
    pub const fn outlook(&self) -> Outlook {
        self.outlook
    }

    /// How many plies deep the search went. It follows forcing play much further.
    pub const fn depth(&self) -> usize {
        self.depth
    }

    /// For a proved win or loss, where it is known: the most moves that this side makes before
    /// the game ends, counting this one.
    pub fn ends_in(&self) -> Option<usize> {
        self.plies.map(|plies| plies.div_ceil(2))
    }

    /// The outlook in words, such as `win in 3`, `draw` or `about 62%`.
    pub fn verdict(&self) -> String {
        match self.ends_in() {
            Some(moves) => format!("{} in {moves}", self.outlook),
            None => self.outlook.to_string(),
        }
    }
}
