//! How good a position is, as the search counts it.

use crate::{cell::Cell, outlook::Outlook, variation::Variation};

/// The score of a line made on the spot. Each ply that it takes costs one.
pub(super) const WIN: i32 = 30_000;

/// Scores this far from zero are proofs. No game is long enough to bring one closer.
pub(super) const PROVED: i32 = WIN - 1_000;

/// Estimates stay within this distance of zero.
pub(super) const LARGEST_ESTIMATE: i32 = 6_000;

/// A line of play with this score, as the search's callers are told of it.
pub(super) fn scored(moves: Vec<Cell>, score: i32, depth: usize) -> Variation {
    let outlook = match score {
        PROVED.. => Outlook::WON,
        _ if score <= -PROVED => Outlook::LOST,
        _ => Outlook::estimated(score as i16),
    };
    Variation {
        moves,
        outlook,
        depth,
        plies: outlook.is_proved().then(|| (WIN - score.abs()) as usize),
    }
}

/// The scores that matter to a search: those above `alpha` and below `beta`.
/// A result outside the window is only a bound on the true score.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    pub(super) const ALL: Self = Self::new(-WIN, WIN);

    pub(super) const fn new(alpha: i32, beta: i32) -> Self {
        Self { alpha, beta }
    }

    /// The same window, as the other side sees it.
    pub(super) fn flipped(self) -> Self {
        Self::new(-self.beta, -self.alpha)
    }

    /// What is left of it once `score` is in hand.
    pub(super) fn above(self, score: i32) -> Self {
        Self::new(self.alpha.max(score), self.beta)
    }

    /// The null window, which asks only whether `alpha` can be beaten.
    pub(super) fn null(self) -> Self {
        Self::new(self.alpha, self.alpha + 1)
    }

    pub(super) fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}
