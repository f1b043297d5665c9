//! From a position to its value, by way of two questions: can the mover win, and can the other side?
//!
//! Nobody knows beforehand which is the easy one, so they take turns with growing budgets. The
//! second is always asked: "the second player cannot win" is false once marks are on the board.

use std::collections::VecDeque;

use super::board::Board;
use super::dfpn::{BATCH, search};
use super::node::Node;
use super::solution::Solution;
use super::table::TranspositionTable;
use super::verdict::{Answer, Verdict};
use crate::position::{Position, Status};
use crate::{budget::Budget, mark::Mark, ruleset::Ruleset, value::Value};

/// With more free cells than this, the exact solver seldom finishes.
pub(super) const MOST_CELLS_TO_SOLVE: usize = 64;
/// The nodes of a question's first turn.
const FIRST_TURN: u64 = 2048;
/// Turns shorter than this are not worth waking other threads for.
const PARALLEL_TURN: u64 = 8192;

/// Whether few enough cells are free for the exact solver to have a fair chance.
pub(crate) fn is_solvable(position: &Position) -> bool {
    position.free_cells().count() <= MOST_CELLS_TO_SOLVE
}

/// The exact solver, which keeps its table for as long as the rules stay the same.
pub(crate) struct ExactSolver {
    memory: usize,
    parallel: bool,
    prover: Option<(Ruleset, Box<dyn Prove>)>,
}

impl ExactSolver {
    pub(crate) fn new(memory: usize, parallel: bool) -> Self {
        Self {
            memory,
            parallel,
            prover: None,
        }
    }

    /// The position's solution, unless the budget is spent first.
    pub(crate) fn solve(&mut self, position: &Position, budget: &Budget) -> Option<Solution> {
        let (parallel, best_move) = (self.parallel, None);
        match position.result() {
            Some(value) => Some(Solution { value, best_move }),
            None => self.prover(position).solve(position, parallel, budget),
        }
    }

    /// Whether `attacker` can force a win that leaves `spare` cells free, or more.
    pub(crate) fn wins_early(
        &mut self,
        position: &Position,
        attacker: Mark,
        spare: u8,
        budget: &Budget,
    ) -> Option<bool> {
        if position.to_move().is_none() {
            let is_early = position.free_cells().count() >= spare.into();
            return Some(is_early && position.status() == Status::Won(attacker));
        }
        let prover = self.prover(position);
        prover.wins_early(position, attacker, spare, budget)
    }

    fn prover(&mut self, position: &Position) -> &dyn Prove {
        let (memory, ruleset) = (self.memory, position.ruleset());
        self.prover.take_if(|(known, _)| *known != ruleset);
        let (_, prover) = self.prover.get_or_insert_with(|| {
            let prover: Box<dyn Prove> = match ruleset.rules().cell_count() {
                ..=64 => Box::new(Prover::<1>::new(ruleset, memory)),
                65..=256 => Box::new(Prover::<4>::new(ruleset, memory)),
                257.. => Box::new(Prover::<11>::new(ruleset, memory)),
            };
            (ruleset, prover)
        });
        &**prover
    }
}

/// The solver for one ruleset, whatever the width of its sets of cells.
pub(super) trait Prove: Send + Sync {
    fn solve(&self, position: &Position, parallel: bool, budget: &Budget) -> Option<Solution>;
    fn wins_early(&self, at: &Position, attacker: Mark, spare: u8, budget: &Budget)
    -> Option<bool>;
}

pub(super) struct Prover<const W: usize> {
    board: Board<W>,
    table: TranspositionTable<W>,
}

impl<const W: usize> Prover<W> {
    pub(super) fn new(ruleset: Ruleset, memory: usize) -> Self {
        Self {
            board: Board::new(ruleset),
            table: TranspositionTable::new(memory),
        }
    }

    /// A node, led by its Maker-Breaker game if blocking holds. That game is far smaller, and a
    /// defender who holds it holds the real one with the same moves. It is already lost if the
    /// attacker has filled a line that was spoilt.
    fn questions(&self, node: Node<W>) -> Vec<Node<W>> {
        let mut lines = self.board.lines.iter();
        if !node.blocking_holds(&self.board) || lines.any(|line| line.is_within(node.attacker)) {
            return vec![node];
        }
        let mut maker_breaker = node;
        maker_breaker.maker_breaker = true;
        vec![maker_breaker, node]
    }

    /// Searches a question until some thread answers it, or the turn is spent.
    fn ask(&self, root: Node<W>, parallel: bool, turn: Budget) -> Option<Answer<W>> {
        let work = |n| search(&self.board, &self.table, root, &turn, n).inspect(|_| turn.stop());
        match parallel {
            #[cfg(feature = "parallel")]
            true => {
                use rayon::prelude::*;
                let threads = 0..rayon::current_num_threads();
                threads.into_par_iter().find_map_any(work)
            }
            _ => work(0),
        }
    }
}

impl<const W: usize> Prove for Prover<W> {
    fn solve(&self, position: &Position, parallel: bool, budget: &Budget) -> Option<Solution> {
        let mover = position.turn();
        let mut open: VecDeque<_> = [mover, mover.other()]
            .into_iter()
            .flat_map(|attacker| self.questions(Node::new(position, attacker, 0)))
            .map(|question| (question, FIRST_TURN))
            .collect();
        let (mut value, mut cell) = (Value::Draw, None);
        while value == Value::Draw
            && let Some((question, nodes)) = open.pop_front()
        {
            let turn = budget.part(nodes.next_multiple_of(BATCH));
            let Some(answer) = self.ask(question, parallel && nodes >= PARALLEL_TURN, turn) else {
                if budget.is_spent() {
                    return None;
                }
                open.push_back((question, nodes.saturating_add(nodes / 2)));
                continue;
            };
            match answer.verdict {
                Verdict::Wins if question.maker_breaker => {}
                Verdict::Wins if question.attacker_moves => {
                    (value, cell) = (Value::Win, answer.cell)
                }
                Verdict::Wins => (value, cell) = (Value::Loss, answer.cell),
                _ => {
                    open.retain(|(other, _)| other.attacker_moves != question.attacker_moves);
                    if !question.attacker_moves {
                        cell = answer.cell;
                    }
                }
            }
        }
        // Where every move has the same value, the best is one that does not make a losing line.
        let makes_line = |&cell: &_| position.makes_line(cell, mover);
        let best_move = match cell {
            Some(cell) => Some(position.rules().cell_at(cell)),
            None => position.legal_moves().min_by_key(makes_line),
        };
        Some(Solution { value, best_move })
    }

    fn wins_early(
        &self,
        at: &Position,
        attacker: Mark,
        spare: u8,
        budget: &Budget,
    ) -> Option<bool> {
        let root = Node::new(at, attacker, spare);
        let answer = search(&self.board, &self.table, root, budget, 0)?;
        Some(matches!(answer.verdict, Verdict::Wins))
    }
}
