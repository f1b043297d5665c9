//! Depth-first proof-number search (df-pn) over threats and their defences.

use super::moves::Dfpn;
use super::table::{Node, Outcome, Win};
use crate::proof_numbers::{ProofNumbers, Selection};
use crate::search::board::{Block, Spot, splitmix64};

impl Dfpn<'_> {
    /// Whether the attacker wins within `plies`, unless the search is stopped.
    pub(super) fn settle(&mut self, plies: i32) -> Outcome {
        // A four whose block is forbidden counts three plies, even on the last two cells.
        let longest = self.search.board.free_count() as i32 + 2;
        self.visit(plies.min(longest), ProofNumbers::INFINITE)
    }

    /// The same win with both sides playing as well as the budget can show: the attacker for the
    /// quickest end, and the defender for the latest.
    pub(super) fn best_play(&mut self, mut win: Win) -> Win {
        while let Some(shorter) = self.settle(win.plies - 2).win() {
            win = shorter;
        }
        let [attack, defence, ref rest @ ..] = win.line[..] else {
            return win;
        };
        let (plies, line) = (win.plies - 2, rest.to_vec());
        self.search.play(attack);
        // A defence that holds out against any quicker win is the most stubborn.
        let stubborn = match self.settle(plies - 1) {
            Outcome::Fails(Some(spot)) => {
                let rest = self.after(spot, |dfpn| dfpn.settle(plies).win());
                rest.map(|rest| (spot, rest))
            }
            _ => None,
        };
        let (defence, rest) = stubborn.unwrap_or((defence, Win { plies, line }));
        win.line = self.after(defence, |dfpn| dfpn.best_play(rest)).line;
        win.line.splice(0..0, [attack, defence]);
        self.search.board.undo();
        win
    }

    fn after<T>(&mut self, spot: Spot, work: impl FnOnce(&mut Self) -> T) -> T {
        self.search.play(spot);
        let result = work(self);
        self.search.board.undo();
        result
    }

    /// Searches until the position is settled, or one of its numbers reaches its threshold.
    fn visit(&mut self, plies: i32, thresholds: ProofNumbers) -> Outcome {
        let block = self.search.board.block();
        if let Some(outcome) = self.plain_outcome(block, plies) {
            return outcome;
        }
        if let Block::Forced(spot) = block {
            return self.follow(spot, plies, thresholds.opposite());
        }
        let question = 2 * self.mode as usize + self.attacker;
        let key = self.search.board.key() ^ splitmix64(!(question as u64));
        let known = self.table.take(key, plies);
        let mut node = match known.unwrap_or_else(|| self.expand(block, plies)) {
            // Once the budget is spent, the quick search for a VCF misses threats.
            Ok(Outcome::Fails(_)) if self.search.is_stopped() => return Outcome::Stopped,
            Ok(outcome) => return outcome,
            Err(node) => node,
        };
        let outcome = self.try_moves(&mut node, thresholds);
        self.table.put(key, node, &outcome);
        outcome
    }

    /// The outcome of a move, as that of the position in which it is the only one.
    fn follow(&mut self, spot: Spot, plies: i32, thresholds: ProofNumbers) -> Outcome {
        match self.after(spot, |dfpn| dfpn.visit(plies - 1, thresholds)) {
            Outcome::Wins(win) => Outcome::wins(win.plies + 1, [&[spot], &win.line[..]].concat()),
            Outcome::Fails(_) => Outcome::Fails(Some(spot)),
            Outcome::Open(numbers) => Outcome::Open(numbers.opposite()),
            Outcome::Stopped => Outcome::Stopped,
        }
    }

    fn try_moves(&mut self, node: &mut Node, thresholds: ProofNumbers) -> Outcome {
        let is_attacking = self.is_attacking();
        while !self.search.is_stopped() {
            if node.children.is_empty() {
                node.children = self.children(&std::mem::take(&mut node.remote));
            }
            let Some(selection) = Selection::among(node.children.iter().map(|it| it.1)) else {
                if is_attacking {
                    return Outcome::Fails(None);
                }
                node.longest.plies = node.longest.plies.max(node.untried).max(2);
                return Outcome::Wins(std::mem::take(&mut node.longest));
            };
            if !selection.numbers.is_below(thresholds) {
                return Outcome::Open(selection.numbers);
            }
            let (spot, _) = node.children[selection.best];
            match self.follow(spot, node.plies, selection.thresholds(thresholds)) {
                Outcome::Open(numbers) => node.children[selection.best].1 = numbers,
                Outcome::Fails(_) if is_attacking => _ = node.children.swap_remove(selection.best),
                Outcome::Wins(win) if !is_attacking => {
                    node.children.swap_remove(selection.best);
                    if win.plies > node.longest.plies {
                        node.longest = win;
                    }
                }
                outcome => return outcome,
            }
        }
        Outcome::Stopped
    }
}
