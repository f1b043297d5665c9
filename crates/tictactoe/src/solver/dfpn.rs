//! Depth-first proof-number search (df-pn).
//!
//! It descends to the most-proving child, and stays below it until its proof numbers pass their
//! thresholds. The stack is a list rather than a recursion, since a game may last 676 moves.

use super::board::{Board, Symmetry};
use super::cells::Cells;
use super::general::General;
use super::monotone::Monotone;
use super::node::{Key, Node, mixed};
use super::pruner::{Child, Pruner};
use super::table::TranspositionTable;
use super::verdict::{Answer, Verdict};
use crate::budget::{Budget, Counter};
use crate::proof_numbers::{ProofNumbers, Selection};

/// The nodes between two reports, on a board of one word.
pub(super) const BATCH: u64 = 256;

/// One thread's search.
struct Dfpn<'a, const W: usize> {
    board: &'a Board<W>,
    table: &'a TranspositionTable<W>,
    pruner: Box<dyn Pruner<W> + 'a>,
    counter: Counter<'a>,
    /// Its number, which seeds its perturbation. Thread 0 has none.
    thread: u64,
    /// The way down from the root.
    path: Vec<Frame<'a, W>>,
}

/// A node whose children are being searched.
struct Frame<'a, const W: usize> {
    node: Node<W>,
    /// Its key, and the symmetry that leads to that.
    canonical: (Key<W>, &'a Symmetry<W>),
    /// The cells that the pruner took out of the game.
    set_aside: Cells<W>,
    nodes_before: u64,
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
    /// Its answer, once a cut or a child has settled it.
    settled: Option<Answer<W>>,
}

/// Searches on one thread until the root is settled or the budget is spent.
pub(super) fn search<const W: usize>(
    board: &Board<W>,
    table: &TranspositionTable<W>,
    root: Node<W>,
    budget: &Budget,
    thread: usize,
) -> Option<Answer<W>> {
    let mut dfpn = Dfpn {
        board,
        table,
        pruner: match Monotone::suits(&root, board) {
            true => Box::new(Monotone::new(board)),
            false => Box::new(General::new(board)),
        },
        // Wider boards have dearer nodes, so they report after fewer.
        counter: budget.counter(BATCH / (W * W) as u64),
        thread: thread as u64,
        path: Vec::new(),
    };
    let mut answer = dfpn.enter(root, ProofNumbers::INFINITE);
    while let Some(frame) = dfpn.path.last_mut() {
        if let Some(Answer { verdict, .. }) = answer {
            frame.update(verdict);
        }
        answer = match frame.step(dfpn.counter.is_spent(), &mut *dfpn.pruner) {
            Step::Follow(node, thresholds) => dfpn.enter(node, thresholds),
            Step::Leave(answer) => dfpn.leave(answer),
        };
    }
    answer.filter(|answer| answer.verdict.is_settled())
}

enum Step<const W: usize> {
    /// Search this node within these thresholds, and pass the verdict to `update`.
    Follow(Node<W>, ProofNumbers),
    Leave(Answer<W>),
}

impl<const W: usize> Dfpn<'_, W> {
    /// Answers for a node at once, or adds it to the path.
    fn enter(&mut self, mut node: Node<W>, thresholds: ProofNumbers) -> Option<Answer<W>> {
        self.counter.tick();
        if let Some(answer) = self.pruner.evaluate(&mut node) {
            return Some(answer);
        }
        let (key, symmetry) = node.canonical(self.board);
        let back = |cells| self.board.symmetries[symmetry.inverse].of(cells);
        let tried = match self.table.get(&key).map(|verdict| verdict.map(back)) {
            None => Cells::NONE,
            Some(Verdict::Open { numbers, tried }) if numbers.is_below(thresholds) => tried,
            // The table keeps no moves, so a settled root is derived again from its children.
            Some(_) if self.path.is_empty() => node.free,
            Some(verdict) => return Some(Answer::new(verdict, None)),
        };
        let (free, mut children) = (node.free, Vec::new());
        let settled = self.pruner.expand(&mut node, &mut children);
        if self.thread != 0 {
            // Each thread adds its own noise, so that they spread over the tree.
            let seed = self.thread << 32 ^ self.counter.nodes() << 10;
            for Child { cell, numbers } in &mut children {
                numbers.proof *= 1.0 + f32::from(mixed(seed ^ *cell as u64) as u8) / 256.0;
            }
        }
        self.path.push(Frame {
            node,
            canonical: (key, symmetry),
            set_aside: free - node.free,
            nodes_before: self.counter.nodes(),
            thresholds,
            children,
            current: 0,
            tried,
            stale: tried,
            unanswered: node.free,
            zone: Cells::NONE,
            settled,
        });
        None
    }

    /// Completes the answer for the last node of the path, and puts it in the table.
    fn leave(&mut self, mut answer: Answer<W>) -> Option<Answer<W>> {
        let frame = self.path.pop()?;
        if let Verdict::Holds { zone } = &mut answer.verdict {
            *zone |= frame.set_aside;
        }
        let (key, symmetry) = frame.canonical;
        let verdict = answer.verdict.map(|cells| symmetry.of(cells));
        let work = self.counter.nodes() - frame.nodes_before;
        self.table.put(key, verdict, work);
        Some(answer)
    }
}

impl<const W: usize> Frame<'_, W> {
    /// What to do next. A search that has `stopped` only notes where it got to.
    fn step(&mut self, stopped: bool, pruner: &mut dyn Pruner<W>) -> Step<W> {
        if let Some(answer) = self.settled {
            return Step::Leave(answer);
        }
        let stale = |child: &Child| self.stale.contains(child.cell);
        if !stopped && let Some(child) = self.children.iter().position(stale) {
            return self.follow(child, ProofNumbers::ZERO);
        }
        let Some(selection) = Selection::among(self.children.iter().map(|it| it.numbers)) else {
            return Step::Leave(match self.node.attacker_moves {
                true => Answer::holds(pruner.widen(&self.node, self.zone, self.unanswered), None),
                false => Answer::wins(None),
            });
        };
        let (numbers, tried) = (selection.numbers, self.tried);
        if stopped || !numbers.is_below(self.thresholds) {
            return Step::Leave(Answer::new(Verdict::Open { numbers, tried }, None));
        }
        self.follow(selection.best, selection.thresholds(self.thresholds))
    }

    fn follow(&mut self, child: usize, thresholds: ProofNumbers) -> Step<W> {
        let cell = self.children[child].cell;
        self.current = child;
        self.tried |= Cells::only(cell);
        self.stale -= Cells::only(cell);
        Step::Follow(self.node.after(cell), thresholds)
    }

    /// Takes in the verdict for the child that the last step followed.
    ///
    /// When a move of the attacker's fails, so does every move outside that proof's zone: the
    /// defender answers it as if the failed move had been played too.
    fn update(&mut self, verdict: Verdict<W>) {
        let Child { cell, numbers } = &mut self.children[self.current];
        match (verdict, self.node.attacker_moves) {
            (Verdict::Open { numbers: found, .. }, _) => *numbers = found.opposite(),
            (Verdict::Wins, true) => self.settled = Some(Answer::wins(Some(*cell))),
            (Verdict::Wins, false) => _ = self.children.swap_remove(self.current),
            (Verdict::Holds { zone }, false) => {
                self.settled = Some(Answer::holds(zone | Cells::only(*cell), Some(*cell)));
            }
            (Verdict::Holds { zone }, true) => {
                self.zone |= zone;
                self.unanswered &= zone;
                self.children.retain(|child| zone.contains(child.cell));
            }
        }
    }
}
