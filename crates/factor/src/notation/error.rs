//! Why a text is not a number.

use std::fmt;

use parlour_text::{Quoted, excerpt};

use super::functions::{self, FUNCTIONS};
use super::max_part_digits;
use crate::progress;

/// Why a text is not a number in a [`Notation`](crate::Notation). It holds the start of the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NotationError {
    text: String,
    kind: NotationErrorKind,
    max_digits: usize,
}

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationErrorKind {
    /// It is nothing like a number: `abc`.
    Malformed,
    /// It has a decimal point: `1.5`.
    DecimalPoint,
    /// Its digits are grouped in a way that the notation does not take: `1,755`.
    Separator,
    /// It is an expression, and the notation takes none.
    Expression,
    /// It ends with an operator: `2^`.
    Unfinished,
    /// A bracket has no partner: `(1+2`.
    Bracket,
    /// It has `!!`, which may mean a double factorial or the factorial of one.
    DoubleFactorial,
    /// It has `F` and this number, which may mean a Fibonacci number or a Fermat number.
    FibonacciOrFermat(u32),
    /// It calls a function that does not exist.
    UnknownFunction,
    /// It gives the function of this name too few or too many arguments, or unsuitable ones.
    Arguments(&'static str),
    /// A division leaves a remainder, or an exponent makes a fraction: `7/2`, `2^-1`.
    Remainder,
    /// It divides by zero.
    DivisionByZero,
    /// It takes the factorial or primorial of a negative number.
    NegativeOperand,
    /// It has too many digits.
    TooLong,
    /// A value on the way to it has too many digits, though the result may not.
    PartTooLong,
    /// Its brackets or powers nest over 100 deep.
    TooDeep,
    /// It has over 100,000 numbers and operators, or their results have 50 million digits in all.
    TooMuchWork,
    /// The watch said stop before it was worked out.
    Stopped,
}

impl From<progress::Stopped> for NotationErrorKind {
    fn from(_: progress::Stopped) -> Self {
        Self::Stopped
    }
}

impl NotationError {
    pub(super) fn new(text: &str, kind: NotationErrorKind, max_digits: usize) -> Self {
        Self {
            text: excerpt(text),
            kind,
            max_digits,
        }
    }

    /// What is wrong.
    pub fn kind(&self) -> NotationErrorKind {
        self.kind
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use NotationErrorKind::*;
        write!(f, "{} ", Quoted(&self.text))?;
        f.write_str(match self.kind {
            Malformed => "is not a number: give a whole number such as 1755",
            DecimalPoint => "has a decimal point: give a whole number",
            Separator => "has a separator between its digits: write them together",
            Expression => "is an expression, where only digits are read",
            Unfinished => "ends where a number should follow",
            Bracket => "has a bracket without a partner",
            DoubleFactorial => "has !!, which has two meanings: write (5!)! or 5*3*1",
            Remainder => "is not a whole number: a division in it leaves a remainder",
            DivisionByZero => "divides by zero",
            NegativeOperand => "has ! or # after a negative number, which has neither",
            TooDeep => "is nested too deeply: the limit is 100 brackets or powers",
            TooMuchWork => {
                "is too much to work out: the limit is 100,000 steps and 50 million digits in all"
            }
            Stopped => "was not worked out in time",
            FibonacciOrFermat(n) => {
                return write!(
                    f,
                    "is ambiguous: write fib({n}) for Fibonacci, or fermat({n}) for Fermat"
                );
            }
            UnknownFunction => {
                let names = FUNCTIONS
                    .each_ref()
                    .map(|function| function.name)
                    .join(", ");
                return write!(f, "has an unknown function: there are {names}");
            }
            Arguments(name) => {
                let usage = functions::named(name).map_or("", |function| function.usage);
                return write!(f, "gives {name} the wrong arguments: write {name}{usage}");
            }
            TooLong => {
                let limit = in_words(self.max_digits);
                return write!(f, "is too long: the limit is {limit} digits");
            }
            PartTooLong => {
                let [part, whole] =
                    [max_part_digits(self.max_digits), self.max_digits].map(in_words);
                let limits =
                    format!("a part may have {part} digits, and the result {whole} digits");
                return write!(f, "has a part that is too long: {limits}");
            }
        })
    }
}

fn in_words(count: usize) -> String {
    match count {
        ..1_000 => count.to_string(),
        _ if count.is_multiple_of(1_000_000) => format!("{} million", count / 1_000_000),
        _ => format!("{},{:03}", in_words(count / 1_000), count % 1_000),
    }
}
