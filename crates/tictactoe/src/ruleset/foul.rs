//! Renju's forbidden moves.
//!
//! The names are those of five in a row, and mean the same for any length of line. A *five* is a
//! line of exactly that length. A *four* becomes a five with one more mark, and a *straight four*
//! does so at either end. A *three* becomes a straight four with one more mark, which must itself
//! be allowed and make no five: that makes the rule recursive. A lone mark is no three, so a line
//! of three has none.

use std::fmt;

use super::compiled::{Occupant, Ruleset};
use super::line::{DIRECTIONS, Direction, opposite};
use crate::cell::Cell;

/// Why renju forbids a move to the side that started. It prints as a name, such as `double three`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foul {
    /// It makes a row that is longer than a line.
    Overline,
    /// It makes two rows that each lack one mark.
    DoubleFour,
    /// It makes two rows that could each become a four with both ends open.
    DoubleThree,
}

impl Foul {
    /// Its name, with `a` or `an`.
    pub(crate) fn with_article(self) -> String {
        let article = if self == Self::Overline { "an" } else { "a" };
        format!("{article} {self}")
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// What a move of the restricted side's does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Five,
    Foul(Foul),
    Neither,
}

impl Ruleset {
    /// Why the [`restricted`](Self::restricted) side, which sees `board`, may not play in a free cell.
    pub(crate) fn foul(self, cell: Cell, board: &dyn Fn(Cell) -> Occupant) -> Option<Foul> {
        match self.effect(cell, board) {
            Effect::Foul(foul) => Some(foul),
            Effect::Five | Effect::Neither => None,
        }
    }

    fn effect(self, cell: Cell, board: &dyn Fn(Cell) -> Occupant) -> Effect {
        let rows = DIRECTIONS.map(|direction| self.row(cell, direction, board));
        if rows.iter().any(|row| row.is_five()) {
            return Effect::Five;
        }
        if rows.iter().any(|row| row.length() > row.connect) {
            return Effect::Foul(Foul::Overline);
        }
        if rows.iter().map(|row| row.fours()).sum::<usize>() > 1 {
            return Effect::Foul(Foul::DoubleFour);
        }
        let seeming = || {
            let rows = rows.into_iter().zip(DIRECTIONS);
            rows.filter(|(row, _)| row.straight_fours().next().is_some())
        };
        let after = |other| match other == cell {
            true => Occupant::Own,
            false => board(other),
        };
        let is_three = |&(row, (right, up)): &(Row, Direction)| {
            row.straight_fours().any(|place| {
                let steps = place as isize - Row::MIDDLE as isize;
                let column = cell.column().wrapping_add_signed(steps * right);
                let row = cell.row().wrapping_add_signed(steps * up);
                self.effect(Cell::at(column, row), &after) == Effect::Neither
            })
        };
        let has_threes = self.rules.connect() > 3;
        if has_threes && seeming().count() > 1 && seeming().filter(is_three).nth(1).is_some() {
            return Effect::Foul(Foul::DoubleThree);
        }
        Effect::Neither
    }

    /// The row through `cell`, with a mark there, as far as it can matter.
    fn row(self, cell: Cell, direction: Direction, board: &dyn Fn(Cell) -> Occupant) -> Row {
        let connect = self.rules.connect();
        let mut row = Row {
            own: 1 << Row::MIDDLE,
            free: 0,
            connect: connect as u32,
        };
        for (direction, sign) in [(direction, 1), (opposite(direction), -1)] {
            for (steps, next) in (1..).zip(self.rules.ray(cell, direction).take(connect)) {
                let bit = 1 << Row::MIDDLE.wrapping_add_signed(sign * steps);
                match board(next) {
                    Occupant::Own => row.own |= bit,
                    Occupant::Nobody => row.free |= bit,
                    Occupant::Other => break,
                }
            }
        }
        row
    }
}

/// The cells on either side of a move in one direction, a bit each.
#[derive(Clone, Copy)]
struct Row {
    own: u64,
    free: u64,
    connect: u32,
}

impl Row {
    /// The bit of the move itself. No line is so long that a row runs out of bits.
    const MIDDLE: u32 = 32;

    /// The bits just before and just after the unbroken run through the middle.
    fn ends(self) -> [u32; 2] {
        let before = (self.own << (u64::BITS - Self::MIDDLE)).leading_ones();
        let onward = (self.own >> Self::MIDDLE).trailing_ones();
        [Self::MIDDLE - before - 1, Self::MIDDLE + onward]
    }

    fn length(self) -> u32 {
        let [before, after] = self.ends();
        after - before - 1
    }

    fn is_five(self) -> bool {
        self.length() == self.connect
    }

    /// Each free end of the run, with the row that a mark there would make.
    fn extensions(self) -> impl Iterator<Item = (u32, Self)> {
        let ends = self.ends().into_iter();
        let free = ends.filter(move |end| self.free >> end & 1 == 1);
        free.map(move |end| {
            let own = self.own | 1 << end;
            (end, Self { own, ..self })
        })
    }

    /// How many cells would make a five through the middle.
    fn completions(self) -> usize {
        self.extensions().filter(|(_, row)| row.is_five()).count()
    }

    fn is_straight_four(self) -> bool {
        self.length() + 1 == self.connect && self.completions() == 2
    }

    /// A straight four counts once, but `X.XXX.X` is two fours.
    fn fours(self) -> usize {
        self.completions() - usize::from(self.is_straight_four())
    }

    /// The bits where a mark would make a straight four through the middle.
    fn straight_fours(self) -> impl Iterator<Item = u32> {
        let extensions = self.extensions();
        extensions.filter_map(|(end, row)| row.is_straight_four().then_some(end))
    }
}
