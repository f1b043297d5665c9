//! What `raindrops` and `factor` say on standard error, in its place among their answers.

use std::fmt::Display;
use std::io;

use parlour_factor::{NotationError, NotationErrorKind, Primality};

use crate::outcome::Outcome;
use crate::output::{self, Output};
use crate::signals;

pub(crate) struct Remark {
    /// The token that has no answer, if there is one. With `--json` the remark is then its line.
    input: Option<String>,
    pub(crate) sentence: String,
    outcome: Outcome,
}

impl Remark {
    pub(crate) fn failure(cause: impl Display) -> Self {
        Self {
            input: None,
            sentence: format!("{cause:#}"),
            outcome: Outcome::Failed,
        }
    }

    pub(crate) fn refusal(token: &str, cause: impl Display) -> Self {
        Self {
            input: Some(token.into()),
            ..Self::failure(cause)
        }
    }

    /// The parser's refusal, with the option that would have helped.
    pub(crate) fn unread(token: &str, cause: &NotationError) -> Self {
        let (advice, outcome) = match cause.kind() {
            NotationErrorKind::Stopped => (more_time(), Outcome::CutShort),
            NotationErrorKind::Expression => {
                (". Use --expressions to work it out", Outcome::Failed)
            }
            _ => ("", Outcome::Failed),
        };
        Self {
            outcome,
            ..Self::refusal(token, format_args!("{cause}{advice}"))
        }
    }

    /// Follows the line of a number whose factoring was stopped. `lead` opens the sentence.
    pub(crate) fn unfinished(lead: &str, part: Primality) -> Self {
        let advice = more_time();
        Self {
            input: None,
            sentence: format!("{lead}a part was left unfactored, and is {part}{advice}"),
            outcome: Outcome::CutShort,
        }
    }

    /// Says it, and [records](Outcome::record) its outcome.
    pub(crate) fn report(&self, out: &mut Output) -> io::Result<()> {
        if let Some(input) = &self.input {
            out.json_rejection(input, &self.sentence)?;
        }
        let settled = out.settle(self.outcome);
        match self.outcome {
            Outcome::CutShort => output::note(&self.sentence),
            _ => output::error(&self.sentence),
        }
        settled.map(drop)
    }
}

/// The advice for work that was stopped, unless a signal stopped it.
fn more_time() -> &'static str {
    match signals::is_pending() {
        true => "",
        false => ". Allow more with --time",
    }
}
