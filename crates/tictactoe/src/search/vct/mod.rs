//! Threat-space search: wins by continuous fours (VCF) or by continuous threats (VCT).
//!
//! The *attacker* may play only *threats*: a four or, in a VCT, any move after which it would have a
//! VCF if the *defender* passed. The defender may play any legal move, so a win found here is proved.
//! Its own fours must be blocked, and the attack goes on only if a threat still stands.

mod dfpn;
mod moves;
mod table;

use super::board::{Block, Spot, Threat};
use super::network::Network;
use super::root::sensible_moves;
use super::score::Score;
use super::table::TranspositionTable;
use super::worker::Worker;
use crate::budget::{Budget, UNLIMITED};
use crate::{Cell, Position, Threats};
use dfpn::{Dfpn, Mode};
use table::{Outcome, Table, Win};

/// With less memory than this, the network's would be out of proportion.
const MEMORY_FOR_A_NETWORK: usize = 2 << 20;

/// Once a win is proved, a shorter one is sought for as many nodes again, and this many more.
const NODES_TO_SHORTEN: u64 = 1_000_000;

/// Proves wins by threats for the side to move. A search that was stopped carries on when asked again.
pub(crate) struct ThreatSolver {
    memory: usize,
    worker: Option<Worker>,
    table: Table,
    /// A worker's search needs one, though nothing here stores in it.
    unused: TranspositionTable,
}

/// A proved win.
pub(crate) struct Attack {
    /// The moves of both sides, up to the five or to a four whose block is forbidden.
    pub(crate) moves: Vec<Cell>,
    /// The most plies that any defence can make it last.
    plies: u16,
}

impl Attack {
    pub(crate) const fn score(&self) -> Score {
        Score::Win { plies: self.plies }
    }
}

impl ThreatSolver {
    /// One whose tables stay within about `memory` bytes. They start empty.
    pub(crate) fn new(memory: usize) -> Self {
        Self {
            memory,
            worker: None,
            table: Table::new(memory / 4 * 3),
            unused: TranspositionTable::new(0),
        }
    }

    /// Any win that it finds in so many nodes. Finding none proves nothing.
    pub(crate) fn any_win(
        &mut self,
        position: &Position,
        nodes: u64,
        budget: &Budget,
    ) -> Option<Attack> {
        self.set_up(position)?;
        let turn = budget.part(nodes);
        let mut win = |mode, budget: &Budget| self.dfpn(mode, budget).settle(i32::MAX).win();
        let win = win(Mode::Fours, &turn.part(nodes / 4)).or_else(|| win(Mode::Threes, &turn))?;
        Some(self.attack(&win))
    }

    /// The shortest win by these threats that it finds, or `Some(None)` if there is none.
    /// `None` if the budget is spent first.
    pub(crate) fn shortest_win(
        &mut self,
        position: &Position,
        by: Threats,
        budget: &Budget,
    ) -> Option<Option<Attack>> {
        let modes: &[Mode] = match by {
            _ if self.set_up(position).is_none() => &[],
            Threats::Fours => &[Mode::Fours],
            Threats::Threes => &[Mode::Threes, Mode::EveryThreat],
        };
        for &mode in modes {
            let outcome = self.dfpn(mode, budget).settle(i32::MAX);
            match outcome {
                Outcome::Wins(win) => {
                    let effort = budget.part(budget.used() + NODES_TO_SHORTEN);
                    let win = self.dfpn(mode, &effort).best_play(win);
                    return Some(Some(self.attack(&win)));
                }
                Outcome::Fails(_) => {}
                Outcome::Open(_) | Outcome::Stopped => return None,
            }
        }
        Some(None)
    }

    /// `None` if the position has no attack to look for.
    fn set_up(&mut self, position: &Position) -> Option<()> {
        let ruleset = position.ruleset();
        position.to_move().filter(|_| ruleset.lines_win())?;
        if self
            .worker
            .take_if(|it| it.board.ruleset() != ruleset)
            .is_some()
        {
            self.table.clear();
        }
        let has_network = Network::suits(ruleset) && self.memory >= MEMORY_FOR_A_NETWORK;
        let worker = self
            .worker
            .get_or_insert_with(|| Worker::new(ruleset, self.memory / 4));
        worker.set_up(position, has_network.then(Network::shared));
        self.table.turn_to(worker.board.key());
        Some(())
    }

    fn dfpn<'a>(&'a mut self, mode: Mode, budget: &'a Budget) -> Dfpn<'a> {
        let worker = self.worker.as_mut().expect("a position is set up");
        let search = worker.search(&self.unused, budget, i32::MAX, true);
        Dfpn::new(search, &mut self.table, mode)
    }

    /// A win, played out. Its line stops where no defence is worth trying, and the rest is plain.
    fn attack(&mut self, win: &Win) -> Attack {
        let budget = Budget::new(&|_| std::ops::ControlFlow::Continue(()), UNLIMITED);
        let search = &mut self.dfpn(Mode::Fours, &budget).search;
        let mut moves: Vec<Spot> = Vec::new();
        loop {
            let board = &*search.board;
            let is_free_to_defend = moves.len() % 2 == 1 && board.block() == Block::Unneeded;
            let any_defence = is_free_to_defend.then(|| sensible_moves(board, i32::MAX));
            let next = win.line.get(moves.len()).copied();
            let next = next.or_else(|| any_defence?.iter().next());
            let Some(spot) = next.or_else(|| search.expected_move()) else {
                break;
            };
            moves.push(spot);
            if search.board.threat(spot, search.board.mover()) == Threat::Five {
                break;
            }
            search.board.play(spot);
        }
        Attack {
            moves: moves.into_iter().map(Spot::cell).collect(),
            plies: win.plies as u16,
        }
    }
}
