//! The project's chores, run as `cargo xtask`.

mod accuracy;
mod bench;
mod fit;
mod published;
mod referee;
mod thesaurus;
mod train;
mod web;
mod wordlist;
mod workspace;

use clap::Parser;

/// Parlour's chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time Parlour beside its peers, check that the outputs agree, and print the tables
    Bench(bench::Args),
    /// Measure how often clue and find give the answers that people meant
    Accuracy(accuracy::Args),
    /// Rebuild the built-in word list and the knowledge from Debian's packages
    Wordlist(wordlist::Args),
    /// Rebuild the word vectors, synonyms and homophones, after the word list
    Thesaurus(thesaurus::Args),
    /// Fit a ranker's weights to known answers
    #[command(subcommand)]
    Fit(fit::Ranker),
    /// Referee a match between two Gomocup engines, and print the score and the Elo difference
    Match(referee::Args),
    /// Train the five-in-a-row engine's evaluators on its own play
    Train(train::Args),
    /// Build the web page into web/dist
    Web(web::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(args),
        Task::Accuracy(args) => accuracy::run(args),
        Task::Wordlist(args) => wordlist::run(args),
        Task::Thesaurus(args) => thesaurus::run(args),
        Task::Fit(ranker) => fit::run(ranker),
        Task::Match(args) => referee::run(args),
        Task::Train(args) => train::run(args),
        Task::Web(args) => web::run(args),
    }
}
