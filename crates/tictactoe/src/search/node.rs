//! Trying the moves of one position: which of them, and how deeply.
//!
//! The later a move comes in the order, the less depth it gets (late move reductions), until the
//! rest are pruned. But nothing is pruned while every move so far loses, so a loss is always a proof.

use super::board::{Spot, Spots, Threat};
use super::margins::Margins;
use super::picker::Candidates;
use super::score::{PROVED, Window};
use super::worker::{PLY, Search};

/// Sixteen times the base-2 logarithm, on straight lines between the powers of two.
pub(super) fn log2_in_sixteenths(number: usize) -> i32 {
    let whole = number.ilog2();
    (16 * whole as usize + ((16 * number) >> whole) - 16) as i32
}

/// A position whose moves are being tried.
struct Node {
    depth: i32,
    window: Window,
    /// Whether the opponent is about to make a five, or a fork.
    threatened: bool,
    exhaustive: bool,
    /// How far the evaluation is below the window.
    deficit: i32,
    /// The best score so far, and its move.
    top: i32,
    best: Option<Spot>,
    tried: usize,
    /// Once the first move has lost: the only cells that may do better.
    zone: Option<Spots>,
}

impl Node {
    fn is_lost(&self) -> bool {
        self.top <= -PROVED
    }

    fn fails_high(&self) -> bool {
        self.top >= self.window.beta
    }

    /// The reduction of the next move, whose ordering score is `lag` less than the greatest.
    fn reduction(&self, lag: i32, margins: &Margins) -> i32 {
        if self.exhaustive {
            return 0;
        }
        let by_rank = margins.reduction_per_doubling * log2_in_sixteenths(self.tried + 1);
        let reduction = (by_rank + margins.reduction_per_lag * lag) / 16;
        let growth = reduction * self.depth.max(0) * margins.reduction_growth / (256 * PLY);
        let by_deficit = margins.reduction_per_deficit * self.deficit / 256;
        let relief = margins.calm_relief * i32::from(!self.threatened);
        (reduction + growth + by_deficit - relief).max(0)
    }

    /// The reduction of the first move, which needs less proof that it keeps a clear lead.
    fn first_reduction(&self, margins: &Margins) -> i32 {
        let applies = self.window.is_null() && !self.threatened && !self.exhaustive;
        margins.reduction_per_lead * (-self.deficit).max(0) / 256 * i32::from(applies)
    }
}

impl Search<'_> {
    /// Tries the candidates, the table's move first, and stores what it finds. The mover has no five.
    pub(super) fn best_score(
        &mut self,
        stored: Option<Spot>,
        estimate: i32,
        depth: i32,
        window: Window,
    ) -> i32 {
        let mut node = Node {
            depth,
            window,
            threatened: self.faces_five() || self.board.is_threatened(),
            exhaustive: self.is_exhaustive(depth),
            deficit: (window.alpha - estimate)
                .min(self.margins.greatest_deficit)
                .max(-self.margins.greatest_lead),
            // Whatever is not a candidate is lost by then, and so is a mover with no legal move.
            top: -self.win_in(4),
            best: None,
            tried: 0,
            zone: None,
        };
        let Candidates { mut likely, remote } = Candidates::of(self.board, self.plies_left());
        if let Some(stored) = stored.filter(|&stored| likely.contains(stored)) {
            likely.set(stored, false);
            self.try_move(&mut node, stored, 0);
        }
        self.try_moves(&mut node, &likely);
        if node.is_lost() || node.exhaustive {
            self.try_moves(&mut node, &remote);
        }
        self.store(node.best, node.top, depth, window);
        node.top
    }

    fn faces_five(&self) -> bool {
        self.board.five_count(self.board.opponent()) > 0
    }

    fn try_moves(&mut self, node: &mut Node, moves: &Spots) {
        if node.fails_high() {
            return;
        }
        let start = self.picker.end();
        self.offer(moves);
        let (mut greatest, mut last) = (None, i32::MAX);
        while !node.fails_high()
            && !self.is_stopped()
            && let Some((spot, order)) = self.picker.next(start, &mut last)
        {
            if node.zone.as_ref().is_some_and(|zone| !zone.contains(spot)) {
                continue;
            }
            let reduction = node.reduction(*greatest.get_or_insert(order) - order, &self.margins);
            let may_prune = !node.is_lost() && !node.exhaustive;
            if may_prune && reduction > node.depth + self.margins.pruning {
                break;
            }
            let delays =
                node.threatened && self.board.threat(spot, self.board.mover()) == Threat::Four;
            if !(may_prune && delays && node.depth < self.margins.depth_for_delays) {
                self.try_move(node, spot, reduction);
            }
        }
        self.picker.drop_from(start);
    }

    fn try_move(&mut self, node: &mut Node, spot: Spot, reduction: i32) {
        if !self.board.is_legal(spot) {
            return;
        }
        let cost = match self.board.threat(spot, self.board.mover()) {
            _ if self.faces_five() => 0,
            Threat::None if node.threatened => self.margins.answer_cost,
            Threat::None => PLY,
            _ => self.margins.four_cost,
        };
        let (depth, window) = (node.depth - cost, node.window.above(node.top));
        let score = match node.best {
            None => {
                let shallow = depth - node.first_reduction(&self.margins);
                self.score_of(spot, shallow.max(depth.min(0)), node.window)
            }
            Some(_) => self.null_window_search(spot, depth, reduction, window),
        };
        if score > node.top || node.best.is_none() {
            (node.top, node.best) = (score.max(node.top), Some(spot));
        }
        self.history
            .note(self.board, spot, node.depth / PLY, node.fails_high());
        node.tried += 1;
        if node.tried == 1
            && node.is_lost()
            && !node.threatened
            && !self.board.has_enclosures()
            && let Some(zone) = self.relevance_zone(self.plies_left())
            && let Some(plies) = zone.plies
        {
            node.zone = Some(zone.cells);
            node.top = node.top.max(-self.win_in(plies));
        }
    }
}
