//! What the computer knows of a move, or only believes.

use std::fmt;

use crate::{cell::Cell, position::Position, value::Value};

/// The points of a lead that multiply the odds of winning by e.
#[cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]
pub const POINTS_PER_LOGIT: i32 = 200;

/// The lead from which an estimate counts as a win: a chance of 85%.
const WINNING_LEAD: i16 = 350;

/// How a game should end for one side: either proved, or estimated.
///
/// It prints as `win`, `draw` or `loss` if proved, and otherwise like `about 62%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook(Knowledge);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Knowledge {
    Proof(Value),
    Lead(i16),
}

impl Outlook {
    pub(crate) const LOST: Self = Self::proved(Value::Loss);
    pub(crate) const WON: Self = Self::proved(Value::Win);

    pub(crate) const fn proved(value: Value) -> Self {
        Self(Knowledge::Proof(value))
    }

    pub(crate) const fn estimated(lead: i16) -> Self {
        Self(Knowledge::Lead(lead))
    }

    /// For the side whose turn it is, or would be: that of its best move, or else the game's result.
    pub(crate) fn of_study(best: Option<Choice>, position: &Position) -> Self {
        let result = || Self::proved(position.result().unwrap_or(Value::Draw));
        best.map_or_else(result, |choice| choice.outlook)
    }

    /// The same, as the other side sees it.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self.0 {
            Knowledge::Proof(value) => Self::proved(value.opposite()),
            Knowledge::Lead(lead) => Self::estimated(-lead),
        }
    }

    /// What can be said of a position that has a move with this outlook.
    pub(crate) const fn as_lower_bound(self) -> Self {
        match self.0 {
            Knowledge::Proof(Value::Draw) => Self::estimated(0),
            Knowledge::Proof(Value::Loss) => Self::estimated(-i16::MAX),
            Knowledge::Proof(Value::Win) | Knowledge::Lead(_) => self,
        }
    }

    /// The lead, which for a proved win or loss is as great as can be.
    pub(crate) const fn points(self) -> i32 {
        match self.0 {
            Knowledge::Proof(value) => (value as i32 - Value::Draw as i32) * i32::MAX,
            Knowledge::Lead(lead) => lead as i32,
        }
    }

    /// Whether it is a proof, and not an estimate.
    pub const fn is_proved(self) -> bool {
        self.value().is_some()
    }

    /// The result of perfect play, if that is proved.
    pub const fn value(self) -> Option<Value> {
        match self.0 {
            Knowledge::Proof(value) => Some(value),
            Knowledge::Lead(_) => None,
        }
    }

    /// The value if it is proved, and otherwise a guess at it: a draw unless one side has 85% or more.
    pub const fn leaning(self) -> Value {
        match self.0 {
            Knowledge::Proof(value) => value,
            Knowledge::Lead(lead) if lead >= WINNING_LEAD => Value::Win,
            Knowledge::Lead(lead) if lead <= -WINNING_LEAD => Value::Loss,
            Knowledge::Lead(_) => Value::Draw,
        }
    }

    /// The score to expect, from 0 for a sure loss to 1 for a sure win; a draw is worth a half.
    pub fn chance(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.points()) / f64::from(POINTS_PER_LOGIT)).exp())
    }

    /// The chance in hundredths. Only a proof gives 0 or 100.
    pub fn percent(self) -> u8 {
        let percent = (self.chance() * 100.0).round() as u8;
        if self.is_proved() {
            percent
        } else {
            percent.clamp(1, 99)
        }
    }
}

impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Knowledge::Proof(value) => value.fmt(f),
            Knowledge::Lead(_) => write!(f, "about {}%", self.percent()),
        }
    }
}

/// The computer's move, and what it expects of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub(crate) cell: Cell,
    pub(crate) outlook: Outlook,
}

impl Choice {
    pub(crate) const fn proved(cell: Cell, value: Value) -> Self {
        let outlook = Outlook::proved(value);
        Self { cell, outlook }
    }

    /// Where to play.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// How the game should end for the side that plays it.
    pub const fn outlook(self) -> Outlook {
        self.outlook
    }
}
