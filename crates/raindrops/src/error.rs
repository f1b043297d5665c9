//! Why a text is refused.

use crate::{NotationError, NotationErrorKind};

/// Why a text is not a number or a range. Each case holds the start of the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// It has a decimal point: `1.5`.
    #[error("{0:?} has a decimal point: give a whole number")]
    DecimalPoint(String),
    /// It has an exponent: `1e3`.
    #[error("{0:?} has an exponent: write out all its digits")]
    Exponent(String),
    /// Its digits are in groups: `1,755`.
    #[error("{0:?} has a separator between its digits: write them together")]
    Separator(String),
    /// It is nothing like a number: `abc`.
    #[error("{0:?} is not a number: give a whole number such as 28, or a range such as 1..105")]
    Malformed(String),
    /// It has more than [`Number::MAX_DIGITS`](crate::Number::MAX_DIGITS) digits.
    #[error("{0:?} is too long: the limit is 10 million digits")]
    TooLong(String),
    /// It has the dots of a range, but not the shape: `..5`.
    #[error("{0:?} is not a range: write it as 1..105, or as 1.. to have no end")]
    MalformedRange(String),
    /// It is a range that ends before it starts: `5..1`.
    #[error("{0:?} runs backwards: put the smaller number first")]
    Backwards(String),
    /// [`Range::read`](crate::Range::read) found another fault in one end.
    #[error(transparent)]
    Notation(NotationError),
}

impl NumberError {
    /// The case for a text that should have been digits alone.
    pub(crate) fn of_digits(text: &str, cause: &NotationError) -> Self {
        let text = text.trim();
        let case = match cause.kind() {
            NotationErrorKind::DecimalPoint => Self::DecimalPoint,
            NotationErrorKind::Separator => Self::Separator,
            NotationErrorKind::TooLong => Self::TooLong,
            NotationErrorKind::Expression if text.parse::<f64>().is_ok() => Self::Exponent,
            _ => Self::Malformed,
        };
        case(excerpt(text))
    }
}

/// Why rules are refused. A text in it is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// This text has no `=`.
    #[error("{0:?} is not a rule: write a divisor and a sound, such as 3=Fizz")]
    Malformed(String),
    /// This is not a number from 1 to 2^64 − 1.
    #[error("{0:?} cannot be a divisor: give a whole number from 1 to {max}", max = u64::MAX)]
    Divisor(String),
    /// A sound has this many bytes, which is none or too many.
    #[error("a sound must have 1 to 256 bytes, and this one has {0}")]
    SoundLength(usize),
    /// This sound has a line break.
    #[error("the sound {0:?} has a line break: keep it to one line")]
    LineBreak(String),
    /// There are more than [`Rules::MAX_RULES`](crate::Rules::MAX_RULES).
    #[error("there are too many rules: the limit is 64")]
    TooMany,
}

/// As much of a text as an error should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let mut start: String = characters.by_ref().take(40).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}
