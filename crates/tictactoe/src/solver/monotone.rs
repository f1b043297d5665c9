//! The cuts for games in which every full line wins and **an extra mark never harms its owner**.
//!
//! Each cut here rests on those two facts. Every Maker-Breaker game has them, whatever the rules.

use super::board::Board;
use super::cells::Cells;
use super::node::Node;
use super::pairing::Pairing;
use super::potential::Potential;
use super::pruner::{Child, Pruner, children};
use super::threats::{Threats, defences, fork_cells};
use super::verdict::Answer;
use crate::ruleset::Property;

pub(super) struct Monotone<'a, const W: usize> {
    board: &'a Board<W>,
    attacker: Side<W>,
    defender: Side<W>,
    pairing: Pairing<W>,
    /// For each cell, the cells that are on every line that it is on.
    dominators: Vec<Cells<W>>,
}

/// The lines that one side can still make.
#[derive(Default)]
struct Side<const W: usize> {
    /// The gaps of each.
    lines: Vec<Cells<W>>,
    /// Their cells, marked or free.
    span: Cells<W>,
    threats: Threats<W>,
    potential: Potential,
}

impl<const W: usize> Side<W> {
    /// Leaves out a line whose gaps include all those of its neighbour, since it cannot be
    /// finished any sooner. No two lines that are kept have the same two gaps: only neighbours
    /// along one row share two cells.
    fn find_lines(&mut self, lines: &[Cells<W>], marks: Cells<W>, free: Cells<W>) {
        self.lines.clear();
        self.span = Cells::NONE;
        let (mut last, mut last_gaps) = (Cells::NONE, Cells::ALL);
        for &line in lines.iter().filter(|line| line.is_within(marks | free)) {
            let gaps = line & free;
            if last_gaps.is_within(gaps) {
                continue;
            }
            if !gaps.is_within(last_gaps) {
                self.lines.push(last_gaps);
                self.span |= last;
            }
            (last, last_gaps) = (line, gaps);
        }
        if !last.is_empty() {
            self.lines.push(last_gaps);
            self.span |= last;
        }
        self.threats = Threats::of(&self.lines);
    }
}

impl<'a, const W: usize> Monotone<'a, W> {
    pub(super) fn new(board: &'a Board<W>) -> Self {
        Self {
            board,
            attacker: Side::default(),
            defender: Side::default(),
            pairing: Pairing::default(),
            dominators: vec![Cells::ALL; board.ruleset.rules().cell_count()],
        }
    }

    /// Whether its cuts are sound for this question. They take no account of how soon a win comes.
    pub(super) fn suits(root: &Node<W>, board: &Board<W>) -> bool {
        use Property::*;
        let has = |property| board.ruleset.has(property);
        root.maker_breaker || root.spare == 0 && has(Monotone) && has(FullLinesCount) && has(Local)
    }

    /// Finds both sides' lines, and drops the cells that are on none: a move there is a pass, and
    /// a pass is never better than a move.
    fn simplify(&mut self, node: &mut Node<W>) {
        let lines = &self.board.lines[..];
        self.attacker.find_lines(lines, node.attacker, node.free);
        let lines = if node.maker_breaker { &[] } else { lines };
        self.defender.find_lines(lines, node.defender, node.free);
        node.attacker &= self.attacker.span;
        node.defender &= self.defender.span;
        node.free &= self.attacker.span | self.defender.span;
        node.maker_breaker = self.defender.lines.is_empty();
    }

    /// Adds cells to the zone until each of the attacker's lines has `least` gaps in it, or all its
    /// gaps. The defender's threats only work while the attacker has nothing quicker, and the
    /// cells outside the zone, which the attacker may be given, must not change that.
    fn padded(&self, mut zone: Cells<W>, least: usize) -> Cells<W> {
        let lines = &self.attacker.lines;
        for (index, &gaps) in lines.iter().enumerate() {
            for _ in (gaps & zone).len()..least {
                // Cells that the next line shares serve twice.
                let shared = gaps & lines.get(index + 1).copied().unwrap_or_default();
                let cell = (shared - zone).first().or((gaps - zone).first());
                zone |= Cells::from_iter(cell);
            }
        }
        zone
    }

    /// The moves that do not lose at once to a threat: a block, or else, against a fork that is
    /// coming, a defence or a forcing move.
    fn replies(&self, node: &Node<W>) -> Cells<W> {
        let (mover, opponent) = node.mover_first(&self.attacker, &self.defender);
        if !opponent.threats.wins.is_empty() {
            return opponent.threats.wins;
        }
        let useful = node.free & (mover.span | opponent.span);
        useful & (defences(&opponent.lines, opponent.threats.forks) | mover.threats.forcing)
    }

    /// A forcing move of the attacker's whose answer is on no other line of either side. It gains
    /// a mark for nothing, so nothing else need be tried. Returns it and that answer.
    fn free_forcing_move(&self, node: &Node<W>) -> Option<(usize, usize)> {
        if !node.attacker_moves || !self.defender.threats.wins.is_empty() {
            return None;
        }
        let (lines, forcing) = (&self.attacker.lines, self.attacker.threats.forcing);
        (forcing - self.defender.span).iter().find_map(|answer| {
            let mut through = lines.iter().filter(|gaps| gaps.contains(answer));
            let only = through.next().filter(|_| through.next().is_none())?;
            Some(((*only - Cells::only(answer)).first()?, answer))
        })
    }

    fn find_dominators(&mut self) {
        self.dominators.fill(Cells::ALL);
        for &gaps in self.attacker.lines.iter().chain(&self.defender.lines) {
            gaps.iter().for_each(|cell| self.dominators[cell] &= gaps);
        }
    }

    /// A cell on every line, of either side, that `cell` is on. Taking it instead is at least as
    /// good: play on as if the two had changed places. Of equals, the first dominates.
    fn dominator(&self, cell: usize) -> Option<usize> {
        let mut others = (self.dominators[cell] - Cells::only(cell)).iter();
        others.find(|&other| other < cell || !self.dominators[other].contains(cell))
    }
}

impl<const W: usize> Pruner<W> for Monotone<'_, W> {
    fn evaluate(&mut self, node: &mut Node<W>) -> Option<Answer<W>> {
        self.simplify(node);
        let (mover, opponent) = node.mover_first(&self.attacker, &self.defender);
        let (mover, opponent) = (mover.threats, opponent.threats);
        let (attacker_wins, cell, needed) = if let Some(win) = mover.wins.first() {
            (node.attacker_moves, Some(win), Cells::only(win))
        } else if opponent.wins.has_several() {
            (!node.attacker_moves, opponent.wins.first(), opponent.wins)
        } else if opponent.wins.is_empty()
            && let Some(fork) = mover.forks.first()
        {
            let cells = fork_cells(&self.defender.lines, fork);
            (node.attacker_moves, Some(fork), cells)
        } else {
            return None;
        };
        Some(match attacker_wins {
            true => Answer::wins(cell),
            false => Answer::holds(self.padded(needed, 2), cell),
        })
    }

    fn expand(&mut self, node: &mut Node<W>, into: &mut Vec<Child>) -> Option<Answer<W>> {
        let Side { lines, threats, .. } = &self.attacker;
        if threats.wins.is_empty() {
            if let Some(pairs) = self.pairing.of_all(lines) {
                return Some(Answer::holds(pairs, None));
            }
            // Lines with a pair of their own are as good as blocked, and the defender loses
            // nothing by answering there, as long as those cells are on none of its lines.
            let pairs = self.pairing.of_some(lines, self.defender.span);
            if !pairs.is_empty() {
                node.free -= pairs;
                self.simplify(&mut node.clone());
            }
        }
        let (lines, potential) = (&self.attacker.lines, &mut self.attacker.potential);
        if lines.is_empty() {
            return Some(Answer::holds(Cells::NONE, None));
        }
        potential.weigh(lines);
        if node.attacker_moves && potential.is_harmless() {
            return Some(Answer::holds(potential.zone(lines, node.free), None));
        }
        let mut moves = match self.free_forcing_move(node) {
            Some((cell, _)) => Cells::only(cell),
            None => self.replies(node),
        };
        if moves.has_several() {
            self.find_dominators();
            let is_undominated = |&cell: &usize| self.dominator(cell).is_none();
            moves = moves.iter().filter(is_undominated).collect();
        }
        self.defender.potential.weigh(&self.defender.lines);
        let (attack, defence) = (&self.attacker.potential, &self.defender.potential);
        let score = |cell| attack.through(cell) + 0.75 * defence.through(cell);
        into.extend(children(moves, (moves.len() as f32).sqrt(), score));
        None
    }

    fn widen(&mut self, node: &Node<W>, mut zone: Cells<W>, skipped: Cells<W>) -> Cells<W> {
        if skipped.is_empty() {
            return zone;
        }
        let mut node = *node;
        self.simplify(&mut node);
        if let Some((cell, answer)) = self.free_forcing_move(&node) {
            return zone | Cells::only(cell) | Cells::only(answer);
        }
        let threats = self.defender.threats;
        if !threats.wins.is_empty() {
            return self.padded(zone | threats.wins, 2);
        }
        let replies = self.replies(&node);
        self.find_dominators();
        let dominated = (skipped & replies).iter();
        zone |= dominated.filter_map(|cell| self.dominator(cell)).collect();
        if !skipped.is_within(replies) {
            // These lose to a fork, unless cells from outside the zone would make them forcing.
            for fork in threats.forks.iter() {
                zone |= fork_cells(&self.defender.lines, fork);
            }
            zone = self.padded(zone, 3);
        }
        zone
    }
}
