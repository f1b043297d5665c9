//! `cargo xtask fit`: fits a ranker's weights to known answers, and rewrites the file of weights.

mod clue;
mod find;
mod rounds;
mod softmax;

#[derive(clap::Subcommand)]
pub(crate) enum Ranker {
    /// The clue solver's
    Clue(clue::Args),
    /// Those by which find ranks anagrams
    Find(find::Args),
}

pub(crate) fn run(ranker: Ranker) -> anyhow::Result<()> {
    match ranker {
        Ranker::Clue(args) => clue::run(args),
        Ranker::Find(args) => find::run(args),
    }
}
