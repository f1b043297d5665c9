//! The tokens that `raindrops` and `factor` read: one number or range each.

use std::convert::Infallible;
use std::ffi::OsString;
use std::io;
use std::sync::LazyLock;
use std::time::Duration;

use parlour_raindrops::{Notation, NotationError, NotationErrorKind, NumberError, Range};
use serde::Serialize;

use crate::factor::Clock;
use crate::lines::decoded;
use crate::outcome::Outcome;
use crate::output::Output;
use crate::{input, signals};

/// ASCII white space, or NUL.
#[inline]
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0)
}

/// Whether no token can hold this byte.
pub(crate) fn ends_run(byte: u8, notation: Notation) -> bool {
    is_space(byte) && (notation < Notation::Expressions || !matches!(byte, b' ' | b'\t'))
}

/// How many bytes of `text` come before its first white space.
pub(crate) fn token_length(text: &[u8]) -> usize {
    text.iter()
        .position(|&byte| is_space(byte))
        .unwrap_or(text.len())
}

/// Calls `answer` with each token.
pub(crate) fn try_for_each<E>(
    text: &[u8],
    notation: Notation,
    mut answer: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    text.split(|&byte| ends_run(byte, notation))
        .try_for_each(|run| match decoded(run) {
            token if !run.is_empty() && run.iter().all(u8::is_ascii_graphic) => answer(&token),
            tokens => notation.tokens(&tokens).try_for_each(&mut answer),
        })
}

pub(crate) fn for_each(text: &[u8], notation: Notation, mut answer: impl FnMut(&str)) {
    let Ok(()) = try_for_each::<Infallible>(text, notation, |token| {
        answer(token);
        Ok(())
    });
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

pub(crate) fn range(
    token: &str,
    notation: Notation,
    max_digits: usize,
    time: Option<Duration>,
) -> Result<Range, Refusal> {
    // Most tokens never ask the time.
    let clock = LazyLock::new(|| Clock::start(time));
    let range = Range::read_watched(token, notation, max_digits, |it| clock.report(it));
    range.map_err(|error| match error {
        NumberError::Notation(cause) => Refusal::of(token, &cause),
        other => Refusal::new(token, other),
    })
}

/// Why a token has no answer.
#[derive(Serialize)]
pub(crate) struct Refusal {
    input: String,
    error: String,
    /// Whether it only needed more time.
    #[serde(skip)]
    is_stopped: bool,
}

impl Refusal {
    pub(crate) fn new(input: impl Into<String>, cause: impl ToString) -> Self {
        Self {
            input: input.into(),
            error: cause.to_string(),
            is_stopped: false,
        }
    }

    /// The error's sentence, with the option that would have helped.
    pub(crate) fn of(token: &str, cause: &NotationError) -> Self {
        let is_stopped = cause.kind() == NotationErrorKind::Stopped;
        let advice = match cause.kind() {
            NotationErrorKind::Expression => ". Use --expressions to work it out",
            _ if is_stopped && !signals::is_pending() => ". Allow more with --time",
            _ => "",
        };
        Self {
            is_stopped,
            ..Self::new(token, format!("{cause}{advice}"))
        }
    }

    /// Reports it in its place among the answers.
    pub(crate) fn report(&self, out: &mut Output) -> io::Result<Outcome> {
        if !self.is_stopped {
            return out.reject(&self.input, &self.error);
        }
        if out.is_json() {
            out.json_line(self)?;
        }
        out.conclude(Outcome::CutShort, &self.error)
    }
}
