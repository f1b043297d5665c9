//! Matches between two engines that speak the Gomocup protocol.

mod brain;
mod game;
mod opening;
mod tally;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, ensure};
use parlour_tictactoe::{Cell, Game, Level, Rules, Size};

use game::{Record, Terms};
use tally::Tally;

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
    #[arg(long, value_name = "COUNTS", value_delimiter = ',')]
    carry: Vec<u32>,

    /// Choose another series of openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,

    /// The time for each move [default: 0.25, or 600 with --nodes or --clock]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,

    /// The time that each engine has for a whole game
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    clock: Option<Duration>,

    /// How late a move may be before it loses the game
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "0.1")]
    grace: Duration,

    /// Bound each move by work, so that load cannot skew the result. Both must know `INFO max_node`
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    /// The board: N, or WIDTHxHEIGHT
    #[arg(long, default_value = "15")]
    size: Size,

    /// The rule, by name or by its number in the protocol
    #[arg(long, value_enum, default_value = "free")]
    rule: Rule,

    /// The threads of the first engine and of the second
    #[arg(long, value_name = "N,N", value_parser = pair::<u64>, default_value = "1,1")]
    threads: [u64; 2],

    /// The levels of the first engine and of the second, where they are Parlour
    #[arg(long, value_name = "N,N", value_parser = pair::<Level>, default_value = "10,10")]
    levels: [Level; 2],

    /// How many games to play at once
    #[arg(long, value_name = "N", default_value = "1")]
    jobs: NonZeroUsize,

    /// Print the moves of every game
    #[arg(long)]
    moves: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Rule {
    #[value(alias = "0")]
    Free,
    #[value(alias = "1")]
    Exact,
    #[value(alias = "4")]
    Renju,
    #[value(alias = "8")]
    Caro,
    #[value(alias = "9")]
    ExactCaro,
}

impl Args {
    fn rules(&self) -> anyhow::Result<Rules> {
        let free = Rules::new(self.size.width(), self.size.height(), 5)?;
        Ok(match self.rule {
            Rule::Free => free,
            Rule::Exact => free.exact(true),
            Rule::Renju => free.renju(true),
            Rule::Caro => free.caro(true),
            Rule::ExactCaro => free.caro(true).exact(true),
        })
    }
}

fn pair<T: std::str::FromStr>(text: &str) -> anyhow::Result<[T; 2]> {
    let both = |(a, b): (&str, &str)| Some([a.parse().ok()?, b.parse().ok()?]);
    text.split_once(',')
        .and_then(both)
        .context("give two numbers with a comma between")
}

fn bounds(text: &str) -> anyhow::Result<[f64; 2]> {
    let [low, high] = pair(text)?;
    ensure!(low < high, "put the lower one first");
    Ok([low, high])
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(time.as_secs() <= 86_400, "that is more than a day");
    Ok(time)
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let usual_time = Duration::from_millis(if args.nodes.is_some() || args.clock.is_some() {
        600_000
    } else {
        250
    });
    let terms = Terms {
        rules: args.rules()?,
        time: args.time.unwrap_or(usual_time),
        clock: args.clock,
        grace: args.grace,
        nodes: args.nodes,
        threads: args.threads,
        levels: args.levels,
    };
    let carried = match args.carry[..] {
        [] => [0; 5],
        _ => args.carry[..]
            .try_into()
            .ok()
            .context("--carry takes five counts")?,
    };
    let tally = Mutex::new(Tally::carrying(carried));
    let book = args
        .book
        .as_ref()
        .map(|path| opening::listed(terms.rules, path));
    let book = book.transpose()?;
    let available = book
        .as_ref()
        .map(|book| book.len().saturating_sub(args.skip));
    let count = args.openings.map_or(available.unwrap_or(50), usize::from);
    ensure!(
        (1..=available.unwrap_or(count)).contains(&count),
        "the book has too few openings"
    );
    let numbers = Mutex::new((args.skip + 1..).take(count));
    let verdict = OnceLock::new();
    let next_number = || numbers.lock().expect("no worker panics").next();
    let work = || -> anyhow::Result<()> {
        while let Some(number) = next_number().filter(|_| verdict.get().is_none()) {
            let listed = book.as_ref().map(|book| book[number - 1].clone());
            let pair = play_pair(&args, &terms, number, listed)?;
            let mut tally = tally.lock().expect("no worker panics");
            tally.add(&pair);
            report(number, &pair, &tally, args.moves);
            if let Some(decided) = args.sprt.and_then(|bounds| tally.verdict(bounds)) {
                verdict.get_or_init(|| decided);
            }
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
    let tally = tally.into_inner()?;
    print!("{tally}");
    if let Some([low, high]) = args.sprt {
        let ratio = tally.log_likelihood_ratio([low, high]);
        let word = verdict.get().map_or(
            "undecided",
            |&passed| if passed { "passed" } else { "failed" },
        );
        println!("SPRT of {high:+} against {low:+} Elo: {word} (log-likelihood ratio {ratio:.2})");
    }
    Ok(())
}

/// Plays one opening twice, each engine moving first once.
fn play_pair(
    args: &Args,
    terms: &Terms,
    number: usize,
    listed: Option<Game>,
) -> anyhow::Result<[Record; 2]> {
    let seed = u64::from(args.seed) << 32 | number as u64;
    let opening = listed.map_or_else(|| opening::balanced(terms.rules, seed), Ok)?;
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
