//! Cells and positions as people write them.

use std::{fmt, iter, str::FromStr};

use crate::setup::{PositionError, Setup};
use crate::size::Size;
use crate::{cell::Cell, excerpt::excerpt, mark::Mark, position::Position, rules::Rules};

/// Why some text names no cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}: choose a number from 1 to {}, or a coordinate from a1 to {}", rules.cell_count(), rules.cell_at(rules.width() - 1))]
pub struct CellError {
    fault: Fault,
    rules: Rules,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("no cell was given")]
    Empty,
    #[error("there is no cell 0, since counting starts at 1")]
    Zero,
    #[error("{0} is negative, and no cell is")]
    Negative(String),
    #[error("{0} is past the last cell")]
    PastTheEnd(String),
    #[error("{0} is off the board")]
    OffBoard(String),
    #[error("\"{0}\" is not a cell")]
    Unreadable(String),
}

impl Rules {
    /// Reads a number, from 1 at the top left, or a coordinate, with `a1` at the bottom left.
    pub fn parse_cell(self, text: &str) -> Result<Cell, CellError> {
        self.cell_named(text.trim())
            .map_err(|fault| CellError { fault, rules: self })
    }

    fn cell_named(self, text: &str) -> Result<Cell, Fault> {
        if let Some(number) = whole_number(text) {
            return match number {
                0 => Err(Fault::Zero),
                _ if number > self.cell_count() => Err(Fault::PastTheEnd(excerpt(text))),
                _ => Ok(self.cell_at(number - 1)),
            };
        }
        let mut rest = text.chars();
        match (
            rest.next().ok_or(Fault::Empty)?.to_ascii_lowercase(),
            whole_number(rest.as_str()),
        ) {
            ('-', Some(0)) => Err(Fault::Zero),
            ('-', Some(_)) => Err(Fault::Negative(excerpt(text))),
            (letter @ 'a'..='z', Some(number)) => number
                .checked_sub(1)
                .and_then(|row| Cell::new(letter as usize - 'a' as usize, row))
                .filter(|&cell| self.contains(cell))
                .ok_or_else(|| Fault::OffBoard(excerpt(text))),
            _ => Err(Fault::Unreadable(excerpt(text))),
        }
    }
}

/// The names in a list of moves. Coordinates need nothing between them, as in `h8i9j10`.
pub(crate) fn move_names(moves: &str) -> impl Iterator<Item = &str> {
    moves.split(is_separator).flat_map(|mut word| {
        iter::from_fn(move || {
            let (name, rest) = word.split_at(leading_coordinate(word).unwrap_or(word.len()));
            word = rest;
            (!name.is_empty()).then_some(name)
        })
    })
}

pub(crate) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | '_') || symbol.is_whitespace()
}

/// The length of the letter and digits that a word starts with, if another letter follows them.
fn leading_coordinate(word: &str) -> Option<usize> {
    let is_letter = |symbol: char| symbol.is_ascii_alphabetic();
    let row = word.strip_prefix(is_letter)?;
    let rest = row.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    (rest.len() < row.len() && rest.starts_with(is_letter)).then(|| word.len() - rest.len())
}

/// The value of a run of digits, or the largest number if it is larger still.
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(usize::MAX))
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let rows = || text.split('/').map(str::trim);
        let mark = |symbol| match symbol {
            'X' | 'x' => Ok(Some(Mark::X)),
            'O' | 'o' => Ok(Some(Mark::O)),
            '.' => Ok(None),
            _ => Err(PositionError::Symbol(symbol)),
        };
        let marks = rows().flat_map(str::chars).map(mark);
        let marks = marks.collect::<Result<_, _>>()?;
        let width = rows().next().map_or(0, str::len);
        if let Some((above, row)) = rows().enumerate().find(|(_, row)| row.len() != width) {
            return Err(PositionError::Ragged(above + 1, row.len(), width));
        }
        let size = match rows().count() {
            1 => return Err(PositionError::OneRow),
            height => Size::new(width, height)?,
        };
        Ok(Self { size, marks })
    }
}

/// Reads a position under the usual rules for its size. [`Setup`] takes other rules.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let setup: Setup = text.parse()?;
        setup.position(Rules::for_size(setup.size()), None)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |mark: &Option<Mark>| match mark {
            Some(Mark::X) => 'X',
            Some(Mark::O) => 'O',
            None => '.',
        };
        let rows = self.marks().chunks(self.rules().width());
        let rows: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
        f.write_str(&rows.join("/"))
    }
}
