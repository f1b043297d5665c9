//! One frame of df-pn's stack: which child to search next, and what the children's verdicts mean.

use super::cells::Cells;
use super::node::Node;
use super::pruner::{Answer, Child};
use super::verdict::Verdict;
use crate::proof_numbers::{ProofNumbers, Selection};

pub(super) struct Frame<const W: usize> {
    pub(super) node: Node<W>,
    /// The search leaves when one of the node's numbers reaches its threshold.
    thresholds: ProofNumbers,
    /// Those that have failed are dropped.
    children: Vec<Child>,
    /// The place of the one that is being followed.
    current: usize,
    tried: Cells<W>,
    /// Children tried on an earlier visit, and not yet looked up on this one.
    stale: Cells<W>,
    /// The attacker's moves that no proof has answered yet.
    unanswered: Cells<W>,
    /// The zones of those proofs, together.
    zone: Cells<W>,
    success: Option<Answer<W>>,
}

pub(super) enum Step<const W: usize> {
    /// Search this node within these thresholds, and pass the verdict to `update`.
    Follow(Node<W>, ProofNumbers),
    Leave(Answer<W>),
    /// Every child of the attacker's has failed. The pruner must answer for the `skipped` moves.
    Widen {
        zone: Cells<W>,
        skipped: Cells<W>,
    },
}

impl<const W: usize> Frame<W> {
    pub(super) fn new(
        node: Node<W>,
        children: Vec<Child>,
        tried: Cells<W>,
        thresholds: ProofNumbers,
    ) -> Self {
        Self {
            node,
            thresholds,
            children,
            current: 0,
            tried,
            stale: tried,
            unanswered: node.free,
            zone: Cells::NONE,
            success: None,
        }
    }

    /// What to do next. A search that has `stopped` only notes where it got to.
    pub(super) fn step(&mut self, stopped: bool) -> Step<W> {
        if let Some(answer) = self.success {
            return Step::Leave(answer);
        }
        let stale = |child: &Child| self.stale.contains(child.cell);
        if !stopped && let Some(child) = self.children.iter().position(stale) {
            return self.follow(child, ProofNumbers::ZERO);
        }
        let Some(selection) = Selection::among(self.children.iter().map(|it| it.numbers)) else {
            return match self.node.attacker_moves {
                true => Step::Widen {
                    zone: self.zone,
                    skipped: self.unanswered,
                },
                false => Step::Leave(Answer::wins(None)),
            };
        };
        let numbers = selection.numbers;
        if stopped || !numbers.is_below(self.thresholds) {
            let verdict = Verdict::Open {
                numbers,
                tried: self.tried,
            };
            return Step::Leave(Answer {
                verdict,
                cell: None,
            });
        }
        self.follow(selection.best, selection.thresholds(self.thresholds))
    }

    /// Takes in the verdict for the child that the last step followed.
    ///
    /// When a move of the attacker's fails, so does every move outside that proof's zone: the
    /// defender answers it as if the failed move had been played too.
    pub(super) fn update(&mut self, verdict: Verdict<W>) {
        let Child { cell, numbers } = &mut self.children[self.current];
        match (verdict, self.node.attacker_moves) {
            (Verdict::Open { numbers: found, .. }, _) => *numbers = found.opposite(),
            (Verdict::Wins, true) => self.success = Some(Answer::wins(Some(*cell))),
            (Verdict::Wins, false) => _ = self.children.swap_remove(self.current),
            (Verdict::Holds { zone }, false) => {
                self.success = Some(Answer::holds(zone | Cells::only(*cell), Some(*cell)));
            }
            (Verdict::Holds { zone }, true) => {
                self.zone |= zone;
                self.unanswered &= zone;
                self.children.retain(|child| zone.contains(child.cell));
            }
        }
    }

    fn follow(&mut self, child: usize, thresholds: ProofNumbers) -> Step<W> {
        let cell = self.children[child].cell;
        self.current = child;
        self.tried |= Cells::only(cell);
        self.stale -= Cells::only(cell);
        Step::Follow(self.node.after(cell), thresholds)
    }
}
