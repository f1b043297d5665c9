//! `parlour anagram check`: the verdict on two entries.

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use parlour_anagram::{Checker, Report, Requirement, Verdict};
use parlour_words::ListReader;

use super::reading::MEGABYTES;
use super::source::SourceArgs;
use crate::input::{self, MEGABYTE};
use crate::lines::Lines;
use crate::outcome::Outcome;
use crate::output::{self, GOOD, Output, STRONG};
use crate::watch::Watch;

const EXAMPLES: &str = "\
Examples:
  parlour anagram check
  parlour anagram check dormitory 'dirty room'
  parlour anagram check --lang es año oña
  parlour anagram check --require dictionary ruby yurb
  parlour anagram check --files sonnet.txt my-sonnet.txt

The exit code is 0 for anagrams, and 1 for every other verdict.";

/// After this many blank lines, piped input is taken to hold nothing else.
const MOST_BLANK_LINES: usize = 1 << 20;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A word, or a phrase in quotes; asked for if missing
    first: Option<String>,

    /// The word or phrase to compare it with; asked for if missing
    second: Option<String>,

    #[arg(hide = true)]
    unquoted: Vec<String>,

    /// Compare two whole files (- is standard input)
    #[arg(long, num_args = 2, value_names = ["A", "B"], conflicts_with = "first", action = clap::ArgAction::Set)]
    files: Vec<PathBuf>,

    /// What every word must have or be [default: vowel, or dictionary if one is given]
    #[arg(long, value_name = "RULE")]
    require: Option<Rule>,

    /// Go on asking for pairs until you leave
    #[arg(long, conflicts_with_all = ["first", "files"])]
    again: bool,

    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Rule {
    /// One of a, e, i, o, u and y
    Vowel,
    /// A word or name of the largest built-in list, or of --dictionary
    Dictionary,
    /// Anything passes
    Nothing,
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    ensure!(args.unquoted.is_empty(), advice_on_quotes(&args));
    let source = &args.source;
    let lexicon;
    let implied = source.is_given().then_some(Rule::Dictionary);
    let requirement = match args.require.or(implied).unwrap_or(Rule::Vowel) {
        Rule::Vowel => Requirement::Vowel,
        Rule::Dictionary => {
            // A few words are quicker to look up than any forms are to make.
            let narrow = |reader: ListReader| match args.files.is_empty() {
                true => reader.rack(""),
                false => reader,
            };
            lexicon = source.read(&Watch::start(None), &narrow, false)?;
            Requirement::Dictionary(&lexicon)
        }
        Rule::Nothing => Requirement::Nothing,
    };
    if source.is_given() && !matches!(requirement, Requirement::Dictionary(_)) {
        output::note("--dictionary and --add count only with --require dictionary");
    }
    let checker = Checker::default().alphabet(source.alphabet());
    let checker = checker.require(requirement);
    if args.again {
        ensure!(input::is_terminal(), "--again is for typing at a terminal");
        while let Some(report) = report_on_entries(&checker, &args)? {
            print(&report, true, out)?;
            writeln!(out)?;
            out.flush()?;
        }
        return Ok(Outcome::Done);
    }
    let report = match &args.files[..] {
        [first, second] => Some(report_on_files(&checker, first, second)?),
        _ => report_on_entries(&checker, &args)?,
    };
    let Some(report) = report else {
        return Ok(Outcome::Done);
    };
    let was_prompted = args.files.is_empty() && args.second.is_none() && input::is_terminal();
    print(&report, was_prompted, out)?;
    Ok(match report.verdict() {
        Verdict::Anagram => Outcome::Done,
        _ => Outcome::No,
    })
}

/// Shows the quotes on the words that were given, if some place to split them makes anagrams.
fn advice_on_quotes(args: &Args) -> String {
    let words = args.first.iter().chain(&args.second).chain(&args.unquoted);
    let words = Vec::from_iter(words.map(String::as_str));
    let checker = Checker::default().alphabet(args.source.alphabet());
    let checker = checker.require(Requirement::Nothing);
    let is_short_and_plain = words.len() <= 20 && words.concat().chars().all(char::is_alphanumeric);
    let splits = (1..words.len()).filter(|_| is_short_and_plain);
    let [first, second] = splits
        .map(|at| [words[..at].join(" "), words[at..].join(" ")])
        .find(|[first, second]| checker.check(first, second).verdict() == Verdict::Anagram)
        .unwrap_or(["moon starer", "astronomer"].map(String::from))
        .map(|entry| match entry.contains(' ') {
            true => format!("'{entry}'"),
            false => entry,
        });
    let mistake = format!("check takes two entries, but {} were given", words.len());
    format!("{mistake}. Put quotes around a phrase: parlour anagram {first} {second}")
}

fn report_on_files(checker: &Checker, first: &Path, second: &Path) -> anyhow::Result<Report> {
    if first == "-" && second == "-" {
        bail!("only one of the two files can be standard input");
    }
    let read = |path| input::read_file(path, "text", MEGABYTES);
    let bytes = [read(first)?, read(second)?];
    let encoding = input::encoding().unwrap_or_default();
    let text = |bytes, path: &Path| {
        encoding
            .decode(bytes)
            .with_context(|| path.display().to_string())
    };
    Ok(checker.check(&text(&bytes[0], first)?, &text(&bytes[1], second)?))
}

/// `None` if the person leaves.
fn report_on_entries(checker: &Checker, args: &Args) -> anyhow::Result<Option<Report>> {
    if let (Some(first), Some(second)) = (&args.first, &args.second) {
        return Ok(Some(checker.check(first, second)));
    }
    let mut questions = Questions {
        lines: Lines::new(input::stdin(), MEGABYTES * MEGABYTE),
        blank_lines: 0,
        may_end: args.again,
    };
    let mut first = args.first.clone();
    if first.is_none() {
        if input::is_terminal() {
            output::prompt("Type two words or phrases, one a line. q leaves.\n");
        }
        first = questions.entry("First")?;
    }
    let Some(first) = first else {
        return Ok(None);
    };
    if let Some(objection) = checker.objection(&first) {
        return Ok(Some(objection));
    }
    let second = questions.entry("Second")?;
    Ok(second.map(|second| checker.check(&first, &second)))
}

/// Asks for the missing entries.
struct Questions<R> {
    lines: Lines<R>,
    blank_lines: usize,
    /// Whether the input may end in place of a pair.
    may_end: bool,
}

impl<R: BufRead> Questions<R> {
    /// `None` if a person types `q`, which is too short to be an entry.
    fn entry(&mut self, which: &str) -> anyhow::Result<Option<String>> {
        output::prompt(&format!("{which} word or phrase: "));
        let line = self.answer();
        if !input::is_terminal() || !matches!(line, Ok(Some(_))) {
            output::prompt("\n");
        }
        match line? {
            Some(line) if input::is_terminal() && line.eq_ignore_ascii_case("q") => Ok(None),
            Some(line) => Ok(Some(line)),
            None if self.may_end && which == "First" => Ok(None),
            None if self.blank_lines > 0 => Ok(Some(String::new())),
            None => bail!(
                "the input ended before the {} entry; give two entries, as arguments or one a line",
                which.to_lowercase()
            ),
        }
    }

    /// A person's empty line is an answer. In piped input it is skipped, if more follows.
    fn answer(&mut self) -> io::Result<Option<String>> {
        let typed = input::is_terminal();
        while self.blank_lines < MOST_BLANK_LINES {
            match self.lines.next_text()? {
                Some(line) if !typed && line.is_empty() => self.blank_lines += 1,
                line => return Ok(line),
            }
        }
        Ok(None)
    }
}

/// Someone who was prompted is offered no option, which they could not type there.
fn print(report: &Report, was_prompted: bool, out: &mut Output) -> io::Result<()> {
    if out.is_json() {
        return out.json_line(report);
    }
    let style = out.style(match report.verdict() {
        Verdict::Anagram | Verdict::Antigram => GOOD,
        _ => STRONG,
    });
    let next_step = match report.verdict() {
        Verdict::NotAWord if !was_prompted => " Use --require nothing to allow any word.",
        _ => "",
    };
    writeln!(out, "{style}{report}{style:#}{next_step}")
}
