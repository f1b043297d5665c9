//! How well the computer plays.

use std::{fmt, str::FromStr};

use crate::excerpt::excerpt;

/// How far the computer looks ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win, but often overlooks a threat.
    Easy,
    /// Blocks every threat, but usually walks into forks.
    Medium,
    /// Sees forks coming, but not always what leads to them.
    Hard,
    /// Perfect wherever it can solve the position, and as strong as time allows elsewhere.
    #[default]
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// Its name in lower case, which is also how it prints and parses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: choose easy, medium, hard or best")]
pub struct LevelError(String);

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let mut levels = Self::ALL.iter().copied();
        levels
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| LevelError(excerpt(text)))
    }
}
