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
