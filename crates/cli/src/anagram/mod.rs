//! `parlour anagram`: check, find, words, clue, define, wordle, bee and list.

mod bee;
mod check;
mod clue;
mod define;
mod find;
mod installed;
mod list;
mod options;
mod reading;
mod source;
mod summary;
mod wordle;
mod words;

use std::ffi::OsString;

use clap::Subcommand;
use parlour_words::{LexiconError, QueryError};

use crate::outcome::Outcome;
use crate::output::Output;
use crate::{arguments, input};

const EXAMPLES: &str = "\
Examples:
  parlour anagram listen silent
  parlour anagram check dormitory 'dirty room'
  parlour anagram find clint eastwood
  parlour anagram words 'retain?'
  parlour anagram clue 'Relative upset by warm hotline (6-2-3)'
  parlour anagram wordle coast=..... wheel=..y..

Without a command, it is check.";

const LIST_NOT_IN_TIME: &str = "time ran out while the word list was being read. Raise --time.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, arg_required_else_help = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Say whether two words or phrases are anagrams, antigrams or neither
    Check(check::Args),
    /// Find the anagrams of a phrase, best first
    Find(find::Args),
    /// List the single words that some or all of the letters make
    Words(words::Args),
    /// Solve a crossword clue, and explain it
    Clue(clue::Args),
    /// Say what a word or phrase means
    Define(define::Args),
    /// List the words that fit Wordle's colours, or the best to try next
    Wordle(wordle::Args),
    /// Solve a Spelling Bee
    Bee(bee::Args),
    /// Show how a word list is read: its format, columns, best entries and skipped lines
    List(list::Args),
}

/// Puts `check` into a command line that has entries or options but no command, or on a terminal
/// has none of them.
///
/// clap's own default command would either take the `words` of `anagram sword words` for a command,
/// or the `find` of `anagram --json find tea` for an entry.
pub(crate) fn with_check_implied(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut words = Vec::from_iter(arguments::unless_global(&arguments)).into_iter();
    let Some(anagram) = words.next().filter(|&at| arguments[at] == "anagram") else {
        return arguments;
    };
    let is_command = |word: &str| word == "help" || Command::has_subcommand(word);
    let mut words = words.map(|at| arguments[at].to_string_lossy());
    let is_implied = match words.next().as_deref() {
        Some("-h" | "--help" | "-V" | "--version") => false,
        // An option ahead of a command is misplaced, and the command is no entry.
        Some(option) if option.starts_with('-') => !words.any(|word| is_command(&word)),
        Some(word) => !is_command(word),
        None => input::is_terminal(),
    };
    if is_implied {
        arguments.insert(anagram + 1, "check".into());
    }
    arguments
}

pub(crate) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let ended = match args.command {
        Command::Check(args) => check::run(args, out),
        Command::Find(args) => find::run(args, out),
        Command::Words(args) => words::run(args, out),
        Command::Clue(args) => clue::run(args, out),
        Command::Define(args) => define::run(args, out),
        Command::Wordle(args) => wordle::run(args, out),
        Command::Bee(args) => bee::run(args, out),
        Command::List(args) => list::run(args, out),
    };
    let outcome = ended.or_else(|error| {
        let note = match (error.downcast_ref(), error.downcast_ref()) {
            (Some(LexiconError::Stopped(_)), _) => LIST_NOT_IN_TIME,
            (_, Some(QueryError::Stopped(_))) => summary::NOTHING_IN_TIME,
            _ => return Err(error),
        };
        Ok(out.conclude(Outcome::CutShort, note)?)
    })?;
    // A word list that was cut short makes any answer partial.
    Ok(outcome.max(Outcome::recorded()))
}
