//! What a game's owner should be told about reading it or writing it.

use std::fmt;

use super::format::Format;
use crate::{cell::Cell, game::MovesError, mark::Mark, rules::Rules};

/// Something that had to be assumed or left out when a record was opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Note {
    /// The file states no rule, and none was asked for.
    #[error("the file states no rule, so this one is assumed: {0}")]
    AssumedRules(Rules),
    /// A set-up has neither a side to move nor a move.
    #[error("the file does not say whose turn it is, so {0} is assumed")]
    AssumedTurn(Mark),
    /// This is its `RU`.
    #[error("RU[{0}] names no rule that Parlour knows")]
    UnknownRule(String),
    /// Managers record a forbidden move, and score it as a loss.
    #[error("the last move, {0}, is forbidden and lost the game, so it is left out")]
    ForbiddenMove(Cell),
    /// This many lines reach a step that the rules refuse, and this is the first.
    #[error("lines that end early, at a move that the rules refuse: {0} (the first at {1})")]
    CutLines(usize, MovesError),
    /// This many variations cannot be read, or set up stones of their own.
    #[error("variations that are left out, since they edit the board or are damaged: {0}")]
    LostVariations(usize),
    /// In PSQ, this line stands among the moves.
    #[error("\"{0}\" is not a move, so the game ends before it, though more moves follow")]
    NotAMove(String),
    /// Names or comments are not in the encoding that was tried. The moves are not affected.
    #[error("some names or comments are not valid {0}, so they are garbled")]
    Garbled(&'static str),
}

/// Something about a game that not every format holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each prints as what it is")]
pub enum Detail {
    #[error("the rule")]
    Rule,
    #[error("the length of a line")]
    LineLength,
    #[error("the misère rule")]
    Misere,
    #[error("the swap2 choices")]
    Choices,
    #[error("a set-up")]
    Setup,
    #[error("a pass")]
    Pass,
    #[error("variations")]
    Variations,
    #[error("comments")]
    Comments,
    #[error("the result")]
    Result,
    #[error("which move is current")]
    Place,
    #[error("a name that looks like a move")]
    Name,
    #[error("the computer's level")]
    Level,
    #[error("that O started")]
    Starter,
    #[error("the score of earlier games")]
    Score,
    #[error("the time of each move")]
    Times,
    #[error("labels on the board")]
    Labels,
    #[error("details such as dates and events")]
    Others,
}

/// What is lost between a file and a game. It prints like `PSQ cannot hold the rule, comments`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The format that is written; `None` if the loss is in reading.
    format: Option<Format>,
    /// What is lost: at least one thing.
    pub details: Vec<Detail>,
}

impl Loss {
    pub(super) fn of(format: Option<Format>, details: Vec<Detail>) -> Option<Self> {
        (!details.is_empty()).then_some(Self { format, details })
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let details = Vec::from_iter(self.details.iter().map(Detail::to_string)).join(", ");
        match self.format {
            Some(format) => write!(f, "{format} cannot hold {details}"),
            None => write!(f, "not carried over: {details}"),
        }
    }
}
