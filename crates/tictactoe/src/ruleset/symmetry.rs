//! The turns and reflections that leave a game as it is.

use super::{compiled::Ruleset, property::Property};
use crate::cell::Cell;

impl Ruleset {
    /// Each symmetry, as the image of every dense index. The first is the identity.
    pub(crate) fn symmetries(self) -> impl Iterator<Item = Vec<usize>> {
        let rules = self.rules;
        let count = match self.has(Property::Symmetric) {
            true if rules.width() == rules.height() => 8,
            true => 4,
            false => 1,
        };
        // The bits of `code` say whether to mirror the columns, mirror the rows, and then swap them.
        let image = move |code: u8, cell: Cell| {
            let mirrored = |bit, at, side| if code & bit == 0 { at } else { side - 1 - at };
            let column = mirrored(1, cell.column(), rules.width());
            let row = mirrored(2, cell.row(), rules.height());
            rules.index(match code & 4 {
                0 => Cell::at(column, row),
                _ => Cell::at(row, column),
            })
        };
        (0..count).map(move |code| rules.cells().map(|cell| image(code, cell)).collect())
    }
}
