//! The tokens that `raindrops` and `factor` read: one number or range each.

use std::convert::Infallible;

use parlour_raindrops::{Notation, NotationError, NotationErrorKind, NumberError, Range};

use crate::input;
use crate::lines::decoded;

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

pub(crate) fn range(token: &str, notation: Notation, max_digits: usize) -> Result<Range, String> {
    Range::read(token, notation, max_digits).map_err(|error| match error {
        NumberError::Notation(cause) => message(&cause),
        other => other.to_string(),
    })
}

/// The error's sentence, with the option that would have helped.
pub(crate) fn message(cause: &NotationError) -> String {
    match cause.kind() {
        NotationErrorKind::Expression => format!("{cause}. Use --expressions to work it out"),
        _ => cause.to_string(),
    }
}
