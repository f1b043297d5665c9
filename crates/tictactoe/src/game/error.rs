//! Why steps are refused.

use crate::{notation::CellError, opening::Step, position::MoveError, setup::PositionError};

/// Why a list of moves cannot be played. Moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// This move names no cell.
    #[error("move {0}: {1}")]
    Unreadable(usize, CellError),
    /// This move is against the rules.
    #[error("move {0}: {1}")]
    Refused(usize, MoveError),
    /// This pass or swap2 choice, which comes before this move, is not on offer there.
    #[error("move {0}: the choice {1} is not on offer here")]
    NotOffered(usize, Step),
    /// This move has a number that is neither its own nor its round's, or has nothing but a number.
    #[error("move {0}: it is missing or wrongly numbered")]
    Misnumbered(usize),
    /// Bare numbers stand among coordinates, as in `1 h8 2 i9`.
    #[error(
        "the numbers could name cells or count the moves: write 1. h8 2. i9, or coordinates alone"
    )]
    Ambiguous,
    /// This bracket, before this move, has no partner, or has no move to be a variation of.
    #[error("move {0}: the {1} before it is unmatched or out of place")]
    Bracket(usize, char),
    /// A set-up is not written as one, or comes where none can.
    #[error(
        "a set-up is written like x:h8i9 o:a1 turn:o, with each cell once, and only starts a game without swap2"
    )]
    MisplacedSetup,
    /// The set-up is no position to play from.
    #[error("the set-up: {0}")]
    Setup(PositionError),
    /// There are more than a million steps, in all the lines together.
    #[error("there are more moves than the limit of 1,000,000")]
    TooMany,
}

/// Why a step is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The move is against the rules.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// It is not one of the game's [choices](crate::Game::choices), or is a pass where none can be.
    #[error("the choice {0} is not on offer now")]
    NotOffered(Step),
}
