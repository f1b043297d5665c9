//! Why a list was refused.

use std::fmt::Display;

/// A list that cannot be read as it stands, or a bad option for reading one.
///
/// It displays as the cause, and then what to do, in terms of the program's options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}. {remedy}")]
pub struct ListError {
    cause: String,
    remedy: String,
}

impl ListError {
    pub(super) fn new(cause: impl Display, remedy: impl Display) -> Self {
        Self {
            cause: cause.to_string(),
            remedy: remedy.to_string(),
        }
    }

    /// What is wrong, without the advice, for a front end whose options have other names.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}
