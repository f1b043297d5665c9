//! From a position to its value, by way of two questions: can the mover win, and can the other side?
//!
//! Nobody knows beforehand which is the easy one, so they take turns with growing budgets. The
//! second is always asked: "the second player cannot win" is false once marks are on the board.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::board::Board;
use super::finding::Finding;
use super::judge::{Judge, Ruling};
use super::node::Node;
use super::ordinary::Ordinary;
use super::proof::Proof;
use super::table::Table;
use super::variant::Variant;
use super::{Solution, SolverOptions};
use crate::progress::Watch;
use crate::{Cell, Mark, Position, Progress, Value};

const FIRST_BUDGET: u64 = 2048;
/// Turns shorter than this are not worth waking other threads for.
#[cfg(feature = "parallel")]
const PARALLEL_BUDGET: u64 = 8192;

/// The solver for one set of rules, whatever the width of its sets of cells.
pub(super) trait Inquire: Send + Sync {
    fn solve(&self, position: &Position, mover: Mark, watch: Watch<'_>) -> Option<Solution>;
}

pub(super) struct Inquiry<const W: usize> {
    board: Board<W>,
    table: Table<W>,
    #[cfg(feature = "parallel")]
    parallel: bool,
}

/// Counts the nodes of all threads, and remembers that the watch said stop.
struct Tally<'a> {
    watch: Watch<'a>,
    nodes: AtomicU64,
    stopped: AtomicBool,
}

impl<'a> Tally<'a> {
    fn new(watch: Watch<'a>) -> Self {
        Self {
            watch,
            nodes: AtomicU64::new(0),
            stopped: AtomicBool::new(false),
        }
    }

    /// The count so far, unless the watch has said stop.
    fn add(&self, nodes: u64) -> Option<u64> {
        let nodes = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        if (self.watch)(Progress::new(nodes)).is_break() {
            self.stopped.store(true, Relaxed);
        }
        (!self.stopped.load(Relaxed)).then_some(nodes)
    }
}

impl<const W: usize> Inquiry<W> {
    pub(super) fn new(position: &Position, options: SolverOptions) -> Self {
        Self {
            board: Board::new(position.rules()),
            table: Table::new(options.memory),
            #[cfg(feature = "parallel")]
            parallel: options.parallel,
        }
    }

    /// A node, and the same with the defender disarmed. That game is far smaller, and a defender
    /// who holds it holds the real one with the same moves, unless a line can lose, or the attacker
    /// has already filled one that was too long to count.
    fn questions(&self, node: Node<W>) -> Vec<Node<W>> {
        let overrun = self
            .board
            .lines
            .iter()
            .any(|line| line.is_within(node.attacker));
        if self.board.rules.is_misere() || overrun {
            return vec![node];
        }
        vec![
            Node {
                armed: false,
                ..node
            },
            node,
        ]
    }

    fn judge(&self, root: &Node<W>) -> Box<dyn Judge<W> + '_> {
        let rules = self.board.rules;
        let can_overrun = rules.connect() < rules.width().max(rules.height());
        if root.armed && (rules.is_misere() || rules.is_exact() && can_overrun) {
            Box::new(Variant::new(&self.board))
        } else {
            Box::new(Ordinary::new(&self.board))
        }
    }

    /// Spends about `budget` nodes on a question.
    fn ask(&self, root: Node<W>, budget: u64, tally: &Tally<'_>) -> Option<Ruling<W>> {
        let limit = tally.nodes.load(Relaxed).saturating_add(budget);
        let settled = AtomicBool::new(false);
        let meter = |nodes| match tally.add(nodes) {
            Some(nodes) if nodes < limit && !settled.load(Relaxed) => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        let work = |taste| {
            let proof = Proof::new(&self.board, &self.table, self.judge(&root), &meter, taste);
            proof.settle(root).inspect(|_| settled.store(true, Relaxed))
        };
        #[cfg(feature = "parallel")]
        if self.parallel && budget >= PARALLEL_BUDGET {
            use rayon::prelude::*;
            let tastes = 0..rayon::current_num_threads() as u32;
            return tastes
                .into_par_iter()
                .find_map_any(|taste| work(taste.into()));
        }
        work(0)
    }
}

impl<const W: usize> Inquire for Inquiry<W> {
    fn solve(&self, position: &Position, mover: Mark, watch: Watch<'_>) -> Option<Solution> {
        let tally = Tally::new(watch);
        let mut open: VecDeque<_> = [mover, mover.other()]
            .into_iter()
            .flat_map(|attacker| self.questions(Node::new(position, attacker)))
            .map(|question| (question, FIRST_BUDGET))
            .collect();
        let (mut value, mut cell) = (Value::Draw, None);
        while let Some((question, budget)) = open.pop_front() {
            let Some(ruling) = self.ask(question, budget, &tally) else {
                tally.add(0)?;
                open.push_back((question, budget.saturating_add(budget / 2)));
                continue;
            };
            match ruling.finding {
                Finding::Wins if !question.armed => {}
                Finding::Wins if question.attacker_moves => {
                    (value, cell) = (Value::Win, ruling.cell);
                    break;
                }
                Finding::Wins => {
                    (value, cell) = (Value::Loss, ruling.cell);
                    break;
                }
                _ => {
                    open.retain(|(other, _)| other.attacker_moves != question.attacker_moves);
                    if !question.attacker_moves {
                        cell = ruling.cell;
                    }
                }
            }
        }
        let best_move = match cell {
            Some(cell) => Some(self.board.rules.cell_at(cell)),
            None => harmless_move(position, mover),
        };
        Some(Solution { value, best_move })
    }
}

/// Where every move has the same value, one that at least does not make a losing line.
fn harmless_move(position: &Position, mover: Mark) -> Option<Cell> {
    position
        .free_cells()
        .min_by_key(|&cell| position.makes_line(cell, mover))
}
