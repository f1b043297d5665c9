//! `parlour anagram clue`: the answer to a crossword clue.

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, bail};
use parlour_anagram::{Answer, Answers, Clue, Doubt, Language, Lexicon, QueryError, Role};
use parlour_text::{Quoted, escaped};
use serde::Serializer;

use super::options::ListArgs;
use crate::arguments;
use crate::lines::{LINE_LIMIT, Lines};
use crate::outcome::Outcome;
use crate::output::{FAINT, Output, STRONG};
use crate::watch::Watch;

const DEFINITION: Style = Style::new().underline();
const INDICATOR: Style = AnsiColor::Cyan.on_default().italic();

/// What JSON shows of an answer, and of a hint.
const KEYS: &str = "answer confidence wordplay fodder definition meaning";
const HINT_KEYS: &str = "hint confidence definition devices";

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

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let text = args.clue.join(" ");
    let watch = Watch::start(Some(args.time));
    // Only English has synonyms, so in another language the answer's letters are all in the clue.
    let is_english = args.list.choice.source.alphabet().language() == Language::English;
    let letters = (text != "-" && !is_english).then(|| text.replace(['?', '*', '.', '_'], ""));
    let lexicon = args.list.lexicon(letters, &watch)?;
    if text != "-" {
        return Ok(args.print(&args.solve(&text, &lexicon, watch)?, None, out)?);
    }
    if args.answer.is_some() {
        bail!("--answer explains one clue; give it in place of -");
    }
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
        let mut needs_heading = out.is_terminal() && !is_given;
        let all = answers.best.iter().enumerate();
        for (rank, answer) in all.filter(|(_, answer)| shows_guesses || !answer.is_guess) {
            if out.is_terminal() && rank == 0 {
                mark(answer, out)?;
            }
            if answer.is_guess && std::mem::take(&mut needs_heading) {
                writeln!(out, "{FAINT}Guesses{FAINT:#}")?;
            }
            match out.is_terminal() {
                _ if out.is_json() => self.print_json(answer, clue, out)?,
                _ if self.hint => writeln!(out, "{}", escaped(&answer.hint))?,
                true => explain(answer, rank == 0 || !answer.is_guess, out)?,
                false if is_given => writeln!(out, "{}", escaped(&answer.wordplay.to_string()))?,
                false => writeln!(out, "{}", escaped(&answer.text))?,
            }
        }
        let why = match (answers.doubt(), &self.answer) {
            _ if !answers.is_finished => {
                let best = answers.best.first().filter(|_| !self.hint);
                let best = best.map(|best| format!("; the best so far is {}", Quoted(&best.text)));
                let best = best.unwrap_or_default();
                format!("time ran out{best}. Use --time to look for longer")
            }
            (Some(Doubt::NothingFits), Some(answer)) => {
                format!("no parse was found for {}", Quoted(answer))
            }
            (None, _) | (_, Some(_)) => return out.settle(Outcome::Done),
            (Some(doubt @ Doubt::OnlyGuesses), _) if !shows_guesses => {
                format!("{doubt}. Use --guesses to see the likeliest")
            }
            (Some(doubt), _) => doubt.to_string(),
        };
        let which = clue.map_or(String::new(), |clue| format!("{}: ", Quoted(clue)));
        match answers.is_finished {
            true => out.conclude(Outcome::No, format_args!("{which}{why}.")),
            false => out.conclude(Outcome::CutShort, format_args!("{which}{why}.")),
        }
    }

    fn print_json(&self, answer: &Answer, clue: Option<&str>, out: &mut Output) -> io::Result<()> {
        let mut all = serde_json::to_value(answer)?;
        all["clue"] = clue.into();
        let keys = if self.hint { HINT_KEYS } else { KEYS };
        let keys = clue.map(|_| "clue").into_iter().chain(keys.split(' '));
        serde_json::Serializer::new(&mut *out).collect_map(keys.map(|key| (key, &all[key])))?;
        writeln!(out)
    }
}

/// The clue, with the definition underlined and the indicators in colour.
fn mark(answer: &Answer, out: &mut Output) -> io::Result<()> {
    for part in &answer.parts {
        let style = match part.role {
            Some(Role::Definition) => DEFINITION,
            Some(_) => INDICATOR,
            None => Style::new(),
        };
        write!(out, "{style}{}{style:#}", escaped(&part.text))?;
    }
    writeln!(out)
}

fn explain(answer: &Answer, with_meaning: bool, out: &mut Output) -> io::Result<()> {
    let (text, wordplay) = (escaped(&answer.text), answer.wordplay.to_string());
    let (percent, wordplay) = ((100.0 * answer.confidence).floor(), escaped(&wordplay));
    write!(out, "{percent:>3}%  {STRONG}{text}{STRONG:#}  {wordplay}")?;
    if let Some(definition) = &answer.definition {
        write!(out, "{FAINT}, defined by{FAINT:#} {}", escaped(definition))?;
    }
    if let Some(meaning) = answer.meaning.as_ref().filter(|_| with_meaning) {
        write!(out, "\n      {FAINT}{}{FAINT:#}", escaped(meaning))?;
    }
    writeln!(out)
}
