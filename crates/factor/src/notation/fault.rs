//! The ways in which a text can fail to be a number.

use crate::progress;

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
