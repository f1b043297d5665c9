//! Who is playing, and how they have done.

use parlour_text::escaped;

use crate::{Level, Mark, Status};

/// A person, or the computer at some level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    level: Option<Level>,
}

impl Player {
    /// A person. The name is trimmed and its control characters are spelled out, so that it is safe
    /// to show. If it is empty, the game calls them `Player 1` or `Player 2`.
    pub fn person(name: &str) -> Self {
        Self::new(name, None)
    }

    /// The computer, which is called `Computer`.
    pub fn computer(level: Level) -> Self {
        Self::new("Computer", Some(level))
    }

    /// The same player under another name, unless that is empty.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self::new(name, self.level).or_named(&self.name)
    }

    pub(crate) fn new(name: &str, level: Option<Level>) -> Self {
        Self {
            name: escaped(name.trim()).into_owned(),
            level,
        }
    }

    /// Player 1 and player 2, who are called so unless they have names.
    pub(crate) fn pair([one, two]: [Self; 2]) -> [Self; 2] {
        [one.or_named("Player 1"), two.or_named("Player 2")]
    }

    /// The name that somebody chose for them, if it is not just `Player 1`, `Player 2` or `Computer`.
    pub fn chosen_name(&self) -> Option<&str> {
        let usual: &[&str] = match self.level {
            Some(_) => &["Computer"],
            None => &["Player 1", "Player 2"],
        };
        Some(self.name()).filter(|name| !usual.contains(name))
    }

    /// The same player, called `name` if they gave none.
    fn or_named(self, name: &str) -> Self {
        if self.name.is_empty() {
            Self::new(name, self.level)
        } else {
            self
        }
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    x: u32,
    o: u32,
    draws: u32,
}

impl Scoreboard {
    /// The score after so many wins for X, wins for O and draws.
    pub const fn new(x: u32, o: u32, draws: u32) -> Self {
        Self { x, o, draws }
    }

    /// The games that this mark has won.
    pub const fn wins(self, mark: Mark) -> u32 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// The games drawn.
    pub const fn draws(self) -> u32 {
        self.draws
    }

    /// The score once the players have exchanged marks.
    pub(crate) const fn swapped(self) -> Self {
        Self::new(self.o, self.x, self.draws)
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
