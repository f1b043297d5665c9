//! One frame of df-pn's stack: which child to search next, and what the children's verdicts mean.

use super::cells::Cells;
use super::node::Node;
use super::pruner::{Answer, Child};
use super::verdict::{ProofNumbers, Verdict};

/// Proof numbers are kept finite, so that every one is below [`ProofNumbers::INFINITE`].
const GREATEST_NUMBER: f32 = 1e30;
/// The 1+ε trick: the search stays with a child until its proof number is this many times the
/// second best, which saves going back and forth between the two.
const ONE_PLUS_EPSILON: f32 = 1.5;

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
        let Some((best, second, numbers)) = self.select() else {
            return match self.node.attacker_moves {
                true => Step::Widen {
                    zone: self.zone,
                    skipped: self.unanswered,
                },
                false => Step::Leave(Answer::wins(None)),
            };
        };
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
        let own = self.children[best].numbers;
        let thresholds = ProofNumbers {
            proof: self.thresholds.proof.min(second * ONE_PLUS_EPSILON),
            // Rounding must not leave the child with no room to move.
            disproof: (self.thresholds.disproof - numbers.disproof + own.disproof)
                .max(own.disproof * 1.001),
        };
        self.follow(best, thresholds)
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
        Step::Follow(self.node.after(cell), thresholds.opposite())
    }

    /// The place of the most-proving child, the second smallest proof number, and the node's own
    /// numbers: the least of the children's proof numbers, and the sum of their disproof numbers.
    fn select(&self) -> Option<(usize, f32, ProofNumbers)> {
        let mut numbers = self.children.first()?.numbers;
        let (mut best, mut second) = (0, f32::INFINITY);
        for (place, child) in self.children.iter().enumerate().skip(1) {
            numbers.disproof = (numbers.disproof + child.numbers.disproof).min(GREATEST_NUMBER);
            second = second.min(child.numbers.proof.max(numbers.proof));
            if child.numbers.proof < numbers.proof {
                (best, numbers.proof) = (place, child.numbers.proof);
            }
        }
        Some((best, second, numbers))
    }
}
