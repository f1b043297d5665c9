//! Reading a [`Natural`].

use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_text::{Quoted, excerpt};

use crate::{Natural, Notation, NotationError, NotationErrorKind, Progress};

impl Natural {
    /// The number that `text` stands for, such as `2^67-1` or `1_755`.
    pub fn read(text: &str, notation: Notation) -> Result<Self, NaturalError> {
        Self::read_watched(text, notation, |_| ControlFlow::Continue(()))
    }

    /// Like [`Self::read`], but `watch` may stop it. `sigma` of a hard number can take any time.
    pub fn read_watched(
        text: &str,
        notation: Notation,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Self, NaturalError> {
        let start = || excerpt(text.trim());
        match notation.read(text, Self::MAX_DIGITS, watch) {
            Ok((false, digits)) => Ok(Self(digits.parse().expect("these are digits"))),
            Ok((true, _)) => Err(NaturalError::Negative(start())),
            Err(cause) if cause.kind() == NotationErrorKind::TooLong => {
                Err(NaturalError::TooLong(start()))
            }
            Err(cause) => Err(NaturalError::Notation(cause)),
        }
    }
}

impl FromStr for Natural {
    type Err = NaturalError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text, Notation::Digits)
    }
}

/// Why a text is not a [`Natural`]. Each case holds the start of the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NaturalError {
    /// It has a minus sign, or works out below zero.
    #[error("{} is negative: give a number from 0 up", Quoted(.0))]
    Negative(String),
    /// It has more than [`Natural::MAX_DIGITS`] digits.
    #[error("{} is too long to factor: the limit is 5,000 digits", Quoted(.0))]
    TooLong(String),
    /// It is not written in the notation, or could not be worked out.
    #[error(transparent)]
    Notation(NotationError),
}
