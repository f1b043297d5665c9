//! How good a position is, as the search counts it and as its callers are told.

use std::cmp::Ordering;

/// The score of a line made on the spot. Each ply that it takes costs one.
pub(super) const WIN: i32 = 30_000;

/// Scores this far from zero are proofs. No game is long enough to bring one closer.
pub(super) const PROVED: i32 = WIN - 1_000;

/// Estimates stay within this distance of zero.
pub(super) const LARGEST_ESTIMATE: i32 = 6_000;

/// The points that multiply the odds of winning by e.
pub const POINTS_PER_LOGIT: i32 = 200;

/// The score to expect, from 0 to 1, with an estimate of so many points.
pub(crate) fn chance(points: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(points) / f64::from(POINTS_PER_LOGIT)).exp())
}

/// What a position or a move is worth to the side to move. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// Proved: the opponent can force a win within this many plies.
    Loss { plies: u16 },
    /// A guess, in points: see [`chance`].
    Estimate(i16),
    /// Proved: the mover can force a win within this many plies.
    Win { plies: u16 },
}

impl Score {
    pub(super) fn from_points(points: i32) -> Self {
        let plies = (WIN - points.abs()) as u16;
        match points {
            PROVED.. => Self::Win { plies },
            _ if points <= -PROVED => Self::Loss { plies },
            _ => Self::Estimate(points.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE) as i16),
        }
    }

    fn points(self) -> i32 {
        match self {
            Self::Loss { plies } => i32::from(plies) - WIN,
            Self::Estimate(estimate) => estimate.into(),
            Self::Win { plies } => WIN - i32::from(plies),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.points().cmp(&other.points())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
    pub(super) const ALL: Self = Self {
        alpha: -WIN,
        beta: WIN,
    };

    /// The same window, as the other side sees it.
    pub(super) fn flipped(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// What is left of it once `score` is in hand.
    pub(super) fn above(self, score: i32) -> Self {
        Self {
            alpha: self.alpha.max(score),
            ..self
        }
    }

    /// The null window, which asks only whether `alpha` can be beaten.
    pub(super) fn null(self) -> Self {
        Self {
            beta: self.alpha + 1,
            ..self
        }
    }

    pub(super) fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}
