//! The questions that the engine puts to threat-space search. One that was stopped carries on when
//! it is asked again.

use super::moves::{Dfpn, Mode};
use super::table::{Outcome, Win};
use crate::budget::{Budget, UNLIMITED};
use crate::search::board::Block;
use crate::search::engine::{Engine, NO_HORIZON};
use crate::search::root::sensible_moves;
use crate::search::score::{WIN, scored};
use crate::{forced_win::Threats, position::Position};
use crate::{progress::StoppedError, variation::Variation};

/// Once a win is proved, a shorter one is sought for as many nodes again, and this many more.
const NODES_TO_SHORTEN: u64 = 1_000_000;

impl Engine {
    /// Any win by threats that it finds in so many nodes. Finding none proves nothing.
    pub(crate) fn any_win(
        &mut self,
        position: &Position,
        nodes: u64,
        budget: &Budget,
    ) -> Option<Variation> {
        self.set_up(position, NO_HORIZON)?;
        self.win_by_threats(nodes, budget)
    }

    /// The same, for the position that is set up.
    pub(crate) fn win_by_threats(&mut self, nodes: u64, budget: &Budget) -> Option<Variation> {
        if !self.board().ruleset().lines_win() {
            return None;
        }
        let turn = budget.part(nodes);
        let mut win = |mode, budget: &Budget| self.dfpn(mode, budget).settle(i32::MAX).win();
        let win = win(Mode::Fours, &turn.part(nodes / 4)).or_else(|| win(Mode::Threes, &turn))?;
        Some(self.played_out(&win))
    }

    /// The shortest win by these threats that it finds, or `None` if there is none.
    pub(crate) fn shortest_win(
        &mut self,
        position: &Position,
        by: Threats,
        budget: &Budget,
    ) -> Result<Option<Variation>, StoppedError> {
        if !position.ruleset().lines_win() || self.set_up(position, NO_HORIZON).is_none() {
            return Ok(None);
        }
        let modes: &[Mode] = match by {
            Threats::Fours => &[Mode::Fours],
            Threats::Threes => &[Mode::Threes, Mode::EveryThreat],
        };
        for &mode in modes {
            let outcome = self.dfpn(mode, budget).settle(i32::MAX);
            match outcome {
                Outcome::Wins(win) => {
                    let effort = budget.part(budget.used() + NODES_TO_SHORTEN);
                    let win = self.dfpn(mode, &effort).best_play(win);
                    return Ok(Some(self.played_out(&win)));
                }
                Outcome::Fails(_) => {}
                Outcome::Open(_) | Outcome::Stopped => return Err(StoppedError),
            }
        }
        Ok(None)
    }

    fn dfpn<'a>(&'a mut self, mode: Mode, budget: &'a Budget) -> Dfpn<'a> {
        self.threats.turn_to(self.board().key());
        Dfpn {
            attacker: self.board().mover(),
            search: self.workers[0].search(&self.table, budget, NO_HORIZON, true),
            table: &mut self.threats,
            mode,
        }
    }

    /// A win, up to the five or to a four whose block is forbidden. Its own line stops where no
    /// defence is worth trying, and the rest is plain.
    fn played_out(&mut self, win: &Win) -> Variation {
        let budget = Budget::unwatched(UNLIMITED);
        let moves = self.search(&budget).played_out(|board| {
            let is_free_to_defend = board.ply() % 2 == 1 && board.block() == Block::Unneeded;
            match win.line.get(board.ply() as usize) {
                None if is_free_to_defend => sensible_moves(board).iter().next(),
                known => known.copied(),
            }
        });
        scored(moves, WIN - win.plies, 1)
    }
}
