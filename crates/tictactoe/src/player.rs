//! Who is playing, and how they have done.

use parlour_text::escaped;
use serde::{Deserialize, Serialize};

use crate::{level::Level, mark::Mark, position::Status};

/// A person, or the computer at some level. The default is a person with no name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub(crate) name: String,
    level: Option<Level>,
}

impl Player {
    /// The computer if there is a level, and otherwise a person.
    ///
    /// The name is trimmed and its control characters are spelled out, so that it is safe to show.
    /// If it is empty, the computer is `Computer`, and a game calls a person `Player 1` or `Player 2`.
    pub fn new(name: &str, level: Option<Level>) -> Self {
        let name = match name.trim() {
            "" if level.is_some() => "Computer".to_owned(),
            name => escaped(name).into_owned(),
        };
        Self { name, level }
    }

    /// A person.
    pub fn person(name: &str) -> Self {
        Self::new(name, None)
    }

    /// The computer, under its usual name.
    pub fn computer(level: Level) -> Self {
        Self::new("", Some(level))
    }

    /// The name that somebody chose for them, if it is not just `Player 1`, `Player 2` or `Computer`.
    pub fn chosen_name(&self) -> Option<&str> {
        let usual: &[&str] = match self.level {
            Some(_) => &["Computer"],
            None => &["Player 1", "Player 2"],
        };
        Some(self.name()).filter(|name| !usual.contains(name))
    }

    /// What to call them.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The computer's level; `None` for a person.
    pub const fn level(&self) -> Option<Level> {
        self.level
    }
}

/// How many games each mark has won, and how many were drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoreboard {
    /// The wins of X.
    pub x: u32,
    /// The wins of O.
    pub o: u32,
    /// The games drawn.
    pub draws: u32,
}

impl Scoreboard {
    /// The games that this mark has won.
    pub const fn wins(self, mark: Mark) -> u32 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// The score once the players have exchanged marks, if they have.
    pub(crate) const fn swapped(self, is_swapped: bool) -> Self {
        let (x, o) = (self.o, self.x);
        if is_swapped {
            Self { x, o, ..self }
        } else {
            self
        }
    }

    /// The score with one more game, if that game is over.
    pub(crate) fn counting(mut self, status: Status) -> Self {
        let count = match status {
            Status::Won(Mark::X) => &mut self.x,
            Status::Won(Mark::O) => &mut self.o,
            Status::Draw => &mut self.draws,
            Status::ToMove(_) => return self,
        };
        *count = count.saturating_add(1);
        self
    }
}
