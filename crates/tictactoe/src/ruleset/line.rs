//! What a line is: the geometry of rows, columns and diagonals, and what spoils a full one.

use std::iter;

use super::compiled::{Occupant, Ruleset};
use crate::{cell::Cell, mark::Mark, rules::Rules};

/// A step from a cell to its neighbour, in columns and rows.
pub(super) type Direction = (isize, isize);

/// Along a row, down a column, and down each diagonal: the dense index rises with every step.
pub(super) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, -1), (1, -1), (-1, -1)];

/// A place where one side could make a line, in dense indices.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// Its `connect` cells, rising.
    pub(crate) cells: Vec<usize>,
    /// The side's own mark in any of these spoils it.
    pub(crate) overline: Vec<usize>,
    /// The other side's marks in all of these spoil it, unless there are none.
    pub(crate) enclosure: Vec<usize>,
}

impl Line {
    pub(crate) fn is_enclosed(&self, marks: &[Option<Mark>], mark: Mark) -> bool {
        let is_other = |&flank: &usize| marks[flank] == Some(mark.other());
        !self.enclosure.is_empty() && self.enclosure.iter().all(is_other)
    }
}

impl Ruleset {
    /// Every place where `mark` could make a line. Both sides have the same places in the same
    /// order, and differ at most in what spoils them.
    pub(crate) fn lines(self, mark: Mark) -> impl Iterator<Item = Line> {
        let cells = self.rules.cells();
        let starts = cells.flat_map(|cell| DIRECTIONS.map(|direction| (cell, direction)));
        starts.filter_map(move |(start, direction)| self.line_from(start, direction, mark))
    }

    fn line_from(self, start: Cell, direction: Direction, mark: Mark) -> Option<Line> {
        let (rules, spoilers) = (self.rules, self.spoilers(mark));
        let index = |cell| rules.index(cell);
        let mut onward = iter::once(start)
            .chain(rules.ray(start, direction))
            .map(index);
        let cells: Vec<_> = onward.by_ref().take(rules.connect()).collect();
        let ends = [
            rules.step(start, opposite(direction)).map(index),
            onward.next(),
        ];
        let flanks = |matter| ends.into_iter().flatten().filter(|_| matter).collect();
        (cells.len() == rules.connect()).then(|| Line {
            cells,
            overline: flanks(spoilers.overline),
            enclosure: flanks(spoilers.enclosure && !ends.contains(&None)),
        })
    }

    /// Whether `mark` in `cell` is, or would be, part of a line on the board that it sees.
    pub(crate) fn makes_line(
        self,
        cell: Cell,
        mark: Mark,
        board: impl Fn(Cell) -> Occupant,
    ) -> bool {
        let (rules, spoilers) = (self.rules, self.spoilers(mark));
        // The marks that follow `cell` unbroken, and whether the other side's comes next.
        let run = |direction| {
            let mut onward = rules.ray(cell, direction).map(&board).peekable();
            let length = iter::from_fn(|| onward.next_if_eq(&Occupant::Own)).count();
            (length, onward.next() == Some(Occupant::Other))
        };
        DIRECTIONS.into_iter().any(|direction| {
            let [(before, shut_before), (after, shut_after)] =
                [opposite(direction), direction].map(run);
            match (before + 1 + after).checked_sub(rules.connect()) {
                None => false,
                Some(0) => !(spoilers.enclosure && shut_before && shut_after),
                Some(_) => !spoilers.overline,
            }
        })
    }
}

impl Rules {
    /// The cells beyond `cell` in each of the eight directions.
    pub(crate) fn rays(self, cell: Cell) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let directions = DIRECTIONS.into_iter().flat_map(|way| [way, opposite(way)]);
        directions.map(move |direction| self.ray(cell, direction))
    }

    /// The cells beyond `cell` in one direction, out to the edge.
    pub(super) fn ray(self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        iter::successors(self.step(cell, direction), move |&cell| {
            self.step(cell, direction)
        })
    }

    fn step(self, cell: Cell, (right, up): Direction) -> Option<Cell> {
        let column = cell.column().checked_add_signed(right)?;
        let row = cell.row().checked_add_signed(up)?;
        Cell::new(column, row).filter(|&cell| self.contains(cell))
    }
}

pub(super) const fn opposite((right, up): Direction) -> Direction {
    (-right, -up)
}
