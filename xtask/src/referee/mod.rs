//! Matches between two engines that speak the Gomocup protocol.

mod brain;
mod game;
mod opening;
mod tally;

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, ensure};
use parlour_tictactoe::{Cell, Rules, Size};

use game::{Record, Terms};
use tally::Tally;

const EXAMPLES: &str = "\
Examples:
  cargo xtask match target/release/pbrain-parlour pbrain-figrid --openings 50 --jobs 2
  cargo xtask match ./pbrain-new ./pbrain-old --nodes 50000 --openings 200";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The engine whose score is given: a program, or a quoted command with its arguments
    first: String,

    /// Its opponent
    second: String,

    /// How many openings to play. Each is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value = "50")]
    openings: NonZeroUsize,

    /// Leave out this many openings first, to play a long match in pieces
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,

    /// Add the pair counts that the pieces before this one ended with, such as 0,1,4,2,18
    #[arg(long, value_name = "COUNTS", value_delimiter = ',')]
    carry: Vec<u32>,

    /// Choose another series of openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,

    /// The time for each move [default: 0.25, or 600 with --nodes]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,

    /// How late a move may be before it loses the game
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "0.1")]
    grace: Duration,

    /// Bound each move by work, so that load cannot skew the result. Both must know `INFO max_node`
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    /// The board: N, or WIDTHxHEIGHT
    #[arg(long, default_value = "15")]
    size: Size,

    /// Six or more in a row do not win
    #[arg(long)]
    exact: bool,

    /// How many games to play at once
    #[arg(long, value_name = "N", default_value = "1")]
    jobs: NonZeroUsize,

    /// Print the moves of every game
    #[arg(long)]
    moves: bool,
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(time.as_secs() <= 86_400, "that is more than a day");
    Ok(time)
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let usual_time = Duration::from_millis(if args.nodes.is_some() { 600_000 } else { 250 });
    let terms = Terms {
        rules: Rules::new(args.size.width(), args.size.height(), 5)?.exact(args.exact),
        time: args.time.unwrap_or(usual_time),
        grace: args.grace,
        nodes: args.nodes,
    };
    let carried = match args.carry[..] {
        [] => [0; 5],
        _ => args.carry[..]
            .try_into()
            .ok()
            .context("--carry takes five counts")?,
    };
    let tally = Mutex::new(Tally::carrying(carried));
    let numbers = Mutex::new((args.skip + 1..).take(args.openings.get()));
    let next_number = || numbers.lock().expect("no worker panics").next();
    let work = || -> anyhow::Result<()> {
        while let Some(number) = next_number() {
            let pair = play_pair(&args, &terms, number)?;
            let mut tally = tally.lock().expect("no worker panics");
            tally.add(&pair);
            report(number, &pair, &tally, args.moves);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..args.jobs.get()).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().expect("no worker panics"))
    })?;
    println!("\n{} against {}, {}", args.first, args.second, terms.rules);
    print!("{}", tally.into_inner()?);
    Ok(())
}

/// Plays one opening twice, each engine moving first once.
fn play_pair(args: &Args, terms: &Terms, number: usize) -> anyhow::Result<[Record; 2]> {
    let seed = u64::from(args.seed) << 32 | number as u64;
    let opening = opening::balanced(terms.rules, seed)?;
    let play = |starter| game::play([&args.first, &args.second], starter, &opening, terms, seed);
    Ok([play(0)?, play(1)?])
}

fn report(number: usize, pair: &[Record; 2], tally: &Tally, with_moves: bool) {
    println!(
        "opening {number}: {}, {}; so far {}",
        pair[0],
        pair[1],
        tally.standing()
    );
    for record in pair.iter().filter(|_| with_moves) {
        let moves: Vec<_> = record.moves.iter().map(Cell::to_string).collect();
        println!("  {}", moves.join(" "));
    }
}
