//! Draws the board as large as it fits, and scrolls it if even the smallest does not.
//!
//! No signal is a colour alone: the cursor has brackets or corners, the last move (round brackets),
//! a line *stars*, a forbidden cell `!`, a branch `+`, and each value its own letter or digit.

use std::collections::HashMap;

use parlour_tictactoe::{Cell, Mark, Outlook, Position, Step, Value};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::action::Action;
use super::canvas::{ACCENT, BAD, Canvas, FAINT, GOOD, STRONG, large_mark, style_of};
use super::game_screen::{GameScreen, MOST_NUMBERED_CELLS, Mode, Overlay};
use super::grid::{Grid, MARGIN};
use crate::tictactoe::{study::is_plain, wording::short_outlook};

/// In points of a hundred.
const NEAR_THE_BEST: u8 = 2;

pub(super) fn draw(screen: &GameScreen, grid: Grid, area: Rect, canvas: &mut Canvas) {
    let view = View {
        screen,
        signs: signs(screen, grid),
        position: screen.position(),
        grid,
        area,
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
        canvas.on_click(place, Action::Play(Step::Place(cell)));
    }
    view.draw_brackets(&line, canvas);
    view.draw_scroll_arrows(canvas);
}

/// What free cells show in place of their number or dot.
fn signs(screen: &GameScreen, grid: Grid) -> HashMap<Cell, (String, Style)> {
    let forbidden = screen.game.position().forbidden_cells();
    let mut signs: HashMap<_, _> = forbidden
        .map(|(cell, _)| (cell, ("!".to_owned(), BAD)))
        .collect();
    let branches = screen.game.branches_after(screen.game.steps().len());
    if branches.len() > 1 && screen.study().is_some() && !is_plain(&screen.game) {
        let cells = branches.iter().filter_map(|step| step.cell());
        signs.extend(cells.map(|cell| (cell, ("+".to_owned(), ACCENT))));
    }
    match &screen.overlay {
        Overlay::Values(Some(values)) => {
            let top = values.iter().map(|(_, outlook)| outlook.percent()).max();
            signs.extend(values.iter().map(|&(cell, outlook)| {
                let text = value_text(outlook, grid.has_words());
                (cell, (text, value_style(outlook, top.unwrap_or(0))))
            }));
        }
        Overlay::Analysis { lines, .. } => {
            let lettered = lines.iter().zip('A'..);
            signs.extend(lettered.map(|(line, letter)| (line.cell(), (letter.into(), GOOD))));
        }
        Overlay::None | Overlay::Values(None) => {}
    }
    signs
}

struct View<'a> {
    screen: &'a GameScreen,
    position: Position,
    grid: Grid,
    area: Rect,
    signs: HashMap<Cell, (String, Style)>,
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
        let (text, style) = match (self.signs.get(&cell), rules.number(cell)) {
            (Some(sign), _) => sign.clone(),
            (None, Some(number)) if is_numbered => (number.to_string(), FAINT),
            (None, _) => ("·".to_owned(), FAINT),
        };
        let (x, y) = centre(place);
        canvas.put(x - (text.chars().count() as u16 - 1) / 2, y, &text, style);
    }

    fn draw_brackets(&self, line: &[Cell], canvas: &mut Canvas) {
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

    /// In a review the cursor only points out a better move, or one that is being typed; a finished game needs none.
    fn cursor(&self) -> Option<Cell> {
        let is_shown = match self.screen.mode {
            Mode::Reviewing(_) => self.screen.mistake().is_some() || !self.screen.typed.is_empty(),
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
        (_, true) => short_outlook(outlook),
        (true, false) => outlook.to_string()[..1].to_owned(),
        (false, false) => (outlook.percent() / 10).to_string(),
    }
}

/// Of the estimates, only those near the best stand out.
fn value_style(outlook: Outlook, top_percent: u8) -> Style {
    match outlook.value() {
        Some(Value::Win) => GOOD,
        Some(Value::Draw) => STRONG,
        Some(Value::Loss) => BAD.not_bold().dim(),
        None if outlook.percent() + NEAR_THE_BEST >= top_percent => GOOD.underlined(),
        None => FAINT,
    }
}
