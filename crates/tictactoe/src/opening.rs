//! How a game opens, and the steps that it is made of.

use std::{fmt, str::FromStr};

use crate::{cell::Cell, excerpt::excerpt, mark::Mark, notation::CellError, rules::Rules};

/// How the first marks get on the board, and who then plays which side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// The players keep their marks, and take turns from the first move.
    #[default]
    Free,
    /// The player who starts makes the first three moves, for both sides. The other then takes
    /// either side, or makes two more moves and leaves the choice to the first.
    Swap2,
}

/// Text that names no opening.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not an opening: choose free or swap2")]
pub struct OpeningError(String);

/// One thing that a player does. It prints as a coordinate, `take-x`, `take-o`, `place-two` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// A move.
    Place(Cell),
    /// Under swap2, the choice to play this mark for the rest of the game.
    Take(Mark),
    /// Under swap2, the choice to make two more moves and let the other player take a side.
    PlaceTwo,
    /// A turn without a move. Records have them; no player of Parlour is offered one.
    Pass,
}

/// The choices of swap2. Only the first choice of a game offers the last of these.
pub(crate) const CHOICES: [Step; 3] = [Step::Take(Mark::X), Step::Take(Mark::O), Step::PlaceTwo];

/// What the next step is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// One player has this many moves left to make for both sides.
    Placing(Role, usize),
    Choosing(Role),
    /// The sides are settled.
    Playing,
}

/// A player's part in swap2.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Opener,
    Responder,
}

impl Opening {
    pub(crate) fn phase_after(self, steps: &[Step]) -> Phase {
        match (self, steps.len(), steps.get(3)) {
            (Self::Swap2, done @ 0..3, _) => Phase::Placing(Role::Opener, 3 - done),
            (Self::Swap2, 3, _) => Phase::Choosing(Role::Responder),
            (Self::Swap2, done @ 4..6, Some(Step::PlaceTwo)) => {
                Phase::Placing(Role::Responder, 6 - done)
            }
            (Self::Swap2, 6, Some(Step::PlaceTwo)) => Phase::Choosing(Role::Opener),
            _ => Phase::Playing,
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
        })
    }
}

impl FromStr for Opening {
    type Err = OpeningError;

    fn from_str(text: &str) -> Result<Self, OpeningError> {
        [Self::Free, Self::Swap2]
            .into_iter()
            .find(|opening| opening.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| OpeningError(excerpt(text)))
    }
}

impl Step {
    /// The cell of a move; `None` for any other step.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) => Some(cell),
            Self::Take(_) | Self::PlaceTwo | Self::Pass => None,
        }
    }

    pub(crate) const fn ends_a_turn(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass)
    }

    /// The move in the cell with this name, or the step that prints as it, in either case.
    pub(crate) fn named(name: &str, rules: Rules) -> Result<Self, CellError> {
        rules.parse_cell(name).map(Self::Place).or_else(|error| {
            let mut others = CHOICES.into_iter().chain([Self::Pass]);
            let step = others.find(|step| step.to_string().eq_ignore_ascii_case(name));
            step.ok_or(error)
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Take(mark) => write!(f, "take-{}", mark.name()),
            Self::PlaceTwo => f.write_str("place-two"),
            Self::Pass => f.write_str("pass"),
        }
    }
}
