//! Threats and forks, as a player sees them. None of this holds where a line loses.

use crate::{cell::Cell, mark::Mark, position::Position};

/// The free cells where `mark` would make a line.
fn threats(position: &Position, mark: Mark) -> Vec<Cell> {
    let makes_line = |&cell: &Cell| position.makes_line(cell, mark);
    position.free_cells().filter(makes_line).collect()
}

/// Whether `mark` in `cell` stops the other side's threat. Under caro it may do so by closing an end.
fn stops(position: &Position, cell: Cell, mark: Mark, threat: Cell) -> bool {
    let supposed = position.supposing(cell, mark);
    cell == threat || !supposed.makes_line(threat, mark.other())
}

/// The legal moves of `mark` that stop all these threats of the other side's.
fn defences(position: &Position, mark: Mark, threats: &[Cell]) -> impl Iterator<Item = Cell> {
    let stops_all = move |&cell: &Cell| threats.iter().all(|&it| stops(position, cell, mark, it));
    position.cells_open_to(mark).filter(stops_all)
}

/// Whether `mark` in `cell` stops some threat.
pub(super) fn blocks(position: &Position, cell: Cell, mark: Mark) -> bool {
    let mut threats = threats(position, mark.other()).into_iter();
    threats.any(|threat| stops(position, cell, mark, threat))
}

/// The cell that the side to move must block, having no win of its own.
/// No other move does better: each of them loses at once.
pub(super) fn forced_block(position: &Position) -> Option<Cell> {
    let mover = position.to_move()?;
    let theirs = threats(position, mover.other());
    if !position.ruleset().lines_win() || theirs.is_empty() || !threats(position, mover).is_empty()
    {
        return None;
    }
    let mut defences = defences(position, mover, &theirs);
    match defences.next() {
        Some(only) => defences.next().is_none().then_some(only),
        None => position.legal_moves().find(|cell| theirs.contains(cell)),
    }
}

/// The threats that `mark` would have in line with `cell`, after playing there.
pub(super) fn threats_from(position: &Position, cell: Cell, mark: Mark) -> Vec<Cell> {
    let supposed = position.supposing(cell, mark);
    let rays = position.rules().rays(cell);
    rays.filter_map(|mut ray| ray.find(|&next| supposed.at(next) != Some(mark)))
        .filter(|&next| supposed.at(next).is_none() && supposed.makes_line(next, mark))
        .collect()
}

/// Whether `mark` may play `cell`, and would make two threats that no one move stops.
pub(super) fn is_fork(position: &Position, cell: Cell, mark: Mark) -> bool {
    let threats = threats_from(position, cell, mark);
    threats.len() > 1
        && position.foul(cell, mark).is_none()
        && defences(&position.supposing(cell, mark), mark.other(), &threats)
            .next()
            .is_none()
}

/// Whether `mark` in `cell` makes a threat that the other side is forbidden to block.
pub(super) fn forces_foul(position: &Position, cell: Cell, mark: Mark) -> bool {
    let after = position.supposing(cell, mark);
    let mut threats = threats_from(position, cell, mark).into_iter();
    threats.any(|threat| after.foul(threat, mark.other()).is_some())
}

/// Whether the other side's next move could be a fork, though not yet a line.
pub(super) fn faces_fork(position: &Position, mark: Mark) -> bool {
    let can_fork = |cell| is_fork(position, cell, mark.other());
    threats(position, mark.other()).is_empty() && position.free_cells().any(can_fork)
}

/// Whether `mark` faces a fork, and none is left once it has played `cell`.
pub(super) fn stops_fork(position: &Position, cell: Cell, mark: Mark) -> bool {
    faces_fork(position, mark) && !faces_fork(&position.supposing(cell, mark), mark)
}
