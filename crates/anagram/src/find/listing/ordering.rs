//! Move ordering, so that a long phrase streams from the start.
//!
//! Taken in the puzzle's order, the first moves of a long phrase leave letters that make nothing,
//! in a subtree too large to exhaust. The order of visits does not change what is listed, so the
//! moves most likely to lead to anagrams go first: those that leave the most word-like letters.
//!
//! Many rare letters mislead that rule. The walk then dives by the LP relaxation of each state: it
//! drops a state that not even fractions of words can finish, and prefers the words that the LP does.

use std::ops::Range;

use parlour_words::progress::{Budget, StoppedError};

use crate::find::patterns::Matcher;
use crate::find::pool::Pool;
use crate::find::puzzle::{ClassId, Cost, Puzzle, State};
use crate::find::ranking::Duals;

/// With no more letters than this left, a subtree is small enough for any order.
const SMALL: u8 = 20;
/// The weights, beside χ², of a letter left and of a blank left. Long words go first, which leaves
/// room under a limit on words, and blanks go last.
const LETTER: f32 = 0.5;
const BLANK: f32 = -10.0;

/// The weight of all that beside a bit of reduced cost, in a dive.
const IN_A_DIVE: f32 = 0.25;
/// Words cost so little that an LP with no solution stands out by its artificial variables.
const COST_OF_A_BIT: f32 = 8.0;

/// What each word costs a search that does not rank, and needs only a hint of where to look.
pub(crate) fn costs(pool: &Pool) -> Vec<Cost> {
    let entries = pool.listed().iter().map(|word| word.entry);
    let bits = entries.map(|entry| entry.map_or(0.0, |entry| entry.rarity()));
    Vec::from_iter(bits.map(|bits| 1 + (bits * COST_OF_A_BIT) as Cost))
}

pub(crate) struct MoveOrdering {
    /// What the dearest word costs.
    dearest: Cost,
    pub(crate) dives: bool,
}

impl MoveOrdering {
    /// `None` for a phrase so short that ordering would only take time.
    pub(crate) fn new<const N: usize>(puzzle: &Puzzle<N>) -> Option<Self> {
        (puzzle.pool.rack.length() > 30).then(|| Self {
            dearest: puzzle.costs.iter().copied().fold(0, Cost::max),
            dives: false,
        })
    }

    #[inline]
    pub(super) fn applies_to<const N: usize>(&self, state: &State<N>) -> bool {
        state.length > SMALL && state.words > 2
    }

    /// The classes of these runs that can be taken next, the most promising first.
    pub(super) fn sorted<const N: usize>(
        &self,
        puzzle: &Puzzle<N>,
        state: &State<N>,
        runs: impl Iterator<Item = Range<ClassId>>,
        matcher: &mut Matcher,
        budget: &mut Budget,
    ) -> Result<Vec<ClassId>, StoppedError> {
        let duals = self.dives.then(|| Duals::new(puzzle, state, &[], budget));
        let duals = duals.transpose()?;
        let most = self.dearest * Cost::from(state.words);
        if duals.as_ref().is_some_and(|duals| duals.objective > most) {
            return Ok(Vec::new());
        }
        let classes = runs.flat_map(|run| puzzle.prefiltered(state, run));
        let mut scored = Vec::from_iter(classes.filter_map(|class| {
            let next = puzzle.after(state, class, matcher)?;
            let difficulty = difficulty(puzzle, &next);
            let score = duals.as_ref().map_or(difficulty, |duals| {
                let reduced_cost = duals.reduced_cost(puzzle, class);
                IN_A_DIVE * difficulty + reduced_cost as f32 / COST_OF_A_BIT
            });
            Some((score, class))
        }));
        scored.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        Ok(scored.into_iter().map(|(_, class)| class).collect())
    }
}

fn difficulty<const N: usize>(puzzle: &Puzzle<N>, state: &State<N>) -> f32 {
    let (layout, mut narrowing) = (&puzzle.layout, 0.0);
    let letter = layout.scarcest(state.bag);
    let group = puzzle.group(letter);
    // What is left of the scarcest letter must go into the classes from `from` on.
    if state.from > group.start && letter < layout.letters() {
        let open = (group.end - state.from) as f32 / group.len() as f32;
        narrowing = -f32::from(layout.count(state.bag, letter)) * open.ln();
    }
    let left = LETTER * f32::from(state.length) + BLANK * f32::from(state.blanks);
    layout.chi_squared(state.bag, state.length) + narrowing + left
}
