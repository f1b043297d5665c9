//! What the proof search needs to know about the rules.

use super::cells::Cells;
use super::finding::{Effort, Finding};
use super::node::Node;

/// Looks at one node at a time: [`survey`](Self::survey) comes first, and the other methods speak
/// of the node that it saw last.
pub(super) trait Judge<const W: usize> {
    /// Strips the node of what cannot matter, and rules on it if a glance is enough.
    fn survey(&mut self, node: &mut Node<W>) -> Option<Ruling<W>>;

    /// Rules on the node after a closer look, or adds the moves worth trying to a list.
    /// It may take cells out of the game, which then belong in the node's zone.
    fn expand(&mut self, node: &mut Node<W>, into: &mut Vec<Branch>) -> Option<Ruling<W>>;

    /// Widens the zone of a node whose branches all hold, to answer for the `skipped` moves too.
    fn widen(&mut self, node: &Node<W>, zone: Cells<W>, skipped: Cells<W>) -> Cells<W>;
}

/// A finding, and the move that bears it out if the choice matters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ruling<const W: usize> {
    pub(super) finding: Finding<W>,
    pub(super) cell: Option<usize>,
}

/// A move, and the effort of showing that it does or does not serve the side that makes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub(super) cell: usize,
    pub(super) effort: Effort,
}

impl<const W: usize> Ruling<W> {
    pub(super) fn wins(cell: Option<usize>) -> Self {
        Self {
            finding: Finding::Wins,
            cell,
        }
    }

    pub(super) fn holds(zone: Cells<W>, cell: Option<usize>) -> Self {
        Self {
            finding: Finding::Holds { zone },
            cell,
        }
    }
}

/// A branch for each move, on the guess that the higher its score, the likelier it is to serve.
///
/// `doubt` is the effort of proving the best of them. The higher it is for nodes with many moves,
/// the longer the search stays with a line of play before it tries another.
pub(super) fn branches<const W: usize>(
    moves: Cells<W>,
    doubt: f32,
    score: impl Fn(usize) -> f32,
) -> impl Iterator<Item = Branch> {
    let best = moves.iter().map(&score).fold(f32::MIN_POSITIVE, f32::max);
    moves.iter().map(move |cell| {
        let merit = (score(cell) / best).max(0.01);
        let effort = Effort {
            succeed: doubt / merit.powi(6),
            fail: merit,
        };
        Branch { cell, effort }
    })
}
