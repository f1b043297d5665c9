//! Depth-first proof-number search (df-pn).
//!
//! It descends to the most-proving child, and stays below it until its proof numbers pass their
//! thresholds. The stack is a list rather than a recursion, since a game may last 676 moves.

use super::board::Board;
use super::cells::Cells;
use super::frame::{Frame, Step};
use super::node::{Canonical, Node, mixed};
use super::pruner::{Answer, Child, Pruner};
use super::table::TranspositionTable;
use super::verdict::Verdict;
use crate::budget::{Budget, Counter};
use crate::proof_numbers::ProofNumbers;

/// The nodes between two reports, on a board of one word.
pub(super) const BATCH: u64 = 256;

/// One thread's search.
pub(super) struct Dfpn<'a, const W: usize> {
    board: &'a Board<W>,
    table: &'a TranspositionTable<W>,
    pruner: Box<dyn Pruner<W> + 'a>,
    counter: Counter<'a>,
    /// Its number, which seeds its perturbation. Thread 0 has none.
    thread: u64,
    /// The way down from the root.
    path: Vec<(Visit<W>, Frame<W>)>,
}

/// What is needed to store a node's verdict.
struct Visit<const W: usize> {
    canonical: Canonical<W>,
    /// The cells that the pruner took out of the game.
    set_aside: Cells<W>,
    nodes_before: u64,
}

impl<'a, const W: usize> Dfpn<'a, W> {
    pub(super) fn new(
        board: &'a Board<W>,
        table: &'a TranspositionTable<W>,
        pruner: Box<dyn Pruner<W> + 'a>,
        budget: &'a Budget<'a>,
        thread: u64,
    ) -> Self {
        Self {
            board,
            table,
            pruner,
            // Wider boards have dearer nodes, so they report after fewer.
            counter: budget.counter(BATCH / (W * W) as u64),
            thread,
            path: Vec::new(),
        }
    }

    /// Searches until the root is settled or the budget is spent.
    pub(super) fn search(mut self, root: Node<W>) -> Option<Answer<W>> {
        let mut answer = self.enter(root, ProofNumbers::INFINITE);
        while let Some((_, frame)) = self.path.last_mut() {
            if let Some(Answer { verdict, .. }) = answer {
                frame.update(verdict);
            }
            answer = match frame.step(self.counter.is_spent()) {
                Step::Follow(node, thresholds) => self.enter(node, thresholds),
                Step::Leave(answer) => self.leave(answer),
                Step::Widen { zone, skipped } => {
                    let zone = self.pruner.widen(&frame.node, zone, skipped);
                    self.leave(Answer::holds(zone, None))
                }
            };
        }
        answer.filter(|answer| answer.verdict.is_settled())
    }

    /// Answers for a node at once, or adds it to the path.
    fn enter(&mut self, mut node: Node<W>, thresholds: ProofNumbers) -> Option<Answer<W>> {
        self.counter.tick();
        if let Some(answer) = self.pruner.evaluate(&mut node) {
            return Some(answer);
        }
        let canonical = node.canonical(self.board);
        let tried = match self.probe(&canonical) {
            None => Cells::NONE,
            Some(Verdict::Open { numbers, tried }) if numbers.is_below(thresholds) => tried,
            // The table keeps no moves, so a settled root is derived again from its children.
            Some(_) if self.path.is_empty() => node.free,
            Some(verdict) => {
                return Some(Answer {
                    verdict,
                    cell: None,
                });
            }
        };
        let (free, mut children) = (node.free, Vec::new());
        let answer = self.pruner.expand(&mut node, &mut children);
        let visit = Visit {
            canonical,
            set_aside: free - node.free,
            nodes_before: self.counter.nodes(),
        };
        if let Some(answer) = answer {
            return Some(self.stored(&visit, answer));
        }
        self.perturb(&mut children);
        self.path
            .push((visit, Frame::new(node, children, tried, thresholds)));
        None
    }

    fn leave(&mut self, answer: Answer<W>) -> Option<Answer<W>> {
        let (visit, _) = self.path.pop()?;
        Some(self.stored(&visit, answer))
    }

    fn probe(&self, canonical: &Canonical<W>) -> Option<Verdict<W>> {
        let symmetries = &self.board.symmetries;
        let back = &symmetries[symmetries[canonical.symmetry].inverse];
        Some(self.table.get(&canonical.key)?.map(|cells| back.of(cells)))
    }

    /// Completes an answer, and puts it in the table.
    fn stored(&self, visit: &Visit<W>, mut answer: Answer<W>) -> Answer<W> {
        if let Verdict::Holds { zone } = &mut answer.verdict {
            *zone |= visit.set_aside;
        }
        let symmetry = &self.board.symmetries[visit.canonical.symmetry];
        let verdict = answer.verdict.map(|cells| symmetry.of(cells));
        self.table.put(
            visit.canonical.key,
            verdict,
            self.counter.nodes() - visit.nodes_before,
        );
        answer
    }

    /// Adds this thread's noise to new proof numbers, so that the threads spread over the tree.
    fn perturb(&self, children: &mut [Child]) {
        if self.thread != 0 {
            for child in children {
                let noise =
                    mixed(self.thread << 32 ^ self.counter.nodes() << 10 ^ child.cell as u64) as u8;
                child.numbers.proof *= 1.0 + f32::from(noise) / 256.0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::HashMap, ops::ControlFlow};

    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::budget::UNLIMITED;
    use crate::solver::monotone::Monotone;
    use crate::{Mark, Position, Rules};

    type Memory = HashMap<[[u64; 1]; 2], bool>;

    /// The obvious twin: it tries moves until one succeeds.
    fn attacker_wins(lines: &[Cells<1>], node: Node<1>, memory: &mut Memory) -> bool {
        let fills = |marks| lines.iter().any(|line| line.is_within(marks));
        if fills(node.attacker) || fills(node.defender) || !fills(node.attacker | node.free) {
            return fills(node.attacker);
        }
        let key = [node.attacker.words(), node.defender.words()];
        if let Some(&wins) = memory.get(&key) {
            return wins;
        }
        let mut outcomes = node
            .free
            .iter()
            .map(|cell| attacker_wins(lines, node.after(cell), memory));
        let wins = match node.attacker_moves {
            true => outcomes.any(|wins| wins),
            false => outcomes.all(|wins| wins),
        };
        memory.insert(key, wins);
        wins
    }

    #[test]
    fn a_defender_holds_even_if_the_attacker_gets_every_cell_outside_the_zone() {
        let mut random = Pcg64::seed_from_u64(3);
        let mut narrow_zones = 0;
        for (width, height, connect) in [(5, 4, 4), (5, 5, 4), (7, 4, 4), (6, 6, 5), (7, 6, 5)] {
            let rules = Rules::new(width, height, connect).unwrap();
            let (board, table) = (
                Board::<1>::new(Position::new(rules).ruleset()),
                TranspositionTable::new(1 << 24),
            );
            for _ in 0..300 {
                let mut node = Node::new(&Position::new(rules), Mark::X);
                for _ in random.random_range(9..=13)..rules.cell_count() {
                    let place = random.random_range(0..node.free.len());
                    node = node.after(node.free.iter().nth(place).unwrap());
                }
                if board
                    .lines
                    .iter()
                    .any(|line| line.is_within(node.attacker) || line.is_within(node.defender))
                {
                    continue;
                }
                let pruner = Box::new(Monotone::new(&board));
                let budget = Budget::new(&|_| ControlFlow::Continue(()), UNLIMITED);
                let dfpn = Dfpn::new(&board, &table, pruner, &budget, 0);
                let verdict = dfpn.search(node).unwrap().verdict;
                if let Verdict::Holds { zone } = verdict {
                    narrow_zones += usize::from(zone != node.free);
                    node.attacker |= node.free - zone;
                    node.free &= zone;
                }
                let wins = attacker_wins(&board.lines, node, &mut Memory::new());
                assert_eq!(matches!(verdict, Verdict::Wins), wins, "{rules}: {node:?}");
            }
        }
        assert!(
            narrow_zones > 100,
            "only {narrow_zones} zones were put to the test"
        );
    }
}
