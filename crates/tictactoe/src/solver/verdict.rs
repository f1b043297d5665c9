//! What a search has learnt about a node.

use super::cells::Cells;
use crate::proof_numbers::ProofNumbers;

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

/// A verdict, and the move that achieves it if the choice matters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer<const W: usize> {
    pub(super) verdict: Verdict<W>,
    pub(super) cell: Option<usize>,
}

impl<const W: usize> Answer<W> {
    pub(super) fn new(verdict: Verdict<W>, cell: Option<usize>) -> Self {
        Self { verdict, cell }
    }

    pub(super) fn wins(cell: Option<usize>) -> Self {
        Self::new(Verdict::Wins, cell)
    }

    pub(super) fn holds(zone: Cells<W>, cell: Option<usize>) -> Self {
        Self::new(Verdict::Holds { zone }, cell)
    }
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
