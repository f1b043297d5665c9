//! The first three marks of swap2, which should favour neither side.
//!
//! Random openings are narrowed down by successive halving: each round studies those that are left
//! more deeply, and keeps the most even.

use std::iter;

use rand::{RngExt, seq::IteratorRandom};

use super::analyst::Analyst;
use crate::{budget::Budget, cell::Cell, position::Position};

/// The side of the square in which the marks fall.
const SPREAD: usize = 7;
/// How many openings each round studies, and the nodes that it gives to each.
const ROUNDS: [(usize, u64); 5] = [
    (96, 500),
    (32, 3_000),
    (12, 20_000),
    (6, 100_000),
    (3, 400_000),
];

struct Candidate {
    cells: [Cell; 3],
    position: Position,
    /// How far the chances are from a half: the last round's verdict, with the earlier ones' mixed in.
    imbalance: f64,
}

/// The most even of some random openings. `None` if no three moves leave the game unfinished.
pub(super) fn even_opening(
    analyst: &mut Analyst,
    start: &Position,
    budget: &Budget,
) -> Option<[Cell; 3]> {
    let draws = iter::repeat_with(|| Candidate::random(start, &mut analyst.rng));
    let mut candidates: Vec<_> = draws.take(ROUNDS[0].0).flatten().collect();
    for (count, nodes) in ROUNDS {
        candidates.truncate(count);
        let mut studied = 0;
        for candidate in &mut candidates {
            let choice = analyst.study(&candidate.position, &budget.part(nodes))?;
            if budget.is_spent() {
                break;
            }
            let imbalance = (choice.outlook.chance() - 0.5).abs();
            candidate.imbalance = candidate.imbalance / 3.0 + imbalance;
            studied += 1;
        }
        // Verdicts from different rounds cannot be compared.
        candidates.truncate(studied.max(1));
        candidates.sort_by(|a, b| a.imbalance.total_cmp(&b.imbalance));
    }
    candidates.first().map(|candidate| candidate.cells)
}

impl Candidate {
    fn random(start: &Position, rng: &mut impl RngExt) -> Option<Self> {
        let rules = start.rules();
        let [columns, rows] = [rules.width(), rules.height()].map(|side| {
            let first = rng.random_range(0..=side.saturating_sub(SPREAD));
            first..first + SPREAD
        });
        let is_inside =
            |cell: &Cell| columns.contains(&cell.column()) && rows.contains(&cell.row());
        let mut position = start.clone();
        let mut play = || {
            let cell = position.legal_moves().filter(is_inside).choose(rng)?;
            position.play(cell).ok().map(|()| cell)
        };
        let cells = [play()?, play()?, play()?];
        position.to_move().map(|_| Self {
            cells,
            position,
            imbalance: 0.0,
        })
    }
}
