//! Wins by continuous fours: each move threatens a line, so each reply is forced.

use super::pattern::Threat;
use super::spot::{Spot, Spots};
use super::tree::Search;

/// The fours that one search for a chain may try.
const BUDGET: u32 = 40;

impl Search<'_> {
    /// The plies, at most `plies`, in which the mover can win by fours alone, if a way is found.
    /// The mover must have no five.
    pub(super) fn win_by_fours(&mut self, plies: i32) -> Option<i32> {
        let mut budget = if self.meter.is_spent() { 0 } else { BUDGET };
        self.continuation(None, plies, &mut budget)
    }

    /// If the waiter threatens to win by fours: the cells where the mover might stop that, and the
    /// plies in which any other move loses. Neither side may have a five.
    ///
    /// An extra mark of the mover's leaves the chain as it is, unless it takes a cell that the chain
    /// needs, or makes a four, at once or together with the forced replies. That holds under exact
    /// rules too, where only one's own marks can make a line too long.
    pub(super) fn zone(&mut self) -> Option<(Spots, i32)> {
        let defender = self.board.mover();
        self.board.pass();
        let found = self.win_by_fours(self.sight() - 1).and_then(|plies| {
            let (&fork, lead_up) = self.chain.split_first()?;
            let mut zone = *self.board.fours(defender);
            for &spot in lead_up.iter().rev() {
                self.board.play(spot);
                zone |= self.board.fours(defender);
            }
            zone |= &self.board.finishes(fork, defender ^ 1);
            zone |= &self.chain.iter().copied().collect();
            lead_up.iter().for_each(|_| self.board.undo());
            Some((zone, plies + 1))
        });
        self.board.pass();
        found
    }

    /// The rest of a chain whose latest four was `last`.
    fn continuation(&mut self, last: Option<Spot>, plies: i32, budget: &mut u32) -> Option<i32> {
        let attacker = self.board.mover();
        if plies < 3 || self.board.five_count(self.board.waiter()) > 1 {
            return None;
        }
        if let Some(block) = self.forced_block() {
            // The last reply made a four: the chain goes on only if the block makes one too.
            return self.link(block, plies, budget);
        }
        if self.board.fork_count(attacker) > 0 {
            let fork = self.board.threats(attacker, Threat::Fork).next()?;
            return self.link(fork, plies, budget);
        }
        self.board.fours(attacker).iter().find_map(|spot| {
            let follows = last.is_none_or(|last| self.board.could_share_a_line(last, spot));
            let leads_on = self.board.threat(spot, attacker) == Threat::FourAndMore;
            (follows && leads_on).then(|| self.link(spot, plies, budget))?
        })
    }

    /// Tries the four at `spot`, the forced reply, and the rest of the chain.
    fn link(&mut self, spot: Spot, plies: i32, budget: &mut u32) -> Option<i32> {
        match self.board.threat(spot, self.board.mover()) {
            Threat::None => return None,
            Threat::Fork => {
                self.chain.clear();
                self.chain.push(spot);
                return Some(3);
            }
            _ => *budget = budget.checked_sub(1)?,
        }
        self.play(spot);
        let found = self.forced_block().and_then(|reply| {
            self.play(reply);
            let rest = self.continuation(Some(spot), plies - 2, budget);
            self.board.undo();
            rest.inspect(|_| self.chain.extend([reply, spot]))
        });
        self.board.undo();
        found.map(|rest| rest + 2)
    }
}
