//! `parlour anagram find`: the anagrams of a phrase.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use parlour_anagram::{Anagrams, Query, Search};
use parlour_words::{Progress, QueryError};

use super::options::ListArgs;
use super::summary;
use crate::arguments;
use crate::outcome::Outcome;
use crate::output::{self, Output};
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
const NOTHING_IN_TIME: &str =
    "time ran out before any anagram was found. Use --time to look for longer.";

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

    fn looser(&self) -> impl Iterator<Item = &'static str> {
        let steps = [
            (self.max_words.is_some(), "a higher --max-words"),
            (!self.include.is_empty(), "fewer words in --include"),
            (!self.exclude.is_empty(), "fewer words in --exclude"),
        ];
        let own = steps
            .into_iter()
            .filter_map(|(applies, step)| applies.then_some(step));
        own.chain(self.list.looser())
    }
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let watch = Watch::start(args.time.or(summary::default_time(args.all || args.count)));
    let Some(lexicon) = args.list.lexicon(Some(&args.phrase.join(" ")), &watch)? else {
        return Ok(Outcome::CutShort);
    };
    summary::check_meaning(args.means.as_deref(), &lexicon);
    let search = match Search::prepare(&lexicon, &args.query(), |_| watch.check()) {
        Err(QueryError::Stopped(_)) => {
            output::note(NOTHING_IN_TIME);
            return Ok(Outcome::CutShort);
        }
        search => search?,
    };
    let outcome = if args.count {
        print_count(&search, &watch, out)?
    } else if args.all {
        print_all(&search, &watch, out)?
    } else {
        print_best(&search, args.limit.get(), args.time, &watch, out)?
    };
    if outcome == Outcome::No {
        out.settle(outcome)?;
        output::note(format_args!(
            "no anagram found: {}. {}",
            search.obstacle(),
            summary::advice(args.looser())
        ));
    }
    if let Some(suggestion) = search
        .suggestion()
        .filter(|_| outcome == Outcome::No || !args.all && !args.count)
    {
        out.settle(outcome)?;
        let also = if outcome == Outcome::No { "" } else { " also" };
        output::note(format_args!(
            "{} would{also} give {}.",
            args.list.way_to(&suggestion),
            suggestion.text()
        ));
    }
    Ok(outcome)
}

/// A `time` that was given covers the printing too, so the search leaves some of it over.
fn print_best(
    search: &Search,
    limit: usize,
    time: Option<Duration>,
    watch: &Watch,
    out: &mut Output,
) -> io::Result<Outcome> {
    let (timed_out, mut printed) = (AtomicBool::new(false), Ok(false));
    let go_on = |progress: Progress| {
        let end = time.map_or(summary::DEFAULT_TIME, |time| {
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
        printed = lines(anagrams, out.is_json())
            .and_then(|lines| out.write_all(&lines))
            .map(|()| true);
        match printed {
            Ok(_) if time.is_none() => ControlFlow::Continue(()),
            Ok(_) => watch.check(),
            Err(_) => ControlFlow::Break(()),
        }
    };
    let finished = search.best_in_batches(limit, print, go_on);
    watch.clear();
    let any = printed?;
    if finished.is_ok() {
        return Ok(found(any));
    }
    out.settle(Outcome::CutShort)?;
    output::note(
        match (timed_out.into_inner() || watch.check().is_break(), any) {
            (true, true) => {
                "time ran out, so these are the best found so far. Use --time to look for longer."
            }
            (true, false) => NOTHING_IN_TIME,
            (false, _) => "no more can be ranked in memory. Use --all to get every one.",
        },
    );
    Ok(Outcome::CutShort)
}

fn print_count(search: &Search, watch: &Watch, out: &mut Output) -> io::Result<Outcome> {
    let count = search.count(|_| watch.report(|| "Counting".into()));
    watch.clear();
    let Ok(count) = count else {
        output::note(
            "time ran out before all were counted. Raise --time, or narrow the search with --max-words.",
        );
        return Ok(Outcome::CutShort);
    };
    summary::print_count(&count, out)?;
    Ok(found(!count.is_zero()))
}

fn print_all(search: &Search, watch: &Watch, out: &mut Output) -> io::Result<Outcome> {
    let json = out.is_json();
    // The second is whether anything has been printed, or else why nothing more can be.
    let printer = Mutex::new((out, Ok(false)));
    let print = |anagrams: &Anagrams| {
        let lines = lines(anagrams, json);
        let (out, printed) = &mut *printer.lock().unwrap_or_else(PoisonError::into_inner);
        if printed.is_ok() {
            *printed = lines
                .and_then(|lines| out.write_all(&lines))
                .and_then(|()| out.flush())
                .map(|()| true);
        }
        if printed.is_ok() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let listing = search.all(print, |_| watch.check());
    let any = printer
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .1?;
    if listing.is_err() {
        output::note(
            "time ran out before all were listed. Raise --time, or narrow the search with --max-words.",
        );
        return Ok(Outcome::CutShort);
    }
    Ok(found(any))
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

fn found(any: bool) -> Outcome {
    if any { Outcome::Done } else { Outcome::No }
}
