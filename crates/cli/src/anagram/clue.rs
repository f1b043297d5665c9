//! `parlour anagram clue`: the answers to a crossword's anagram clue.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Context;
use parlour_anagram::{Answer, Answers, Clue};
use parlour_text::{Quoted, escaped};
use parlour_words::{Lexicon, QueryError};
use serde::Serialize;

use super::options::ListArgs;
use crate::lines::{LINE_LIMIT, Lines};
use crate::outcome::Outcome;
use crate::output::{self, FAINT, Output, STRONG};
use crate::watch::Watch;
use crate::{arguments, input};

const EXAMPLES: &str = "\
Examples:
  parlour anagram clue 'Novelist has to check islanders out (7,7)'
  parlour anagram clue 'woman hitler (6-2-3)'
  parlour anagram clue 'Stale, unusually (5)' --pattern 'l???t'
  parlour anagram clue - --limit 1 < clues.txt

The rarer words include The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford
1993-1999. All Rights Reserved. `parlour licenses` prints its terms.";

#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    mut_arg("vocabulary", |vocabulary| vocabulary.default_value("large")),
    mut_arg("proper_nouns", |names| names.hide(true)),
)]
pub(super) struct Args {
    /// The clue as printed, or its fodder, and then any enumeration; - reads a clue a line
    #[arg(required = true)]
    clue: Vec<String>,

    /// Print the N best, best first
    #[arg(long, value_name = "N", default_value = "10")]
    limit: NonZeroUsize,

    /// Stop after this long, for each clue
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
    time: Duration,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    /// Only where there are many.
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
    answer: &'a str,
    fodder: &'a str,
    definition: Option<&'a str>,
    meaning: Option<&'a str>,
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let text = args.clue.join(" ");
    let watch = Watch::start(Some(args.time));
    // In a rack these would be blanks.
    let letters = (text != "-").then(|| text.replace(['?', '*', '.', '_'], ""));
    let Some(lexicon) = args.list.lexicon(letters.as_deref(), &watch)? else {
        return Ok(Outcome::CutShort);
    };
    if text != "-" {
        return Ok(print(&solve(&text, &args, &lexicon, watch)?, None, out)?);
    }
    let (mut lines, mut outcome) = (Lines::new(input::stdin(), LINE_LIMIT), None);
    while let Some(line) = lines.next_text()? {
        if line.is_empty() {
            continue;
        }
        if outcome.is_some() && !out.is_json() {
            writeln!(out)?;
        }
        if out.is_terminal() && !input::is_terminal() {
            writeln!(out, "{}", escaped(&line))?;
        }
        outcome = outcome.max(Some(
            match solve(&line, &args, &lexicon, Watch::start(Some(args.time))) {
                Ok(answers) => print(&answers, Some(&line), out)?,
                Err(cause) => out.reject(&line, cause)?,
            },
        ));
        out.flush()?;
    }
    outcome.context("standard input has no clue; give one a line")
}

fn solve(text: &str, args: &Args, lexicon: &Lexicon, watch: Watch) -> Result<Answers, QueryError> {
    let filter = args.list.filter().proper_nouns(true);
    let watch = |_| watch.report(|| "Looking for answers".into());
    text.parse::<Clue>()?
        .solve(lexicon, &filter, args.limit.get(), watch)
}

/// `clue` is given where it is one of many.
fn print(answers: &Answers, clue: Option<&str>, out: &mut Output) -> io::Result<Outcome> {
    for answer in answers.best() {
        if out.is_json() {
            out.json_line(&Json {
                clue,
                answer: answer.text(),
                fodder: answer.fodder(),
                definition: answer.definition(),
                meaning: answer.meaning(),
            })?;
        } else if out.is_terminal() {
            explain(answer, out)?;
        } else {
            writeln!(out, "{}", escaped(answer.text()))?;
        }
    }
    let (outcome, note) = match answers.note() {
        _ if !answers.is_finished() => (
            Outcome::CutShort,
            "time ran out, so there may be better answers. Use --time to look for longer",
        ),
        Some(note) => (Outcome::No, note),
        None => return Ok(Outcome::Done),
    };
    out.flush()?;
    match clue {
        Some(clue) => output::note(format_args!("{}: {note}.", Quoted(clue))),
        None => output::note(format_args!("{note}.")),
    }
    Ok(outcome)
}

fn explain(answer: &Answer, out: &mut Output) -> io::Result<()> {
    let (text, fodder) = (escaped(answer.text()), escaped(answer.fodder()));
    write!(
        out,
        "{STRONG}{text}{STRONG:#}  {FAINT}from{FAINT:#} {fodder}"
    )?;
    if let Some(definition) = answer.definition() {
        write!(out, "{FAINT}, defined by{FAINT:#} {}", escaped(definition))?;
    }
    if let Some(meaning) = answer.meaning() {
        write!(out, "  {FAINT}({}){FAINT:#}", escaped(meaning))?;
    }
    writeln!(out)
}
