//! A cell as the protocol writes it.

use std::fmt;

use anyhow::Context;
use parlour_tictactoe::{Cell, Size};

/// The protocol's `X,Y`, which may be off the board. Y is counted from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) x: usize,
    pub(super) y: usize,
}

impl Point {
    pub(super) fn of(cell: Cell, size: Size) -> Self {
        Self {
            x: cell.column(),
            y: size.height() - 1 - cell.row(),
        }
    }

    pub(super) fn cell(self, size: Size) -> anyhow::Result<Cell> {
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        let row = bottom.checked_sub(self.y).filter(|_| self.x <= right);
        row.and_then(|row| Cell::new(self.x, row)).with_context(|| {
            format!("{self} is off the board, which runs from 0,0 to {right},{bottom}")
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
