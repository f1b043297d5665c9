//! How large the board is drawn, and which part of it is in view.

use parlour_tictactoe::Rules;
use ratatui::layout::Size;

use super::game_screen::GameScreen;

/// The columns taken by the rows' numbers.
pub(super) const MARGIN: u16 = 3;

/// How much room a cell gets, and whether grid lines separate the cells.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) has_grid_lines: bool,
}

/// From the largest down. At the smallest, neighbours share the column for their brackets.
const SCALES: [Scale; 5] = [
    Scale {
        width: 11,
        height: 5,
        has_grid_lines: true,
    },
    Scale {
        width: 7,
        height: 3,
        has_grid_lines: true,
    },
    Scale {
        width: 5,
        height: 1,
        has_grid_lines: true,
    },
    Scale {
        width: 3,
        height: 1,
        has_grid_lines: false,
    },
    SMALLEST,
];
const SMALLEST: Scale = Scale {
    width: 2,
    height: 1,
    has_grid_lines: false,
};

/// A scale, and how many columns and rows of the board are in view at it.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) scale: Scale,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl Scale {
    pub(super) fn pitch(self) -> Size {
        let grid_line = u16::from(self.has_grid_lines);
        Size::new(self.width + grid_line, self.height + grid_line)
    }
}

impl Grid {
    pub(super) fn fitting(rules: Rules, room: Size) -> Self {
        let whole = |scale| Self {
            scale,
            columns: rules.width(),
            rows: rules.height(),
        };
        let fits =
            |grid: &Self| grid.size().width <= room.width && grid.size().height <= room.height;
        SCALES.map(whole).into_iter().find(fits).unwrap_or(Self {
            scale: SMALLEST,
            columns: usize::from(room.width.saturating_sub(MARGIN + 2) / SMALLEST.width)
                .clamp(1, rules.width()),
            rows: usize::from(room.height.saturating_sub(1)).clamp(1, rules.height()),
        })
    }

    /// With the labels, and a last column for a bracket and another for a scroll arrow.
    pub(super) fn size(self) -> Size {
        let pitch = self.scale.pitch();
        let height = self.rows as u16 * pitch.height + u16::from(!self.scale.has_grid_lines);
        Size::new(MARGIN + self.columns as u16 * pitch.width + 2, height)
    }

    pub(super) fn is_as_wide_as(self, rules: Rules) -> bool {
        self.columns == rules.width()
    }

    /// Whether a value is spelled out, rather than given as one character.
    pub(super) fn has_words(self) -> bool {
        self.scale.has_grid_lines
    }

    /// The scroll offset, changed no more than it takes to show the cursor and its neighbours.
    pub(super) fn scroll_to_cursor(self, screen: &GameScreen) -> (usize, usize) {
        let rules = screen.game.rules();
        let scrolled = |hidden: usize, at: usize, shown: usize, all: usize| {
            let spare = usize::from(shown > 2);
            hidden
                .max((at + spare + 1).saturating_sub(shown))
                .min(at.saturating_sub(spare))
                .min(all - shown)
        };
        (
            scrolled(
                screen.scroll.0,
                screen.cursor.column(),
                self.columns,
                rules.width(),
            ),
            scrolled(
                screen.scroll.1,
                rules.height() - 1 - screen.cursor.row(),
                self.rows,
                rules.height(),
            ),
        )
    }
}
