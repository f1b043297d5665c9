//! Retrograde analysis, for rules with forbidden moves.
//!
//! Whether a move was allowed depends on both sides' marks at the time. So moves are taken back in
//! turn, depth first, until the board is empty.

use std::collections::HashSet;

use crate::{cell::Cell, mark::Mark, position::Position};

/// A game that was really played needs about one for each mark.
const MOST_POSITIONS: usize = 4_000;

/// Whether no game can have led to this position, where `last` has just moved.
/// A position too tangled to settle is given the benefit of the doubt.
pub(crate) fn is_unreachable(position: &Position, last: Mark) -> bool {
    let mut seen = HashSet::new();
    let mut path = vec![(position.clone(), last, last_moves(position, last))];
    while let Some((later, mover, cells)) = path.last_mut() {
        if later.marks().iter().all(Option::is_none) || seen.len() > MOST_POSITIONS {
            return false;
        }
        let Some(cell) = cells.pop() else {
            path.pop();
            continue;
        };
        let (earlier, mover) = (later.supposing(cell, None), *mover);
        let is_legal = earlier.foul(cell, mover).is_none()
            && !earlier.has_line(mover)
            && !earlier.has_line(mover.other());
        if is_legal && seen.insert(earlier.marks().to_vec()) {
            let cells = last_moves(&earlier, mover.other());
            path.push((earlier, mover.other(), cells));
        }
    }
    true
}

/// The cells of `mark`. Those with most like neighbours come last and are taken back first, since
/// that breaks up the runs that could stand in the way.
fn last_moves(position: &Position, mark: Mark) -> Vec<Cell> {
    let rules = position.rules();
    let holds = |cell: &Cell| position.at(*cell) == Some(mark);
    let mut cells: Vec<_> = rules.cells().filter(holds).collect();
    cells.sort_by_cached_key(|&cell| {
        let runs = rules.rays(cell).map(|ray| ray.take_while(holds).count());
        runs.sum::<usize>()
    });
    cells
}
