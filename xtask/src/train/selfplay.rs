//! Games of the search against itself, and the labelled positions that they yield.
//!
//! A position of the game is labelled with its own search's score and those that followed, by
//! TD(λ). But the leaves of a search are mostly a few doubtful moves away from good play, so each
//! such position also yields one of those, labelled by its own search alone.

use std::fs::{self, OpenOptions};
use std::{io::Write, path::PathBuf};

use anyhow::Context;
use parlour_tictactoe::training::{Network, Teacher};
use parlour_tictactoe::{Cell, Position, Rules};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;

use super::adam::logistic;
use super::sample::Sample;

/// How much of a label comes from the next position's.
const LAMBDA: f32 = 0.7;

/// An opening is played out only if its logit is within this of even.
const MOST_LOPSIDED: f32 = 1.5;

const LONGEST_GAME: usize = 130;

/// The games that are played between two writes.
const GAMES_A_PIECE: usize = 50;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    samples: PathBuf,
    /// The network to play with [default: the pair tables]
    #[arg(long, value_name = "FILE")]
    pub(super) weights: Option<PathBuf>,
    /// How many games the file should hold
    #[arg(long, default_value_t = 20_000)]
    games: u32,
    /// The nodes of each search
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
}

/// Plays the games that the file still lacks, and appends their samples.
pub(super) fn extend(
    args: &Args,
    network: Option<&'static Network>,
    seed: u32,
) -> anyhow::Result<()> {
    let unwritable = || format!("cannot write {}", args.samples.display());
    let file = OpenOptions::new()
        .create(true)
        .append(true)
        .open(&args.samples);
    let mut file = file.with_context(unwritable)?;
    let first = match fs::read_to_string(&args.samples)?.lines().next_back() {
        Some(last) => Sample::parse(last)?.game + 1,
        None => 0,
    };
    for games in Vec::from_iter(first..args.games).chunks(GAMES_A_PIECE) {
        let games = games.par_iter();
        let samples = games.flat_map_iter(|&game| samples(network, args.nodes, seed, game));
        let text: String = samples.map(|sample| format!("{sample}\n")).collect();
        file.write_all(text.as_bytes()).with_context(unwritable)?;
    }
    Ok(())
}

/// The samples of one game, which depend on nothing but these arguments.
pub(super) fn samples(
    network: Option<&'static Network>,
    nodes: u64,
    seed: u32,
    game: u32,
) -> Vec<Sample> {
    let mut player = Player::new(network, nodes, seed, game);
    let mut now = player.opening(game, MOST_LOPSIDED);
    let (mut samples, mut played) = (Vec::new(), Vec::new());
    while now.moves.len() < LONGEST_GAME {
        let is_quiet = player.teacher.is_quiet(&now.position);
        let Some((cell, logit)) = player.label(&mut now, is_quiet) else {
            break;
        };
        if is_quiet && logit.is_finite() {
            samples.extend(player.stray(now.clone()));
        }
        played.push((now.clone(), is_quiet, logit));
        if logit.is_infinite() && !is_quiet {
            break;
        }
        play(&mut now, cell);
    }
    let mut next = None;
    for (mut sample, is_quiet, logit) in played.into_iter().rev() {
        if let Some(next) = next.filter(|_| logit.is_finite()) {
            let trust = if is_quiet { LAMBDA } else { 1.0 };
            sample.score += trust * (1.0 - next - sample.score);
        }
        next = Some(sample.score);
        samples.extend(is_quiet.then_some(sample));
    }
    samples
}

pub(super) struct Player {
    teacher: Teacher,
    pub(super) chance: Pcg64,
    nodes: u64,
}

impl Player {
    pub(super) fn new(network: Option<&'static Network>, nodes: u64, seed: u32, game: u32) -> Self {
        Self {
            teacher: Teacher::new(network),
            chance: Pcg64::seed_from_u64(u64::from(seed) << 32 | u64::from(game)),
            nodes,
        }
    }

    /// A few marks thrown into a small square. A third of games are renju, and a tenth 20×20.
    pub(super) fn opening(&mut self, game: u32, most_lopsided: f32) -> Sample {
        let side = if game % 10 == 1 { 20 } else { 15 };
        let rules = Rules::new(side, side, 5).expect("five fit");
        let rules = rules.renju(game.is_multiple_of(3));
        loop {
            let mut opening = Sample {
                game,
                position: Position::new(rules),
                moves: Vec::new(),
                score: 0.5,
                best: None,
            };
            let spread = self.chance.random_range(4..=8);
            let corner = [(); 2].map(|()| self.chance.random_range(0..=side - spread));
            for _ in 0..self.chance.random_range(1..=7) {
                let [column, row] = corner.map(|start| start + self.chance.random_range(0..spread));
                let cell = Cell::new(column, row).expect("it is on the board");
                play(&mut opening, cell);
            }
            let judged = self.teacher.best(&opening.position, self.nodes / 4, 0);
            if judged.is_some_and(|(_, logit)| logit.abs() < most_lopsided) {
                return opening;
            }
        }
    }

    /// Searches the position and labels it. One that is not quiet needs only its forced move.
    fn label(&mut self, sample: &mut Sample, is_quiet: bool) -> Option<(Cell, f32)> {
        let (nodes, seed) = (self.nodes * u64::from(is_quiet), self.chance.random());
        let (cell, logit) = self.teacher.best(&sample.position, nodes, seed)?;
        sample.score = logistic(logit);
        sample.best = (logit > f32::NEG_INFINITY).then_some(cell);
        Some((cell, logit))
    }

    /// A quiet position a few plausible moves further on.
    fn stray(&mut self, mut sample: Sample) -> Option<Sample> {
        let steps = self.chance.random_range(1..=4);
        for step in 1..=steps + 1 {
            let candidates = self.teacher.candidates(&sample.position)?;
            let mut moves = candidates.into_iter().cycle();
            play(&mut sample, moves.find(|_| self.chance.random_ratio(1, 4))?);
            if step >= steps && self.teacher.is_quiet(&sample.position) {
                return self.label(&mut sample, true).map(|_| sample);
            }
        }
        None
    }
}

/// Plays the move if it is legal.
fn play(sample: &mut Sample, cell: Cell) {
    if sample.position.play(cell).is_ok() {
        sample.moves.push(cell);
    }
}
