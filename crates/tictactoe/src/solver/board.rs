//! A board's lines and symmetries, as sets of cells.

use super::cells::Cells;
use crate::mark::Mark;
use crate::ruleset::{Line, Ruleset};

pub(super) struct Board<const W: usize> {
    pub(super) ruleset: Ruleset,
    /// Those along one row, column or diagonal come together, and in order.
    pub(super) lines: Vec<Cells<W>>,
    /// What spoils each line: for a side with no forbidden moves, and for the restricted side.
    pub(super) flanks: [Vec<Flanks<W>>; 2],
    /// The first leaves the board as it is.
    pub(super) symmetries: Vec<Symmetry<W>>,
}

/// The cells that can spoil a [`Line`].
#[derive(Clone, Copy)]
pub(super) struct Flanks<const W: usize> {
    pub(super) overline: Cells<W>,
    pub(super) enclosure: Cells<W>,
}

/// A turn or reflection that lays the board on itself.
pub(super) struct Symmetry<const W: usize> {
    /// The image of every subset of each four neighbouring indices.
    nibbles: Vec<[Cells<W>; 16]>,
    /// The place of its inverse among the board's symmetries.
    pub(super) inverse: usize,
}

impl<const W: usize> Board<W> {
    pub(super) fn new(ruleset: Ruleset) -> Self {
        let restricted = ruleset.restricted().unwrap_or(Mark::X);
        let sides = [restricted.other(), restricted].map(|mark| {
            let mut lines: Vec<_> = ruleset.lines(mark).collect();
            lines.sort_by_key(|line| {
                let (start, step) = (line.cells[0], line.cells[1] - line.cells[0]);
                (step, start % step, start)
            });
            lines
        });
        let set = |indices: &[usize]| indices.iter().copied().collect();
        let flanks = |line: &Line| Flanks {
            overline: set(&line.overline),
            enclosure: set(&line.enclosure),
        };
        let images: Vec<_> = ruleset.symmetries().collect();
        Self {
            ruleset,
            lines: sides[0].iter().map(|line| set(&line.cells)).collect(),
            flanks: sides.map(|lines| lines.iter().map(flanks).collect()),
            symmetries: images.iter().map(|of| Symmetry::new(of, &images)).collect(),
        }
    }
}

impl<const W: usize> Symmetry<W> {
    fn new(images: &[usize], all: &[Vec<usize>]) -> Self {
        let mut nibbles = vec![[Cells::NONE; 16]; images.len().div_ceil(4)];
        for (index, &image) in images.iter().enumerate() {
            let (images, bit) = (&mut nibbles[index / 4], 1 << (index % 4));
            for subset in 0..bit {
                images[bit + subset] = images[subset] | Cells::only(image);
            }
        }
        let undoes = |other: &Vec<usize>| images.iter().map(|&at| other[at]).eq(0..images.len());
        let inverse = all.iter().position(undoes).expect("they form a group");
        Self { nibbles, inverse }
    }

    pub(super) fn of(&self, cells: Cells<W>) -> Cells<W> {
        let mut image = Cells::NONE;
        for (mut word, nibbles) in cells.words().into_iter().zip(self.nibbles.chunks(16)) {
            for images in nibbles {
                image |= images[word as usize & 15];
                word >>= 4;
            }
        }
        image
    }
}
