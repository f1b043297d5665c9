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
