//! What `find` and `words` print besides their results: a count, a caution or advice.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use parlour_text::Quoted;
use parlour_words::{Filter, Lexicon, define};

use crate::output::{self, Output};

pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(10);
pub(super) const NOTHING_IN_TIME: &str =
    "time ran out before anything was found. Use --time to look for longer.";

/// Someone who asks for every result, or their number, has no use for a part.
pub(super) fn default_time(is_exhaustive: bool) -> Option<Duration> {
    (!is_exhaustive).then_some(DEFAULT_TIME)
}

/// Notes a `--means` that can make no difference. A list's own definitions may use any word.
pub(super) fn check_meaning(means: Option<&str>, lexicon: &Lexicon) {
    let is_known = |word| !define(lexicon, word, &Filter::default()).is_empty();
    let has_definitions = (lexicon.report()).is_some_and(|report| report.definitions() > 0);
    if let Some(text) = means.filter(|_| !has_definitions)
        && !text.split_whitespace().chain([text]).any(is_known)
    {
        let text = Quoted(text);
        output::note(format!(
            "no meaning is known for {text}, so --means has little to go by."
        ));
    }
}

/// JSON has it as a string, since it may be too large for a number there.
pub(super) fn print_count(count: impl Display, out: &mut Output) -> io::Result<()> {
    match out.is_json() {
        true => out.json_line(&serde_json::json!({ "count": count.to_string() })),
        false => writeln!(out, "{count}"),
    }
}

/// Ways to let in more words, each with whether it applies.
pub(super) type Steps = Vec<(bool, &'static str)>;

/// "Try this, that or the other."
pub(super) fn advice(steps: Steps) -> String {
    let steps = steps.into_iter().filter(|&(applies, _)| applies);
    match Vec::from_iter(steps.map(|(_, step)| step))[..] {
        [ref others @ .., last] if !others.is_empty() => {
            format!("Try {} or {last}.", others.join(", "))
        }
        ref only => format!("Try {}.", only.concat()),
    }
}
