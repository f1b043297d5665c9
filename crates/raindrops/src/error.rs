//! Why a text is refused.

use parlour_text::Quoted;

use crate::NotationError;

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

/// Why rules are refused. A text in it is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// This text has no `=`.
    #[error("{} is not a rule: write a divisor and a sound, such as 3=Fizz", Quoted(.0))]
    Malformed(String),
    /// This is not a number from 1 to 2^64 − 1.
    #[error("{} cannot be a divisor: give a whole number from 1 to {max}", Quoted(.0), max = u64::MAX)]
    Divisor(String),
    /// A sound has this many bytes, which is none or too many.
    #[error("a sound must have 1 to 256 bytes, and this one has {0}")]
    SoundLength(usize),
    /// This sound has a line break.
    #[error("the sound {} has a line break: keep it to one line", Quoted(.0))]
    LineBreak(String),
    /// There are more than [`Rules::MAX_RULES`](crate::Rules::MAX_RULES).
    #[error("there are too many rules: the limit is 64")]
    TooMany,
}
