//! The facts about a game on which the engines' cuts rest.

use crate::rules::Variant;

/// Something true of the ordinary game that a variant may make false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    /// An extra mark never harms its owner, so a pass is never better than a move.
    Monotone,
    /// A side that fills the cells of a line has made it, whatever lies round them.
    FullLinesCount,
    /// A side that may play in any free cell cannot lose while the other fills no line.
    BlockingHolds,
    /// A cell matters only to the lines that it is on or at the end of.
    Local,
    /// Turning or mirroring the board changes nothing.
    Symmetric,
}

/// A set of properties, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Properties(pub(super) u8);

impl Properties {
    pub(super) const ALL: Self = Self(u8::MAX);

    /// Those that stay true under a variant. It loses every property that it does not list, so an
    /// omission costs speed and never gives a false proof.
    pub(super) fn kept_by(self, variant: Variant) -> Self {
        use Property::*;
        let kept: &[Property] = match variant {
            Variant::Misere => &[FullLinesCount, Local, Symmetric],
            Variant::Exact => &[BlockingHolds, Local, Symmetric],
            Variant::Caro => &[Monotone, BlockingHolds, Local, Symmetric],
            Variant::Renju => &[BlockingHolds, Local, Symmetric],
        };
        Self(self.0 & kept.iter().map(|&kept| 1 << kept as u8).sum::<u8>())
    }

    pub(super) const fn contains(self, property: Property) -> bool {
        self.0 >> property as u8 & 1 == 1
    }
}
