//! How well the computer plays.

use std::{fmt, str::FromStr};

use crate::excerpt::excerpt;

/// How far the computer looks ahead, from 1 to 10. Four of the levels also have names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 1 takes a win, but often overlooks a threat.
    Easy = 1,
    /// Level 2.
    Two,
    /// Level 3 blocks every threat, but usually walks into forks.
    Medium,
    /// Level 4.
    Four,
    /// Level 5 sees forks coming, but not always what leads to them.
    Hard,
    /// Level 6.
    Six,
    /// Level 7.
    Seven,
    /// Level 8.
    Eight,
    /// Level 9.
    Nine,
    /// Level 10 is perfect wherever it can solve the position, and as strong as time allows elsewhere.
    #[default]
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = {
        use Level::*;
        &[Easy, Two, Medium, Four, Hard, Six, Seven, Eight, Nine, Best]
    };

    /// The levels that have names, which are enough for a small board.
    pub const NAMED: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The level with this number, if it is from 1 to 10.
    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }

    /// Its number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// How it prints: its name in lower case if it has one, and otherwise its number.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// A short sentence on how it plays.
    pub const fn description(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Easy => ("easy", "It often overlooks a threat."),
            Self::Two => ("2", "It sometimes overlooks a threat."),
            Self::Medium => ("medium", "It blocks, but misses most forks."),
            Self::Four => ("4", "It blocks, but misses some forks."),
            Self::Hard => ("hard", "It sees forks coming."),
            Self::Six => ("6", "It plans, but only now and then."),
            Self::Seven => ("7", "It plans, but is often careless."),
            Self::Eight => ("8", "It plans well, with some lapses."),
            Self::Nine => ("9", "It seldom misses an attack."),
            Self::Best => ("best", "On small boards it is perfect."),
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
#[error("\"{0}\" is not a level: choose easy, medium, hard or best, or a number from 1 to 10")]
pub struct LevelError(String);

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let mut levels = Self::NAMED.iter().copied();
        levels
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()))
            .or_else(|| Self::numbered(text.trim().parse().ok()?))
            .ok_or_else(|| LevelError(excerpt(text)))
    }
}
