//! Threats and forks, as a player sees them. None of this holds under misère rules.

use crate::line::{DIRECTIONS, opposite};
use crate::{Cell, Mark, Position};

/// The free cells where `mark` would make a line.
pub(super) fn threats(position: &Position, mark: Mark) -> impl Iterator<Item = Cell> {
    position
        .free_cells()
        .filter(move |&cell| position.makes_line(cell, mark))
}

/// The cell that the side to move must block, having no win of its own.
/// No other move does better: each of them loses at once.
pub(super) fn forced_block(position: &Position) -> Option<Cell> {
    let mover = position
        .to_move()
        .filter(|_| !position.rules().is_misere())?;
    threats(position, mover.other())
        .next()
        .filter(|_| threats(position, mover).next().is_none())
}

/// The threats that `mark` would have in line with `cell`, after playing there.
pub(super) fn threats_from(position: &Position, cell: Cell, mark: Mark) -> Vec<Cell> {
    let rules = position.rules();
    let supposed = position.supposing(cell, mark);
    let rays = DIRECTIONS
        .into_iter()
        .flat_map(|direction| [direction, opposite(direction)]);
    rays.filter_map(|direction| {
        rules
            .ray(cell, direction)
            .find(|&next| supposed.at(next) != Some(mark))
    })
    .filter(|&next| supposed.at(next).is_none() && supposed.makes_line(next, mark))
    .collect()
}

/// Whether `mark` in `cell` would make two threats at once.
pub(super) fn is_fork(position: &Position, cell: Cell, mark: Mark) -> bool {
    threats_from(position, cell, mark).len() > 1
}

/// Whether the other side could fork now, and cannot once `mark` has played `cell`:
/// either no fork is left, or it must first block a threat, and that block is no fork.
pub(super) fn stops_fork(position: &Position, cell: Cell, mark: Mark) -> bool {
    let can_fork = |board: &Position| {
        board
            .free_cells()
            .any(|reply| is_fork(board, reply, mark.other()))
    };
    let after = position.supposing(cell, mark);
    can_fork(position)
        && match threats_from(position, cell, mark).first() {
            Some(&block) => !is_fork(&after, block, mark.other()),
            None => !can_fork(&after),
        }
}
