//! The width and height of a board.

use std::{fmt, str::FromStr};

use crate::{RulesError, excerpt::excerpt};

/// A board's width and height, each 3 to 26. It is written `15` or `7x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The fewest cells along a side.
    pub const MIN_SIDE: usize = 3;
    /// The most cells along a side: one for each letter.
    pub const MAX_SIDE: usize = 26;
    /// The usual board for five in a row.
    pub(crate) const FIVE_IN_A_ROW: Self = Self {
        width: 15,
        height: 15,
    };

    /// Checks that both sides are in range.
    pub fn new(width: usize, height: usize) -> Result<Self, RulesError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self {
                width: width as u8,
                height: height as u8,
            })
        } else {
            Err(RulesError::Sides { width, height })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }
}

impl Default for Size {
    fn default() -> Self {
        Self {
            width: 3,
            height: 3,
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let side = |side: &str| {
            side.trim()
                .parse()
                .map_err(|_| RulesError::NotASize(excerpt(text)))
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?)
    }
}
