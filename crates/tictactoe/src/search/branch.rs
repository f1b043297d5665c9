//! Trying the moves of one position: which of them, and how deeply.
//!
//! The later a move comes in the order, the less depth it gets, until the rest are dropped. But
//! nothing is dropped while every move so far loses, and so a loss is always a proof.

use super::moves::{Candidates, urge};
use super::pattern::Threat;
use super::score::{PROVED, Window};
use super::spot::{Spot, Spots};
use super::tree::{PLY, Search};

/// The depth that a four uses up, with its forced reply.
const FOUR_COST: i32 = 12;
/// The depth that an answer to an open three uses up.
const ANSWER_COST: i32 = 8;

/// The depth that a move is denied each time its rank doubles.
const CUT_PER_DOUBLING: i32 = 12;
/// The depth that a move is denied for each 16 points of urge that it is behind the first.
const CUT_PER_URGE: i32 = 8;
/// Cuts grow with the depth, and are twice as large at this one.
const DEPTH_TO_DOUBLE_CUTS: i32 = 8 * PLY;
/// A quiet move is dropped if its cut exceeds the depth by more than this.
const CUT_TO_DROP: i32 = 16;

/// The extra urge of a move in line with the mover's last: an attack is best pressed where it is.
const FOLLOW_UP_URGE: i32 = 8;

/// Below this depth, a four that only puts off the answer to a three is not tried.
const DEPTH_FOR_DELAYS: i32 = 4 * PLY;

/// Sixteen times the base-2 logarithm of `rank + 1`, on straight lines between the powers of two.
pub(super) fn doublings(rank: usize) -> i32 {
    let whole = (rank + 1).ilog2();
    (16 * whole as usize + ((16 * (rank + 1)) >> whole) - 16) as i32
}

/// A position whose moves are being tried.
struct Node {
    depth: i32,
    window: Window,
    threatened: bool,
    exhaustive: bool,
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

    fn is_settled(&self) -> bool {
        self.top >= self.window.beta
    }

    /// The depth to deny the next move, whose urge is `lag` less than the greatest.
    fn cut(&self, lag: i32) -> i32 {
        let cut = (CUT_PER_DOUBLING * doublings(self.tried) + CUT_PER_URGE * lag) / 16;
        let cut = cut + cut * self.depth.max(0) / DEPTH_TO_DOUBLE_CUTS;
        match (self.exhaustive, self.window.is_narrow()) {
            (true, _) => 0,
            (false, true) => cut,
            (false, false) => cut * 3 / 4,
        }
    }
}

impl Search<'_> {
    /// Tries the candidates, `hint` first, and stores what it finds. Neither side has a five.
    pub(super) fn best_score(&mut self, hint: Option<Spot>, depth: i32, window: Window) -> i32 {
        let mut node = Node {
            depth,
            window,
            threatened: self.board.is_threatened(),
            exhaustive: self.is_exhaustive(depth),
            // Whatever is not a candidate loses to a fork, and no candidate loses sooner.
            top: -self.win_in(4),
            best: None,
            tried: 0,
            zone: None,
        };
        let Candidates { mut likely, remote } = Candidates::of(self.board, self.sight());
        if let Some(hint) = hint.filter(|&hint| likely.contains(hint)) {
            likely.set(hint, false);
            self.try_move(&mut node, hint, 0);
        }
        self.try_moves(&mut node, &likely);
        if node.is_lost() || node.exhaustive {
            self.try_moves(&mut node, &remote);
        }
        self.remember(node.best, node.top, depth, window);
        node.top
    }

    fn try_moves(&mut self, node: &mut Node, moves: &Spots) {
        if node.is_settled() {
            return;
        }
        let start = self.agenda.end();
        let own_last = self.board.movers_last_move();
        for spot in moves.iter() {
            let follows_up = own_last.is_some_and(|last| self.board.could_share_a_line(last, spot));
            self.agenda.add(
                spot,
                urge(self.board, spot) + FOLLOW_UP_URGE * i32::from(follows_up),
            );
        }
        let mut greatest = None;
        while !node.is_settled()
            && !self.meter.is_stopped()
            && let Some((spot, urge)) = self.agenda.take(start)
        {
            if node.zone.as_ref().is_some_and(|zone| !zone.contains(spot)) {
                continue;
            }
            let cut = node.cut(*greatest.get_or_insert(urge) - urge);
            let may_drop = !node.is_lost() && !node.exhaustive;
            if may_drop && !node.threatened && cut > node.depth + CUT_TO_DROP {
                break;
            }
            let delays =
                node.threatened && self.board.threat(spot, self.board.mover()) == Threat::Four;
            if !(may_drop && delays && node.depth < DEPTH_FOR_DELAYS) {
                self.try_move(node, spot, cut);
            }
        }
        self.agenda.drop_from(start);
    }

    fn try_move(&mut self, node: &mut Node, spot: Spot, cut: i32) {
        let cost = match self.board.threat(spot, self.board.mover()) {
            Threat::None if node.threatened => ANSWER_COST,
            Threat::None => PLY,
            _ => FOUR_COST,
        };
        let (depth, window) = (node.depth - cost, node.window.above(node.top));
        let score = match node.best {
            None => self.score_of(spot, depth, node.window),
            Some(_) => self.score_of_rival(spot, depth, cut, window),
        };
        if score > node.top || node.best.is_none() {
            (node.top, node.best) = (score.max(node.top), Some(spot));
        }
        node.tried += 1;
        if node.tried == 1
            && node.is_lost()
            && !node.threatened
            && let Some((zone, plies)) = self.zone()
        {
            node.zone = Some(zone);
            node.top = node.top.max(-self.win_in(plies));
        }
    }
}
