//! Runs of consecutive numbers.

use std::iter;
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_factor::{Notation, NotationError, NotationErrorKind, Progress};
use parlour_text::{Quoted, excerpt};

use crate::number::Number;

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
        let text = text.trim();
        let number = |end: &str, malformed: fn(String) -> NumberError| {
            let read = Number::read_within(end, notation, max_digits, &watch);
            read.map_err(|cause| match cause.kind() {
                NotationErrorKind::Malformed => malformed(excerpt(text)),
                _ => NumberError::Notation(cause),
            })
        };
        // Looking for one byte first is far quicker on a short text.
        let has_dot = text.as_bytes().contains(&b'.');
        let Some((first, rest)) = has_dot.then(|| text.split_once("..")).flatten() else {
            return number(text, NumberError::Malformed).map(Self::from);
        };
        let end = |end: &str| match end.starts_with('.') {
            true => Err(NumberError::MalformedRange(excerpt(text))),
            false => number(end, NumberError::MalformedRange),
        };
        let first = end(first)?;
        let last = (!rest.is_empty()).then(|| end(rest.strip_prefix('=').unwrap_or(rest)));
        Self::new(first, last.transpose()?)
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

/// Why a text is not a range. Each case holds the start of the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// It is nothing like a number: `abc`.
    #[error("{} is not a number: give a whole number such as 28, or a range such as 1..105", Quoted(.0))]
    Malformed(String),
    /// It has the dots of a range, but not the shape: `..5`.
    #[error("{} is not a range: write it as 1..105, or as 1.. to have no end", Quoted(.0))]
    MalformedRange(String),
    /// It is a range that ends before it starts: `5..1`.
    #[error("{} runs backwards: put the smaller number first", Quoted(.0))]
    Backwards(String),
    /// One end has another fault, or could not be worked out.
    #[error(transparent)]
    Notation(NotationError),
}
