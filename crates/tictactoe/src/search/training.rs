//! What the trainers in `xtask` need of the search. Nothing here is stable.
#![allow(missing_debug_implementations)]

use std::ops::ControlFlow;
use std::sync::Arc;

use super::board::{Block, Spot};
use super::network::{self, Network};
use super::picker::Candidates;
use super::{Engine, Score};
use crate::budget::{Budget, UNLIMITED};
use crate::{Cell, Position};

pub use super::board::{
    ORDERING_PER_LOGIT, ORDERING_SCALE, PAIRS, SHAPES, Shape, TABLE, VALUE_SCALE, place,
};
pub use super::network::WEIGHT_BITS;
pub use super::network::line::{COUNT as LINES, INPUTS, inputs};
pub use super::network::weights::{
    ACTIVATION_ONE, CHANNELS, FEATURE_ONE, HEADS, HIDDEN, PROXIMITIES, header,
};
pub use super::score::POINTS_PER_LOGIT;

/// The weights of a network, ready to use.
#[derive(Clone)]
pub struct Weights(Arc<Network>);

impl Weights {
    /// `None` if the file is for a network of another shape.
    pub fn read(file: &[u8]) -> Option<Self> {
        Network::new(file).map(Arc::new).map(Self)
    }
}

/// The search, on one thread.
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
    /// It evaluates with these weights, or else with the pair tables.
    pub fn new(weights: Option<Weights>) -> Self {
        let mut engine = Engine::new(32 << 20, false);
        engine.network = Box::new(move || weights.clone().map(|Weights(it)| it));
        Self(engine)
    }

    /// The best move, and the logit of the mover's expected score, which is infinite for a proof.
    pub fn best(&mut self, position: &Position, nodes: u64, seed: u64) -> Option<(Cell, f32)> {
        let choice = self.0.best(position, seed, &budget(nodes), &mut |_| {})?;
        let logit = match choice.score {
            Score::Win { .. } => f32::INFINITY,
            Score::Estimate(points) => f32::from(points) / POINTS_PER_LOGIT as f32,
            Score::Loss { .. } => f32::NEG_INFINITY,
        };
        Some((choice.cell, logit))
    }

    /// That logit without a search.
    pub fn evaluation(&mut self, position: &Position) -> Option<f32> {
        let budget = budget(UNLIMITED);
        let points = self
            .0
            .deepening(position, None, &budget)?
            .search()
            .evaluation();
        Some(points as f32 / POINTS_PER_LOGIT as f32)
    }

    /// Whether the search would evaluate the position: it has no five, and the mover has no VCF.
    pub fn is_quiet(&mut self, position: &Position) -> bool {
        let budget = budget(UNLIMITED);
        self.0
            .deepening(position, None, &budget)
            .is_some_and(|mut deepening| {
                let mut search = deepening.search();
                search.board.five_count(search.board.mover()) == 0
                    && search.board.block() == Block::Unneeded
                    && search.vcf().is_none()
            })
    }

    /// The moves that the search would think of, likeliest first, without searching.
    pub fn candidates(&mut self, position: &Position) -> Vec<Cell> {
        let budget = budget(UNLIMITED);
        let Some(mut deepening) = self.0.deepening(position, None, &budget) else {
            return Vec::new();
        };
        let mut search = deepening.search();
        let likely = Candidates::of(search.board, i32::MAX).likely;
        let moves = search.ordered(&likely, 0);
        moves.iter().map(|likely| likely.spot.cell()).collect()
    }

    /// `None` if the game is over.
    pub fn features(&mut self, position: &Position) -> Option<Features> {
        let budget = budget(UNLIMITED);
        let mut deepening = self.0.deepening(position, None, &budget)?;
        let board = &*deepening.search().board;
        let likely = Candidates::of(board, i32::MAX).likely;
        let lines = network::line::of_board(board);
        let features = |spot: Spot| CellFeatures {
            cell: spot.cell(),
            is_candidate: likely.contains(spot) && board.is_legal(spot),
            lines: lines[spot.index()],
            shapes: [board.mover(), board.opponent()].map(|side| board.shapes(spot, side)),
        };
        Some(Features {
            head: network::head_for(board),
            cells: board.free().iter().map(features).collect(),
        })
    }
}

/// Which of the policy's weights applies to `cell` for an earlier move.
pub fn proximity(earlier: Option<Cell>, cell: Cell) -> usize {
    network::weights::proximity(earlier.map(Spot::of), Spot::of(cell))
}

fn budget(nodes: u64) -> Budget<'static> {
    Budget::new(&|_| ControlFlow::Continue(()), nodes)
}
