//! How a command ended, and the exit code that says so.

use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

static RECORDED: Mutex<Outcome> = Mutex::new(Outcome::Done);

/// Ordered by rank: a command with many inputs ends with the `max` of their outcomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    /// Done, or yes.
    Done,
    /// A well-formed no.
    No,
    /// `--time`, `--nodes` or a limit cut an answer short.
    CutShort,
    /// Bad usage, bad input or an I/O error, already reported.
    Failed,
}

impl Outcome {
    /// Keeps this for the exit code, in case the command ends early because its reader leaves.
    pub(crate) fn record(self) -> Self {
        let mut recorded = RECORDED.lock().unwrap_or_else(PoisonError::into_inner);
        *recorded = self.max(*recorded);
        self
    }

    /// The highest that has been recorded.
    pub(crate) fn recorded() -> Self {
        *RECORDED.lock().unwrap_or_else(PoisonError::into_inner)
    }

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
