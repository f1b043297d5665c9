//! The best move when few cells are left: the quickest win, the longest loss, the trickiest draw.
//!
//! The solver knows who wins, but not how soon. Here a win scores the number of cells that were
//! free before its last move, a loss the negative of that, and a draw nothing. A score therefore
//! belongs to a position however it was reached, and can be remembered. It is found by a series of
//! null-window alpha-beta searches that share a transposition table.

mod board;

use std::cmp::Reverse;

use self::board::{Board, Cells, Node, Threats, each};
use super::Variation;
use crate::budget::{Budget, Counter};
use crate::ruleset::Ruleset;
use crate::{Cell, Position, Value};

type Score = i8;

#[derive(Clone, Copy)]
struct Bounds {
    node: Node,
    at_least: Score,
    at_most: Score,
}

pub(super) struct Endgame<'a> {
    board: Board<'a>,
    ruleset: Ruleset,
    table: Vec<Bounds>,
    counter: Counter<'a>,
}

impl<'a> Endgame<'a> {
    /// Whether few enough cells are free.
    pub(super) fn covers(position: &Position) -> bool {
        position.free_cells().count() <= Cells::BITS as usize
    }

    /// The value of a position that it [`covers`](Self::covers), and all its best moves.
    /// `None` if the budget runs out, or the game is over.
    pub(super) fn best_moves(
        position: &'a Position,
        budget: &'a Budget,
    ) -> Option<(Value, Vec<Cell>)> {
        let mut endgame = Self::new(position, budget)?;
        let start = Node::default();
        let score = endgame.score(start)?;
        let mut ranked = Vec::new();
        for cell in each(endgame.board.legal(start)) {
            if endgame.move_reaches(start, cell, score)? {
                let traps = if score == 0 {
                    endgame.losing_moves(start.after(cell))?
                } else {
                    0
                };
                ranked.push((traps, endgame.board.cell(cell)));
            }
        }
        let most = ranked.iter().map(|&(traps, _)| traps).max()?;
        let best = ranked.into_iter().filter(|&(traps, _)| traps == most);
        Some((value_of(score), best.map(|(_, cell)| cell).collect()))
    }

    /// The best `count` moves of a position that it covers, each played out to the end.
    pub(super) fn variations(
        position: &'a Position,
        count: usize,
        budget: &'a Budget,
    ) -> Option<Vec<Variation>> {
        let mut endgame = Self::new(position, budget)?;
        let start = Node::default();
        let mut scored = Vec::new();
        for cell in each(endgame.board.legal(start)) {
            let score = match endgame.score_of_line(start, cell) {
                Some(score) => score,
                None => -endgame.score(start.after(cell))?,
            };
            scored.push((score, cell));
        }
        scored.sort_by_key(|&(score, _)| Reverse(score));
        let best = scored.into_iter().take(count);
        best.map(|(score, cell)| {
            Some(Variation::played_out(
                endgame.play_out(cell, score)?,
                value_of(score),
            ))
        })
        .collect()
    }

    /// A first move with this score, and perfect play from there to the end.
    fn play_out(&mut self, first: Cells, mut score: Score) -> Option<Vec<Cell>> {
        let (mut node, mut last) = (Node::default(), first);
        let mut moves = vec![self.board.cell(first)];
        'game: while self.score_of_line(node, last).is_none() {
            (node, score) = (node.after(last), -score);
            for cell in each(self.board.legal(node)) {
                if self.move_reaches(node, cell, score)? {
                    moves.push(self.board.cell(cell));
                    last = cell;
                    continue 'game;
                }
            }
            break;
        }
        Some(moves)
    }

    fn new(position: &'a Position, budget: &'a Budget) -> Option<Self> {
        let ruleset = position.ruleset();
        // Looking for fouls makes a node far dearer.
        let interval = if ruleset.restricted().is_some() {
            512
        } else {
            8_192
        };
        Some(Self {
            board: Board::new(position, position.to_move()?),
            ruleset,
            table: vec![Bounds::unknown(Node::default()); 8 << position.free_cells().count()],
            counter: budget.counter(interval),
        })
    }

    fn score(&mut self, node: Node) -> Option<Score> {
        let mut score = if self.reaches(node, 1)? {
            self.left(node)
        } else {
            0
        };
        while !self.reaches(node, score)? {
            score -= 1;
        }
        Some(score)
    }

    fn losing_moves(&mut self, node: Node) -> Option<usize> {
        each(self.board.legal(node))
            .map(|cell| Some(usize::from(!self.move_reaches(node, cell, 0)?)))
            .sum()
    }

    /// Whether playing `cell` scores `target` or more.
    fn move_reaches(&mut self, node: Node, cell: Cells, target: Score) -> Option<bool> {
        Some(match self.score_of_line(node, cell) {
            Some(score) => target <= score,
            None => !self.reaches(node.after(cell), 1 - target)?,
        })
    }

    /// The score of playing `cell`, if that makes a line.
    fn score_of_line(&self, node: Node, cell: Cells) -> Option<Score> {
        let left = self.left(node);
        let score = if self.ruleset.lines_win() {
            left
        } else {
            -left
        };
        (self.board.ours(node).finishing & cell != 0).then_some(score)
    }

    /// Whether the side to move can score `target` or more.
    fn reaches(&mut self, node: Node, target: Score) -> Option<bool> {
        self.counter.tick();
        if self.counter.is_spent() {
            return None;
        }
        let slot = node.hash() % self.table.len();
        let mut known = Some(self.table[slot])
            .filter(|known| known.node == node)
            .unwrap_or(Bounds::unknown(node));
        if target <= known.at_least || target > known.at_most {
            return Some(target <= known.at_least);
        }
        let (moves, at_least, at_most) = self.moves_and_bounds(node);
        if target <= at_least || target > at_most {
            return Some(target <= at_least);
        }
        let mut reached = false;
        for cell in each(moves) {
            reached = !self.reaches(node.after(cell), 1 - target)?;
            if reached {
                break;
            }
        }
        if reached {
            known.at_least = target;
        } else {
            known.at_most = target - 1;
        }
        self.table[slot] = known;
        Some(reached)
    }

    /// The moves worth trying, none of which makes a line, and the least and most they can score.
    /// A move that is left out loses as soon as any move can.
    fn moves_and_bounds(&self, node: Node) -> (Cells, Score, Score) {
        let (legal, left) = (self.board.legal(node), self.left(node));
        let (ours, theirs) = (self.board.ours(node), self.board.theirs(node));
        // Without a line left open, a side ends the game only by leaving the other no legal move.
        let soonest = |side: &Threats, plies: Score| {
            if side.is_open {
                (left - plies).max(0)
            } else {
                0
            }
        };
        if !self.ruleset.lines_win() {
            (
                legal & !ours.finishing,
                -soonest(&ours, 0),
                soonest(&theirs, 1),
            )
        } else if ours.finishing != 0 {
            (0, left, left)
        } else if self.ruleset.restricted().is_none() {
            (
                legal & theirs.blocks,
                -soonest(&theirs, 1),
                soonest(&ours, 2),
            )
        } else if legal == 0 && left > 0 {
            (0, -left - 1, -left - 1)
        } else {
            (legal & theirs.blocks, (1 - left).min(0), left)
        }
    }

    /// How many cells are free.
    fn left(&self, node: Node) -> Score {
        self.board.free(node).count_ones() as Score
    }
}

impl Bounds {
    fn unknown(node: Node) -> Self {
        Self {
            node,
            at_least: Score::MIN,
            at_most: Score::MAX,
        }
    }
}

fn value_of(score: Score) -> Value {
    match score {
        ..0 => Value::Loss,
        0 => Value::Draw,
        1.. => Value::Win,
    }
}
