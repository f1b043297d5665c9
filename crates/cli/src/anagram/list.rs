//! `parlour anagram list`: how a word list is read.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use serde_json::json;

use super::reading::{self, ReadingArgs};
use super::text::TextArgs;
use crate::outcome::Outcome;
use crate::output::Output;
use crate::watch::Watch;

const EXAMPLES: &str = "\
Examples:
  parlour anagram list my-words.txt
  parlour anagram list counts.csv --word-column lemma --weight-column 4
  parlour anagram list /usr/share/hunspell/de_DE.dic --lang de";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The word list; - is standard input
    file: PathBuf,

    #[command(flatten)]
    reading: ReadingArgs,

    #[command(flatten)]
    text: TextArgs,
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let reader = args.reading.reader(&args.text);
    let lexicon = reading::read(&args.file, &reader, &Watch::start(None))?;
    let report = lexicon.report().context("the list has no report")?;
    if out.is_json() {
        let columns = report.columns().iter().map(|column| json!({ "role": column.role(), "number": column.number(), "name": column.name() }));
        let skipped = report.skipped().iter().map(
            |line| json!({ "line": line.number(), "text": line.text(), "reason": line.reason() }),
        );
        out.json_line(&json!({
            "format": report.format().name(),
            "encoding": report.encoding(),
            "columns": Vec::from_iter(columns),
            "entries": report.entries(),
            "definitions": report.definitions(),
            "best": report.best(),
            "skipped_count": report.skipped_count(),
            "skipped": Vec::from_iter(skipped),
            "notes": Vec::from_iter(lexicon.notes().iter().map(ToString::to_string)),
        }))?;
    } else {
        writeln!(out, "{report}")?;
        for note in lexicon.notes() {
            writeln!(out, "Note:     {note}")?;
        }
    }
    Ok(Outcome::Done)
}
