//! Beam search: good anagrams quickly, with no promise that they are the best.
//!
//! Paths are compared with those that have as many letters left, and only the most promising go
//! on. Cheap words alone would leave letters that make no words, so a path also has a penalty for
//! how unlike the letters of real words its remaining ones are.

use super::tree::{PathCost, STEPS_A_MOVE, Tree};
use crate::find::puzzle::{Balance, ClassId, Cost, State, UNREACHABLE};
use parlour_words::progress::StoppedError;
use parlour_words::store::BIT;

/// The penalty, in bits, for each unit of χ².
const PENALTY: f32 = 0.5;

/// A path in a narrow beam tries only this many of the cheapest classes that fit.
const BRANCHES: usize = 256;

/// A path's last class, and the index of its parent's back-pointer.
type BackPointer = Option<(ClassId, u32)>;

struct Path<const N: usize> {
    state: State<N>,
    cost: PathCost,
    /// Its lower bound plus its penalty.
    estimate: Cost,
    back: BackPointer,
}

/// The best paths with one number of letters left.
struct Level<const N: usize> {
    paths: Vec<Path<N>>,
    /// A path with this estimate, or worse, is not among them.
    threshold: Cost,
}

impl<const N: usize> Level<N> {
    fn push(&mut self, path: Path<N>, width: usize) {
        if path.estimate < self.threshold {
            self.paths.push(path);
            if self.paths.len() == 2 * width {
                self.prune(width);
            }
        }
    }

    fn prune(&mut self, width: usize) {
        self.paths.sort_by_key(|path| path.estimate);
        self.threshold = self
            .paths
            .get(width)
            .map_or(self.threshold, |path| path.estimate);
        self.paths.truncate(width);
    }
}

struct Beam<const N: usize> {
    width: usize,
    levels: Vec<Level<N>>,
    back_pointers: Vec<BackPointer>,
    balance: Balance,
}

/// Offers the shortlist what a beam of this width finds.
pub(super) fn search<const N: usize>(
    tree: &mut Tree<N>,
    start: &State<N>,
    width: usize,
) -> Result<(), StoppedError> {
    let level = |_| Level {
        paths: Vec::new(),
        threshold: UNREACHABLE,
    };
    let levels = (0..=start.length).map(level).collect();
    let mut beam = Beam {
        width,
        levels,
        back_pointers: Vec::new(),
        balance: Balance::new(tree.puzzle),
    };
    let length = usize::from(start.length);
    beam.levels[length].push(
        Path {
            state: *start,
            cost: tree.root_cost(),
            estimate: 0,
            back: None,
        },
        width,
    );
    for length in (1..=length).rev() {
        beam.levels[length].prune(width);
        let paths = std::mem::take(&mut beam.levels[length].paths);
        for path in &paths {
            if tree.matcher.is_full() {
                let queued = beam.levels.iter().flat_map(|level| &level.paths);
                tree.matcher
                    .retain(queued.chain(&paths).map(|path| path.state.matched));
            }
            beam.extend(path, tree)?;
        }
    }
    Ok(())
}

impl<const N: usize> Beam<N> {
    fn extend(&mut self, path: &Path<N>, tree: &mut Tree<N>) -> Result<(), StoppedError> {
        let (puzzle, state) = (tree.puzzle, &path.state);
        let parent = self.keep(path.back);
        for run in puzzle.choices(state) {
            let (run, _) = tree.under_cutoff(run, path.cost);
            let (mut scanned, mut moves) = (run.len(), 0);
            for class in puzzle.prefiltered(state, run.clone()) {
                if let Some((next, cost)) = tree.step(state, path.cost, class) {
                    self.add(next, cost, Some((class, parent)), tree)?;
                    moves += 1;
                }
                if moves == BRANCHES.max(self.width / 8) {
                    scanned = (class - run.start) as usize;
                    break;
                }
            }
            tree.budget.spend(scanned + 2 * STEPS_A_MOVE * moves)?;
        }
        Ok(())
    }

    fn add(
        &mut self,
        state: State<N>,
        cost: PathCost,
        back: BackPointer,
        tree: &mut Tree<N>,
    ) -> Result<(), StoppedError> {
        let least = tree.least_total(&state, cost);
        if least >= tree.cutoff() {
            return Ok(());
        }
        if state.length == 0 {
            return tree.offer(&self.classes(back));
        }
        // Whether one word would finish the path is known at once, so it needs no room in the beam.
        if state.blanks == 0 && tree.puzzle.may_be_one_word(&state) {
            for last in tree.puzzle.choices(&State { words: 1, ..state }).flatten() {
                if tree.step(&state, cost, last).is_some() {
                    tree.offer(&[vec![last], self.classes(back)].concat())?;
                }
            }
        }
        if state.blanks == 0 && tree.least_with_several_words(&state, cost) >= tree.cutoff() {
            return Ok(());
        }
        let length = usize::from(state.length);
        if least < self.levels[length].threshold {
            let penalty = self.balance.chi_squared(&state, tree.puzzle) * PENALTY * BIT;
            let estimate = least + penalty as Cost;
            self.levels[length].push(
                Path {
                    state,
                    cost,
                    estimate,
                    back,
                },
                self.width,
            );
        }
        Ok(())
    }

    fn keep(&mut self, back: BackPointer) -> u32 {
        self.back_pointers.push(back);
        self.back_pointers.len() as u32 - 1
    }

    fn classes(&self, back: BackPointer) -> Vec<ClassId> {
        let ancestors =
            std::iter::successors(back, |&(_, parent)| self.back_pointers[parent as usize]);
        ancestors.map(|(class, _)| class).collect()
    }
}
