//! The cuts for any rules, and for asking how soon a side wins.
//!
//! A mark may harm its owner here, so having to move matters, no free cell can be dropped, and no
//! cell dominates another. Every zone is the whole board. Each cut names the property that it
//! needs; with none, this is a plain search of the legal moves that do not lose at once.

use super::board::Board;
use super::cells::Cells;
use super::node::Node;
use super::pairing::Pairing;
use super::potential::Potential;
use super::pruner::{Child, Pruner, children};
use super::verdict::Answer;
use crate::ruleset::{Occupant, Property};

pub(super) struct General<'a, const W: usize> {
    board: &'a Board<W>,
    attacker: Side<W>,
    defender: Side<W>,
    pairing: Pairing<W>,
}

/// The lines that one side can still make.
#[derive(Default)]
struct Side<const W: usize> {
    /// The gaps of each.
    lines: Vec<Cells<W>>,
    /// The cells that make one at once.
    finishing: Cells<W>,
    /// The cells where the other side's mark would leave it none of those.
    blocks: Cells<W>,
    /// The cells of those lines and of the spoilt ones, and the flanks of both.
    span: Cells<W>,
    potential: Potential,
}

impl<const W: usize> Side<W> {
    /// A flank that is neither in `marks` nor free is the other side's, since `span` keeps this
    /// side's marks there from being forgotten.
    fn find_lines(&mut self, board: &Board<W>, restricted: bool, marks: Cells<W>, free: Cells<W>) {
        self.lines.clear();
        (self.finishing, self.blocks, self.span) = (Cells::NONE, Cells::ALL, Cells::NONE);
        for (&line, flanks) in board
            .lines
            .iter()
            .zip(&board.flanks[usize::from(restricted)])
        {
            if !line.is_within(marks | free) {
                continue;
            }
            self.span |= line | flanks.overline | flanks.enclosure;
            let open_ends = flanks.enclosure & (marks | free);
            if flanks.overline.meets(marks) || open_ends.is_empty() && !flanks.enclosure.is_empty()
            {
                continue;
            }
            let gaps = line & free;
            self.lines.push(gaps);
            if !gaps.has_several() {
                self.finishing |= gaps;
                self.blocks &= match open_ends.has_several() {
                    true => gaps,
                    false => gaps | open_ends,
                };
            }
        }
    }
}

impl<'a, const W: usize> General<'a, W> {
    pub(super) fn new(board: &'a Board<W>) -> Self {
        Self {
            board,
            attacker: Side::default(),
            defender: Side::default(),
            pairing: Pairing::default(),
        }
    }

    /// Those of the free `cells` where the side to move may play.
    fn allowed(&self, node: &Node<W>, cells: Cells<W>) -> Cells<W> {
        let marks = match node.attacker_moves {
            true if node.attacker_restricted => node.attacker,
            false if node.restricts_defender(self.board) => node.defender,
            _ => return cells,
        };
        let rules = self.board.ruleset.rules();
        let occupant = |cell| match rules.index(cell) {
            index if marks.contains(index) => Occupant::Own,
            index if node.free.contains(index) => Occupant::Nobody,
            _ => Occupant::Other,
        };
        let foul = |index| self.board.ruleset.foul(rules.cell_at(index), &occupant);
        cells.iter().filter(|&at| foul(at).is_none()).collect()
    }

    /// The legal moves that do not lose at once.
    fn moves(&self, node: &Node<W>) -> Cells<W> {
        let (mover, opponent) = node.mover_first(&self.attacker, &self.defender);
        let moves = match self.board.ruleset.lines_win() {
            true => node.free & opponent.blocks,
            false => node.free - mover.finishing,
        };
        // Cells that touch no line are all alike, so one will do.
        let idle = match self.board.ruleset.has(Property::Local) {
            true => moves - mover.span - opponent.span,
            false => Cells::NONE,
        };
        self.allowed(node, moves - idle.without_first())
    }

    /// Whether the attacker cannot win, with no search.
    fn is_safe(&mut self, node: &Node<W>) -> bool {
        if node.blocking_holds(self.board) {
            // However a line is spoilt, it must first be filled.
            return node.attacker_moves && self.attacker.potential.is_harmless()
                || self.pairing.of_all(&self.attacker.lines).is_some();
        }
        // Where lines lose, pair off the other cells too. Whoever starts, the defender can take
        // one cell of each pair and no more, by answering in the pair that the attacker has just
        // opened, and otherwise taking the odd cell or opening a pair. Only the attacker's move is
        // judged, because not every move of the defender's would do.
        let ruleset = self.board.ruleset;
        !ruleset.lines_win()
            && ruleset.restricted().is_none()
            && node.attacker_moves
            && self.pairing.of_all(&self.defender.lines).is_some()
    }
}

impl<const W: usize> Pruner<W> for General<'_, W> {
    fn evaluate(&mut self, node: &mut Node<W>) -> Option<Answer<W>> {
        let (board, free) = (self.board, node.free);
        let (attacker, defender) = (&mut self.attacker, &mut self.defender);
        attacker.find_lines(board, node.attacker_restricted, node.attacker, free);
        defender.find_lines(board, node.restricts_defender(board), node.defender, free);
        if board.ruleset.has(Property::Local) {
            node.attacker &= attacker.span;
            node.defender &= defender.span;
        }
        let (mover, opponent) = node.mover_first(&self.attacker, &self.defender);
        let (mover_wins, cell, plies) = match board.ruleset.lines_win() {
            _ if free.is_empty() || !node.is_in_time(0) => return Some(Answer::holds(free, None)),
            false if free == mover.finishing => (false, None, 1),
            // A move that makes a line is never forbidden.
            true if !mover.finishing.is_empty() => (true, mover.finishing.first(), 1),
            true if !opponent.finishing.is_empty() && self.moves(node).is_empty() => {
                // A side with no legal move has lost already.
                let is_stuck = node.spare > 0 && self.allowed(node, free).is_empty();
                let plies = if is_stuck { 0 } else { 2 };
                (false, self.allowed(node, opponent.finishing).first(), plies)
            }
            _ => return None,
        };
        match mover_wins == node.attacker_moves && node.is_in_time(plies) {
            true => Some(Answer::wins(cell)),
            false => Some(Answer::holds(free, cell)),
        }
    }

    fn expand(&mut self, node: &mut Node<W>, into: &mut Vec<Child>) -> Option<Answer<W>> {
        if node.spare > 0 && node.blocking_holds(self.board) {
            // The defender need not block a line that cannot be filled in time.
            let plies = |gaps: &Cells<W>| 2 * gaps.len() - usize::from(node.attacker_moves);
            self.attacker
                .lines
                .retain(|gaps| node.is_in_time(plies(gaps)));
        }
        self.attacker.potential.weigh(&self.attacker.lines);
        if self.is_safe(node) {
            return Some(Answer::holds(node.free, None));
        }
        self.defender.potential.weigh(&self.defender.lines);
        let lines_win = self.board.ruleset.lines_win();
        let (attack, defence) = (&self.attacker.potential, &self.defender.potential);
        let weight = |cell| attack.through(cell) + defence.through(cell);
        let score = |cell| match lines_win {
            true => weight(cell),
            false => 1.0 / (1.0 + weight(cell)),
        };
        // A side with no move has lost, which is what a frame with no children concludes.
        let moves = self.moves(node);
        // Misère games are decided late, so there it pays to follow each line of play to its end.
        let initial_proof = (moves.len() as f32).powf(if lines_win { 0.5 } else { 2.0 });
        into.extend(children(moves, initial_proof, score));
        None
    }

    fn widen(&mut self, node: &Node<W>, _: Cells<W>, _: Cells<W>) -> Cells<W> {
        node.free
    }
}
