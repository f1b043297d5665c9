//! The `parlour` program.

use clap::Parser;

/// Anagrams, Raindrops and tic-tac-toe
#[derive(Parser)]
#[command(version, arg_required_else_help = true)]
struct Cli {}

fn main() {
    Cli::parse();
}
