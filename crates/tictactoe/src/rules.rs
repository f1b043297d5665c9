//! The board and what ends a game on it.

use std::fmt;

use crate::cell::Cell;
use crate::size::{Size, SizeError};

const SHORTEST_LINE: usize = 3;
const LONGEST_USUAL_LINE: usize = 5;

/// The size of the board, the length of a line, and what making one does.
///
/// The default is the game that everybody knows: three in a row on 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    connect: u8,
    /// The sum of the [`Variant`]s in force.
    variants: u8,
}

/// A departure from the ordinary game. Each is a bit, and all but misère have that bit in Gomocup too.
/// A new one must be added to [`ALL`](Self::ALL), from which the engines learn of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Exact = 1,
    Renju = 4,
    Caro = 8,
    Misere = 16,
}

impl Variant {
    pub(crate) const ALL: [Self; 4] = [Self::Exact, Self::Renju, Self::Caro, Self::Misere];
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There is no such board.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A line of this length is too short, or does not fit on this board.
    #[error(
        "a line cannot be {0} long on a {1} board: it must be at least 3, and no more than the longer side"
    )]
    Connect(usize, Size),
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
            variants: 0,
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
        if !(SHORTEST_LINE..=self.width().max(self.height())).contains(&connect) {
            return Err(RulesError::Connect(connect, self.size));
        }
        let connect = connect as u8;
        Ok(Self { connect, ..self })
    }

    /// Sets whether whoever makes a line loses.
    #[must_use]
    pub const fn misere(self, misere: bool) -> Self {
        self.with(Variant::Misere, misere)
    }

    /// Sets whether a run longer than [`connect`](Self::connect) fails to count as a line.
    #[must_use]
    pub const fn exact(self, exact: bool) -> Self {
        self.with(Variant::Exact, exact)
    }

    /// Sets whether a run of just [`connect`](Self::connect) fails to count as a line when the
    /// other side has a mark at both its ends. The edge of the board is not such a mark.
    #[must_use]
    pub const fn caro(self, caro: bool) -> Self {
        self.with(Variant::Caro, caro)
    }

    /// Sets whether the side that started is forbidden every [`Foul`](crate::Foul). It needs a run
    /// of just [`connect`](Self::connect), and loses if every free cell is forbidden.
    ///
    /// Renju mixes with no other variant: turning it on turns misère, exact and caro off, and
    /// turning one of those on turns it off.
    #[must_use]
    pub const fn renju(self, renju: bool) -> Self {
        self.with(Variant::Renju, renju)
    }

    const fn with(self, variant: Variant, is_on: bool) -> Self {
        let variants = match (is_on, variant) {
            (false, _) => self.variants & !(variant as u8),
            (true, Variant::Renju) => variant as u8,
            (true, _) => self.variants & !(Variant::Renju as u8) | variant as u8,
        };
        Self { variants, ..self }
    }

    /// These rules with `exact`, `renju` and `caro` set from a Gomocup rule number: a sum of
    /// 1 (exact), 4 (renju) and 8 (caro). `None` if there is no such game.
    pub fn with_gomocup_rule(self, rule: u64) -> Option<Self> {
        match rule {
            0 | 1 | 8 | 9 => Some(self.renju(false).exact(rule % 2 == 1).caro(rule >= 8)),
            // Renju says for itself whose lines are exact, so managers may or may not set that bit.
            4 | 5 if !self.is_misere() => Some(self.renju(true)),
            _ => None,
        }
    }

    /// The number that [`with_gomocup_rule`](Self::with_gomocup_rule) takes for these rules.
    pub fn gomocup_rule(self) -> u64 {
        self.misere(false).variants.into()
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
        self.has(Variant::Misere)
    }

    /// Whether a run longer than [`connect`](Self::connect) fails to count as a line.
    pub const fn is_exact(self) -> bool {
        self.has(Variant::Exact)
    }

    /// Whether a run that the other side has closed at both ends fails to count as a line.
    pub const fn is_caro(self) -> bool {
        self.has(Variant::Caro)
    }

    /// Whether the side that started has forbidden moves.
    pub const fn is_renju(self) -> bool {
        self.has(Variant::Renju)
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

    pub(crate) const fn has(self, variant: Variant) -> bool {
        self.variants & variant as u8 != 0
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
        let (size, connect) = (self.size, self.connect);
        let exactly = if self.is_exact() { "exactly " } else { "" };
        let result = if self.is_misere() { "loses" } else { "wins" };
        let name = match (self.is_caro(), self.is_renju()) {
            (true, _) => " (caro)",
            (_, true) => " (renju)",
            _ => "",
        };
        write!(f, "{size}, {exactly}{connect} in a row {result}{name}")
    }
}
