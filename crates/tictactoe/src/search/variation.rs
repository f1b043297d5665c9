//! Principal variations: the play that the search expects after a move.

use super::board::{Block, Spot, Threat};
use super::root::RootMove;
use super::score::Score;
use super::worker::Search;
use crate::Cell;

/// A move, what it is worth, and what is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variation {
    pub(crate) score: Score,
    /// The iteration that found it, from 1. Forcing play is followed much further.
    pub(crate) depth: u32,
    /// The move itself, and then legal moves by each side in turn.
    pub(crate) moves: Vec<Cell>,
}

impl Search<'_> {
    pub(super) fn variation(&mut self, first: RootMove, depth: u32) -> Variation {
        let (mut moves, mut next) = (Vec::new(), Some(first.spot));
        while let Some(spot) = next.filter(|&spot| self.board.is_legal(spot)) {
            moves.push(spot.cell());
            if self.board.threat(spot, self.board.mover()) == Threat::Five {
                break;
            }
            self.board.play(spot);
            next = self.expected_move();
        }
        while self.board.ply() > 0 {
            self.board.undo();
        }
        Variation {
            score: Score::from_points(first.score),
            depth,
            moves,
        }
    }

    /// The table holds no move for a position that its threats decide, so those come first.
    pub(super) fn expected_move(&mut self) -> Option<Spot> {
        let stored = self.probe().map(|entry| entry.best);
        let stored = stored.filter(|&spot| self.board.free().contains(spot));
        if !self.board.ruleset().lines_win() {
            return stored;
        }
        let is_legal = |spot: &Spot| self.board.is_legal(*spot);
        let five = |side| self.board.threats(side, Threat::Five).find(is_legal);
        if let Some(win) = five(self.board.mover()) {
            return Some(win);
        }
        match self.board.block() {
            Block::Forced(block) => Some(block),
            Block::Hopeless => five(self.board.opponent()),
            Block::Choice => stored,
            Block::Unneeded => {
                let attack = self.vcf().and_then(|vcf| vcf.moves.first().copied());
                let last_stand = self.board.forks(self.board.opponent()).next();
                attack.or(stored).or(last_stand)
            }
        }
    }
}
