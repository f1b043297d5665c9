//! `parlour anagram find`: the anagrams of a phrase.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use parlour_anagram::{Anagrams, Query, Search};
use parlour_words::Progress;

use super::options::ListArgs;
use super::summary;
use crate::arguments;
use crate::outcome::Outcome;
use crate::output::Output;
use crate::watch::Watch;

const EXAMPLES: &str = "\
Examples:
  parlour anagram find dormitory
  parlour anagram find clint eastwood --lengths 3,4,6
  parlour anagram find 'clint eastwood (3,4,6)' --pattern 'o??w@#???????'
  parlour anagram find clint eastwood --pattern 'o?? w??? ??????'
  parlour anagram find 'retain?' --max-words 1
  parlour anagram find tale --means duck
  parlour anagram find the united states of america --count
  parlour anagram find --lang fr --dictionary /usr/share/dict/french marie curie";

/// About what it takes to put one ranked anagram in order and print it.
const TIME_TO_PRINT: Duration = Duration::from_micros(4);
const BEST_SO_FAR: &str =
    "time ran out, so these are the best found so far. Use --time to look for longer.";
const NARROW: &str = "Raise --time, or narrow the search with --max-words.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The phrase; each ? or * in it is a blank that stands for any letter, and (3,4) at its end
    /// gives the lengths
    #[arg(required = true)]
    phrase: Vec<String>,

    /// Print the N best, best first
    #[arg(long, value_name = "N", default_value = "50", conflicts_with_all = ["all", "count"])]
    limit: NonZeroUsize,

    /// Print every one, in any order
    #[arg(long)]
    all: bool,

    /// Print only the exact number that --all would print
    #[arg(long)]
    count: bool,

    /// Use at most this many words
    #[arg(long, value_name = "N")]
    max_words: Option<NonZeroUsize>,

    /// Use this word, in the list or not; may be repeated
    #[arg(long, value_name = "WORD")]
    include: Vec<String>,

    /// Do not use this word; may be repeated
    #[arg(long, value_name = "WORD")]
    exclude: Vec<String>,

    /// Rank first those with words close to this in meaning
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["all", "count"])]
    means: Option<String>,

    /// Stop after this long in all [default: 10, but no limit for --all and --count]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,

    #[command(flatten)]
    list: ListArgs,
}

impl Args {
    fn query(&self) -> Query {
        let query = Query::new(self.phrase.join(" "))
            .filter(self.list.filter())
            .max_words(self.max_words.map_or(usize::MAX, NonZeroUsize::get));
        let query = self.means.iter().fold(query, Query::means);
        let query = self.include.iter().fold(query, Query::include);
        self.exclude.iter().fold(query, Query::exclude)
    }

    fn looser(&self) -> summary::Steps {
        let own = vec![
            (self.max_words.is_some(), "a higher --max-words"),
            (!self.include.is_empty(), "fewer words in --include"),
            (!self.exclude.is_empty(), "fewer words in --exclude"),
        ];
        [own, self.list.looser()].concat()
    }
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let is_exhaustive = args.all || args.count;
    let watch = Watch::start(args.time.or(summary::default_time(is_exhaustive)));
    let lexicon = args.list.lexicon(Some(args.phrase.join(" ")), &watch)?;
    summary::check_meaning(args.means.as_deref(), &lexicon);
    let search = Search::prepare(&lexicon, &args.query(), |_| watch.check())?;
    let outcome = if args.count {
        print_count(&search, &watch, out)?
    } else if args.all {
        print_all(&search, &watch, out)?
    } else {
        print_best(&search, &args, &watch, out)?
    };
    let is_none = outcome == Outcome::No;
    if is_none {
        let (obstacle, advice) = (search.obstacle(), summary::advice(args.looser()));
        out.conclude(outcome, format!("no anagram found: {obstacle}. {advice}"))?;
    }
    if let Some(missed) = search.suggestion().filter(|_| is_none || !is_exhaustive) {
        let (way, also) = (args.list.way_to(missed), if is_none { "" } else { " also" });
        out.conclude(outcome, format!("{way} would{also} give {}.", missed.text))?;
    }
    Ok(outcome)
}

/// A `--time` that was given covers the printing too, so the search leaves some of it over.
fn print_best(
    search: &Search,
    args: &Args,
    watch: &Watch,
    out: &mut Output,
) -> io::Result<Outcome> {
    let (timed_out, mut printed) = (AtomicBool::new(false), Ok(Outcome::No));
    let go_on = |progress: Progress| {
        let end = args.time.map_or(summary::DEFAULT_TIME, |time| {
            time - (TIME_TO_PRINT * progress.held() as u32).min(time / 2)
        });
        if watch.elapsed() >= end {
            timed_out.store(true, Relaxed);
            return ControlFlow::Break(());
        }
        watch.report(|| "Looking for better anagrams".into())
    };
    let print = |anagrams: &Anagrams| {
        watch.clear();
        printed = write(lines(anagrams, out.is_json()), out);
        match printed {
            Ok(_) if args.time.is_none() => ControlFlow::Continue(()),
            Ok(_) => watch.check(),
            Err(_) => ControlFlow::Break(()),
        }
    };
    let ranked = search.best_in_batches(args.limit.get(), print, go_on);
    watch.clear();
    let timed_out = timed_out.into_inner() || watch.check().is_break();
    let note = match printed? {
        outcome if ranked.is_ok() => return Ok(outcome),
        _ if !timed_out => "no more can be ranked in memory. Use --all to get every one.",
        Outcome::No => summary::NOTHING_IN_TIME,
        _ => BEST_SO_FAR,
    };
    out.conclude(Outcome::CutShort, note)
}

fn print_count(search: &Search, watch: &Watch, out: &mut Output) -> io::Result<Outcome> {
    let count = search.count(|_| watch.report(|| "Counting".into()));
    watch.clear();
    let Ok(count) = count else {
        let note = format!("time ran out before all were counted. {NARROW}");
        return out.conclude(Outcome::CutShort, note);
    };
    summary::print_count(&count, out)?;
    let is_zero = count.to_u128() == Some(0);
    Ok(if is_zero { Outcome::No } else { Outcome::Done })
}

fn print_all(search: &Search, watch: &Watch, out: &mut Output) -> io::Result<Outcome> {
    let json = out.is_json();
    // The second is the outcome so far, or else why nothing more can be printed.
    let printer = Mutex::new((out, Ok(Outcome::No)));
    let print = |anagrams: &Anagrams| {
        let lines = lines(anagrams, json);
        let (out, printed) = &mut *printer.lock().unwrap_or_else(PoisonError::into_inner);
        if printed.is_ok() {
            *printed = write(lines, out);
        }
        match printed {
            Ok(_) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    };
    let listed = search.all(print, |_| watch.check());
    let (out, printed) = printer.into_inner().unwrap_or_else(PoisonError::into_inner);
    if printed.is_ok() && listed.is_err() {
        let note = format!("time ran out before all were listed. {NARROW}");
        return out.conclude(Outcome::CutShort, note);
    }
    printed
}

fn lines(anagrams: &Anagrams, json: bool) -> io::Result<Vec<u8>> {
    #[derive(serde::Serialize)]
    struct Json<'a> {
        words: &'a [&'a str],
    }
    if !json {
        return Ok(anagrams.lines().into_bytes());
    }
    let (mut lines, mut words) = (Vec::new(), Vec::new());
    for anagram in anagrams.iter() {
        words.clear();
        words.extend(anagram.words());
        serde_json::to_writer(&mut lines, &Json { words: &words })?;
        lines.push(b'\n');
    }
    Ok(lines)
}

fn write(lines: io::Result<Vec<u8>>, out: &mut Output) -> io::Result<Outcome> {
    out.write_all(&lines?)?;
    out.settle(Outcome::Done)
}
