//! What the trainers in `xtask` need of the search. Nothing here is stable.
#![allow(missing_debug_implementations)]

use super::board::{Block, Spot};
use super::engine::{Engine, NO_HORIZON};
use super::network::{line, weights};
use super::{hunt::Hunt, picker::Candidates, worker::Search};
use crate::budget::{Budget, UNLIMITED};
use crate::{cell::Cell, position::Position};

pub use super::board::Shape;
pub use super::board::weights::*;
pub use super::margins::Margins;
pub use super::network::line::{COUNT as LINES, INPUTS, inputs};
pub use super::network::weights::*;
pub use super::network::{Network, layer::WEIGHT_BITS};
pub use crate::outlook::POINTS_PER_LOGIT;

/// The search, on one thread. It has no answers for a finished game.
pub struct Teacher(Engine);

/// A position as the evaluators see it. The mover comes first wherever there are two sides.
pub struct Features {
    /// The head of the network that speaks for the mover.
    pub head: usize,
    /// The free cells.
    pub cells: Vec<CellFeatures>,
}

/// A free cell as the evaluators see it.
pub struct CellFeatures {
    /// Which it is.
    pub cell: Cell,
    /// Whether the search would think of playing there.
    pub is_candidate: bool,
    /// Its lines, which do not depend on who is to move.
    pub lines: [u16; 4],
    /// Each side's shapes, weakest first.
    pub shapes: [[Shape; 4]; 2],
}

impl Teacher {
    /// It evaluates with this network, or else with the pair tables.
    pub fn new(network: Option<&'static Network>) -> Self {
        let mut engine = Engine::new(32 << 20, 0, false);
        engine.network = Box::new(move || network);
        Self(engine)
    }

    /// It searches with these, if it has not searched yet.
    pub fn with(mut self, margins: Margins) -> Self {
        self.0.margins = margins;
        self
    }

    /// The best move, and the logit of the mover's expected score, which is infinite for a proof.
    pub fn best(&mut self, position: &Position, nodes: u64, seed: u64) -> Option<(Cell, f32)> {
        let budget = Budget::unwatched(nodes);
        let best = self.0.best(position, seed, Hunt::NONE, &budget)?;
        let logit = best.outlook.points() as f32 / POINTS_PER_LOGIT as f32;
        match best.outlook.is_proved() {
            true => Some((best.cell(), f32::INFINITY.copysign(logit))),
            false => Some((best.cell(), logit)),
        }
    }

    /// That logit without a search.
    pub fn evaluation(&mut self, position: &Position) -> Option<f32> {
        let points = self.look(position, |search| search.evaluation())?;
        Some(points as f32 / POINTS_PER_LOGIT as f32)
    }

    /// Whether the search would evaluate the position: it has no five, and the mover has no VCF.
    pub fn is_quiet(&mut self, position: &Position) -> bool {
        let is_quiet = self.look(position, |search| {
            search.board.five_count(search.board.mover()) == 0
                && search.board.block() == Block::Unneeded
                && search.vcf().is_none()
        });
        is_quiet == Some(true)
    }

    /// The moves that the search would think of, likeliest first, without searching.
    pub fn candidates(&mut self, position: &Position) -> Option<Vec<Cell>> {
        self.look(position, |search| {
            let moves = search.ordered(&Candidates::of(search.board, i32::MAX).likely, 0);
            moves.iter().map(|likely| likely.spot.cell()).collect()
        })
    }

    /// What the evaluators are given.
    pub fn features(&mut self, position: &Position) -> Option<Features> {
        self.0.set_up(position, NO_HORIZON)?;
        let board = self.0.board();
        let likely = board.legal(&Candidates::of(board, i32::MAX).likely);
        let lines = line::of_board(board);
        let features = |spot: Spot| CellFeatures {
            cell: spot.cell(),
            is_candidate: likely.contains(spot),
            lines: lines[spot.index()],
            shapes: [board.mover(), board.opponent()].map(|side| board.shapes(spot, side)),
        };
        Some(Features {
            head: weights::head_for(board),
            cells: board.free().iter().map(features).collect(),
        })
    }

    fn look<T>(&mut self, position: &Position, at: impl FnOnce(&mut Search) -> T) -> Option<T> {
        self.0.set_up(position, NO_HORIZON)?;
        Some(at(&mut self.0.search(&Budget::unwatched(UNLIMITED))))
    }
}

/// Which of the policy's weights applies to `cell` for an earlier move.
pub fn proximity(earlier: Option<Cell>, cell: Cell) -> usize {
    weights::proximity(earlier.map(Spot::of), Spot::of(cell))
}
