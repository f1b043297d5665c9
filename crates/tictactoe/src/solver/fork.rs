//! A node whose branches are being searched: which to follow next, and what their findings mean.

use super::cells::Cells;
use super::finding::{Effort, Finding};
use super::judge::{Branch, Ruling};
use super::node::Node;

/// Efforts are kept finite, so that every one is below [`Effort::ANY`].
const GREATEST_EFFORT: f32 = 1e30;
/// How much dearer than the next best a branch must look before the search leaves it.
const LOYALTY: f32 = 1.5;

pub(super) struct Fork<const W: usize> {
    pub(super) node: Node<W>,
    /// The search leaves when one of the node's efforts reaches this.
    bound: Effort,
    /// Those that have failed are dropped.
    branches: Vec<Branch>,
    /// The place of the one that is being followed.
    current: usize,
    tried: Cells<W>,
    /// Branches tried on an earlier visit, and not yet looked up on this one.
    stale: Cells<W>,
    /// The attacker's moves that no proof has answered yet.
    unanswered: Cells<W>,
    /// The zones of those proofs, together.
    zone: Cells<W>,
    success: Option<Ruling<W>>,
}

pub(super) enum Step<const W: usize> {
    /// Search this node within this bound, and tell the fork what was found.
    Follow(Node<W>, Effort),
    Leave(Ruling<W>),
    /// Every branch of the attacker's has failed. The judge must answer for the `skipped` moves.
    Widen {
        zone: Cells<W>,
        skipped: Cells<W>,
    },
}

impl<const W: usize> Fork<W> {
    pub(super) fn new(
        node: Node<W>,
        branches: Vec<Branch>,
        tried: Cells<W>,
        bound: Effort,
    ) -> Self {
        Self {
            node,
            bound,
            branches,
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
        if let Some(ruling) = self.success {
            return Step::Leave(ruling);
        }
        let stale = |branch: &Branch| self.stale.contains(branch.cell);
        if !stopped && let Some(branch) = self.branches.iter().position(stale) {
            return self.follow(branch, Effort::NONE);
        }
        let Some((best, runner_up, effort)) = self.weigh() else {
            return match self.node.attacker_moves {
                true => Step::Widen {
                    zone: self.zone,
                    skipped: self.unanswered,
                },
                false => Step::Leave(Ruling::wins(None)),
            };
        };
        if stopped || !effort.is_below(self.bound) {
            let finding = Finding::Open {
                effort,
                tried: self.tried,
            };
            return Step::Leave(Ruling {
                finding,
                cell: None,
            });
        }
        let own = self.branches[best].effort;
        let share = Effort {
            succeed: self.bound.succeed.min(runner_up * LOYALTY),
            // Rounding must not leave the branch with no room to move.
            fail: (self.bound.fail - effort.fail + own.fail).max(own.fail * 1.001),
        };
        self.follow(best, share)
    }

    /// Takes in the finding for the branch that the last step followed.
    ///
    /// When a move of the attacker's fails, so does every move outside that proof's zone: the
    /// defender answers it as if the failed move had been played too.
    pub(super) fn learn(&mut self, finding: Finding<W>) {
        let Branch { cell, effort } = &mut self.branches[self.current];
        match (finding, self.node.attacker_moves) {
            (Finding::Open { effort: found, .. }, _) => *effort = found.opposite(),
            (Finding::Wins, true) => self.success = Some(Ruling::wins(Some(*cell))),
            (Finding::Wins, false) => _ = self.branches.swap_remove(self.current),
            (Finding::Holds { zone }, false) => {
                self.success = Some(Ruling::holds(zone | Cells::only(*cell), Some(*cell)));
            }
            (Finding::Holds { zone }, true) => {
                self.zone |= zone;
                self.unanswered &= zone;
                self.branches.retain(|branch| zone.contains(branch.cell));
            }
        }
    }

    fn follow(&mut self, branch: usize, share: Effort) -> Step<W> {
        let cell = self.branches[branch].cell;
        self.current = branch;
        self.tried |= Cells::only(cell);
        self.stale -= Cells::only(cell);
        Step::Follow(self.node.after(cell), share.opposite())
    }

    /// The place of the likeliest branch, the effort of the next best, and that of the whole node:
    /// one branch is enough to succeed, and to fail takes them all.
    fn weigh(&self) -> Option<(usize, f32, Effort)> {
        let mut effort = self.branches.first()?.effort;
        let (mut best, mut runner_up) = (0, f32::INFINITY);
        for (place, branch) in self.branches.iter().enumerate().skip(1) {
            effort.fail = (effort.fail + branch.effort.fail).min(GREATEST_EFFORT);
            runner_up = runner_up.min(branch.effort.succeed.max(effort.succeed));
            if branch.effort.succeed < effort.succeed {
                (best, effort.succeed) = (place, branch.effort.succeed);
            }
        }
        Some((best, runner_up, effort))
    }
}
