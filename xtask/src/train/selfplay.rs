//! Games of the search against itself, and the labelled positions that they yield.
//!
//! A position of the game is labelled with its own search's score and those that followed, by
//! TD(λ). But the leaves of a search are mostly a few doubtful moves away from good play, so each
//! such position also yields one of those, labelled by its own search alone.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::Path;

use anyhow::Context;
use parlour_tictactoe::training::{Teacher, Weights};
use parlour_tictactoe::{Cell, Position, Rules};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::adam::logistic;
use super::sample::Sample;

/// How much of a label comes from the next position's.
const LAMBDA: f32 = 0.7;

/// An opening is played out only if its logit is within this of even.
const MOST_LOPSIDED: f32 = 1.5;

const LONGEST_GAME: usize = 130;

/// The games that each job plays between two writes.
const GAMES_A_PIECE: u32 = 50;

pub(super) struct Run {
    pub(super) weights: Option<Weights>,
    pub(super) nodes: u64,
    pub(super) seed: u32,
}

impl Run {
    /// Plays the games that the file still lacks, and appends their samples.
    pub(super) fn extend(&self, path: &Path, games: u32, jobs: usize) -> anyhow::Result<()> {
        let unwritable = || format!("cannot write {}", path.display());
        let mut file = OpenOptions::new()
            .create(true)
            .append(true)
            .open(path)
            .with_context(unwritable)?;
        let last = fs::read_to_string(path)?
            .lines()
            .next_back()
            .map(Sample::parse)
            .transpose()?;
        let starts: Vec<_> = (last.map_or(0, |last| last.game + 1)..games)
            .step_by(GAMES_A_PIECE as usize)
            .collect();
        let piece = |start: u32| -> String {
            let samples =
                (start..games.min(start + GAMES_A_PIECE)).flat_map(|game| self.samples(game));
            samples.map(|sample| format!("{sample}\n")).collect()
        };
        for starts in starts.chunks(jobs) {
            let text: String = std::thread::scope(|scope| {
                let jobs: Vec<_> = starts
                    .iter()
                    .map(|&start| scope.spawn(move || piece(start)))
                    .collect();
                jobs.into_iter()
                    .map(|job| job.join().expect("no job panics"))
                    .collect()
            });
            file.write_all(text.as_bytes()).with_context(unwritable)?;
        }
        Ok(())
    }

    /// The samples of one game, which depend on nothing but the run and its number.
    pub(super) fn samples(&self, game: u32) -> Vec<Sample> {
        let mut player = Player {
            teacher: Teacher::new(self.weights.clone()),
            chance: Pcg64::seed_from_u64(u64::from(self.seed) << 32 | u64::from(game)),
            nodes: self.nodes,
        };
        let mut now = player.opening(game);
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
}

struct Player {
    teacher: Teacher,
    chance: Pcg64,
    nodes: u64,
}

impl Player {
    /// A few marks thrown into a small square. A third of games are renju, and a tenth 20×20.
    fn opening(&mut self, game: u32) -> Sample {
        let side = if game % 10 == 1 { 20 } else { 15 };
        let rules = Rules::new(side, side, 5)
            .expect("five fit")
            .renju(game.is_multiple_of(3));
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
                play(
                    &mut opening,
                    Cell::new(column, row).expect("it is on the board"),
                );
            }
            let judged = self.teacher.best(&opening.position, self.nodes / 4, 0);
            if judged.is_some_and(|(_, logit)| logit.abs() < MOST_LOPSIDED) {
                return opening;
            }
        }
    }

    /// Searches the position and labels it. One that is not quiet needs only its forced move.
    fn label(&mut self, sample: &mut Sample, is_quiet: bool) -> Option<(Cell, f32)> {
        let nodes = self.nodes * u64::from(is_quiet);
        let (cell, logit) = self
            .teacher
            .best(&sample.position, nodes, self.chance.random())?;
        sample.score = logistic(logit);
        sample.best = (logit > f32::NEG_INFINITY).then_some(cell);
        Some((cell, logit))
    }

    /// A quiet position a few plausible moves further on.
    fn stray(&mut self, mut sample: Sample) -> Option<Sample> {
        let steps = self.chance.random_range(1..=4);
        for step in 1..=steps + 1 {
            let mut moves = self
                .teacher
                .candidates(&sample.position)
                .into_iter()
                .cycle();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_the_same_whether_or_not_it_is_played_in_pieces() {
        let run = Run {
            weights: None,
            nodes: 50,
            seed: 1,
        };
        let folder = tempfile::tempdir().unwrap();
        let [whole, pieces] = ["whole", "pieces"].map(|name| folder.path().join(name));
        run.extend(&whole, 5, 1).unwrap();
        run.extend(&pieces, 2, 2).unwrap();
        run.extend(&pieces, 5, 2).unwrap();
        let text = fs::read_to_string(whole).unwrap();
        assert_eq!(fs::read_to_string(pieces).unwrap(), text);
        assert!(text.lines().count() > 50);
        for line in text.lines() {
            assert_eq!(Sample::parse(line).unwrap().to_string(), line);
        }
    }
}
