//! Runs of consecutive numbers.

use std::iter;
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_text::excerpt;

use crate::error::NumberError;
use crate::{Notation, NotationError, NotationErrorKind, Number, Progress};

/// The numbers from one to another, both included, or from one onwards. It is never empty.
///
/// It is read from `FROM..TO`, `FROM..=TO`, `FROM..` or a lone number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range {
    first: Number,
    last: Option<Number>,
}

impl Range {
    /// The range from `first` to `last`, or without end. One that runs backwards is an error.
    pub fn new(first: Number, last: Option<Number>) -> Result<Self, NumberError> {
        match last {
            Some(last) if last < first => {
                Err(NumberError::Backwards(excerpt(&format!("{first}..{last}"))))
            }
            _ => Ok(Self { first, last }),
        }
    }

    /// The range that `text` stands for, such as `10^6..10^6+99`. Its ends may have `max_digits`
    /// digits, or [`Number::MAX_DIGITS`] if that is fewer.
    pub fn read(text: &str, notation: Notation, max_digits: usize) -> Result<Self, NumberError> {
        Self::read_watched(text, notation, max_digits, |_| ControlFlow::Continue(()))
    }

    /// Like [`Self::read`], but `watch` may stop the working out of a long expression.
    pub fn read_watched(
        text: &str,
        notation: Notation,
        max_digits: usize,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Self, NumberError> {
        let number = |end: &str| {
            let fault = |cause: NotationError| match cause.kind() {
                NotationErrorKind::Malformed => NumberError::Malformed(excerpt(end)),
                _ => NumberError::Notation(cause),
            };
            Number::read_within(end, notation, max_digits, &watch).map_err(fault)
        };
        let text = text.trim();
        // Looking for one byte first is far quicker on a short text.
        let ends = text
            .as_bytes()
            .contains(&b'.')
            .then(|| text.split_once(".."));
        let Some((first, rest)) = ends.flatten() else {
            return number(text).map(Self::from);
        };
        let end = |end: &str| match number(end) {
            Err(NumberError::Malformed(_)) => Err(NumberError::MalformedRange(excerpt(text))),
            _ if end.starts_with('.') => Err(NumberError::MalformedRange(excerpt(text))),
            parsed => parsed,
        };
        match rest {
            "" => Self::new(end(first)?, None),
            _ => Self::new(
                end(first)?,
                Some(end(rest.strip_prefix('=').unwrap_or(rest))?),
            ),
        }
    }

    /// Where it starts.
    pub fn first(&self) -> &Number {
        &self.first
    }

    /// Where it ends, if it does.
    pub fn last(&self) -> Option<&Number> {
        self.last.as_ref()
    }

    /// Its numbers, one by one. To print many, a [`Printer`](crate::Printer) is far faster.
    pub fn numbers(&self) -> impl Iterator<Item = Number> + use<> {
        let Self { first, last } = self.clone();
        iter::successors(Some(first), move |number| {
            (Some(number) != last.as_ref()).then(|| number.plus(1))
        })
    }
}

impl From<Number> for Range {
    fn from(number: Number) -> Self {
        Self {
            first: number.clone(),
            last: Some(number),
        }
    }
}

impl FromStr for Range {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        Self::read(text, Notation::Digits, Number::MAX_DIGITS)
    }
}
