//! How large the board is drawn, and which part of it is in view.

use parlour_tictactoe::{Cell, Rules};
use ratatui::layout::Size;

/// The columns taken by the rows' numbers.
pub(super) const MARGIN: u16 = 3;

/// The width and height that a cell may get, from the largest down. At the smallest, neighbours share
/// the column for their brackets.
const SCALES: [(u16, u16); 5] = [(11, 5), (7, 3), (5, 1), (3, 1), SMALLEST];
const SMALLEST: (u16, u16) = (2, 1);

/// The room that a cell gets, and how many columns and rows of the board are in view.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) cell: Size,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl Grid {
    pub(super) fn fitting(rules: Rules, room: Size) -> Self {
        let (columns, rows) = (rules.width(), rules.height());
        let whole = |cell| Self {
            cell,
            columns,
            rows,
        };
        let fits = |it: &Self| it.size().width <= room.width && it.size().height <= room.height;
        let across = room.width.saturating_sub(MARGIN + 2) / SMALLEST.0;
        let mut grids = SCALES.map(Size::from).into_iter().map(whole);
        grids.find(fits).unwrap_or(Self {
            cell: SMALLEST.into(),
            columns: usize::from(across).clamp(1, columns),
            rows: usize::from(room.height.saturating_sub(1)).clamp(1, rows),
        })
    }

    /// Whether a cell is wide enough for a word. Grid lines then separate the cells.
    pub(super) fn is_roomy(self) -> bool {
        self.cell.width >= 5
    }

    pub(super) fn pitch(self) -> Size {
        let grid_line = u16::from(self.is_roomy());
        Size::new(self.cell.width + grid_line, self.cell.height + grid_line)
    }

    /// With the labels, and a last column for a bracket and another for a scroll arrow.
    pub(super) fn size(self) -> Size {
        let width = MARGIN + self.columns as u16 * self.pitch().width + 2;
        let height = self.rows as u16 * self.pitch().height + u16::from(!self.is_roomy());
        Size::new(width, height)
    }

    /// The scroll offset, changed no more than it takes to show the cursor and its neighbours.
    pub(super) fn scrolled(
        self,
        [left, top]: [usize; 2],
        cursor: Cell,
        rules: Rules,
    ) -> [usize; 2] {
        let scrolled = |hidden: usize, at: usize, shown: usize, all: usize| {
            let spare = usize::from(shown > 2);
            let hidden = hidden.max((at + spare + 1).saturating_sub(shown));
            hidden.min(at.saturating_sub(spare)).min(all - shown)
        };
        let from_top = rules.height() - 1 - cursor.row();
        [
            scrolled(left, cursor.column(), self.columns, rules.width()),
            scrolled(top, from_top, self.rows, rules.height()),
        ]
    }
}
