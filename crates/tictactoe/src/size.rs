//! The width and height of a board.

use std::{fmt, str::FromStr};

use crate::excerpt::excerpt;

/// A board's width and height, each 3 to 26. It is written `15` or `7x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not a size.
    #[error(
        "\"{0}\" is not a size: write one number, such as 4, or a width and height, such as 7x6"
    )]
    Unreadable(String),
    /// This width or this height is too short or too long.
    #[error("a board cannot be {0}×{1}: each side must be 3 to 26 cells")]
    Sides(usize, usize),
}

impl Size {
    /// The fewest cells along a side.
    pub const MIN_SIDE: usize = 3;
    /// The most cells along a side: one for each letter.
    pub const MAX_SIDE: usize = 26;
    /// The usual board for five in a row.
    pub(crate) const FIVE_IN_A_ROW: Self = Self::of(15, 15);
    /// The largest board.
    pub const LARGEST: Self = Self::of(Self::MAX_SIDE, Self::MAX_SIDE);

    /// Checks that both sides are in range.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        match sides.contains(&width) && sides.contains(&height) {
            true => Ok(Self::of(width, height)),
            false => Err(SizeError::Sides(width, height)),
        }
    }

    const fn of(width: usize, height: usize) -> Self {
        let (width, height) = (width as u8, height as u8);
        Self { width, height }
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
        Self::of(3, 3)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let unreadable = |_| SizeError::Unreadable(excerpt(text));
        let side = |side: &str| side.trim().parse().map_err(unreadable);
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?)
    }
}
