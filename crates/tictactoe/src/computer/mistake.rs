//! A move that threw something away, and its sentence.

use std::fmt;

use super::Outlook;
use crate::{Cell, Value};

/// A move that threw away a win or a draw, let the other side force a win, or on a large board
/// hastened the end by ignoring a fork. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(super) ply: usize,
    pub(super) player: String,
    pub(super) played: Cell,
    pub(super) better: Cell,
    pub(super) before: Outlook,
    pub(super) after: Outlook,
}

impl Mistake {
    /// The number of the move, from 1, counting both sides'.
    pub const fn ply(&self) -> usize {
        self.ply
    }

    /// The move that was made.
    pub const fn played(&self) -> Cell {
        self.played
    }

    /// A move that would have kept the value, or held out longer.
    pub const fn better(&self) -> Cell {
        self.better
    }

    /// The mover's outlook before it.
    pub const fn before(&self) -> Outlook {
        self.before
    }

    /// The mover's outlook after it.
    pub const fn after(&self) -> Outlook {
        self.after
    }

    /// Whether both outlooks are proved.
    pub const fn is_proved(&self) -> bool {
        self.before.is_proved() && self.after.is_proved()
    }

    /// Its sentence, with the cells called what `name` calls them.
    pub fn worded(&self, name: impl Fn(Cell) -> String) -> String {
        let Self {
            ply,
            player,
            before,
            after,
            ..
        } = self;
        let (played, better) = (name(self.played), name(self.better));
        let change = format!("a {} into a {}", before.value(), after.value());
        let verdict = if *before == Outlook::proved(Value::Loss) {
            format!(
                "ignored a fork in a game that was already lost; {better} would have stopped it (proved)"
            )
        } else if self.is_proved() {
            format!("turned {change}; {better} was better (proved)")
        } else if *after == Outlook::proved(Value::Loss) {
            format!("loses by force; {better} would have kept chances of {before} (an estimate)")
        } else {
            format!("seems to turn {change}; {better} looks better (an estimate)")
        };
        format!("Move {ply}: {player} played {played}, which {verdict}.")
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|cell| cell.to_string()))
    }
}
