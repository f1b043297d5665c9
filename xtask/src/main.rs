//! The project's chores, run as `cargo xtask`.

mod bench;
mod workspace;

use clap::Parser;

/// Parlour's chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time Parlour beside its peers, check that the outputs agree, and print the tables
    Bench(bench::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(args),
    }
}
