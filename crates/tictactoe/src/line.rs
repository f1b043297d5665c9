//! The geometry of rows, columns and diagonals.

use std::iter;

use crate::{Cell, Rules};

/// A step from a cell to its neighbour, in columns and rows.
pub(crate) type Direction = (isize, isize);

/// Along a row, down a column, and down each diagonal: the dense index rises with every step.
pub(crate) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, -1), (1, -1), (-1, -1)];

/// A place where a line could be made.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// The dense indices of its `connect` cells, rising.
    pub(crate) cells: Vec<usize>,
    /// The cells just before and just after it, where the board has them.
    /// Under exact rules it is a line only while neither holds the same mark.
    pub(crate) flanks: [Option<usize>; 2],
}

impl Rules {
    /// Every `connect` cells that lie next to each other in a row, column or diagonal.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        let starts = self
            .cells()
            .flat_map(|cell| DIRECTIONS.map(|direction| (cell, direction)));
        starts.filter_map(move |(start, direction)| self.line_from(start, direction))
    }

    fn line_from(self, start: Cell, direction: Direction) -> Option<Line> {
        let index = |cell| self.index(cell);
        let mut onward = iter::once(start)
            .chain(self.ray(start, direction))
            .map(index);
        let cells: Vec<_> = onward.by_ref().take(self.connect()).collect();
        let flanks = [
            self.step(start, opposite(direction)).map(index),
            onward.next(),
        ];
        (cells.len() == self.connect()).then_some(Line { cells, flanks })
    }

    /// The cells beyond `cell` in one direction, out to the edge.
    pub(crate) fn ray(self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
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

pub(crate) const fn opposite((right, up): Direction) -> Direction {
    (-right, -up)
}
