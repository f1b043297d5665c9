//! Move ordering, so that a long phrase streams from the start.
//!
//! Taken in the puzzle's order, the first moves of a long phrase leave letters that make nothing,
//! in a subtree too large to exhaust. The order of visits does not change what is listed, so the
//! moves most likely to lead to anagrams go first.

use std::ops::Range;

use crate::find::patterns::Matcher;
use crate::find::puzzle::{Balance, ClassId, Puzzle, State};

/// With no more letters than this left, a subtree is small enough for any order.
const SMALL: u8 = 20;
/// The weights, beside χ², of a letter left and of a blank left. Long words go first, which leaves
/// room under a limit on words, and blanks go last.
const LETTER: f32 = 0.5;
const BLANK: f32 = -10.0;

pub(super) struct MoveOrdering {
    balance: Balance,
    /// The moves of one anagram, if it took another kind of search to find any.
    pub(super) first_path: Vec<ClassId>,
}

impl MoveOrdering {
    /// `None` for a phrase so short that ordering would only take time.
    pub(super) fn new<const N: usize>(puzzle: &Puzzle<N>) -> Option<Self> {
        (puzzle.search.rack.length() > 30).then(|| Self {
            balance: Balance::new(puzzle),
            first_path: Vec::new(),
        })
    }

    #[inline]
    pub(super) fn applies_to<const N: usize>(&self, state: &State<N>) -> bool {
        state.length > SMALL && state.words > 2
    }

    /// The classes of these runs that can be taken after `path`, the most promising first.
    pub(super) fn sorted<const N: usize>(
        &self,
        puzzle: &Puzzle<N>,
        (path, state): (&[ClassId], &State<N>),
        runs: impl Iterator<Item = Range<ClassId>>,
        matcher: &mut Matcher,
    ) -> Vec<ClassId> {
        let first = self.first_path.strip_prefix(path).and_then(<[_]>::first);
        let classes = runs.flat_map(|run| puzzle.prefiltered(state, run));
        let mut scored = Vec::from_iter(classes.filter_map(|class| {
            let next = puzzle.after(state, class, matcher)?;
            let score = match first == Some(&class) {
                true => f32::MIN,
                false => self.difficulty(puzzle, &next),
            };
            Some((score, class))
        }));
        scored.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        scored.into_iter().map(|(_, class)| class).collect()
    }

    fn difficulty<const N: usize>(&self, puzzle: &Puzzle<N>, state: &State<N>) -> f32 {
        let letter = puzzle.layout.scarcest(state.bag);
        let group = puzzle.group(letter);
        // What is left of the scarcest letter must go into the classes from `from` on.
        let narrowing = match state.from > group.start && letter < puzzle.layout.letters() {
            true => {
                let open = (group.end - state.from) as f32 / group.len() as f32;
                -f32::from(puzzle.layout.count(state.bag, letter)) * open.ln()
            }
            false => 0.0,
        };
        self.balance.chi_squared(state, puzzle)
            + narrowing
            + LETTER * f32::from(state.length)
            + BLANK * f32::from(state.blanks)
    }
}
