//! [`Rules`], compiled into what the engines need: the lines and what spoils them, the forbidden
//! moves, the symmetries, and the properties on which cuts may rest.
//!
//! No engine reads a rule's flag. Each keeps a fast board of its own, and builds it from here.

mod foul;
mod line;
mod property;
mod symmetry;

pub use foul::Foul;
pub(crate) use line::{Line, Spoilers};
pub(crate) use property::Property;

use crate::rules::Variant;
use crate::{Mark, Rules};
use property::Properties;

/// The rules of one game, in which it is known who started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ruleset {
    rules: Rules,
    lines_win: bool,
    /// For X's lines and for O's.
    spoilers: [Spoilers; 2],
    restricted: Option<Mark>,
    properties: Properties,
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
        for variant in rules.variants() {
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
}
