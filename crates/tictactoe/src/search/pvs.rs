//! Principal-variation search (PVS): what settles a position without trying its moves.

use super::board::{Block, Spot, Threat};
use super::engine::NO_HORIZON;
use super::history::Likeness;
use super::score::{LARGEST_ESTIMATE, PROVED, Window};
use super::table::{Bound, Entry};
use super::worker::{PLY, Search};

/// The depth at which even a threatened mover is judged by the evaluation.
pub(super) const FLOOR: i32 = -PLY;

impl Search<'_> {
    /// The score of playing `spot`, with `depth` left for what follows.
    pub(super) fn score_of(&mut self, spot: Spot, depth: i32, window: Window) -> i32 {
        let lines_win = self.board.ruleset().lines_win();
        if self.board.threat(spot, self.board.mover()) == Threat::Five {
            return self.win_in(1) * if lines_win { 1 } else { -1 };
        }
        if depth > 0 {
            self.table.prefetch(self.board.key_after(spot));
        }
        self.play(spot);
        let score = if self.board.free_count() == 0 {
            0
        } else if lines_win {
            -self.score(depth, window.flipped())
        } else {
            -self.misere_score(depth, window.flipped())
        };
        self.board.undo();
        score
    }

    /// The score of a move that is expected not to beat `alpha`. It is searched in a null window,
    /// shallower by `reduction`, and then again with most of that depth back if it does beat `alpha`.
    pub(super) fn null_window_search(
        &mut self,
        spot: Spot,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> i32 {
        let shallow = (depth - reduction).max(depth.min(0));
        let mut score = self.score_of(spot, shallow, window.null());
        let depth = depth - (depth - shallow) * self.margins.lasting_reduction.min(16) / 16;
        if score > window.alpha && shallow < depth {
            score = self.score_of(spot, depth, window.null());
        }
        if score > window.alpha && score < window.beta {
            score = self.score_of(spot, depth, window);
        }
        score
    }

    /// The score of the position for the mover.
    fn score(&mut self, depth: i32, window: Window) -> i32 {
        let block = self.board.block();
        if let Some(score) = self.plain_result(block) {
            return score;
        }
        if self.plies_left() <= 0 {
            return self.evaluation();
        }
        match block {
            Block::Forced(block) => return self.score_of(block, depth, window),
            Block::Choice => return self.best_score(None, window.alpha, depth, window),
            // The five is beyond the horizon, but even a short-sighted player likes a fork.
            Block::Hopeless => return -LARGEST_ESTIMATE,
            Block::Unneeded => {}
        }
        let calm = !self.board.is_threatened();
        let is_leaf = depth <= if calm { 0 } else { FLOOR };
        let known = if is_leaf { None } else { self.probe() };
        if let Some(known) = known.filter(|known| known.settles(depth, window)) {
            return known.score;
        }
        let likeness = Likeness::of(self.board);
        let estimate = self.evaluation() + self.history.correction(likeness, &self.margins);
        if depth <= 0 && calm && estimate >= window.beta && window.beta > -PROVED {
            return estimate;
        }
        if !is_leaf && self.is_futile(estimate, calm, depth, window) {
            return estimate;
        }
        if known.is_none()
            && let Some(vcf) = self.vcf()
        {
            return self.win_in(vcf.plies());
        }
        if is_leaf {
            return estimate;
        }
        let is_new = known.is_none() && depth >= self.margins.depth_to_reduce_new_nodes;
        let depth = depth - PLY * i32::from(is_new && !self.is_exhaustive(depth));
        let score = self.best_score(known.map(|known| known.best), estimate, depth, window);
        // A bound says something only if the estimate is on its wrong side. A search with a horizon
        // keeps to the plain evaluation, so that it is exact.
        let is_news = score > estimate.max(window.alpha) || score < estimate.min(window.beta);
        if is_news && depth > 0 && self.horizon == NO_HORIZON && !self.is_stopped() {
            self.history.correct(likeness, score - estimate, depth);
        }
        score
    }

    /// The result, if the threats now on the board decide it before the horizon.
    fn plain_result(&self, block: Block) -> Option<i32> {
        let mover = self.board.mover();
        let (sign, plies) = match block {
            _ if self.board.five_count(mover) > 0 => (1, 1),
            Block::Hopeless => (-1, 2),
            Block::Unneeded if self.board.has_fork(mover) => (1, 3),
            _ => return None,
        };
        (plies <= self.plies_left()).then(|| sign * self.win_in(plies))
    }

    /// Whether the estimate is so far above the window that a search would hardly bring it back.
    fn is_futile(&self, estimate: i32, calm: bool, depth: i32, window: Window) -> bool {
        let margin = self.margins.futility + self.margins.futility_per_ply * depth.max(0) / PLY;
        let lead = margin + self.margins.futility_under_threat * i32::from(!calm);
        window.is_null()
            && window.beta > -PROVED
            && estimate >= window.beta + lead
            && !self.is_exhaustive(depth)
    }

    pub(super) fn probe(&self) -> Option<Entry> {
        self.table.get(self.board.key(), self.board.ply())
    }

    /// Stores the outcome of a search of this position, unless it was cut short.
    pub(super) fn store(&mut self, best: Option<Spot>, score: i32, depth: i32, window: Window) {
        if let Some(best) = best.filter(|_| !self.is_stopped()) {
            let entry = Entry {
                score,
                bound: Bound::of(score, window),
                depth,
                best,
            };
            self.table.put(self.board.key(), self.board.ply(), entry);
        }
    }
}
