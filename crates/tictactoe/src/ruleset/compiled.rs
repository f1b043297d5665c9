//! What the rules of one game come to.

use super::property::{Properties, Property};
use crate::mark::Mark;
use crate::rules::{Rules, Variant};

/// The rules of one game, in which it is known who started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ruleset {
    pub(super) rules: Rules,
    lines_win: bool,
    /// For X's lines and for O's.
    spoilers: [Spoilers; 2],
    restricted: Option<Mark>,
    properties: Properties,
}

/// What keeps `connect` marks in a row from being a line. Its *flanks* are the cells just before
/// and just after them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spoilers {
    /// The same mark on either flank.
    pub(crate) overline: bool,
    /// The other side's marks on both flanks. The edge of the board does not count as one.
    pub(crate) enclosure: bool,
}

/// What a cell holds, as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    Own,
    Other,
    Nobody,
}

impl Ruleset {
    /// Compiles the rules of a game that `first` started. Unless the sides have different rules,
    /// the result is the same for either.
    pub(crate) fn new(rules: Rules, first: Mark) -> Self {
        let mut ruleset = Self {
            rules,
            lines_win: true,
            spoilers: [Spoilers::default(); 2],
            restricted: None,
            properties: Properties::ALL,
        };
        for variant in Variant::ALL.into_iter().filter(|&it| rules.has(it)) {
            ruleset.apply(variant, first);
        }
        ruleset
    }

    fn apply(&mut self, variant: Variant, first: Mark) {
        let spare_cells = self.rules.width().max(self.rules.height()) - self.rules.connect();
        match variant {
            // No row is long enough for these to matter.
            Variant::Exact if spare_cells < 1 => return,
            Variant::Caro if spare_cells < 2 => return,
            Variant::Misere => self.lines_win = false,
            Variant::Exact => self.spoilers.iter_mut().for_each(|of| of.overline = true),
            Variant::Caro => self.spoilers.iter_mut().for_each(|of| of.enclosure = true),
            Variant::Renju => {
                self.spoilers[first as usize].overline = true;
                self.restricted = Some(first);
            }
        }
        self.properties = self.properties.kept_by(variant);
    }

    pub(crate) const fn rules(self) -> Rules {
        self.rules
    }

    /// Whether whoever makes a line wins. If not, it loses.
    pub(crate) const fn lines_win(self) -> bool {
        self.lines_win
    }

    /// What keeps a row of this side's marks from being a line.
    pub(crate) const fn spoilers(self, mark: Mark) -> Spoilers {
        self.spoilers[mark as usize]
    }

    /// The side that may not commit a [`foul`](Self::foul). It loses if it has no other move.
    pub(crate) const fn restricted(self) -> Option<Mark> {
        self.restricted
    }

    pub(crate) const fn has(self, property: Property) -> bool {
        self.properties.contains(property)
    }

    /// The same game, with nothing known about it.
    #[cfg(test)]
    pub(crate) const fn without_properties(mut self) -> Self {
        self.properties = Properties(0);
        self
    }
}
