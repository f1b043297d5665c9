//! One square of a board.

use std::fmt;

use crate::size::Size;

/// A square, counted from the bottom left. It prints as its coordinate, such as `b2`.
///
/// [`Rules::parse_cell`](crate::Rules::parse_cell) reads one from a number or a coordinate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// The cell in this column and row, where `a1` is (0, 0); `None` if no board is that large.
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < Size::MAX_SIDE && row < Size::MAX_SIDE {
            Some(Self::at(column, row))
        } else {
            None
        }
    }

    /// The same, for a column and row known to be on a board.
    pub(crate) const fn at(column: usize, row: usize) -> Self {
        Self {
            column: column as u8,
            row: row as u8,
        }
    }

    /// Its column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Its row, from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The letter of its column.
    pub const fn letter(self) -> char {
        (b'a' + self.column) as char
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
