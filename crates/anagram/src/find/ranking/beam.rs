//! Beam search: good anagrams quickly, with no promise that they are the best.
//!
//! Paths are compared with those that have as many letters left, and only the most promising go
//! on. Cheap words alone would leave letters that make no words, so a path also has a penalty for
//! how unlike the letters of real words its remaining ones are.

use parlour_words::progress::StoppedError;
use parlour_words::store::BIT;

use super::tree::{PathCost, STEPS_A_MOVE, Tree};
use crate::find::puzzle::{ClassId, Cost, State, UNREACHABLE};

/// The penalty, in bits, for each unit of χ².
const PENALTY: f32 = 0.5;

/// A path in a narrow beam tries only this many of the cheapest classes that fit.
const BRANCHES: usize = 256;

/// A path's last class, and the index of its parent's back-pointer.
type BackPointer = Option<(ClassId, usize)>;

#[derive(Clone, Copy)]
struct Path<const N: usize> {
    state: State<N>,
    cost: PathCost,
    back: BackPointer,
}

/// The best paths with one number of letters left.
#[derive(Clone)]
struct Level<const N: usize> {
    /// Each with its estimate, which is its lower bound plus its penalty.
    paths: Vec<(Cost, Path<N>)>,
    /// A path with this estimate, or worse, is not among them.
    threshold: Cost,
}

impl<const N: usize> Level<N> {
    fn prune(&mut self, width: usize) {
        self.paths.sort_by_key(|&(estimate, _)| estimate);
        self.threshold = self.paths.get(width).map_or(self.threshold, |path| path.0);
        self.paths.truncate(width);
    }
}

struct Beam<const N: usize> {
    width: usize,
    levels: Vec<Level<N>>,
    back_pointers: Vec<BackPointer>,
}

/// Offers the shortlist what a beam of this width finds.
pub(super) fn search<const N: usize>(
    tree: &mut Tree<N>,
    state: State<N>,
    width: usize,
) -> Result<(), StoppedError> {
    let (paths, threshold) = (Vec::new(), UNREACHABLE);
    let mut beam = Beam {
        width,
        levels: vec![Level { paths, threshold }; usize::from(state.length) + 1],
        back_pointers: Vec::new(),
    };
    let (cost, back) = (tree.root_cost(), None);
    beam.add(Path { state, cost, back }, tree)?;
    while let Some(mut level) = beam.levels.pop() {
        level.prune(width);
        for &(_, path) in &level.paths {
            if tree.matcher.is_full() {
                let queued = beam.levels.iter().chain([&level]);
                let queued = queued.flat_map(|level| &level.paths);
                tree.matcher
                    .retain(queued.map(|(_, path)| path.state.matched));
                tree.bounds.clear();
            }
            beam.extend(path, tree)?;
        }
    }
    Ok(())
}

impl<const N: usize> Beam<N> {
    fn extend(&mut self, path: Path<N>, tree: &mut Tree<N>) -> Result<(), StoppedError> {
        let (puzzle, parent) = (tree.puzzle, self.back_pointers.len());
        self.back_pointers.push(path.back);
        for run in puzzle.choices(&path.state) {
            let (run, _) = tree.under_cutoff(run, path.cost);
            let (mut scanned, mut moves) = (run.len(), 0);
            for class in puzzle.prefiltered(&path.state, run.clone()) {
                if let Some((state, cost)) = tree.step(&path.state, path.cost, class) {
                    let back = Some((class, parent));
                    self.add(Path { state, cost, back }, tree)?;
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

    fn add(&mut self, path: Path<N>, tree: &mut Tree<N>) -> Result<(), StoppedError> {
        let (Path { state, cost, back }, puzzle) = (path, tree.puzzle);
        if cost.bound >= tree.cutoff() {
            return Ok(());
        }
        if state.length == 0 {
            return tree.offer(&self.classes(back));
        }
        // Whether one word would finish the path is known at once, so it needs no room in the beam.
        if state.blanks == 0 && puzzle.may_be_one_word(&state) {
            for last in puzzle.choices(&State { words: 1, ..state }).flatten() {
                if tree.step(&state, cost, last).is_some() {
                    tree.offer(&[vec![last], self.classes(back)].concat())?;
                }
            }
        }
        let level = &mut self.levels[usize::from(state.length)];
        if (state.blanks > 0 || state.words > 1) && cost.bound < level.threshold {
            let penalty = puzzle.layout.chi_squared(state.bag, state.length) * PENALTY * BIT;
            let estimate = cost.bound + penalty as Cost;
            if estimate < level.threshold {
                level.paths.push((estimate, path));
            }
            if level.paths.len() == 2 * self.width {
                level.prune(self.width);
            }
        }
        Ok(())
    }

    fn classes(&self, back: BackPointer) -> Vec<ClassId> {
        let ancestors = std::iter::successors(back, |&(_, parent)| self.back_pointers[parent]);
        ancestors.map(|(class, _)| class).collect()
    }
}
