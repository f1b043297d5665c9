//! What a search has learnt about a node.

use super::cells::Cells;

#[derive(Clone, Copy, Debug)]
pub(super) enum Verdict<const W: usize> {
    /// The attacker can force a win.
    Wins,
    /// The defender can prevent that, even if the attacker is given every free cell outside `zone`.
    Holds { zone: Cells<W> },
    /// Not known yet, after searching the moves `tried`.
    Open {
        numbers: ProofNumbers,
        tried: Cells<W>,
    },
}

/// Estimates of the work left to prove that the side to move reaches its goal, and to disprove it:
/// df-pn's φ and δ. They steer the search and never decide anything.
#[derive(Clone, Copy, Debug)]
pub(super) struct ProofNumbers {
    pub(super) proof: f32,
    pub(super) disproof: f32,
}

impl<const W: usize> Verdict<W> {
    pub(super) fn is_settled(&self) -> bool {
        !matches!(self, Self::Open { .. })
    }

    /// The same verdict, with its cells moved.
    pub(super) fn map(self, image: impl Fn(Cells<W>) -> Cells<W>) -> Self {
        match self {
            Self::Wins => Self::Wins,
            Self::Holds { zone } => Self::Holds { zone: image(zone) },
            Self::Open { numbers, tried } => Self::Open {
                numbers,
                tried: image(tried),
            },
        }
    }
}

impl ProofNumbers {
    pub(super) const ZERO: Self = Self {
        proof: 0.0,
        disproof: 0.0,
    };
    pub(super) const INFINITE: Self = Self {
        proof: f32::INFINITY,
        disproof: f32::INFINITY,
    };

    /// The same, as the other side sees it.
    pub(super) fn opposite(self) -> Self {
        Self {
            proof: self.disproof,
            disproof: self.proof,
        }
    }

    pub(super) fn is_below(self, thresholds: Self) -> bool {
        self.proof < thresholds.proof && self.disproof < thresholds.disproof
    }
}
