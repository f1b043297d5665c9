//! `parlour anagram bee`: the answers to a Spelling Bee.

use std::io::{self, Write};

use parlour_words::{Bee, BeeWord};

use super::options::ChoiceArgs;
use super::summary;
use crate::outcome::Outcome;
use crate::output::{self, FAINT, GOOD, Output};
use crate::watch::Watch;

const EXAMPLES: &str = "\
Examples:
  parlour anagram bee p aloruy
  parlour anagram bee p aloruy --vocabulary common

A word of four letters scores 1, and a longer one its length. A pangram uses every letter, and
scores 7 more. No official list is built in, so the puzzle's own total will differ.";

const USUAL_LETTERS: usize = 7;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The letter that every word must have
    centre: String,

    /// The other letters
    #[arg(required = true)]
    letters: Vec<String>,

    #[command(flatten)]
    choice: ChoiceArgs,
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let (choice, others) = (&args.choice, args.letters.join(" "));
    let bee = Bee::new(&args.centre, &others, choice.source.alphabet())?;
    let (filter, letters) = (choice.filter(), bee.letters().len());
    if letters != USUAL_LETTERS {
        output::note(format_args!(
            "the usual puzzle has {USUAL_LETTERS} different letters, and this has {letters}."
        ));
    }
    let lexicon = choice.lexicon(&bee.query(&filter), &Watch::start(None))?;
    let answers = bee.answers(&lexicon, &filter)?;
    let Some(width) = answers.iter().map(|answer| answer.word().length()).max() else {
        let advice = summary::advice(choice.looser());
        return Ok(out.conclude(Outcome::No, format_args!("no word found. {advice}"))?);
    };
    for answer in &answers {
        print(answer, width, out)?;
    }
    if out.is_terminal() {
        let (words, points) = (answers.len(), answers.iter().map(BeeWord::points));
        let points: usize = points.sum();
        writeln!(out, "{FAINT}Words: {words}. Points: {points}.{FAINT:#}")?;
    }
    Ok(Outcome::Done)
}

fn print(answer: &BeeWord, width: usize, out: &mut Output) -> io::Result<()> {
    let word = answer.word().spelling();
    let (points, pangram) = (answer.points(), answer.is_pangram());
    if out.is_json() {
        return out.json_line(answer);
    }
    match (out.is_terminal(), pangram) {
        (true, true) => writeln!(out, "{GOOD}{word:width$} {points:3}  pangram{GOOD:#}"),
        (true, false) => writeln!(out, "{word:width$} {points:3}"),
        (false, true) => writeln!(out, "{word} {points} pangram"),
        (false, false) => writeln!(out, "{word} {points}"),
    }
}
