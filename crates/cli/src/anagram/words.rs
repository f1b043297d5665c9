//! `parlour anagram words`: the single words that a rack makes.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::bail;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_words::{QueryError, Sort, Word, WordQuery};
use serde::Serialize;

use super::options::ListArgs;
use super::summary;
use crate::arguments;
use crate::outcome::Outcome;
use crate::output::{FAINT, Output, STRONG};
use crate::watch::Watch;

const EXAMPLES: &str = "\
Examples:
  parlour anagram words parlour
  parlour anagram words 'retain?' --sort score --limit 10
  parlour anagram words --pattern 'c?o?s?o?d'
  parlour anagram words --pattern 't??l' --means duck
  parlour anagram words --pattern 'red *' --phrases
  parlour anagram words --pattern '*i[sz]e' --lengths 7
  parlour anagram words --pattern '?[^r]a??' --contains r --without cne --sort common
  parlour anagram words parlou --reuse --contains p --min-length 4";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The letters; ?, ., _ and * are blanks. With none, every word that fits the options is listed
    letters: Vec<String>,

    /// Only words that have all these letters, each as often as it is given
    #[arg(long, value_name = "LETTERS")]
    contains: Vec<String>,

    /// Only words that have none of these letters
    #[arg(long, value_name = "LETTERS")]
    without: Vec<String>,

    /// Let a word use each of the letters more than once
    #[arg(long, requires = "letters")]
    reuse: bool,

    /// List the built-in phrases too, with their spaces
    #[arg(long)]
    phrases: bool,

    /// Print first the words that are closest to this in meaning
    #[arg(long, value_name = "TEXT", conflicts_with = "count")]
    means: Option<String>,

    /// What comes first: the longest, the commonest, the highest score by English tile values, or
    /// the earliest in the alphabet
    #[arg(long, value_name = "ORDER", default_value = "length", value_parser = orders())]
    sort: Sort,

    /// Print only the first N
    #[arg(long, value_name = "N", conflicts_with = "count")]
    limit: Option<NonZeroUsize>,

    /// Print only how many there are
    #[arg(long)]
    count: bool,

    /// Stop after this long [default: 10, but no limit for --count]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,

    #[command(flatten)]
    list: ListArgs,
}

fn orders() -> impl TypedValueParser<Value = Sort> {
    PossibleValuesParser::new(["length", "common", "score", "alphabet"])
        .try_map(|name| name.parse())
}

#[derive(Serialize)]
struct Json<'a> {
    word: &'a str,
    blanks: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
}

impl Args {
    fn query(&self) -> WordQuery {
        let query = WordQuery::default()
            .filter(self.list.filter())
            .reuse(self.reuse)
            .phrases(self.phrases)
            .sort(self.sort);
        let query = self.means.iter().fold(query, WordQuery::means);
        let query = self.contains.iter().fold(query, WordQuery::contains);
        let query = self.without.iter().fold(query, WordQuery::without);
        let rack = (!self.letters.is_empty()).then(|| self.letters.join(" "));
        rack.into_iter().fold(query, WordQuery::rack)
    }

    fn looser(&self) -> summary::Steps {
        let is_built_in = self.list.choice.source.is_built_in();
        let own = vec![
            (!self.contains.is_empty(), "fewer letters in --contains"),
            (!self.without.is_empty(), "fewer letters in --without"),
            (!self.phrases && is_built_in, "--phrases"),
        ];
        [own, self.list.looser()].concat()
    }

    /// What a terminal groups a word under: a number, and its unit.
    fn heading(&self, word: &Word) -> Option<(usize, &'static str)> {
        match self.sort {
            _ if self.means.is_some() => None,
            Sort::Length => Some((word.length(), "letter")),
            Sort::Score => Some((word.score() as usize, "point")),
            _ => None,
        }
    }

    fn print(&self, word: &Word, out: &mut Output) -> io::Result<()> {
        let blanks = word.blanks();
        if out.is_json() {
            return out.json_line(&Json {
                word: word.spelling(),
                blanks,
                score: (self.sort == Sort::Score).then(|| word.score()),
            });
        }
        let gap = if self.phrases { " " } else { "_" };
        let shown = word.spelling().replace(char::is_whitespace, gap);
        match out.is_terminal() {
            true if blanks.is_empty() => writeln!(out, "  {shown}"),
            true => writeln!(out, "  {shown}  {FAINT}? = {blanks}{FAINT:#}"),
            false => writeln!(out, "{shown}"),
        }
    }
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let watch = Watch::start(args.time.or(summary::default_time(args.count)));
    let lexicon = args.list.choice.lexicon(&args.query(), &watch)?;
    summary::check_meaning(args.means.as_deref(), &lexicon);
    let mut found = match args.query().run(&lexicon, |_| watch.check()) {
        Err(QueryError::NothingAsked) => {
            bail!("give some letters, or --pattern; --help has examples")
        }
        found => found?,
    };
    found.truncate(args.limit.map_or(usize::MAX, NonZeroUsize::get));
    if args.count {
        summary::print_count(found.len(), out)?;
    } else {
        for run in found.chunk_by(|a, b| args.heading(a) == args.heading(b)) {
            if let Some((number, unit)) = args.heading(&run[0]).filter(|_| out.is_terminal()) {
                let plural = if number == 1 { "" } else { "s" };
                writeln!(out, "{STRONG}{number} {unit}{plural}{STRONG:#}")?;
            }
            run.iter().try_for_each(|word| args.print(word, out))?;
        }
    }
    if found.is_empty() {
        let note = format!("no word found. {}", summary::advice(args.looser()));
        return Ok(out.conclude(Outcome::No, note)?);
    }
    Ok(Outcome::Done)
}
