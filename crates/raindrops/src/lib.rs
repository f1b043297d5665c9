#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod digits;
mod explanation;
mod number;
mod printer;
mod range;
mod rules;

pub use explanation::Explanation;
pub use number::Number;
pub use parlour_factor::{Notation, NotationError, NotationErrorKind, Progress};
pub use printer::Printer;
pub use printer::spelling::Format;
pub use range::{NumberError, Range};
pub use rules::{Rule, RuleError, Rules};
