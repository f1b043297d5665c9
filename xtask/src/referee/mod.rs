//! Matches between two engines that speak the Gomocup protocol.

mod brain;
mod game;
mod opening;
mod tally;
mod terms;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

use anyhow::ensure;
use parlour_tictactoe::Cell;

use game::Record;
use tally::Tally;
use terms::{Terms, list};

const EXAMPLES: &str = "\
Examples:
  cargo xtask match target/release/pbrain-parlour pbrain-rapfi --rule renju --book even.txt --jobs 2
  cargo xtask match ./pbrain-new ./pbrain-old --nodes 50000 --openings 5000 --sprt 0,20";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The engine whose score is given: a program, or a quoted command with its arguments
    first: String,

    /// Its opponent
    second: String,

    /// How many openings to play, each twice with the colours swapped [default: 50, or the whole book]
    #[arg(long, value_name = "N")]
    openings: Option<NonZeroUsize>,

    /// Take the openings from a file, with the moves of one on each line
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,

    /// Stop once a sequential test (SPRT) can tell these two Elo differences apart, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", value_parser = bounds, allow_hyphen_values = true)]
    sprt: Option<[f64; 2]>,

    /// Leave out this many openings first, to play a long match in pieces
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,

    /// Add the pair counts that the pieces before this one ended with, such as 0,1,4,2,18
    #[arg(long, value_name = "COUNTS", value_parser = list::<u32, 5>)]
    carry: Option<[u32; 5]>,

    /// Choose another series of openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,

    #[command(flatten)]
    terms: Terms,

    /// How many games to play at once
    #[arg(long, value_name = "N", default_value = "1")]
    jobs: NonZeroUsize,

    /// Print the moves of every game
    #[arg(long)]
    moves: bool,
}

fn bounds(text: &str) -> anyhow::Result<[f64; 2]> {
    let [low, high] = list(text)?;
    ensure!(low < high, "put the lower one first");
    Ok([low, high])
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let rules = args.terms.rules()?;
    let book = args.book.as_ref().map(|path| opening::listed(rules, path));
    let book = book.transpose()?;
    let available = book.as_ref().map(|it| it.len().saturating_sub(args.skip));
    let count = args.openings.map_or(available.unwrap_or(50), usize::from);
    let has_enough = (1..=available.unwrap_or(count)).contains(&count);
    ensure!(has_enough, "the book has too few openings");

    let numbers = Mutex::new((args.skip + 1..).take(count));
    let next_number = || numbers.lock().expect("no worker panics").next();
    let tally = Mutex::new(Tally::carrying(args.carry.unwrap_or_default()));
    let verdict = OnceLock::new();
    let work = || -> anyhow::Result<()> {
        while let Some(number) = next_number().filter(|_| verdict.get().is_none()) {
            let seed = u64::from(args.seed) << 32 | number as u64;
            let opening = match &book {
                Some(book) => book[number - 1].clone(),
                None => opening::balanced(rules, seed)?,
            };
            let engines = [&*args.first, &*args.second];
            let play = |starter| game::play(engines, starter, &opening, &args.terms, seed);
            let pair = [play(0)?, play(1)?];
            let mut tally = tally.lock().expect("no worker panics");
            tally.add(&pair);
            report(number, &pair, &tally, args.moves);
            if let Some(passed) = args.sprt.and_then(|bounds| tally.verdict(bounds)) {
                verdict.get_or_init(|| if passed { "passed" } else { "failed" });
            }
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..args.jobs.get()).map(|_| scope.spawn(work)).collect();
        let mut results = workers.into_iter().map(|worker| worker.join());
        results.try_for_each(|result| result.expect("no worker panics"))
    })?;

    let tally = tally.into_inner()?;
    print!("\n{} against {}, {rules}\n{tally}", args.first, args.second);
    if let Some([low, high]) = args.sprt {
        let ratio = tally.log_likelihood_ratio([low, high]);
        let word = verdict.get().unwrap_or(&"undecided");
        println!("SPRT of {high:+} against {low:+} Elo: {word} (log-likelihood ratio {ratio:.2})");
    }
    Ok(())
}

fn report(number: usize, pair: &[Record; 2], tally: &Tally, with_moves: bool) {
    let ([first, second], standing) = (pair, tally.standing());
    println!("opening {number}: {first}, {second}; so far {standing}");
    for record in pair.iter().filter(|_| with_moves) {
        let moves: Vec<_> = record.moves.iter().map(Cell::to_string).collect();
        println!("  {}", moves.join(" "));
    }
}
