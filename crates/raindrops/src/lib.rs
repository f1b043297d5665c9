#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod digits;
mod error;
mod explanation;
mod number;
mod printer;
mod range;
mod rules;
mod tree;

pub use error::{NumberError, RuleError};
pub use explanation::Explanation;
pub use number::Number;
pub use parlour_factor::{Notation, NotationError, NotationErrorKind, Progress};
pub use printer::{Format, Printer};
pub use range::Range;
pub use rules::{Rule, Rules};
pub use tree::{Tree, TreeKind};
