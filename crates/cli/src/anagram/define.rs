//! `parlour anagram define`: what a word or phrase means.

use std::io::{self, Write};

use anyhow::ensure;
use parlour_text::{Quoted, escaped};
use parlour_words::{Filter, ListReader, Meaning, define};

use super::source::SourceArgs;
use crate::outcome::Outcome;
use crate::output::{FAINT, Output, STRONG};
use crate::watch::Watch;

const EXAMPLES: &str = "\
Examples:
  parlour anagram define parlour
  parlour anagram define red herrings
  parlour anagram define qi --dictionary lexicon.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The word or phrase, in any of its forms
    #[arg(required = true)]
    word: Vec<String>,

    /// Give the meanings that are slurs and obscenities too
    #[arg(long)]
    allow_offensive: bool,

    #[command(flatten)]
    source: SourceArgs,
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let word = args.word.join(" ");
    let (quoted, narrow) = (Quoted(&word), |reader: ListReader| reader.rack(&word));
    let lexicon = args.source.lexicon(&Watch::start(None), &narrow)?;
    let has_letters = !lexicon.alphabet().letters(&word).is_empty();
    ensure!(has_letters, "{quoted} has no letters");
    let meanings = |allow| define(&lexicon, &word, &Filter::default().allow_offensive(allow));
    let found = meanings(args.allow_offensive);
    if found.is_empty() {
        let cause = match (meanings(true).is_empty(), lexicon.contains(&word)) {
            (false, _) => "is offensive. Use --allow-offensive to see what it means",
            (true, true) => "is in the word list, but no meaning is known for it",
            (true, false) => "has no known meaning",
        };
        return Ok(out.conclude(Outcome::No, format_args!("{quoted} {cause}."))?);
    }
    let is_alike = |a: &Meaning, b: &Meaning| {
        a.headword() == b.headword() && a.part_of_speech() == b.part_of_speech()
    };
    for group in found.chunk_by(is_alike) {
        print(group, out)?;
    }
    Ok(Outcome::Done)
}

/// The meanings of one headword as one part of speech.
fn print(meanings: &[Meaning], out: &mut Output) -> io::Result<()> {
    let shown = escaped(meanings[0].headword());
    let part = meanings[0].part_of_speech();
    let part = part.map_or(String::new(), |part| format!(" ({})", part.name()));
    if out.is_terminal() {
        writeln!(out, "{STRONG}{shown}{STRONG:#}{FAINT}{part}{FAINT:#}")?;
    }
    for (number, meaning) in (1..).zip(meanings) {
        let text = escaped(meaning.text());
        match out.is_terminal() {
            _ if out.is_json() => out.json_line(meaning)?,
            true => writeln!(out, "{FAINT}{number:3}.{FAINT:#} {text}")?,
            false => writeln!(out, "{shown}{part}: {text}")?,
        }
    }
    Ok(())
}
