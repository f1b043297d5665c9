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
    caro: bool,
    renju: bool,
}

/// A departure from the ordinary game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Misere,
    Exact,
    Caro,
    Renju,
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
    /// Renju is asked for with another variant.
    #[error("renju does not go with misère, exact or caro")]
    RenjuMixed,
}

impl Rules {
    /// `connect` in a row wins on a board of this width and height.
    pub fn new(width: usize, height: usize, connect: usize) -> Result<Self, RulesError> {
        Self::for_size(Size::new(width, height)?).with_connect(connect)
    }

    /// The usual game on this board: a line is as long as the shorter side, but at most five.
    pub fn for_size(size: Size) -> Self {
        let connect = size.width().min(size.height()).min(LONGEST_USUAL_LINE) as u8;
        Self {
            size,
            connect,
            misere: false,
            exact: false,
            caro: false,
            renju: false,
        }
    }

    /// The same game on another board. A line that would not fit is cut to the longer side.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        let connect = self.connect().min(size.width().max(size.height())) as u8;
        Self {
            size,
            connect,
            ..self
        }
    }

    /// The same game with another length of line.
    pub fn with_connect(self, connect: usize) -> Result<Self, RulesError> {
        let size = self.size;
        if !(SHORTEST_LINE..=size.width().max(size.height())).contains(&connect) {
            return Err(RulesError::Connect { connect, size });
        }
        Ok(Self {
            connect: connect as u8,
            ..self
        })
    }

    /// Sets whether whoever makes a line loses.
    #[must_use]
    pub const fn misere(self, misere: bool) -> Self {
        let renju = self.renju && !misere;
        Self {
            misere,
            renju,
            ..self
        }
    }

    /// Sets whether a run longer than [`connect`](Self::connect) fails to count as a line.
    #[must_use]
    pub const fn exact(self, exact: bool) -> Self {
        let renju = self.renju && !exact;
        Self {
            exact,
            renju,
            ..self
        }
    }

    /// Sets whether a run of just [`connect`](Self::connect) fails to count as a line when the
    /// other side has a mark at both its ends. The edge of the board is not such a mark.
    #[must_use]
    pub const fn caro(self, caro: bool) -> Self {
        let renju = self.renju && !caro;
        Self {
            caro,
            renju,
            ..self
        }
    }

    /// Sets whether the side that started is forbidden every [`Foul`](crate::Foul). It needs a run
    /// of just [`connect`](Self::connect), and loses if every free cell is forbidden.
    ///
    /// Renju mixes with no other variant: turning it on turns misère, exact and caro off, and
    /// turning one of those on turns it off.
    #[must_use]
    pub const fn renju(self, renju: bool) -> Self {
        Self {
            misere: self.misere && !renju,
            exact: self.exact && !renju,
            caro: self.caro && !renju,
            renju,
            ..self
        }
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

    /// Whether a run that the other side has closed at both ends fails to count as a line.
    pub const fn is_caro(self) -> bool {
        self.caro
    }

    /// Whether the side that started has forbidden moves.
    pub const fn is_renju(self) -> bool {
        self.renju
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

    /// The cell in this column and row, both counted from 0 at the top left, as records count.
    pub(crate) fn cell_from_top(self, column: usize, row: usize) -> Option<Cell> {
        let is_on_board = column < self.width() && row < self.height();
        is_on_board.then(|| self.cell_at(row * self.width() + column))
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

    /// The variants in force. Every field is named, so that a new one cannot be left out.
    pub(crate) fn variants(self) -> impl Iterator<Item = Variant> {
        let Self {
            size: _,
            connect: _,
            misere,
            exact,
            caro,
            renju,
        } = self;
        let variants = [
            misere.then_some(Variant::Misere),
            exact.then_some(Variant::Exact),
            caro.then_some(Variant::Caro),
            renju.then_some(Variant::Renju),
        ];
        variants.into_iter().flatten()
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
        let name = match (self.caro, self.renju) {
            (true, _) => " (caro)",
            (_, true) => " (renju)",
            _ => "",
        };
        write!(
            f,
            "{}, {exactly}{} in a row {result}{name}",
            self.size, self.connect
        )
    }
}
