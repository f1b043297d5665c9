//! Principal variations: the play that the search expects after a move.

use super::board::{Block, Board, Spot, Threat};
use super::root::RootMove;
use super::score::scored;
use super::worker::Search;
use crate::{cell::Cell, variation::Variation};

impl Search<'_> {
    pub(super) fn variation(&mut self, first: RootMove, depth: usize) -> Variation {
        let moves = self.played_out(|board| (board.ply() == 0).then_some(first.spot));
        scored(moves, first.score, depth)
    }

    /// Legal moves by each side in turn: the one that is `given`, or else the one that is expected.
    pub(super) fn played_out(&mut self, given: impl Fn(&Board) -> Option<Spot>) -> Vec<Cell> {
        let mut moves = Vec::new();
        while let Some(spot) = given(self.board).or_else(|| self.expected_move())
            && self.board.is_legal(spot)
        {
            moves.push(spot.cell());
            if self.board.threat(spot, self.board.mover()) == Threat::Five {
                break;
            }
            self.board.play(spot);
        }
        while self.board.ply() > 0 {
            self.board.undo();
        }
        moves
    }

    /// The table holds no move for a position that its threats decide, so those come first.
    fn expected_move(&mut self) -> Option<Spot> {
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
