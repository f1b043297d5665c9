//! How a command ended, and the exit code that says so.

use std::process::ExitCode;

/// Ordered by rank: a command with many inputs ends with the `max` of their outcomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    /// Done, or yes.
    Done,
    /// A well-formed no.
    No,
    /// `--time` or `--nodes` cut an answer short.
    CutShort,
    /// Bad usage, bad input or an I/O error, already reported.
    Failed,
}

impl Outcome {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::No => 1,
            Self::Failed => 2,
            Self::CutShort => 3,
        }
    }
}

impl From<Outcome> for ExitCode {
    fn from(outcome: Outcome) -> Self {
        outcome.code().into()
    }
}
