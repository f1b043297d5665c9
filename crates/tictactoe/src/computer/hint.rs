//! A move, and its reason in a player's words.

use std::fmt;

use super::threat::{blocks, faces_fork, forces_foul, is_fork, stops_fork, threats_from};
use crate::outlook::{Choice, Outlook};
use crate::{cell::Cell, position::Position, value::Value};

/// The coach's advice. It prints as two sentences: the move and its reason, then the outlook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) choice: Choice,
    pub(super) reason: Reason,
}

/// Why a move is good. It prints as what the move does, such as `blocks a line`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It makes a line.
    Wins,
    /// It stops a line that the other side was about to make.
    Blocks,
    /// It makes two threats at once.
    Forks,
    /// It keeps the other side from making two threats at once.
    StopsFork,
    /// Every other move loses.
    OnlyDraw,
    /// It makes a threat, which must be answered.
    Threatens,
    /// It starts a forced win.
    ForcesWin,
    /// It is one of the moves that draw.
    HoldsDraw,
    /// Every move loses.
    Resists,
    /// Nothing is proved, and the search likes it best.
    Promising,
    /// It makes a threat that renju forbids the other side to block.
    ForcesFoul,
}

impl Hint {
    /// Where to play.
    pub const fn cell(self) -> Cell {
        self.choice.cell
    }

    /// Why.
    pub const fn reason(self) -> Reason {
        self.reason
    }

    /// How the game should end for the side that plays it.
    pub const fn outlook(self) -> Outlook {
        self.choice.outlook
    }

    /// Its sentences, with the cell called what `name` calls it.
    pub fn worded(self, name: impl Fn(Cell) -> String) -> String {
        let advice = format!("Play {}: it {}.", name(self.cell()), self.reason);
        match self.outlook() {
            _ if self.reason == Reason::Wins => advice,
            proof if proof.is_proved() => {
                format!("{advice} With best play this is a {proof} (proved).")
            }
            estimate => format!("{advice} Your chances are {estimate} (an estimate)."),
        }
    }
}

impl Reason {
    /// The plainest true thing to say of a choice. `is_only_draw` is asked only if it matters.
    pub(super) fn of(
        choice: Choice,
        position: &Position,
        is_only_draw: impl FnOnce() -> bool,
    ) -> Self {
        let Choice { cell, outlook } = choice;
        let (mover, lines_win) = (position.turn(), position.ruleset().lines_win());
        match outlook.value() {
            _ if lines_win && position.makes_line(cell, mover) => Self::Wins,
            _ if lines_win && blocks(position, cell, mover) => Self::Blocks,
            _ if lines_win && is_fork(position, cell, mover) => Self::Forks,
            _ if forces_foul(position, cell, mover) => Self::ForcesFoul,
            Some(Value::Win) => Self::ForcesWin,
            _ if lines_win && stops_fork(position, cell, mover) => Self::StopsFork,
            // A threat may only put a fork off, but not if the draw is proved.
            Some(Value::Draw) if lines_win && faces_fork(position, mover) => Self::StopsFork,
            Some(Value::Draw) if is_only_draw() => Self::OnlyDraw,
            _ if lines_win && !threats_from(position, cell, mover).is_empty() => Self::Threatens,
            Some(Value::Draw) => Self::HoldsDraw,
            Some(Value::Loss) => Self::Resists,
            None => Self::Promising,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wins => "wins the game",
            Self::Blocks => "blocks a line",
            Self::Forks => "makes a fork, two threats at once",
            Self::StopsFork => "stops a fork",
            Self::OnlyDraw => "is the only move that draws",
            Self::Threatens => "threatens to make a line",
            Self::ForcesWin => "starts a forced win",
            Self::HoldsDraw => "holds the draw",
            Self::Resists => "fights on, though every move loses",
            Self::Promising => "looks strongest",
            Self::ForcesFoul => "makes a threat that the other side is forbidden to block",
        })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|cell| cell.to_string()))
    }
}
