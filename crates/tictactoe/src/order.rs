//! Whether one side's marks can have been played without ending the game early.
//!
//! Under the usual rules a line stays a line, and it is enough that the last mark lies in all of
//! them. Under exact rules a long run is no line, yet it may be impossible to build without passing
//! through one. So we play the game backwards, taking marks off, and look for an order that never
//! shows a line. Under caro, the marks that close a run are taken to have come before it was full.

use std::collections::BTreeSet;

use crate::{mark::Mark, position::Position, size::Size};

/// Far more than any board is known to need; it keeps a contrived one from taking for ever.
const MOST_ATTEMPTS: usize = 2_000;

/// The search for an order was cut off.
pub(crate) struct Undecided;

/// `connect` marks in a row. They are a line unless a guard, a like mark at either end, is there too.
#[derive(Clone)]
struct Window {
    id: usize,
    cells: Vec<usize>,
    guards: Vec<usize>,
}

/// The ids of some windows that no order can satisfy together.
type Conflict = BTreeSet<usize>;

/// Whether `mark` can have been played so that no move but its last made a line.
pub(crate) fn has_order(position: &Position, mark: Mark) -> Result<bool, Undecided> {
    let windows = windows(position, mark);
    let mut attempts = 0..MOST_ATTEMPTS;
    let Some(line) = windows.iter().find(|window| window.guards.is_empty()) else {
        return Ok(conflict(windows, &mut attempts)?.is_none());
    };
    for &last in &line.cells {
        let mut earlier = windows.clone();
        take_off(last, &mut earlier);
        let is_open = earlier.iter().all(|window| !window.guards.is_empty());
        if is_open && conflict(earlier, &mut attempts)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn windows(position: &Position, mark: Mark) -> Vec<Window> {
    let marks = position.marks();
    let holds = |index: &usize| marks[*index] == Some(mark);
    let lines = position.ruleset().lines(mark);
    let full = lines.filter(|line| line.cells.iter().all(holds) && !line.is_enclosed(marks, mark));
    full.enumerate()
        .map(|(id, line)| Window {
            id,
            cells: line.cells,
            guards: line.overline.into_iter().filter(holds).collect(),
        })
        .collect()
}

/// Why the windows cannot all be broken up, each before it loses its last guard; `None` if they can.
///
/// Among windows with one guard, taking a mark off never pins another, so the greedy order is as
/// good as any and its failure is a proof. A window with two guards must keep one or the other,
/// and we try both, but only when the greedy order gets stuck on it.
fn conflict(
    mut windows: Vec<Window>,
    attempts: &mut impl Iterator,
) -> Result<Option<Conflict>, Undecided> {
    attempts.next().ok_or(Undecided)?;
    let stuck = left_standing(windows.clone());
    if stuck.is_empty() {
        return Ok(None);
    }
    let (certain, open): (Vec<_>, Vec<_>) = windows
        .iter()
        .cloned()
        .partition(|window| window.guards.len() == 1);
    let core = left_standing(certain);
    let pins = |window: &&Window| {
        stuck
            .iter()
            .any(|left| left.id == window.id && left.guards.len() == 1)
    };
    let Some(choice) = open.iter().find(pins).filter(|_| core.is_empty()) else {
        return Ok(Some(core.iter().map(|window| window.id).collect()));
    };
    let mut both = Conflict::new();
    for &guard in &choice.guards {
        for window in windows.iter_mut().filter(|window| window.id == choice.id) {
            window.guards = vec![guard];
        }
        match conflict(windows.clone(), attempts)? {
            Some(found) if found.contains(&choice.id) => both.extend(found),
            // An order, or a conflict that this choice has no part in.
            settled => return Ok(settled),
        }
    }
    Ok(Some(both))
}

/// The windows that remain after taking off every mark that is not some window's last guard.
fn left_standing(mut windows: Vec<Window>) -> Vec<Window> {
    loop {
        let mut pinned = [false; Size::MAX_SIDE * Size::MAX_SIDE];
        for window in &windows {
            if let [last] = window.guards[..] {
                pinned[last] = true;
            }
        }
        let mut marks = windows.iter().flat_map(|window| &window.cells);
        match marks.find(|&&index| !pinned[index]) {
            Some(&index) => take_off(index, &mut windows),
            None => return windows,
        }
    }
}

fn take_off(index: usize, windows: &mut Vec<Window>) {
    windows.retain_mut(|window| {
        window.guards.retain(|&guard| guard != index);
        !window.cells.contains(&index)
    });
}
