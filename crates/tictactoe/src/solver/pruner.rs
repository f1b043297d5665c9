//! What df-pn needs to know about the rules: the nodes that need no search, and the moves that do.

use super::cells::Cells;
use super::node::Node;
use super::verdict::Answer;
use crate::proof_numbers::ProofNumbers;

/// Looks at one node at a time: [`evaluate`](Self::evaluate) comes first, and the other methods speak
/// of the node that it saw last.
pub(super) trait Pruner<const W: usize> {
    /// Strips the node of what cannot matter, and settles it if the threats on the board do.
    fn evaluate(&mut self, node: &mut Node<W>) -> Option<Answer<W>>;

    /// Settles the node by the dearer cuts, or adds the moves worth trying to a list.
    /// It may take cells out of the game, which then belong in the node's zone.
    fn expand(&mut self, node: &mut Node<W>, into: &mut Vec<Child>) -> Option<Answer<W>>;

    /// Widens the zone of a node whose children all hold, to answer for the `skipped` moves too.
    fn widen(&mut self, node: &Node<W>, zone: Cells<W>, skipped: Cells<W>) -> Cells<W>;
}

/// A move, and its proof numbers for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Child {
    pub(super) cell: usize,
    pub(super) numbers: ProofNumbers,
}

/// A child for each move, with initial proof numbers (as in df-pn+) that fall as its score rises.
///
/// `initial_proof` is the proof number of the best of them. The higher it is for nodes with many moves,
/// the longer the search stays with a line of play before it tries another.
pub(super) fn children<const W: usize>(
    moves: Cells<W>,
    initial_proof: f32,
    score: impl Fn(usize) -> f32,
) -> impl Iterator<Item = Child> {
    let best = moves.iter().map(&score).fold(f32::MIN_POSITIVE, f32::max);
    moves.iter().map(move |cell| {
        let merit = (score(cell) / best).max(0.01);
        let numbers = ProofNumbers::new(initial_proof / merit.powi(6), merit);
        Child { cell, numbers }
    })
}
