//! A board's lines and symmetries, as sets of cells.

use super::cells::Cells;
use crate::{Cell, Rules};

pub(super) struct Board<const W: usize> {
    pub(super) rules: Rules,
    /// Those along one row, column or diagonal come together, and in order.
    pub(super) lines: Vec<Cells<W>>,
    /// For each line, the cells where its maker's own mark would spoil it.
    pub(super) flanks: Vec<Cells<W>>,
    /// The first leaves the board as it is.
    pub(super) symmetries: Vec<Symmetry<W>>,
}

/// A turn or reflection that lays the board on itself.
pub(super) struct Symmetry<const W: usize> {
    /// The image of every subset of each four neighbouring indices.
    nibbles: Vec<[Cells<W>; 16]>,
    /// The place of its inverse among the board's symmetries.
    pub(super) inverse: usize,
}

impl<const W: usize> Board<W> {
    pub(super) fn new(rules: Rules) -> Self {
        let mut lines: Vec<_> = rules.lines().collect();
        lines.sort_by_key(|line| {
            let (start, step) = (line.cells[0], line.cells[1] - line.cells[0]);
            (step, start % step, start)
        });
        let spoilers = |flanks: [Option<usize>; 2]| {
            flanks
                .into_iter()
                .flatten()
                .filter(|_| rules.is_exact())
                .collect()
        };
        let count = if rules.width() == rules.height() {
            8
        } else {
            4
        };
        Self {
            rules,
            flanks: lines.iter().map(|line| spoilers(line.flanks)).collect(),
            lines: lines
                .into_iter()
                .map(|line| line.cells.into_iter().collect())
                .collect(),
            symmetries: (0..count).map(|code| Symmetry::new(rules, code)).collect(),
        }
    }
}

impl<const W: usize> Symmetry<W> {
    /// The bits of `code` say whether to mirror the columns, mirror the rows, and then swap them.
    fn new(rules: Rules, code: usize) -> Self {
        let image = |index| {
            let cell = rules.cell_at(index);
            let mirrored = |bit, at, side| if code & bit == 0 { at } else { side - 1 - at };
            let column = mirrored(1, cell.column(), rules.width());
            let row = mirrored(2, cell.row(), rules.height());
            let (column, row) = if code & 4 == 0 {
                (column, row)
            } else {
                (row, column)
            };
            Cells::only(rules.index(Cell::at(column, row)))
        };
        let mut nibbles = vec![[Cells::NONE; 16]; rules.cell_count().div_ceil(4)];
        for index in 0..rules.cell_count() {
            let (images, bit, image) = (&mut nibbles[index / 4], 1 << (index % 4), image(index));
            for subset in 0..bit {
                images[bit + subset] = images[subset] | image;
            }
        }
        // The two quarter turns undo each other, and every other symmetry undoes itself.
        let inverse = if matches!(code, 5 | 6) {
            code ^ 3
        } else {
            code
        };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symmetry_keeps_the_lines_and_is_undone_by_its_inverse() {
        for (width, height) in [(4, 4), (5, 3), (9, 9), (7, 12)] {
            let board = Board::<4>::new(Rules::new(width, height, 3).unwrap());
            for symmetry in &board.symmetries {
                for &line in &board.lines {
                    let image = symmetry.of(line);
                    assert!(board.lines.contains(&image));
                    assert_eq!(board.symmetries[symmetry.inverse].of(image), line);
                }
            }
        }
    }
}
