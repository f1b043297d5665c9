//! What a mark in a free cell would make along one line.
//!
//! The names are those of five in a row, but a shape is defined by the marks that it lacks, so it
//! means the same for any line length: a "four" is one mark short of a line, a "three" two.

/// What a mark would make along one line, weakest first.
///
/// A shape is *open* if two of the ways to finish it differ in one cell only, so that it can grow
/// into two fours at once; *wide* and *free* shapes have still more such ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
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
}

impl Shape {
    pub(super) const COUNT: usize = Self::ALL.len();

    pub(super) const ALL: [Self; 14] = [
        Self::Nothing,
        Self::One,
        Self::OpenOne,
        Self::WideOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::FreeTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];
}

/// The cells of one line around a free cell, a bit each, with that cell at bit `reach`.
/// Each side has a mask of its marks; a cell beyond the edge is set in both.
pub(super) type View = [u64; 2];

/// The widest reach for which every view has a place in the memo (4 MB, mostly untouched).
const MEMO_REACH: u32 = 5;

/// Reads shapes from views, under one set of rules.
pub(super) struct Reader {
    connect: u32,
    exact: bool,
    reach: u32,
    /// The complement of `shapes` for each view met so far, so that zero means "not met".
    memo: Vec<u8>,
}

impl Reader {
    /// A reader that does without a memo if it would take more than `memory` bytes.
    pub(super) fn new(connect: u32, exact: bool, memory: usize) -> Self {
        // Under exact rules the cell just past a line's end matters too.
        let reach = connect - 1 + u32::from(exact);
        let views = if reach <= MEMO_REACH {
            1 << (4 * reach + 2)
        } else {
            0
        };
        let memo = vec![0; if views <= memory { views } else { 0 }];
        Self {
            connect,
            exact,
            reach,
            memo,
        }
    }

    /// How many cells a view takes in on either hand.
    pub(super) fn reach(&self) -> u32 {
        self.reach
    }

    /// The bytes that the memo may come to fill.
    pub(super) fn memory(&self) -> usize {
        self.memo.len()
    }

    /// The view from bit `place` of a whole line, which wraps round into cells beyond the edge.
    pub(super) fn view(&self, line: [u64; 2], place: u32) -> View {
        let span = (2 << (2 * self.reach)) - 1;
        line.map(|marks| marks.rotate_right(place.wrapping_sub(self.reach)) & span)
    }

    /// The first side's shape in the low four bits, and the second's in the high four.
    #[inline]
    pub(super) fn shapes(&mut self, view: View) -> u8 {
        let key = (view[0] | view[1] << (2 * self.reach + 1)) as usize;
        match self.memo.get(key) {
            Some(&known) if known != 0 => !known,
            _ => self.new_shapes(view, key),
        }
    }

    #[cold]
    fn new_shapes(&mut self, view: View, key: usize) -> u8 {
        let shapes = self.shape(view, 0) as u8 | (self.shape(view, 1) as u8) << 4;
        if let Some(known) = self.memo.get_mut(key) {
            *known = !shapes;
        }
        shapes
    }

    /// For each line that `side` could still make through the middle, the other cells it lacks.
    pub(super) fn gaps(&self, view: View, side: usize) -> impl Iterator<Item = u64> + use<> {
        let blocked = view[side ^ 1];
        let own = view[side] & !blocked | 1 << self.reach;
        let (run, exact) = ((1u64 << self.connect) - 1, self.exact);
        (u32::from(exact)..self.reach + 1).filter_map(move |start| {
            let line = run << start;
            let too_long = exact && (line << 1 | line >> 1) & !line & own != 0;
            (line & blocked == 0 && !too_long).then_some(line & !own)
        })
    }

    fn shape(&self, view: View, side: usize) -> Shape {
        let (mut fewest, mut links, mut previous) = (u32::MAX, 0, 0);
        for gap in self.gaps(view, side) {
            let lacking = gap.count_ones();
            if lacking < fewest {
                (fewest, links, previous) = (lacking, 0, gap);
            } else if lacking == fewest {
                links += u32::from((gap ^ previous).count_ones() == 2);
                previous = gap;
            }
        }
        match (fewest, links) {
            (0, _) => Shape::Five,
            (1, 0) => Shape::Four,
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
