//! The tokens that `raindrops` and `factor` read: one number or range each.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::Duration;

use parlour_factor::{Natural, NaturalError, Notation, Progress};
use parlour_raindrops::{NumberError, Range};

use crate::clock::Clock;
use crate::input;
use crate::remark::Remark;

/// ASCII white space, or NUL.
#[inline]
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0)
}

/// Splits a text at its first white space.
pub(crate) fn split_at_space(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(is_space).unwrap_or(text.len()))
}

/// Piped input has expressions only if asked, so that a stray date in a file is not worked out.
pub(crate) fn stdin_notation(expressions: bool) -> Notation {
    if expressions || input::is_terminal() {
        Notation::Expressions
    } else {
        Notation::Groups
    }
}

/// The arguments as tokens. White space does not split one, but a shell will have split a number
/// that `bc` wrapped, and that is joined again.
pub(crate) fn from_arguments(arguments: &[OsString]) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    for argument in arguments {
        let token = argument.to_string_lossy();
        match tokens.last_mut() {
            Some(last) if last.ends_with('\\') => last.extend(["\n", token.trim()]),
            _ => tokens.push(token.trim().into()),
        }
    }
    tokens
}

pub(crate) fn natural(
    token: &str,
    notation: Notation,
    watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
) -> Result<Natural, Remark> {
    Natural::read_watched(token, notation, watch).map_err(|error| match error {
        NaturalError::Notation(cause) => Remark::unread(token, &cause),
        other => Remark::refusal(token, other),
    })
}

pub(crate) fn range(
    token: &str,
    notation: Notation,
    max_digits: usize,
    time: Option<Duration>,
) -> Result<Range, Remark> {
    // Most tokens never ask the time.
    let clock = LazyLock::new(|| Clock::start(time));
    let range = Range::read_watched(token, notation, max_digits, |it| clock.report(it));
    range.map_err(|error| match error {
        NumberError::Notation(cause) => Remark::unread(token, &cause),
        other => Remark::refusal(token, other),
    })
}
