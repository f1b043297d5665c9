//! Principal-variation search.

use super::board::Board;
use super::meter::Meter;
use super::moves::{Agenda, Candidates, urge};
use super::pattern::Threat;
use super::score::{LARGEST_ESTIMATE, PROVED, WIN};
use super::spot::Spot;
use super::table::{Bound, Finding, Table};

/// One search in progress.
pub(super) struct Search<'a> {
    pub(super) board: &'a mut Board,
    pub(super) table: &'a mut Table,
    pub(super) meter: Meter<'a>,
    pub(super) agenda: Agenda,
    pub(super) misere: bool,
    /// The ply beyond which the search may see nothing.
    pub(super) horizon: i32,
}

impl Search<'_> {
    pub(super) fn play(&mut self, spot: Spot) {
        self.meter.tick();
        self.board.play(spot);
    }

    /// The score of playing `spot` at `ply`, searched to `depth` within `alpha..beta`.
    pub(super) fn score_of(
        &mut self,
        spot: Spot,
        depth: i32,
        alpha: i32,
        beta: i32,
        ply: i32,
    ) -> i32 {
        if self.board.threat(spot, self.board.mover()) == Threat::Five {
            return if self.misere {
                ply + 1 - WIN
            } else {
                WIN - ply - 1
            };
        }
        self.play(spot);
        let score = if self.board.free_count() == 0 {
            0
        } else if self.misere {
            -self.misere_score(depth, -beta, -alpha, ply + 1)
        } else {
            -self.score(depth, -beta, -alpha, ply + 1)
        };
        self.board.undo();
        score
    }

    /// The score of the position for the mover. It is only a bound if outside `alpha..beta`.
    fn score(&mut self, depth: i32, alpha: i32, beta: i32, ply: i32) -> i32 {
        let sight = self.horizon - ply;
        if let Some(plies) = self.plain_result().filter(|plies| plies.abs() <= sight) {
            return plies.signum() * (WIN - ply) - plies;
        }
        if sight <= 0 {
            return self.estimate();
        }
        if let Some(block) = self.forced_block() {
            return self.score_of(block, depth, alpha, beta, ply);
        }
        if depth <= 0 {
            return match self.win_by_fours(sight) {
                Some(plies) => WIN - ply - plies,
                None => self.estimate(),
            };
        }
        let known = self.table.get(self.board.key(), ply);
        if let Some(known) = known.filter(|known| known.settles(depth, alpha, beta)) {
            return known.score;
        }
        self.best_score(known.map(|known| known.best), depth, alpha, beta, ply)
    }

    /// The plies in which the mover wins (or, if negative, loses) by threats now on the board.
    fn plain_result(&self) -> Option<i32> {
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        match (self.board.five_count(mover), self.board.five_count(waiter)) {
            (1.., _) => Some(1),
            (0, 2..) => Some(-2),
            (0, 0) if self.board.fork_count(mover) > 0 => Some(3),
            _ => None,
        }
    }

    fn forced_block(&self) -> Option<Spot> {
        let waiter = self.board.waiter();
        (self.board.five_count(waiter) > 0)
            .then(|| self.board.threats(waiter, Threat::Five).next())?
    }

    fn estimate(&self) -> i32 {
        self.board
            .worth()
            .clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }

    /// Tries the candidates, `hint` first, and stores what it finds.
    fn best_score(
        &mut self,
        hint: Option<Spot>,
        depth: i32,
        alpha: i32,
        beta: i32,
        ply: i32,
    ) -> i32 {
        let candidates = Candidates::of(self.board, self.horizon - ply);
        let start = self.agenda.end();
        // Whatever is not a candidate loses to a fork, and no candidate loses sooner.
        let (mut top, mut best) = (ply + 4 - WIN, None);
        for moves in [candidates.likely, candidates.remote] {
            if top > -PROVED || top >= beta {
                break;
            }
            for spot in moves.iter() {
                let urge = if hint == Some(spot) {
                    1000
                } else {
                    urge(self.board, spot)
                };
                self.agenda.add(spot, urge);
            }
            while top < beta
                && !self.meter.is_stopped()
                && let Some(spot) = self.agenda.take(start)
            {
                let floor = alpha.max(top);
                let ceiling = if best.is_none() { beta } else { floor + 1 };
                let mut score = self.score_of(spot, depth - 1, floor, ceiling, ply);
                if score >= ceiling && score < beta {
                    score = self.score_of(spot, depth - 1, floor, beta, ply);
                }
                if score > top || best.is_none() {
                    (top, best) = (score.max(top), Some(spot));
                }
            }
            self.agenda.drop_from(start);
        }
        self.remember(best, top, Bound::of(top, alpha, beta), depth, ply)
    }

    /// Stores the outcome of a node that was searched to its end, and returns its score.
    pub(super) fn remember(
        &mut self,
        best: Option<Spot>,
        score: i32,
        bound: Bound,
        depth: i32,
        ply: i32,
    ) -> i32 {
        if let Some(best) = best.filter(|_| !self.meter.is_stopped()) {
            self.table.make_room(self.meter.nodes());
            self.table.put(
                self.board.key(),
                ply,
                Finding {
                    score,
                    bound,
                    depth,
                    best,
                },
            );
        }
        score
    }
}
