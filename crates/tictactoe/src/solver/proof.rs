//! Depth-first proof-number search.
//!
//! It follows the move that looks cheapest to prove, and stays below it until another looks much
//! cheaper. The way down is a list rather than a recursion, since a game may last 676 moves.

use std::ops::ControlFlow;

use super::board::Board;
use super::cells::Cells;
use super::finding::{Effort, Finding};
use super::fork::{Fork, Step};
use super::judge::{Branch, Judge, Ruling};
use super::node::{Node, Place, mixed};
use super::table::Table;

/// Is told of every few nodes, and may say stop.
pub(super) type Meter<'a> = &'a (dyn Fn(u64) -> ControlFlow<()> + Sync);

/// One thread's search.
pub(super) struct Proof<'a, const W: usize> {
    board: &'a Board<W>,
    table: &'a Table<W>,
    judge: Box<dyn Judge<W> + 'a>,
    meter: Meter<'a>,
    /// Threads with different tastes spread over different branches. 0 is no taste at all.
    taste: u64,
    /// The way down from the root.
    path: Vec<(Visit<W>, Fork<W>)>,
    nodes: u64,
    stopped: bool,
}

/// What is needed to file a node's finding.
struct Visit<const W: usize> {
    place: Place<W>,
    /// The cells that the judge took out of the game.
    set_aside: Cells<W>,
    nodes_before: u64,
}

impl<'a, const W: usize> Proof<'a, W> {
    pub(super) fn new(
        board: &'a Board<W>,
        table: &'a Table<W>,
        judge: Box<dyn Judge<W> + 'a>,
        meter: Meter<'a>,
        taste: u64,
    ) -> Self {
        Self {
            board,
            table,
            judge,
            meter,
            taste,
            path: Vec::new(),
            nodes: 0,
            stopped: false,
        }
    }

    /// Searches until the root is settled or the meter says stop.
    pub(super) fn settle(mut self, root: Node<W>) -> Option<Ruling<W>> {
        let mut ruling = self.enter(root, Effort::ANY);
        while let Some((_, fork)) = self.path.last_mut() {
            if let Some(Ruling { finding, .. }) = ruling {
                fork.learn(finding);
            }
            ruling = match fork.step(self.stopped) {
                Step::Follow(node, bound) => self.enter(node, bound),
                Step::Leave(ruling) => self.leave(ruling),
                Step::Widen { zone, skipped } => {
                    let zone = self.judge.widen(&fork.node, zone, skipped);
                    self.leave(Ruling::holds(zone, None))
                }
            };
        }
        ruling.filter(|ruling| ruling.finding.is_settled())
    }

    /// Rules on a node at once, or adds it to the path.
    fn enter(&mut self, mut node: Node<W>, bound: Effort) -> Option<Ruling<W>> {
        self.count_node();
        if let Some(ruling) = self.judge.survey(&mut node) {
            return Some(ruling);
        }
        let place = node.place(self.board);
        let tried = match self.recall(&place) {
            None => Cells::NONE,
            Some(Finding::Open { effort, tried }) if effort.is_below(bound) => tried,
            // The table keeps no moves, so a settled root is derived again from its branches.
            Some(_) if self.path.is_empty() => node.free,
            Some(finding) => {
                return Some(Ruling {
                    finding,
                    cell: None,
                });
            }
        };
        let (free, mut branches) = (node.free, Vec::new());
        let ruling = self.judge.expand(&mut node, &mut branches);
        let visit = Visit {
            place,
            set_aside: free - node.free,
            nodes_before: self.nodes,
        };
        if let Some(ruling) = ruling {
            return Some(self.filed(&visit, ruling));
        }
        self.season(&mut branches);
        self.path
            .push((visit, Fork::new(node, branches, tried, bound)));
        None
    }

    fn leave(&mut self, ruling: Ruling<W>) -> Option<Ruling<W>> {
        let (visit, _) = self.path.pop()?;
        Some(self.filed(&visit, ruling))
    }

    fn recall(&self, place: &Place<W>) -> Option<Finding<W>> {
        let symmetries = &self.board.symmetries;
        let back = &symmetries[symmetries[place.symmetry].inverse];
        Some(self.table.get(&place.key)?.map(|cells| back.of(cells)))
    }

    /// Completes a ruling, and puts it in the table.
    fn filed(&self, visit: &Visit<W>, mut ruling: Ruling<W>) -> Ruling<W> {
        if let Finding::Holds { zone } = &mut ruling.finding {
            *zone |= visit.set_aside;
        }
        let symmetry = &self.board.symmetries[visit.place.symmetry];
        let finding = ruling.finding.map(|cells| symmetry.of(cells));
        self.table
            .put(visit.place.key, finding, self.nodes - visit.nodes_before);
        ruling
    }

    /// Wider boards have dearer nodes, so they report after fewer.
    fn count_node(&mut self) {
        let stride = (256 / (W * W)) as u64;
        self.nodes += 1;
        if self.nodes.is_multiple_of(stride) && (self.meter)(stride).is_break() {
            self.stopped = true;
        }
    }

    /// Bends the first guesses at some new branches to this thread's taste.
    fn season(&self, branches: &mut [Branch]) {
        if self.taste != 0 {
            for branch in branches {
                let whim = mixed(self.taste << 32 ^ self.nodes << 10 ^ branch.cell as u64) as u8;
                branch.effort.succeed *= 1.0 + f32::from(whim) / 256.0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::solver::ordinary::Ordinary;
    use crate::{Mark, Position, Rules};

    type Memory = HashMap<[[u64; 1]; 2], bool>;

    /// The obvious twin: it tries moves until one serves.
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
            let (board, table) = (Board::<1>::new(rules), Table::new(1 << 24));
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
                let judge = Box::new(Ordinary::new(&board));
                let proof = Proof::new(&board, &table, judge, &|_| ControlFlow::Continue(()), 0);
                let finding = proof.settle(node).unwrap().finding;
                if let Finding::Holds { zone } = finding {
                    narrow_zones += usize::from(zone != node.free);
                    node.attacker |= node.free - zone;
                    node.free &= zone;
                }
                let wins = attacker_wins(&board.lines, node, &mut Memory::new());
                assert_eq!(matches!(finding, Finding::Wins), wins, "{rules}: {node:?}");
            }
        }
        assert!(
            narrow_zones > 100,
            "only {narrow_zones} zones were put to the test"
        );
    }
}
