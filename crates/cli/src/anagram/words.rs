//! `parlour anagram words`: the single words that a rack makes.

use std::io::{self, Write};

use anyhow::bail;
use parlour_anagram::{QueryError, Word, words};
use serde::Serialize;

use super::list::{self, ListArgs};
use crate::outcome::Outcome;
use crate::output::{self, FAINT, Output, STRONG};

const EXAMPLES: &str = "\
Examples:
  parlour anagram words parlour
  parlour anagram words 'retain?' --min-length 7
  parlour anagram words --pattern 'c?o?s?o?d'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The letters; ?, . and _ are blanks. With none, every word that fits --pattern is listed
    letters: Vec<String>,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    word: &'a str,
    blanks: String,
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let lexicon = args.list.lexicon()?;
    let rack = (!args.letters.is_empty()).then(|| args.letters.join(" "));
    let found = match words(&lexicon, rack.as_deref(), &args.list.filter()) {
        Err(QueryError::NothingAsked) => {
            bail!("give some letters, or --pattern; --help has examples")
        }
        found => found?,
    };
    if found.is_empty() {
        output::note(format_args!(
            "no word found. {}",
            list::advice(args.list.looser())
        ));
        return Ok(Outcome::No);
    }
    for run in found.chunk_by(|a, b| a.length() == b.length()) {
        if out.is_terminal() {
            let length = run[0].length();
            writeln!(
                out,
                "{STRONG}{length} {}{STRONG:#}",
                if length == 1 { "letter" } else { "letters" }
            )?;
        }
        run.iter().try_for_each(|word| print(word, out))?;
    }
    Ok(Outcome::Done)
}

fn print(word: &Word, out: &mut Output) -> io::Result<()> {
    let blanks = word.blanks();
    if out.is_json() {
        return out.json_line(&Json {
            word: word.spelling(),
            blanks,
        });
    }
    let shown = word.spelling().replace(char::is_whitespace, "_");
    match out.is_terminal() {
        true if blanks.is_empty() => writeln!(out, "  {shown}"),
        true => writeln!(out, "  {shown}  {FAINT}? = {blanks}{FAINT:#}"),
        false => writeln!(out, "{shown}"),
    }
}
