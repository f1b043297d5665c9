//! Draws the board as large as it fits, and scrolls it if even the smallest does not.
//!
//! No signal is a colour alone: the cursor has brackets or corners, the last move (round brackets),
//! a line *stars*, and each value its own letter or digit.

use std::collections::HashMap;

use parlour_tictactoe::{Cell, Mark, Outlook, Position, Rules, Value};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::action::Action;
use super::canvas::{ACCENT, BAD, Canvas, FAINT, GOOD, STRONG, large_mark, style_of};
use super::game_screen::{GameScreen, Mode};

/// The columns taken by the rows' numbers.
const MARGIN: u16 = 3;
/// A larger board shows dots in its free cells.
const MOST_NUMBERED_CELLS: usize = 25;
/// In points of a hundred.
const NEAR_THE_BEST: u8 = 2;

/// How much room a cell gets, and whether grid lines separate the cells.
#[derive(Clone, Copy)]
struct Scale {
    width: u16,
    height: u16,
    has_grid_lines: bool,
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
    scale: Scale,
    columns: usize,
    rows: usize,
}

impl Scale {
    fn pitch(self) -> Size {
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

pub(super) fn draw(screen: &GameScreen, grid: Grid, area: Rect, canvas: &mut Canvas) {
    let values: HashMap<_, _> = screen
        .values
        .iter()
        .flatten()
        .filter(|_| screen.shows_values)
        .copied()
        .collect();
    let top_percent = values
        .values()
        .map(|outlook| outlook.percent())
        .max()
        .unwrap_or(0);
    let view = View {
        screen,
        position: screen.position(),
        grid,
        area,
        values,
        top_percent,
    };
    if grid.scale.has_grid_lines {
        view.draw_grid_lines(canvas);
    }
    let line: Vec<_> = view.position.winning_cells().collect();
    for cell in view.position.rules().cells() {
        let Some(place) = view.place(cell) else {
            continue;
        };
        view.draw_labels(cell, place, canvas);
        match view.position.at(cell) {
            Some(mark) => draw_mark(mark, line.contains(&cell), place, canvas),
            None => view.draw_free(cell, place, canvas),
        }
        canvas.on_click(place, Action::Play(cell));
    }
    view.draw_signs(&line, canvas);
    view.draw_scroll_arrows(canvas);
}

struct View<'a> {
    screen: &'a GameScreen,
    position: Position,
    grid: Grid,
    area: Rect,
    /// The values on show, and the best of them.
    values: HashMap<Cell, Outlook>,
    top_percent: u8,
}

impl View<'_> {
    /// Where a cell is on screen, if it is in view. That is never narrower than a mark in brackets.
    fn place(&self, cell: Cell) -> Option<Rect> {
        let (scale, (left, top)) = (self.grid.scale, self.screen.scroll);
        let across = cell
            .column()
            .checked_sub(left)
            .filter(|&across| across < self.grid.columns)?;
        let from_top = self.position.rules().height() - 1 - cell.row();
        let down = from_top
            .checked_sub(top)
            .filter(|&down| down < self.grid.rows)?;
        let x = self.area.x + MARGIN + across as u16 * scale.pitch().width;
        Some(Rect::new(
            x,
            self.area.y + down as u16 * scale.pitch().height,
            scale.width.max(3),
            scale.height,
        ))
    }

    fn draw_grid_lines(&self, canvas: &mut Canvas) {
        let Grid { scale, columns, .. } = self.grid;
        let (left, pitch) = (self.area.x + MARGIN, scale.pitch());
        let grid_line = vec!["─".repeat(scale.width.into()); columns].join("┼");
        for down in 0..self.area.height - 1 {
            let y = self.area.y + down;
            if down % pitch.height == scale.height {
                canvas.put(left, y, &grid_line, FAINT);
                continue;
            }
            for across in 1..columns as u16 {
                canvas.put(left + across * pitch.width - 1, y, "│", FAINT);
            }
        }
    }

    /// The cursor's own row and column stand out.
    fn draw_labels(&self, cell: Cell, place: Rect, canvas: &mut Canvas) {
        let cursor = self.cursor();
        let style = |is_cursors| if is_cursors { ACCENT } else { FAINT };
        let row_style = style(cursor.map(Cell::row) == Some(cell.row()));
        let column_style = style(cursor.map(Cell::column) == Some(cell.column()));
        let (x, y) = centre(place);
        if cell.column() == self.screen.scroll.0 {
            canvas.put(self.area.x, y, &format!("{:>2}", cell.row() + 1), row_style);
        }
        if place.y == self.area.y {
            canvas.put(
                x,
                self.area.bottom() - 1,
                &cell.letter().to_string(),
                column_style,
            );
        }
    }

    fn draw_free(&self, cell: Cell, place: Rect, canvas: &mut Canvas) {
        let rules = self.position.rules();
        let is_numbered =
            self.grid.scale.has_grid_lines && rules.cell_count() <= MOST_NUMBERED_CELLS;
        let (text, style) = match (self.values.get(&cell), rules.number(cell)) {
            (Some(&outlook), _) => (
                value_text(outlook, self.grid.has_words()),
                value_style(outlook, self.top_percent),
            ),
            (None, Some(number)) if is_numbered => (number.to_string(), FAINT),
            (None, _) => ("·".to_owned(), FAINT),
        };
        let (x, y) = centre(place);
        canvas.put(x - (text.chars().count() as u16 - 1) / 2, y, &text, style);
    }

    fn draw_signs(&self, line: &[Cell], canvas: &mut Canvas) {
        let cursor = self.cursor().and_then(|cell| self.place(cell));
        match self.screen.last_move().and_then(|cell| self.place(cell)) {
            // The cursor's brackets take the place of at least one of these.
            Some(place)
                if cursor.is_some_and(|cursor| cursor.height == 1 && cursor.intersects(place)) =>
            {
                canvas.widget(
                    Rect::new(centre(place).0, place.y, 1, 1),
                    Block::new().style(Style::new().underlined()),
                );
            }
            Some(place) => flank(place, ["(", ")"], STRONG, canvas),
            None => {}
        }
        for place in line.iter().filter_map(|&cell| self.place(cell)) {
            flank(place, ["*", "*"], STRONG, canvas);
        }
        match cursor {
            Some(place) if place.height == 1 => flank(place, ["[", "]"], ACCENT, canvas),
            Some(place) => {
                flank(Rect { height: 1, ..place }, ["┏", "┓"], ACCENT, canvas);
                flank(
                    Rect {
                        y: place.bottom() - 1,
                        height: 1,
                        ..place
                    },
                    ["┗", "┛"],
                    ACCENT,
                    canvas,
                );
            }
            None => {}
        }
    }

    /// In a review the cursor only points out a better move; a finished game needs none.
    fn cursor(&self) -> Option<Cell> {
        let is_shown = match self.screen.mode {
            Mode::Reviewing { ply, .. } => self.screen.mistake_at(ply).is_some(),
            _ => self.position.to_move().is_some(),
        };
        is_shown.then_some(self.screen.cursor)
    }

    fn draw_scroll_arrows(&self, canvas: &mut Canvas) {
        let (rules, (left, top), area) = (self.position.rules(), self.screen.scroll, self.area);
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for (is_more, x, y, arrow) in [
            (top > 0, right, area.y, "↑"),
            (
                top + self.grid.rows < rules.height(),
                right,
                bottom - 1,
                "↓",
            ),
            (left > 0, area.x + 1, bottom, "←"),
            (left + self.grid.columns < rules.width(), right, bottom, "→"),
        ] {
            if is_more {
                canvas.put(x, y, arrow, ACCENT);
            }
        }
    }
}

fn draw_mark(mark: Mark, is_in_line: bool, place: Rect, canvas: &mut Canvas) {
    let style = if is_in_line {
        style_of(mark).reversed()
    } else {
        style_of(mark)
    };
    let (x, y) = centre(place);
    let picture = match (place.height, mark) {
        (5.., _) => large_mark(mark),
        (3.., Mark::X) => ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
        (3.., Mark::O) => ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
        _ => return canvas.put(x, y, &mark.to_string(), style),
    };
    for strip in place.rows() {
        let part = picture
            .get(usize::from((strip.y + 1).wrapping_sub(y)))
            .unwrap_or(&"");
        canvas.widget(strip, Line::styled(*part, style).centered());
    }
}

/// Puts a sign at each side of a cell.
fn flank(place: Rect, [left, right]: [&str; 2], style: Style, canvas: &mut Canvas) {
    let (_, y) = centre(place);
    canvas.put(place.x, y, left, style);
    canvas.put(place.right() - 1, y, right, style);
}

fn centre(place: Rect) -> (u16, u16) {
    (place.x + place.width / 2, place.y + place.height / 2)
}

fn value_text(outlook: Outlook, in_words: bool) -> String {
    match (outlook.is_proved(), in_words) {
        (true, true) => outlook.to_string(),
        (true, false) => outlook.to_string()[..1].to_owned(),
        (false, true) => format!("{}%", outlook.percent()),
        (false, false) => (outlook.percent() / 10).to_string(),
    }
}

/// Of the many estimates on a large board, only those near the best stand out.
fn value_style(outlook: Outlook, top_percent: u8) -> Style {
    match (outlook.is_proved(), outlook.value()) {
        (true, Value::Win) => GOOD,
        (true, Value::Draw) => STRONG,
        (true, Value::Loss) => BAD.not_bold().dim(),
        (false, _) if outlook.percent() + NEAR_THE_BEST >= top_percent => GOOD.underlined(),
        (false, _) => FAINT,
    }
}
