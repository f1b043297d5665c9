//! Finding good anagrams quickly, with no promise that they are the best.
//!
//! Paths are compared with those that have as many letters left, and only the most promising go
//! on. Cheap words alone would leave a heap of letters that make nothing, so a path is also
//! charged for how unlike the letters of real words its remaining ones are.

use super::best::{Hunt, STEPS_A_MOVE};
use super::cost::{Cost, UNREACHABLE};
use super::pace::StoppedError;
use super::puzzle::{ClassId, Puzzle, State};
use crate::lexicon::BIT;

/// What a path is charged, in bits, for each unit of χ².
const CHARGE: f32 = 0.5;

/// A path's last class, and the index of the trail that it came by.
type Trail = Option<(ClassId, u32)>;

struct Path<const N: usize> {
    state: State<N>,
    spent: Cost,
    /// What it has spent, and its charge.
    outlook: Cost,
    trail: Trail,
}

/// The best paths with one number of letters left.
struct Level<const N: usize> {
    paths: Vec<Path<N>>,
    /// A path with this outlook, or worse, is not among them.
    cutoff: Cost,
}

impl<const N: usize> Level<N> {
    fn push(&mut self, path: Path<N>, width: usize) {
        if path.outlook < self.cutoff {
            self.paths.push(path);
            if self.paths.len() == 2 * width {
                self.narrow(width);
            }
        }
    }

    fn narrow(&mut self, width: usize) {
        self.paths.sort_by_key(|path| path.outlook);
        self.cutoff = self
            .paths
            .get(width)
            .map_or(self.cutoff, |path| path.outlook);
        self.paths.truncate(width);
    }
}

struct Beam<const N: usize> {
    width: usize,
    levels: Vec<Level<N>>,
    trails: Vec<Trail>,
    /// Each letter's share of the letters of all classes.
    shares: Vec<f32>,
}

/// Offers the shortlist what a beam of this width finds.
pub(super) fn search<const N: usize>(
    hunt: &mut Hunt<N>,
    start: &State<N>,
    width: usize,
) -> Result<(), StoppedError> {
    let level = |_| Level {
        paths: Vec::new(),
        cutoff: UNREACHABLE,
    };
    let levels = (0..=start.length).map(level).collect();
    let mut beam = Beam {
        width,
        levels,
        trails: Vec::new(),
        shares: shares(hunt.puzzle),
    };
    let length = usize::from(start.length);
    beam.levels[length].push(
        Path {
            state: *start,
            spent: 0,
            outlook: 0,
            trail: None,
        },
        width,
    );
    for length in (1..=length).rev() {
        beam.levels[length].narrow(width);
        for path in std::mem::take(&mut beam.levels[length].paths) {
            beam.extend(&path, hunt)?;
        }
    }
    Ok(())
}

impl<const N: usize> Beam<N> {
    fn extend(&mut self, path: &Path<N>, hunt: &mut Hunt<N>) -> Result<(), StoppedError> {
        let (puzzle, state) = (hunt.puzzle, &path.state);
        let came_by = self.trails.len() as u32;
        self.trails.push(path.trail);
        for run in puzzle.choices(state) {
            let run = hunt.affordable(run, path.spent);
            let mut steps = run.len();
            for class in puzzle.sieved(state, run) {
                steps += STEPS_A_MOVE;
                let Some((next, excess)) = hunt.step(state, class) else {
                    continue;
                };
                let (spent, trail) = (path.spent + excess, Some((class, came_by)));
                let length = usize::from(next.length);
                if length == 0 {
                    hunt.offer(&self.classes(trail))?;
                } else if spent < self.levels[length].cutoff {
                    let outlook = spent + self.charge(&next, puzzle);
                    self.levels[length].push(
                        Path {
                            state: next,
                            spent,
                            outlook,
                            trail,
                        },
                        self.width,
                    );
                }
            }
            hunt.pace.tick(steps)?;
        }
        Ok(())
    }

    fn classes(&self, trail: Trail) -> Vec<ClassId> {
        let back = std::iter::successors(trail, |&(_, came_by)| self.trails[came_by as usize]);
        back.map(|(class, _)| class).collect()
    }

    /// Pearson's χ² between the letters left and those of as many letters of words.
    fn charge(&self, state: &State<N>, puzzle: &Puzzle<N>) -> Cost {
        let terms = self.shares.iter().enumerate().map(|(letter, share)| {
            let expected = share * f32::from(state.length);
            (f32::from(puzzle.layout.count(state.bag, letter)) - expected).powi(2)
                / (expected + 0.5)
        });
        (terms.sum::<f32>() * CHARGE * BIT) as Cost
    }
}

fn shares<const N: usize>(puzzle: &Puzzle<N>) -> Vec<f32> {
    let total: usize = puzzle
        .classes
        .iter()
        .map(|class| usize::from(class.length))
        .sum();
    let uses = |letter| {
        puzzle
            .classes
            .iter()
            .map(move |class| usize::from(puzzle.layout.count(class.bag, letter)))
    };
    (0..puzzle.layout.letters())
        .map(|letter| uses(letter).sum::<usize>() as f32 / total.max(1) as f32)
        .collect()
}
