//! `parlour anagram`: check, find and words.

mod check;
mod find;
mod list;
mod text;
mod words;

use crate::outcome::Outcome;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  parlour anagram check dormitory 'dirty room'
  parlour anagram find clint eastwood
  parlour anagram words 'retain?'";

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
}

pub(crate) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    match args.command {
        Command::Check(args) => check::run(args, out),
        Command::Find(args) => find::run(args, out),
        Command::Words(args) => words::run(args, out),
    }
}
