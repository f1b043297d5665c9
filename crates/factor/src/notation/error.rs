//! Why a text is not a number.

use std::fmt;

use parlour_text::{Quoted, excerpt};

use super::fault::NotationErrorKind;
use super::functions::{self, FUNCTIONS};
use super::value::max_part_digits;

/// Why a text is not a number in a [`Notation`](crate::Notation). It holds the start of the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NotationError {
    text: String,
    kind: NotationErrorKind,
    max_digits: usize,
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
