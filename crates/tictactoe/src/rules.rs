//! The board and what ends a game on it.

use std::fmt;

use crate::{Cell, Size};

const SHORTEST_LINE: usize = 3;
const LONGEST_USUAL_LINE: usize = 5;

/// The size of the board, the length of a line, and what making one does.
///
/// The default is the game that everybody knows: three in a row on 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    connect: u8,
    misere: bool,
    exact: bool,
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is not a size.
    #[error(
        "\"{0}\" is not a size: write one number, such as 4, or a width and height, such as 7x6"
    )]
    NotASize(String),
    /// A side is too short or too long.
    #[error("a board cannot be {width}×{height}: each side must be 3 to 26 cells")]
    Sides {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// The line is too short, or does not fit.
    #[error(
        "a line cannot be {connect} long on a {size} board: it must be at least 3, and no more than the longer side"
    )]
    Connect {
        /// The length asked for.
        connect: usize,
        /// The board.
        size: Size,
    },
}

impl Rules {
    /// `connect` in a row wins on a board of this width and height.
    pub fn new(width: usize, height: usize, connect: usize) -> Result<Self, RulesError> {
        let size = Size::new(width, height)?;
        if !(SHORTEST_LINE..=width.max(height)).contains(&connect) {
            return Err(RulesError::Connect { connect, size });
        }
        Ok(Self {
            connect: connect as u8,
            ..Self::for_size(size)
        })
    }

    /// The usual game on this board: a line is as long as the shorter side, but at most five.
    pub fn for_size(size: Size) -> Self {
        let connect = size.width().min(size.height()).min(LONGEST_USUAL_LINE) as u8;
        Self {
            size,
            connect,
            misere: false,
            exact: false,
        }
    }

    /// Sets whether whoever makes a line loses.
    #[must_use]
    pub const fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Sets whether a run longer than [`connect`](Self::connect) fails to count as a line.
    #[must_use]
    pub const fn exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// The width and height of the board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.size.width()
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.size.height()
    }

    /// How many marks make a line.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// Whether whoever makes a line loses.
    pub const fn is_misere(self) -> bool {
        self.misere
    }

    /// Whether a run longer than [`connect`](Self::connect) fails to count as a line.
    pub const fn is_exact(self) -> bool {
        self.exact
    }

    /// How many cells the board has.
    pub const fn cell_count(self) -> usize {
        self.width() * self.height()
    }

    /// Every cell in the order of its number: row by row from the top left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// Whether the cell is on this board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// A cell's number, from 1 at the top left; `None` if it is off the board.
    pub fn number(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.index(cell) + 1)
    }

    /// The dense index of a cell of this board: its number less one.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        (self.height() - 1 - cell.row()) * self.width() + cell.column()
    }

    /// The cell with this dense index, which is below [`cell_count`](Self::cell_count).
    pub(crate) const fn cell_at(self, index: usize) -> Cell {
        Cell::at(
            index % self.width(),
            self.height() - 1 - index / self.width(),
        )
    }

    /// Whether an unbroken run of one mark, bounded at both ends, is a line.
    pub(crate) const fn is_line(self, run: usize) -> bool {
        run == self.connect() || (run > self.connect() && !self.exact)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::for_size(Size::default())
    }
}

/// The rule in a player's words, such as `3×3, 3 in a row wins`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exactly = if self.exact { "exactly " } else { "" };
        let result = if self.misere { "loses" } else { "wins" };
        write!(
            f,
            "{}, {exactly}{} in a row {result}",
            self.size, self.connect
        )
    }
}
