//! What a mark in a free cell would make along one line.
//!
//! The names are those of five in a row, but a shape is defined by the marks that it lacks, so it
//! means the same for any line length: a "four" is one mark short of a line, a "three" two.

use crate::mark::Mark;
use crate::ruleset::{Ruleset, Spoilers};

/// What a mark would make along one line, weakest first.
///
/// A shape is *open* if two of the ways to finish it differ in one cell only, so that it can grow
/// into two fours at once; *wide* and *free* shapes have still more such ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Shape {
    /// No line fits here, or it lacks more than four marks.
    Nothing,
    One,
    OpenOne,
    WideOne,
    Two,
    OpenTwo,
    WideTwo,
    FreeTwo,
    Three,
    OpenThree,
    WideThree,
    /// Exactly one cell would finish the line.
    Four,
    /// Two or more cells would finish the line.
    OpenFour,
    /// The line itself.
    Five,
    /// For renju's restricted side: an overline, or two fours in the one line.
    Foul,
}

impl Shape {
    /// Every shape, weakest first.
    pub const ALL: [Self; 15] = {
        use Shape::*;
        [
            Nothing, One, OpenOne, WideOne, Two, OpenTwo, WideTwo, FreeTwo, Three, OpenThree,
            WideThree, Four, OpenFour, Five, Foul,
        ]
    };
}

/// The cells of one line around a free cell, a bit each, with that cell at bit `reach`.
/// Each side has a mask of its marks; a cell beyond the edge is set in both.
pub(super) type View = [u64; 2];

/// The free cells that matter to one way of making a line, as bits of a view.
#[derive(Clone, Copy)]
pub(super) struct Gaps {
    /// Those that the line lacks, apart from the middle.
    pub(super) cells: u64,
    /// Those that the other side would need, all of them, to enclose it. None if it cannot.
    pub(super) flanks: u64,
}

/// Reads shapes from views, under one set of rules.
pub(super) struct ShapeReader {
    connect: u32,
    spoilers: [Spoilers; 2],
    /// The side that has forbidden moves.
    pub(super) restricted: Option<usize>,
    /// How many cells a view takes in on either hand.
    pub(super) reach: u32,
}

impl ShapeReader {
    pub(super) fn new(ruleset: Ruleset) -> Self {
        let connect = ruleset.rules().connect() as u32;
        let spoilers = [Mark::X, Mark::O].map(|mark| ruleset.spoilers(mark));
        Self {
            connect,
            spoilers,
            restricted: ruleset.restricted().map(|mark| mark as usize),
            // Where anything can spoil a line, the cell just past its end matters too.
            reach: connect - u32::from(spoilers == [Spoilers::default(); 2]),
        }
    }

    pub(super) fn has_enclosures(&self) -> bool {
        self.spoilers[0].enclosure | self.spoilers[1].enclosure
    }

    /// Each way in which `side` could still make a line through the middle.
    pub(super) fn gaps(&self, view: View, side: usize) -> impl Iterator<Item = Gaps> + use<> {
        let (blocked, spoilers) = (view[side ^ 1], self.spoilers[side]);
        let own = view[side] & !blocked | 1 << self.reach;
        let run = (1u64 << self.connect) - 1;
        (self.reach + 1 - self.connect..self.reach + 1).filter_map(move |start| {
            let line = run << start;
            let flanks = (line << 1 | line >> 1) & !line;
            // The edge is in both masks, so like one's own mark it rules an enclosure out.
            let is_enclosable = spoilers.enclosure && flanks & view[side] == 0;
            let is_spoilt = line & blocked != 0
                || spoilers.overline && flanks & own != 0
                || is_enclosable && flanks & !blocked == 0;
            (!is_spoilt).then_some(Gaps {
                cells: line & !own,
                flanks: (flanks & !blocked) * u64::from(is_enclosable),
            })
        })
    }

    /// The length of the unbroken run that a mark of `side`'s in the middle would be part of.
    fn run(&self, view: View, side: usize) -> u32 {
        let own = view[side] & !view[side ^ 1] | 1 << self.reach;
        (own >> self.reach).trailing_ones() + (own << (u64::BITS - self.reach)).leading_ones()
    }

    pub(super) fn shape(&self, view: View, side: usize) -> Shape {
        let (mut fewest, mut links, mut previous) = (u32::MAX, 0, 0);
        for Gaps { cells: gap, .. } in self.gaps(view, side) {
            let lacking = gap.count_ones();
            if lacking < fewest {
                (fewest, links, previous) = (lacking, 0, gap);
            } else if lacking == fewest {
                links += u32::from((gap ^ previous).count_ones() == 2);
                previous = gap;
            }
        }
        let is_restricted = self.restricted == Some(side);
        match (fewest, links) {
            _ if is_restricted && self.run(view, side) > self.connect => Shape::Foul,
            (0, _) => Shape::Five,
            (1, 0) => Shape::Four,
            (1, _) if is_restricted && self.run(view, side) + 1 < self.connect => Shape::Foul,
            (1, _) => Shape::OpenFour,
            (2, 0) => Shape::Three,
            (2, 1) => Shape::OpenThree,
            (2, _) => Shape::WideThree,
            (3, 0) => Shape::Two,
            (3, 1) => Shape::OpenTwo,
            (3, 2) => Shape::WideTwo,
            (3, _) => Shape::FreeTwo,
            (4, 0) => Shape::One,
            (4, 1 | 2) => Shape::OpenOne,
            (4, _) => Shape::WideOne,
            _ => Shape::Nothing,
        }
    }
}
