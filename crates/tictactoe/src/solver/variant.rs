//! The judge for misère and exact rules.
//!
//! Here a mark can harm its owner, so having to move matters, no free cell can be dropped, and no
//! cell is better than another. Every zone is the whole board.

use super::board::Board;
use super::cells::Cells;
use super::judge::{Branch, Judge, Ruling, branches};
use super::node::Node;
use super::pairing::Pairing;
use super::potential::Potential;

pub(super) struct Variant<'a, const W: usize> {
    board: &'a Board<W>,
    attacker: Side<W>,
    defender: Side<W>,
    pairing: Pairing<W>,
}

/// The lines that one side can still make.
struct Side<const W: usize> {
    /// The gaps of each.
    lines: Vec<Cells<W>>,
    /// The cells that make one at once.
    finishing: Cells<W>,
    /// The cells of those lines and of the spoilt ones, and the flanks of both.
    span: Cells<W>,
    potential: Potential,
}

impl<const W: usize> Side<W> {
    fn new(cell_count: usize) -> Self {
        Self {
            lines: Vec::new(),
            finishing: Cells::NONE,
            span: Cells::NONE,
            potential: Potential::new(cell_count),
        }
    }

    fn find_lines(&mut self, board: &Board<W>, marks: Cells<W>, free: Cells<W>) {
        self.lines.clear();
        (self.finishing, self.span) = (Cells::NONE, Cells::NONE);
        for (&line, &flanks) in board.lines.iter().zip(&board.flanks) {
            if !line.is_within(marks | free) {
                continue;
            }
            self.span |= line | flanks;
            if !flanks.meets(marks) {
                let gaps = line & free;
                self.lines.push(gaps);
                if !gaps.has_several() {
                    self.finishing |= gaps;
                }
            }
        }
    }
}

impl<'a, const W: usize> Variant<'a, W> {
    pub(super) fn new(board: &'a Board<W>) -> Self {
        let cell_count = board.rules.cell_count();
        Self {
            board,
            attacker: Side::new(cell_count),
            defender: Side::new(cell_count),
            pairing: Pairing::new(cell_count),
        }
    }

    /// The cells that make a line for the side to move, and for the other.
    fn finishing(&self, node: &Node<W>) -> (Cells<W>, Cells<W>) {
        match node.attacker_moves {
            true => (self.attacker.finishing, self.defender.finishing),
            false => (self.defender.finishing, self.attacker.finishing),
        }
    }

    /// The moves that do not lose at once. Cells that touch no line are all alike, so one will do.
    fn moves(&self, node: &Node<W>) -> Cells<W> {
        let idle = node.free - self.attacker.span - self.defender.span;
        let moves = node.free - idle.without_first();
        match self.finishing(node) {
            (mover, _) if self.board.rules.is_misere() => moves - mover,
            (_, waiter) if waiter.is_empty() => moves,
            (_, waiter) => waiter,
        }
    }

    /// Whether the attacker cannot win, with no search.
    fn is_safe(&mut self, node: &Node<W>) -> bool {
        if self.board.rules.is_misere() {
            // Pair off the other cells too. Whoever starts, the defender can take one cell of each
            // pair and no more, by answering in the pair that the attacker has just opened, and
            // otherwise taking the odd cell or opening a pair. Only the attacker's move is judged,
            // because not every move of the defender's would do.
            return node.attacker_moves && self.pairing.of_all(&self.defender.lines).is_some();
        }
        // An exact line must be filled like any other, and spare marks never spoil a blockade.
        node.attacker_moves && self.attacker.potential.is_harmless()
            || self.pairing.of_all(&self.attacker.lines).is_some()
    }
}

impl<const W: usize> Judge<W> for Variant<'_, W> {
    fn survey(&mut self, node: &mut Node<W>) -> Option<Ruling<W>> {
        self.attacker
            .find_lines(self.board, node.attacker, node.free);
        self.defender
            .find_lines(self.board, node.defender, node.free);
        node.attacker &= self.attacker.span;
        node.defender &= self.defender.span;
        let (mover, waiter) = self.finishing(node);
        let (mover_wins, cell) = match self.board.rules.is_misere() {
            _ if node.free.is_empty() => return Some(Ruling::holds(node.free, None)),
            true if node.free == mover => (false, None),
            false if !mover.is_empty() => (true, mover.first()),
            false if waiter.has_several() => (false, waiter.first()),
            _ => return None,
        };
        Some(match mover_wins == node.attacker_moves {
            true => Ruling::wins(cell),
            false => Ruling::holds(node.free, cell),
        })
    }

    fn expand(&mut self, node: &mut Node<W>, into: &mut Vec<Branch>) -> Option<Ruling<W>> {
        self.attacker.potential.weigh(&self.attacker.lines);
        if self.is_safe(node) {
            return Some(Ruling::holds(node.free, None));
        }
        self.defender.potential.weigh(&self.defender.lines);
        let misere = self.board.rules.is_misere();
        let score = |cell| {
            let weight =
                self.attacker.potential.through(cell) + self.defender.potential.through(cell);
            if misere { 1.0 / (1.0 + weight) } else { weight }
        };
        let moves = self.moves(node);
        // Misère games are decided late, so there it pays to follow each line of play to its end.
        let doubt = (moves.len() as f32).powf(if misere { 2.0 } else { 0.5 });
        into.extend(branches(moves, doubt, score));
        None
    }

    fn widen(&mut self, node: &Node<W>, _: Cells<W>, _: Cells<W>) -> Cells<W> {
        node.free
    }
}
