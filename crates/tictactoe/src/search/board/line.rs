//! Whole rows, columns and diagonals, each with the shapes of its free cells.
//!
//! A search meets the same few thousand lines over and over, so a move looks its four new lines up
//! in a cache, and reads no cell's shape afresh.

use super::shape::{Shape, ShapeReader, View};
use super::spot::{Spot, ones};
use crate::{ruleset::Ruleset, size::Size};

/// The most lines in the cache.
const CACHED_LINES: usize = 1 << 13;

/// The widest reach for which every view has a place in the memo (4 MB, mostly untouched).
const MEMO_REACH: u32 = 5;

/// Each side's marks on a line, a bit for each place. The places beyond the edge are set for both.
pub(super) type Marks = [u32; 2];

/// For each direction, the number of the line through `spot` and the spot's place on it.
#[inline]
pub(super) fn lines_through(spot: Spot) -> [(usize, u32); 4] {
    let (column, row) = (spot.column(), spot.row());
    let diagonal = (column + Size::MAX_SIDE).wrapping_sub(row) % 64;
    [
        (row, column as u32),
        (column, row as u32),
        (diagonal, column as u32),
        (column + row, column as u32),
    ]
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) marks: Marks,
    /// For each side, the places whose shapes can make or unmake a four, a fork or a five.
    pub(super) forcing: [u32; 2],
    /// For each free place, the first side's shape in the low four bits and the second's above.
    pub(super) shapes: [u8; 32],
}

impl Line {
    /// A line that is wholly beyond the edge.
    pub(super) const OUTSIDE: Self = Self {
        marks: [u32::MAX; 2],
        forcing: [0; 2],
        shapes: [0; 32],
    };

    pub(super) fn free(&self) -> u32 {
        !(self.marks[0] | self.marks[1])
    }

    /// The places whose shapes are not those of `other`.
    pub(super) fn changes(&self, other: &Self) -> u32 {
        const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        let [these, those] = [self, other].map(|line| line.shapes.as_chunks::<8>().0);
        (0..4).fold(0, |places, n| {
            // SWAR: the top bit of each byte that differs, and then those bits side by side.
            let bytes = u64::from_le_bytes(these[n]) ^ u64::from_le_bytes(those[n]);
            let tops = (((bytes & LOW) + LOW) | bytes) & !LOW;
            places | ((tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32) << (8 * n)
        })
    }

    /// The view from a place, which wraps round into cells beyond the edge.
    pub(super) fn view(&self, place: u32, reach: u32) -> View {
        let span = (2 << (2 * reach)) - 1;
        let widened = |marks| u64::from(marks) | u64::MAX << u32::BITS;
        self.marks
            .map(|marks| widened(marks).rotate_right(place.wrapping_sub(reach)) & span)
    }
}

/// Reads lines under one set of rules.
pub(super) struct LineCache {
    pub(super) reader: ShapeReader,
    /// Direct-mapped. Its length is a power of two.
    lines: Vec<Line>,
    /// The complement of the shapes of each view met so far, so that zero means "not met".
    /// It is empty if there is no room for it.
    memo: Vec<u8>,
}

impl LineCache {
    /// A cache that takes no more than `memory` bytes, or else the least that it can.
    pub(super) fn new(ruleset: Ruleset, memory: usize) -> Self {
        let reader = ShapeReader::new(ruleset);
        let lines = (memory / 2 / size_of::<Line>()).clamp(1, CACHED_LINES);
        let views = (reader.reach <= MEMO_REACH).then(|| 1 << (4 * reader.reach + 2));
        Self {
            reader,
            lines: vec![Line::OUTSIDE; 1 << lines.ilog2()],
            memo: vec![0; views.filter(|&views| views <= memory / 2).unwrap_or(0)],
        }
    }

    /// The bytes that it may come to fill.
    pub(super) fn memory(&self) -> usize {
        size_of_val(&*self.lines) + self.memo.len()
    }

    #[inline(always)]
    pub(super) fn line(&mut self, marks: Marks) -> &Line {
        let key = u64::from(marks[0]) << 32 | u64::from(marks[1]);
        let hash = (key ^ key >> 19).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48;
        let slot = hash as usize & (self.lines.len() - 1);
        if self.lines[slot].marks != marks {
            self.lines[slot] = self.read(marks);
        }
        &self.lines[slot]
    }

    #[cold]
    fn read(&mut self, marks: Marks) -> Line {
        let mut line = Line::OUTSIDE;
        line.marks = marks;
        // For the restricted side, a second three makes a fork doubtful.
        let weakest = [0, 1].map(|side| match self.reader.restricted == Some(side) {
            true => Shape::OpenThree as u8,
            false => Shape::Four as u8,
        });
        for place in ones(line.free().into()) {
            let shapes = self.shapes(line.view(place, self.reader.reach));
            line.shapes[place as usize] = shapes;
            line.forcing[0] |= u32::from(shapes & 15 >= weakest[0]) << place;
            line.forcing[1] |= u32::from(shapes >> 4 >= weakest[1]) << place;
        }
        line
    }

    fn shapes(&mut self, view: View) -> u8 {
        let read = || self.reader.shape(view, 0) as u8 | (self.reader.shape(view, 1) as u8) << 4;
        let key = (view[0] | view[1] << (2 * self.reader.reach + 1)) as usize;
        let Some(known) = self.memo.get_mut(key) else {
            return read();
        };
        if *known == 0 {
            *known = !read();
        }
        !*known
    }
}
