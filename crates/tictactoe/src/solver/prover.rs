//! From a position to its value, by way of two questions: can the mover win, and can the other side?
//!
//! Nobody knows beforehand which is the easy one, so they take turns with growing budgets. The
//! second is always asked: "the second player cannot win" is false once marks are on the board.

use std::collections::VecDeque;

use super::board::Board;
use super::dfpn::{BATCH, Dfpn};
use super::general::General;
use super::monotone::Monotone;
use super::node::Node;
use super::pruner::{Answer, Pruner};
use super::table::TranspositionTable;
use super::verdict::Verdict;
use super::{Solution, SolverOptions};
use crate::budget::Budget;
use crate::ruleset::{Property, Ruleset};
use crate::{Cell, Mark, Position, Value};

/// The nodes of a question's first turn.
const FIRST_TURN: u64 = 2048;
/// Turns shorter than this are not worth waking other threads for.
#[cfg(feature = "parallel")]
const PARALLEL_TURN: u64 = 8192;

/// The exact solver, which keeps its table for as long as the rules stay the same.
pub(crate) struct ExactSolver {
    options: SolverOptions,
    prover: Option<(Ruleset, Box<dyn Prove>)>,
}

impl ExactSolver {
    pub(crate) fn new(options: SolverOptions) -> Self {
        Self {
            options,
            prover: None,
        }
    }

    /// The position's solution, unless the budget is spent first.
    pub(crate) fn solve(&mut self, position: &Position, budget: &Budget) -> Option<Solution> {
        let (options, ruleset) = (self.options, position.ruleset());
        let Some(mover) = position.to_move() else {
            let best_move = None;
            return position.result().map(|value| Solution { value, best_move });
        };
        self.prover.take_if(|(known, _)| *known != ruleset);
        let (_, prover) = self.prover.get_or_insert_with(|| {
            let prover: Box<dyn Prove> = match ruleset.rules().cell_count() {
                ..=64 => Box::new(Prover::<1>::new(ruleset, options)),
                65..=256 => Box::new(Prover::<4>::new(ruleset, options)),
                257.. => Box::new(Prover::<11>::new(ruleset, options)),
            };
            (ruleset, prover)
        });
        prover.solve(position, mover, budget)
    }
}

/// The solver for one ruleset, whatever the width of its sets of cells.
trait Prove: Send + Sync {
    fn solve(&self, position: &Position, mover: Mark, budget: &Budget) -> Option<Solution>;
}

struct Prover<const W: usize> {
    board: Board<W>,
    table: TranspositionTable<W>,
    #[cfg(feature = "parallel")]
    parallel: bool,
}

impl<const W: usize> Prover<W> {
    fn new(ruleset: Ruleset, options: SolverOptions) -> Self {
        Self {
            board: Board::new(ruleset),
            table: TranspositionTable::new(options.memory),
            #[cfg(feature = "parallel")]
            parallel: options.parallel,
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
        let maker_breaker = Node {
            maker_breaker: true,
            ..node
        };
        vec![maker_breaker, node]
    }

    fn pruner(&self, root: &Node<W>) -> Box<dyn Pruner<W> + '_> {
        let needs = [
            Property::Monotone,
            Property::FullLinesCount,
            Property::Local,
        ];
        if root.maker_breaker || needs.iter().all(|&need| self.board.ruleset.has(need)) {
            Box::new(Monotone::new(&self.board))
        } else {
            Box::new(General::new(&self.board))
        }
    }

    /// Spends so many nodes on a question, rounded up to whole batches.
    fn ask(&self, root: Node<W>, nodes: u64, budget: &Budget) -> Option<Answer<W>> {
        let turn = budget.part(nodes.next_multiple_of(BATCH));
        let work = |thread| {
            let dfpn = Dfpn::new(&self.board, &self.table, self.pruner(&root), &turn, thread);
            dfpn.search(root).inspect(|_| turn.stop())
        };
        #[cfg(feature = "parallel")]
        if self.parallel && nodes >= PARALLEL_TURN {
            use rayon::prelude::*;
            let threads = 0..rayon::current_num_threads() as u32;
            return threads
                .into_par_iter()
                .find_map_any(|thread| work(thread.into()));
        }
        work(0)
    }
}

impl<const W: usize> Prove for Prover<W> {
    fn solve(&self, position: &Position, mover: Mark, budget: &Budget) -> Option<Solution> {
        let mut open: VecDeque<_> = [mover, mover.other()]
            .into_iter()
            .flat_map(|attacker| self.questions(Node::new(position, attacker)))
            .map(|question| (question, FIRST_TURN))
            .collect();
        let (mut value, mut cell) = (Value::Draw, None);
        while let Some((question, nodes)) = open.pop_front() {
            let Some(answer) = self.ask(question, nodes, budget) else {
                if budget.is_spent() {
                    return None;
                }
                open.push_back((question, nodes.saturating_add(nodes / 2)));
                continue;
            };
            match answer.verdict {
                Verdict::Wins if question.maker_breaker => {}
                Verdict::Wins if question.attacker_moves => {
                    (value, cell) = (Value::Win, answer.cell);
                    break;
                }
                Verdict::Wins => {
                    (value, cell) = (Value::Loss, answer.cell);
                    break;
                }
                _ => {
                    open.retain(|(other, _)| other.attacker_moves != question.attacker_moves);
                    if !question.attacker_moves {
                        cell = answer.cell;
                    }
                }
            }
        }
        let best_move = match cell {
            Some(cell) => Some(self.board.rules().cell_at(cell)),
            None => harmless_move(position, mover),
        };
        Some(Solution { value, best_move })
    }
}

/// Where every move has the same value, one that at least does not make a losing line.
fn harmless_move(position: &Position, mover: Mark) -> Option<Cell> {
    position
        .legal_moves()
        .min_by_key(|&cell| position.makes_line(cell, mover))
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::Rules;
    use crate::budget::UNLIMITED;

    #[test]
    fn plain_search_finds_the_same_values_as_the_cuts_with_more_work() {
        let usual = Rules::new(5, 3, 3).unwrap();
        let long = Rules::new(4, 4, 4).unwrap();
        let variants = [Rules::misere, Rules::exact, Rules::caro, Rules::renju];
        let mut work = [0, 0];
        for rules in variants
            .map(|set| set(usual, true))
            .into_iter()
            .chain([usual, long])
        {
            let position = Position::new(rules).after(Cell::at(0, 0)).unwrap();
            let position = position.after(Cell::at(1, 0)).unwrap();
            let solve = |ruleset, work: &mut u64| {
                let budget = Budget::new(&|_| ControlFlow::Continue(()), UNLIMITED);
                let prover = Prover::<1>::new(ruleset, SolverOptions::default());
                let solution = prover.solve(&position, Mark::X, &budget);
                *work += budget.used();
                solution.unwrap().value
            };
            let plain = solve(position.ruleset().without_properties(), &mut work[0]);
            assert_eq!(solve(position.ruleset(), &mut work[1]), plain, "{rules}");
        }
        assert!(work[0] > 2 * work[1], "{work:?}");
    }
}
