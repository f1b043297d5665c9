//! Principal-variation search: what settles a position without trying its moves.

use super::board::Board;
use super::meter::Meter;
use super::moves::Agenda;
use super::pattern::Threat;
use super::score::{LARGEST_ESTIMATE, PROVED, WIN, Window};
use super::spot::Spot;
use super::table::{Bound, Finding, Table};

/// The depth that a quiet move uses up. Forcing moves use less, and unlikely ones more.
pub(super) const PLY: i32 = 16;

/// The depth at which even a threatened mover is judged by the estimate.
pub(super) const FLOOR: i32 = -PLY;

/// A lead that an unthreatened mover is trusted to keep, and how much more for each ply to come.
const SAFE_LEAD: i32 = 40;
const SAFE_LEAD_PER_PLY: i32 = 60;

/// One search in progress.
pub(super) struct Search<'a> {
    pub(super) board: &'a mut Board,
    pub(super) table: &'a mut Table,
    pub(super) meter: Meter<'a>,
    pub(super) agenda: Agenda,
    /// The latest win by fours, from its fork back to its first move.
    pub(super) chain: Vec<Spot>,
    pub(super) misere: bool,
    /// The ply beyond which the search may see nothing.
    pub(super) horizon: i32,
}

impl Search<'_> {
    pub(super) fn play(&mut self, spot: Spot) {
        self.meter.tick();
        self.board.play(spot);
    }

    /// How many more plies the search may see.
    pub(super) fn sight(&self) -> i32 {
        self.horizon - self.board.ply()
    }

    /// Whether `depth` reaches the horizon or a full board. Nothing is then pruned or reduced,
    /// so the last iteration of a search that is left to finish is exact.
    pub(super) fn is_exhaustive(&self, depth: i32) -> bool {
        depth >= PLY * self.sight().min(self.board.free_count() as i32)
    }

    /// The score of a win for the mover this many plies from here.
    pub(super) fn win_in(&self, plies: i32) -> i32 {
        WIN - self.board.ply() - plies
    }

    /// The score of playing `spot`, with `depth` left for what follows.
    pub(super) fn score_of(&mut self, spot: Spot, depth: i32, window: Window) -> i32 {
        if self.board.threat(spot, self.board.mover()) == Threat::Five {
            return if self.misere {
                -self.win_in(1)
            } else {
                self.win_in(1)
            };
        }
        self.play(spot);
        let score = if self.board.free_count() == 0 {
            0
        } else if self.misere {
            -self.misere_score(depth, window.flipped())
        } else {
            -self.score(depth, window.flipped())
        };
        self.board.undo();
        score
    }

    /// The score of a move that is expected not to beat `alpha`. It gets a cheap search, shallower
    /// by `cut` and in a narrow window, and then fuller ones for as long as it surprises.
    pub(super) fn score_of_rival(
        &mut self,
        spot: Spot,
        depth: i32,
        cut: i32,
        window: Window,
    ) -> i32 {
        let shallow = (depth - cut).max(depth.min(0));
        let mut score = self.score_of(spot, shallow, window.narrowed());
        if score > window.alpha && shallow < depth {
            score = self.score_of(spot, depth, window.narrowed());
        }
        if score > window.alpha && score < window.beta {
            score = self.score_of(spot, depth, window);
        }
        score
    }

    /// The score of the position for the mover.
    fn score(&mut self, depth: i32, window: Window) -> i32 {
        if let Some(score) = self.plain_result() {
            return score;
        }
        let estimate = self
            .board
            .worth()
            .clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE);
        if self.sight() <= 0 {
            return estimate;
        }
        if let Some(block) = self.forced_block() {
            return self.score_of(block, depth, window);
        }
        let calm = !self.board.is_threatened();
        if depth <= 0 && calm && estimate >= window.beta && window.beta > -PROVED {
            return estimate;
        }
        let is_leaf = depth <= if calm { 0 } else { FLOOR };
        let known = if is_leaf { None } else { self.recall() };
        if known.is_none()
            && let Some(plies) = self.win_by_fours(self.sight())
        {
            return self.win_in(plies);
        }
        if let Some(known) = known.filter(|known| known.settles(depth, window)) {
            return known.score;
        }
        if is_leaf || (calm && self.is_safely_ahead(estimate, depth, window)) {
            return estimate;
        }
        // A deep search of a position that no earlier iteration thought worth a visit can wait.
        let is_new = known.is_none() && depth >= 4 * PLY && !self.is_exhaustive(depth);
        let depth = if is_new { depth - PLY } else { depth };
        self.best_score(known.map(|known| known.best), depth, window)
    }

    /// The result, if the threats now on the board decide it within sight.
    fn plain_result(&self) -> Option<i32> {
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        let (sign, plies) = match (self.board.five_count(mover), self.board.five_count(waiter)) {
            (1.., _) => (1, 1),
            (0, 2..) => (-1, 2),
            (0, 0) if self.board.fork_count(mover) > 0 => (1, 3),
            _ => return None,
        };
        (plies <= self.sight()).then(|| sign * self.win_in(plies))
    }

    /// The cell where the waiter would make a line, if there is one.
    pub(super) fn forced_block(&self) -> Option<Spot> {
        match self.board.five_count(self.board.waiter()) {
            0 => None,
            _ => self.board.threats(self.board.waiter(), Threat::Five).next(),
        }
    }

    fn is_safely_ahead(&self, estimate: i32, depth: i32, window: Window) -> bool {
        window.is_narrow()
            && window.beta > -PROVED
            && estimate >= window.beta + SAFE_LEAD + SAFE_LEAD_PER_PLY * depth / PLY
            && !self.is_exhaustive(depth)
    }

    pub(super) fn recall(&self) -> Option<Finding> {
        self.table.get(self.board.key(), self.board.ply())
    }

    /// Stores the outcome of a search of this position, unless it was cut short.
    pub(super) fn remember(&mut self, best: Option<Spot>, score: i32, depth: i32, window: Window) {
        if let Some(best) = best.filter(|_| !self.meter.is_stopped()) {
            let finding = Finding {
                score,
                bound: Bound::of(score, window),
                depth,
                best,
            };
            self.table.make_room(self.meter.nodes());
            self.table.put(self.board.key(), self.board.ply(), finding);
        }
    }
}
