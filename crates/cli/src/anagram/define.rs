//! `parlour anagram define`: what a word or phrase means.

use std::io::{self, Write};

use anyhow::ensure;
use parlour_text::{Quoted, escaped};
use parlour_words::{Filter, Meaning, define};
use serde::Serialize;

use super::source::{Need, SourceArgs};
use super::text::TextArgs;
use crate::outcome::Outcome;
use crate::output::{self, FAINT, Output, STRONG};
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

    #[command(flatten)]
    text: TextArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    word: &'a str,
    part_of_speech: Option<&'a str>,
    meaning: &'a str,
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let word = args.word.join(" ");
    let need = Need::Phrases(Some(&word), Filter::default());
    let lexicon = args
        .source
        .lexicon(&args.text, &need, &Watch::start(None))?;
    ensure!(
        !lexicon.alphabet().letters(&word).is_empty(),
        "{} has no letters",
        Quoted(&word)
    );
    let meanings = |offensive| {
        define(
            &lexicon,
            &word,
            &Filter::default().allow_offensive(offensive),
        )
    };
    let found = meanings(args.allow_offensive);
    if found.is_empty() {
        let cause = match (meanings(true).is_empty(), lexicon.contains(&word)) {
            (false, _) => "is offensive. Use --allow-offensive to see what it means",
            (true, true) => "is in the word list, but no meaning is known for it",
            (true, false) => "has no known meaning",
        };
        output::note(format_args!("{} {cause}.", Quoted(&word)));
        return Ok(Outcome::No);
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
    let (word, part_of_speech) = (
        meanings[0].headword(),
        meanings[0].part_of_speech().map(|part| part.name()),
    );
    let (shown, part) = (
        escaped(word),
        part_of_speech
            .map(|part| format!(" ({part})"))
            .unwrap_or_default(),
    );
    if out.is_terminal() {
        writeln!(out, "{STRONG}{shown}{STRONG:#}{FAINT}{part}{FAINT:#}")?;
    }
    for (number, meaning) in (1..).zip(meanings.iter().map(Meaning::text)) {
        if out.is_json() {
            out.json_line(&Json {
                word,
                part_of_speech,
                meaning,
            })?;
        } else if out.is_terminal() {
            writeln!(out, "{FAINT}{number:3}.{FAINT:#} {}", escaped(meaning))?;
        } else {
            writeln!(out, "{shown}{part}: {}", escaped(meaning))?;
        }
    }
    Ok(())
}
