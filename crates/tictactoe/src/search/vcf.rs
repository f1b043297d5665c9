//! VCF, a victory by continuous fours: each move threatens a five, so each reply is forced.
//!
//! This search is quick and incomplete: it tries only fours that follow on from one another. The
//! one in `vct` tries them all.

use super::board::{Block, Spot, Spots, Threat};
use super::worker::Search;

/// The fours that one search for a VCF may try.
const MOST_FOURS: u32 = 40;

/// A VCF that has been found.
#[derive(Default)]
pub(super) struct Vcf {
    /// The fours and their replies. The last is a four that cannot be stopped.
    pub(super) moves: Vec<Spot>,
    /// Whether it rests on a ruling that a cell is forbidden, or is not, which a mark anywhere on
    /// the board might change.
    rests_on_a_ruling: bool,
}

/// What the mover can do about a VCF that the opponent threatens.
pub(super) struct Zone {
    /// The cells where the mover might stop it.
    pub(super) cells: Spots,
    /// The plies in which any other move loses, if that is certain.
    pub(super) plies: Option<i32>,
}

impl Vcf {
    pub(super) fn plies(&self) -> i32 {
        self.moves.len() as i32 + 2
    }
}

impl Search<'_> {
    /// A VCF for the mover that ends before the horizon, if one is found. The mover has no five.
    pub(super) fn vcf(&mut self) -> Option<Vcf> {
        self.vcf_within(self.plies_left())
    }

    pub(super) fn vcf_within(&mut self, plies: i32) -> Option<Vcf> {
        let mut fours = MOST_FOURS * u32::from(!self.counter.is_spent());
        let mut vcf = self.continuation(None, plies, &mut fours)?;
        vcf.moves.reverse();
        Some(vcf)
    }

    /// The relevance zone of a VCF that would beat the mover within `plies`, if one is found.
    /// Neither side may have a five.
    ///
    /// An extra mark of the mover's leaves the VCF as it is, unless it takes a cell that the VCF
    /// needs, or makes a four, at once or together with the forced replies. That is not certain
    /// where a mark beside a line can spoil it for the other side, or where a ruling could change.
    pub(super) fn relevance_zone(&mut self, plies: i32) -> Option<Zone> {
        let defender = self.board.mover();
        self.board.pass();
        let zone = self.vcf_within(plies - 1).and_then(|vcf| {
            let (&fork, lead_up) = vcf.moves.split_last()?;
            let mut cells = *self.board.fours(defender);
            for &spot in lead_up {
                self.board.play(spot);
                cells |= self.board.fours(defender);
            }
            cells |= &self.board.finishes(fork, defender ^ 1);
            cells |= &vcf.moves.iter().copied().collect();
            lead_up.iter().for_each(|_| self.board.undo());
            let is_certain = !vcf.rests_on_a_ruling && !self.board.has_enclosures();
            let plies = is_certain.then(|| vcf.plies() + 1);
            Some(Zone { cells, plies })
        });
        self.board.pass();
        zone
    }

    /// The rest of a VCF whose latest four was `last`, from its end backwards.
    fn continuation(&mut self, last: Option<Spot>, plies: i32, fours: &mut u32) -> Option<Vcf> {
        let attacker = self.board.mover();
        match self.board.block() {
            _ if plies < 3 => return None,
            Block::Unneeded => {}
            // The last reply made a four: the attack goes on only if the block makes one too.
            Block::Forced(block) => return self.try_four(block, plies, fours),
            Block::Choice | Block::Hopeless => return None,
        }
        if self.board.has_fork(attacker) {
            let fork = self.board.forks(attacker).next()?;
            return self.try_four(fork, plies, fours);
        }
        self.board.fours(attacker).iter().find_map(|spot| {
            let follows = last.is_none_or(|last| self.board.could_share_a_line(last, spot));
            let leads_on = follows && self.board.threat(spot, attacker) > Threat::Four;
            (leads_on || self.may_force_a_foul(spot)).then(|| self.try_four(spot, plies, fours))?
        })
    }

    /// Whether the block of the four at `spot` may be forbidden. The forced replies so far can have
    /// made it so, however far it lies from the last four.
    fn may_force_a_foul(&self, spot: Spot) -> bool {
        let (board, attacker) = (&*self.board, self.board.mover());
        let may_be_forbidden = |block| !board.is_plainly_legal(block, attacker ^ 1);
        board.is_restricted(attacker ^ 1)
            && board.finishes(spot, attacker).iter().any(may_be_forbidden)
    }

    /// Tries the four at `spot`, the forced reply, and the rest of the VCF.
    fn try_four(&mut self, spot: Spot, plies: i32, fours: &mut u32) -> Option<Vcf> {
        let attacker = self.board.mover();
        if self.board.threat(spot, attacker) == Threat::None || !self.board.is_legal(spot) {
            return None;
        }
        let mut vcf = if self.board.is_fork(spot, attacker) {
            Vcf::default()
        } else {
            *fours = fours.checked_sub(1)?;
            self.play(spot);
            let rest = self.after_four(spot, plies, fours);
            self.board.undo();
            rest?
        };
        vcf.moves.push(spot);
        vcf.rests_on_a_ruling |= !self.board.is_plainly_legal(spot, attacker);
        Some(vcf)
    }

    fn after_four(&mut self, four: Spot, plies: i32, fours: &mut u32) -> Option<Vcf> {
        match self.board.block() {
            Block::Unneeded | Block::Choice => None,
            Block::Hopeless => Some(Vcf {
                moves: Vec::new(),
                rests_on_a_ruling: true,
            }),
            Block::Forced(reply) => {
                self.play(reply);
                let rest = self.continuation(Some(four), plies - 2, fours);
                self.board.undo();
                let mut vcf = rest?;
                vcf.moves.push(reply);
                Some(vcf)
            }
        }
    }
}
