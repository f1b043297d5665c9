//! Finding good anagrams quickly, with no promise that they are the best.
//!
//! Paths are compared with those that have as many letters left, and only the most promising go
//! on. Cheap words alone would leave a heap of letters that make nothing, so a path is also
//! charged for how unlike the letters of real words its remaining ones are.

use super::cost::{Cost, UNREACHABLE};
use super::hunt::{Bill, Hunt, STEPS_A_MOVE};
use super::pace::StoppedError;
use super::puzzle::{ClassId, Puzzle, State};
use crate::lexicon::BIT;

/// What a path is charged, in bits, for each unit of χ².
const CHARGE: f32 = 0.5;

/// A path in a narrow beam tries only this many of the cheapest classes that fit.
const BRANCHES: usize = 256;

/// A path's last class, and the index of the trail that it came by.
type Trail = Option<(ClassId, u32)>;

struct Path<const N: usize> {
    state: State<N>,
    bill: Bill,
    /// The least that it will cost, and its charge.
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
            bill: hunt.opening_bill(),
            outlook: 0,
            trail: None,
        },
        width,
    );
    for length in (1..=length).rev() {
        beam.levels[length].narrow(width);
        let paths = std::mem::take(&mut beam.levels[length].paths);
        for path in &paths {
            if hunt.seating.is_crowded() {
                let waiting = beam.levels.iter().flat_map(|level| &level.paths);
                hunt.seating
                    .forget_all_but(waiting.chain(&paths).map(|path| path.state.party));
            }
            beam.extend(path, hunt)?;
        }
    }
    Ok(())
}

impl<const N: usize> Beam<N> {
    fn extend(&mut self, path: &Path<N>, hunt: &mut Hunt<N>) -> Result<(), StoppedError> {
        let (puzzle, state) = (hunt.puzzle, &path.state);
        let came_by = self.keep(path.trail);
        for run in puzzle.choices(state) {
            let (run, _) = hunt.affordable(run, path.bill);
            let (mut scanned, mut moves) = (run.len(), 0);
            for class in puzzle.sieved(state, run.clone()) {
                if let Some((next, bill)) = hunt.step(state, path.bill, class) {
                    self.arrive(next, bill, Some((class, came_by)), hunt)?;
                    moves += 1;
                }
                if moves == BRANCHES.max(self.width / 8) {
                    scanned = (class - run.start) as usize;
                    break;
                }
            }
            hunt.pace.tick(scanned + 2 * STEPS_A_MOVE * moves)?;
        }
        Ok(())
    }

    fn arrive(
        &mut self,
        state: State<N>,
        bill: Bill,
        trail: Trail,
        hunt: &mut Hunt<N>,
    ) -> Result<(), StoppedError> {
        let least = hunt.least_total(&state, bill);
        if least >= hunt.bar() {
            return Ok(());
        }
        if state.length == 0 {
            return hunt.offer(&self.classes(trail));
        }
        // Whether one word would finish the path is known at once, so none need earn a place.
        if state.blanks == 0 && hunt.puzzle.may_be_one_word(&state) {
            for last in hunt.puzzle.choices(&State { words: 1, ..state }).flatten() {
                if hunt.step(&state, bill, last).is_some() {
                    hunt.offer(&[vec![last], self.classes(trail)].concat())?;
                }
            }
        }
        if state.blanks == 0 && hunt.least_with_several_words(&state, bill) >= hunt.bar() {
            return Ok(());
        }
        let length = usize::from(state.length);
        if least < self.levels[length].cutoff {
            let outlook = least + self.charge(&state, hunt.puzzle);
            self.levels[length].push(
                Path {
                    state,
                    bill,
                    outlook,
                    trail,
                },
                self.width,
            );
        }
        Ok(())
    }

    fn keep(&mut self, trail: Trail) -> u32 {
        self.trails.push(trail);
        self.trails.len() as u32 - 1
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
