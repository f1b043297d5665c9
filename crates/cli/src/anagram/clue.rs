//! `parlour anagram clue`: the answer to a crossword clue.

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, ensure};
use parlour_anagram::{Answer, Answers, Clue, Doubt, Language, Lexicon, QueryError, Role};
use parlour_text::{Quoted, escaped};
use serde::Serialize;

use super::options::ListArgs;
use crate::arguments;
use crate::lines::{LINE_LIMIT, Lines};
use crate::outcome::Outcome;
use crate::output::{FAINT, Output, STRONG};
use crate::watch::Watch;

const DEFINITION: Style = Style::new().underline();
const INDICATOR: Style = AnsiColor::Cyan.on_default().italic();

const EXAMPLES: &str = "\
Examples:
  parlour anagram clue 'Fruit found inside simple monastery meals (5)'
  parlour anagram clue 'Seat with cold locks (5)' --hint
  parlour anagram clue 'Big cat (5)' --pattern 't???r'
  parlour anagram clue 'woman hitler (6-2-3)'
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
    /// The clue as printed, or an anagram's fodder, and then any enumeration; - reads a clue a line
    #[arg(required = true)]
    clue: Vec<String>,

    /// Name the definition and the device, and not the answer
    #[arg(long)]
    hint: bool,

    /// Explain this answer, or say that it cannot be explained
    #[arg(long, value_name = "WORD", conflicts_with = "hint")]
    answer: Option<String>,

    /// Print the guesses too: those with a confidence under 0.5
    #[arg(long)]
    guesses: bool,

    /// Print at most N, best first
    #[arg(long, value_name = "N", default_value = "10")]
    limit: NonZeroUsize,

    /// Stop after this long, for each clue
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
    time: Duration,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Serialize)]
struct Json<'a, T> {
    /// Only where there are many.
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
    #[serde(flatten)]
    about: T,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    answer: &'a str,
    confidence: f64,
    wordplay: String,
    fodder: Option<&'a str>,
    definition: Option<&'a str>,
    meaning: Option<&'a str>,
}

#[derive(Serialize)]
struct HintJson<'a> {
    hint: String,
    confidence: f64,
    definition: Option<&'a str>,
    devices: Vec<&'a str>,
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let text = args.clue.join(" ");
    let watch = Watch::start(Some(args.time));
    // Only English has synonyms, so in another language the answer's letters are all in the clue.
    let is_english = args.list.choice.alphabet().language() == Language::English;
    let letters = (text != "-" && !is_english).then(|| text.replace(['?', '*', '.', '_'], ""));
    let Some(lexicon) = args.list.lexicon(letters.as_deref(), &watch)? else {
        return Ok(Outcome::CutShort);
    };
    if text != "-" {
        return Ok(args.print(&args.solve(&text, &lexicon, watch)?, None, out)?);
    }
    ensure!(
        args.answer.is_none(),
        "--answer explains one clue; give it in place of -"
    );
    let (mut lines, mut outcome) = (Lines::new(args.list.choice.stdin(), LINE_LIMIT), None);
    while let Some(line) = lines.next_text().transpose() {
        if line.as_ref().is_ok_and(String::is_empty) {
            continue;
        }
        if outcome.is_some() && !out.is_json() {
            writeln!(out)?;
        }
        outcome = outcome.max(Some(match line {
            Ok(line) => match args.solve(&line, &lexicon, Watch::start(Some(args.time))) {
                Ok(answers) => args.print(&answers, Some(&line), out)?,
                Err(cause) => out.reject(&line, cause)?,
            },
            Err(cause) if cause.kind() == ErrorKind::InvalidData => out.reject("", cause)?,
            Err(cause) => return Err(cause.into()),
        }));
    }
    outcome.context("standard input has no clue; give one a line")
}

impl Args {
    fn solve(&self, text: &str, lexicon: &Lexicon, watch: Watch) -> Result<Answers, QueryError> {
        let (clue, filter) = (text.parse::<Clue>()?, self.list.filter().proper_nouns(true));
        let watch = |_| watch.report(|| "Looking for answers".into());
        match &self.answer {
            Some(answer) => clue.explain(answer, lexicon, &filter, watch),
            None if self.hint => clue.solve(lexicon, &filter, 1, watch),
            None => clue.solve(lexicon, &filter, self.limit.get(), watch),
        }
    }

    /// `clue` is given where it is one of many.
    fn print(
        &self,
        answers: &Answers,
        clue: Option<&str>,
        out: &mut Output,
    ) -> io::Result<Outcome> {
        let is_given = self.answer.is_some();
        let shows_guesses = self.guesses || is_given || out.is_json() || out.is_terminal();
        let mut under_heading = is_given;
        let shown = answers
            .best()
            .iter()
            .filter(|answer| shows_guesses || !answer.is_guess());
        for (rank, answer) in shown.enumerate() {
            if out.is_json() {
                self.print_json(answer, clue, out)?;
                continue;
            }
            if out.is_terminal() && rank == 0 {
                mark(answer, out)?;
            }
            if out.is_terminal()
                && answer.is_guess()
                && !std::mem::replace(&mut under_heading, true)
            {
                writeln!(out, "{FAINT}Guesses{FAINT:#}")?;
            }
            match out.is_terminal() {
                _ if self.hint => writeln!(out, "{}", escaped(&answer.hint()))?,
                true => explain(answer, rank == 0 || !answer.is_guess(), out)?,
                false if is_given => writeln!(out, "{}", escaped(&answer.wordplay().to_string()))?,
                false => writeln!(out, "{}", escaped(answer.text()))?,
            }
        }
        let (outcome, why) = match (answers.doubt(), &self.answer) {
            _ if !answers.is_finished() => {
                let best = answers.best().first().filter(|_| !self.hint);
                let best = best.map(|best| format!("; the best so far is {}", Quoted(best.text())));
                let why = format!("time ran out{}", best.unwrap_or_default());
                (Outcome::CutShort, why + ". Use --time to look for longer")
            }
            (Some(Doubt::NothingFits), Some(answer)) => (
                Outcome::No,
                format!("no parse was found for {}", Quoted(answer)),
            ),
            (None, _) | (_, Some(_)) => return out.settle(Outcome::Done),
            (Some(doubt @ Doubt::OnlyGuesses), _) if !shows_guesses => (
                Outcome::No,
                format!("{doubt}. Use --guesses to see the likeliest"),
            ),
            (Some(doubt), _) => (Outcome::No, doubt.to_string()),
        };
        let which = clue.map(|clue| format!("{}: ", Quoted(clue)));
        out.conclude(outcome, format_args!("{}{why}.", which.unwrap_or_default()))
    }

    fn print_json(&self, answer: &Answer, clue: Option<&str>, out: &mut Output) -> io::Result<()> {
        let (confidence, definition) = (answer.confidence(), answer.definition());
        if self.hint {
            let (hint, devices) = (answer.hint(), answer.devices());
            let about = HintJson {
                hint,
                confidence,
                definition,
                devices,
            };
            return out.json_line(&Json { clue, about });
        }
        let about = AnswerJson {
            answer: answer.text(),
            wordplay: answer.wordplay().to_string(),
            fodder: answer.fodder(),
            meaning: answer.meaning(),
            confidence,
            definition,
        };
        out.json_line(&Json { clue, about })
    }
}

/// The clue, with the definition underlined and the indicators in colour.
fn mark(answer: &Answer, out: &mut Output) -> io::Result<()> {
    for (text, role) in answer.marked_clue() {
        let style = match role {
            Some(Role::Definition) => DEFINITION,
            Some(_) => INDICATOR,
            None => Style::new(),
        };
        write!(out, "{style}{}{style:#}", escaped(text))?;
    }
    writeln!(out)
}

fn explain(answer: &Answer, with_meaning: bool, out: &mut Output) -> io::Result<()> {
    let (text, wordplay) = (escaped(answer.text()), answer.wordplay().to_string());
    let percent = (100.0 * answer.confidence()).floor();
    write!(
        out,
        "{percent:>3}%  {STRONG}{text}{STRONG:#}  {}",
        escaped(&wordplay)
    )?;
    if let Some(definition) = answer.definition() {
        write!(out, "{FAINT}, defined by{FAINT:#} {}", escaped(definition))?;
    }
    if let Some(meaning) = answer.meaning().filter(|_| with_meaning) {
        write!(out, "\n      {FAINT}{}{FAINT:#}", escaped(meaning))?;
    }
    writeln!(out)
}
