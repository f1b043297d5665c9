//! `parlour anagram list`: how a word list is read.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use parlour_words::ListReport;
use serde::Serialize;

use super::reading::{self, ReadingArgs};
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
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    report: &'a ListReport,
    notes: Vec<String>,
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let lexicon = reading::read(&args.file, &args.reading.reader(), &Watch::start(None))?;
    let report = lexicon.report().context("the list has no report")?;
    if out.is_json() {
        let notes = lexicon.notes().iter().map(ToString::to_string).collect();
        out.json_line(&Json { report, notes })?;
    } else {
        writeln!(out, "{report}")?;
        for note in lexicon.notes() {
            writeln!(out, "Note:     {note}")?;
        }
    }
    Ok(Outcome::Done)
}
