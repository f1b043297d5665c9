//! Wins by continuous fours: each move threatens a line, so each reply is forced.

use super::pattern::Threat;
use super::spot::Spot;
use super::tree::Search;

/// The moves that one search for fours may try.
const BUDGET: u32 = 40;

impl Search<'_> {
    /// The plies, at most `plies`, in which the mover can win by fours alone, if a way is found.
    /// The mover must have no five.
    pub(super) fn win_by_fours(&mut self, plies: i32) -> Option<i32> {
        self.chain(None, plies, &mut { BUDGET })
    }

    fn chain(&mut self, last: Option<Spot>, plies: i32, budget: &mut u32) -> Option<i32> {
        let (attacker, defender) = (self.board.mover(), self.board.waiter());
        if plies < 3 || self.board.five_count(defender) > 1 {
            return None;
        }
        if self.board.five_count(defender) == 1 {
            // The last reply made a four: the chain goes on only if the block makes one too.
            let block = self.board.threats(defender, Threat::Five).next()?;
            return self.link(block, plies, budget);
        }
        if self.board.fork_count(attacker) > 0 {
            return Some(3);
        }
        self.board.fours(attacker).iter().find_map(|spot| {
            let follows = last.is_none_or(|last| last.steps_to(spot).is_some());
            let leads_on = self.board.threat(spot, attacker) == Threat::FourAndMore;
            (follows && leads_on).then(|| self.link(spot, plies, budget))?
        })
    }

    /// Tries the four at `spot`, the forced reply, and the rest of the chain.
    fn link(&mut self, spot: Spot, plies: i32, budget: &mut u32) -> Option<i32> {
        let attacker = self.board.mover();
        match self.board.threat(spot, attacker) {
            Threat::None => return None,
            Threat::Fork => return Some(3),
            _ => *budget = budget.checked_sub(1)?,
        }
        self.play(spot);
        let reply = self.board.threats(attacker, Threat::Five).next();
        let rest = reply.and_then(|reply| {
            self.play(reply);
            let rest = self.chain(Some(spot), plies - 2, budget);
            self.board.undo();
            rest
        });
        self.board.undo();
        rest.map(|rest| rest + 2)
    }
}
