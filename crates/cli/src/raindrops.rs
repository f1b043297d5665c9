//! `parlour raindrops`

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use parlour_raindrops::{Explanation, Format, Notation, Number, Printer, Rule, Rules};
use parlour_text::Quoted;
use serde::Serialize;

use crate::blocks::{self, Limit};
use crate::clock::Clock;
use crate::outcome::Outcome;
use crate::output::{self, FAINT, Output, escaped};
use crate::remark::Remark;
use crate::signals::Deferral;
use crate::{arguments, input, tokens};

const EXAMPLES: &str = "\
Examples:
  parlour raindrops 28 1755 34
  parlour raindrops -5..5 --json
  parlour raindrops 1..100 --rule 3=Fizz --rule 5=Buzz
  parlour raindrops '2^67-1' --explain
  parlour raindrops 1.. | head";

/// A range between two of the longest numbers, with room for signs and leading zeros.
const TOKEN_LIMIT: Limit = Limit {
    bytes: 2 * Number::MAX_DIGITS + 64 * 1024,
    name: "10 million digits",
};

/// Say Pling if 3 divides a number, Plang for 5 and Plong for 7, or else its digits
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A number or an expression such as 2^67-1, FROM..TO (both included) or FROM.. (without end) [default: from standard input]
    #[arg(value_name = "NUMBER")]
    numbers: Vec<OsString>,

    /// Use this rule in place of the usual three. Repeat it for more; sounds join in that order
    #[arg(long = "rule", value_name = "DIVISOR=SOUND")]
    rules: Vec<Rule>,

    /// Show each number's prime factors too
    #[arg(long)]
    explain: bool,

    /// How long to spend working out each number, and then factoring it [default: 5 for factoring]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,

    /// Read expressions in piped input too
    #[arg(long)]
    expressions: bool,
}

pub(crate) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    args.rules.iter().for_each(note_if_several);
    let rules = if args.rules.is_empty() {
        Rules::default()
    } else {
        Rules::new(args.rules)?
    };
    let format = if out.is_json() {
        Format::Json
    } else {
        Format::Plain
    };
    let mut responder = Responder {
        printer: Printer::new(&rules, format),
        rules,
        explains: args.explain,
        time: args.time,
        out,
    };
    for token in tokens::from_arguments(&args.numbers) {
        responder.answer(&token, Notation::Expressions)?;
    }
    if args.numbers.is_empty() {
        responder.answer_standard_input(tokens::stdin_notation(args.expressions))?;
    }
    Ok(Outcome::recorded())
}

/// A sound may hold anything, but `3=Fizz, 5=Buzz` was more likely meant as two rules.
fn note_if_several(rule: &Rule) {
    if Rules::from_list(&rule.to_string()).is_ok_and(|rules| rules.iter().len() > 1) {
        let sound = Quoted(rule.sound());
        output::note(format_args!(
            "{sound} is one sound. For several rules, give each its own --rule"
        ));
    }
}

struct Responder<'a> {
    rules: Rules,
    printer: Printer,
    explains: bool,
    time: Option<Duration>,
    out: &'a mut Output,
}

impl Responder<'_> {
    fn answer_standard_input(&mut self, notation: Notation) -> io::Result<()> {
        let is_typed = input::is_terminal();
        if is_typed {
            output::prompt(
                "Type a number such as 28 or 2^67-1, or a range such as 1..15. q leaves.\n",
            );
        }
        for block in blocks::of(input::stdin(), TOKEN_LIMIT, notation) {
            match block {
                Ok(text) if is_typed && input::is_quit(&text) => break,
                Ok(text) => {
                    (notation.tokens(&text)).try_for_each(|it| self.answer(it, notation))?
                }
                Err(remark) => remark.report(self.out)?,
            }
            self.out.flush()?;
        }
        Ok(())
    }

    fn answer(&mut self, token: &str, notation: Notation) -> io::Result<()> {
        // Earlier answers should not wait for this one.
        if notation >= Notation::Expressions && token.contains(['(', '!', '^', '#']) {
            self.out.flush()?;
        }
        match tokens::range(token, notation, Number::MAX_DIGITS, self.time) {
            Ok(range) if self.explains => {
                range.numbers().try_for_each(|number| self.explain(&number))
            }
            Ok(range) => {
                if range.last() != Some(range.first()) {
                    output::widen_pipe();
                }
                self.printer.write(&range, &mut *self.out)
            }
            Err(remark) => remark.report(self.out),
        }
    }

    fn explain(&mut self, number: &Number) -> io::Result<()> {
        let may_take_long = number.to_u64().is_none();
        if may_take_long {
            self.out.flush()?;
        }
        let deferral = may_take_long.then(Deferral::begin);
        let clock = Clock::start(self.time.or(Some(Explanation::USUAL_TIME)));
        let mut explanation = self.rules.explain(number, |it| clock.report(it));
        // Only a terminal says whether the number is prime.
        if self.out.is_terminal()
            && let Some(found) = explanation.factorization()
        {
            let clock = clock.for_proof(self.time, found);
            explanation.prove(|it| clock.report(it));
        } else {
            drop(clock);
        }
        deferral.iter().for_each(Deferral::heed_the_next);
        print(&explanation, self.out)?;
        const LEAD: &str = "the sound is right, but ";
        match explanation.unfactored_primality() {
            Some(_) if explanation.factorization().is_none() => {
                let note = format!("{LEAD}the limit for factoring is 5,000 digits");
                self.out.conclude(Outcome::CutShort, note).map(drop)
            }
            Some(part) => Remark::unfinished(LEAD, part).report(self.out),
            None if may_take_long => self.out.flush(),
            None => Ok(()),
        }
    }
}

fn print(explanation: &Explanation, out: &mut Output) -> io::Result<()> {
    if out.is_json() {
        return out.json_line(&Explained::from(explanation));
    }
    write!(out, "{}", escaped(&explanation.to_string()))?;
    if out.is_terminal() {
        let rules = explanation.rules().iter().map(ToString::to_string);
        let remarks = Vec::from_iter(explanation.verdict().into_iter().chain(rules));
        if !remarks.is_empty() {
            write!(out, "  {FAINT}({}){FAINT:#}", escaped(&remarks.join(", ")))?;
        }
    }
    writeln!(out)
}

#[derive(Serialize)]
struct Explained<'a> {
    number: String,
    sound: String,
    factors: Vec<String>,
    rules: Vec<Sounded<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unfactored: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unfactored_primality: Option<String>,
}

#[derive(Serialize)]
struct Sounded<'a> {
    divisor: String,
    sound: &'a str,
}

impl<'a> From<&Explanation<'a>> for Explained<'a> {
    fn from(explanation: &Explanation<'a>) -> Self {
        let sounded = |rule: &&'a Rule| Sounded {
            divisor: rule.divisor().to_string(),
            sound: rule.sound(),
        };
        Self {
            number: explanation.number().to_string(),
            sound: explanation.sound(),
            factors: explanation.factors().collect(),
            rules: explanation.rules().iter().map(sounded).collect(),
            unfactored: explanation.unfactored(),
            unfactored_primality: explanation.unfactored_primality().map(|it| it.to_string()),
        }
    }
}
