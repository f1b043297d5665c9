//! What a search has learnt about a node.

use super::cells::Cells;

#[derive(Clone, Copy, Debug)]
pub(super) enum Finding<const W: usize> {
    /// The attacker can force a win.
    Wins,
    /// The defender can prevent that, even if the attacker is given every free cell outside `zone`.
    Holds { zone: Cells<W> },
    /// Not known yet, after looking into the moves `tried`.
    Open { effort: Effort, tried: Cells<W> },
}

/// Guesses at the work left to show that the side to move gets its way, or that it does not:
/// the proof and disproof numbers. They steer the search and never decide anything.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub(super) succeed: f32,
    pub(super) fail: f32,
}

impl<const W: usize> Finding<W> {
    pub(super) fn is_settled(&self) -> bool {
        !matches!(self, Self::Open { .. })
    }

    /// The same finding, with its cells moved.
    pub(super) fn map(self, image: impl Fn(Cells<W>) -> Cells<W>) -> Self {
        match self {
            Self::Wins => Self::Wins,
            Self::Holds { zone } => Self::Holds { zone: image(zone) },
            Self::Open { effort, tried } => Self::Open {
                effort,
                tried: image(tried),
            },
        }
    }
}

impl Effort {
    pub(super) const NONE: Self = Self {
        succeed: 0.0,
        fail: 0.0,
    };
    pub(super) const ANY: Self = Self {
        succeed: f32::INFINITY,
        fail: f32::INFINITY,
    };

    /// The same, as the other side sees it.
    pub(super) fn opposite(self) -> Self {
        Self {
            succeed: self.fail,
            fail: self.succeed,
        }
    }

    pub(super) fn is_below(self, bound: Self) -> bool {
        self.succeed < bound.succeed && self.fail < bound.fail
    }
}
