//! Wins in which every move is a threat.

use std::{fmt, str::FromStr};

use crate::{cell::Cell, excerpt::excerpt, position::Position};

/// The moves that an attack may use. Whatever the length of a line, a *four* lacks one mark of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Threats {
    /// Only fours: a VCF.
    Fours,
    /// Also open threes, and any other move that threatens a win by fours: a VCT.
    Threes,
}

/// Whether the side to move can win by threats alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForcedWin {
    /// It can, against every defence.
    Line {
        /// The shortest win found, with the most stubborn defence found. It ends with the line,
        /// or with a four that the other side is forbidden to block.
        moves: Vec<Cell>,
        /// In that second case, the cell that is forbidden.
        forbidden: Option<Cell>,
    },
    /// It cannot, though it may have a win of another kind.
    None,
}

impl ForcedWin {
    /// The win that these moves show.
    pub(crate) fn by(moves: Vec<Cell>, start: &Position) -> Self {
        let mut end = start.clone();
        for &cell in &moves {
            end.play(cell).expect("a proof's moves are legal");
        }
        let wins = |cell: &Cell| end.makes_line(*cell, start.turn());
        let has_no_line = end.winning_cells().next().is_none();
        let forbidden = end.free_cells().find(wins).filter(|_| has_no_line);
        Self::Line { moves, forbidden }
    }
}

/// Prints `fours` or `threes`.
impl fmt::Display for Threats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Fours => "fours",
            Self::Threes => "threes",
        })
    }
}

/// Text that names no kind of threat.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a kind of threat: choose fours or threes")]
pub struct ThreatsError(String);

impl FromStr for Threats {
    type Err = ThreatsError;

    fn from_str(text: &str) -> Result<Self, ThreatsError> {
        [Self::Fours, Self::Threes]
            .into_iter()
            .find(|threats| threats.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ThreatsError(excerpt(text)))
    }
}
