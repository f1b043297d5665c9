//! Draws the board as large as it fits, and scrolls it if even the smallest does not.
//!
//! No signal is a colour alone: the cursor has brackets or corners, the last move (round brackets),
//! a line *stars*, a forbidden cell `!`, a branch `+`, and each value its own letter or digit.

use std::collections::HashMap;

use parlour_tictactoe::{Cell, Mark, Outlook, Step, Value};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::action::Action;
use super::canvas::{ACCENT, BAD, Canvas, FAINT, GOOD, STRONG, large_mark, style_of};
use super::grid::{Grid, MARGIN};
use super::state::{MOST_NUMBERED_CELLS, Screen};
use crate::tictactoe::wording::short_outlook;

/// In points of a hundred.
const NEAR_THE_BEST: u8 = 2;

pub(super) fn draw(screen: &Screen, grid: Grid, area: Rect, canvas: &mut Canvas) {
    let (position, [left, top]) = (screen.game().position(), screen.scroll);
    let (rules, pitch) = (position.rules(), grid.pitch());
    // Where a cell is, if it is in view. That is never narrower than a mark in brackets.
    let place = |cell: Cell| {
        let across = cell.column().checked_sub(left)?;
        let down = (rules.height() - 1 - cell.row()).checked_sub(top)?;
        let x = area.x + MARGIN + across as u16 * pitch.width;
        let y = area.y + down as u16 * pitch.height;
        let place = Rect::new(x, y, grid.cell.width.max(3), grid.cell.height);
        (across < grid.columns && down < grid.rows).then_some(place)
    };
    if grid.is_roomy() {
        draw_grid_lines(grid, area, canvas);
    }
    let (signs, cursor) = (signs(screen, grid), cursor(screen));
    let line: Vec<_> = position.winning_cells().collect();
    for (cell, place) in rules.cells().filter_map(|cell| Some((cell, place(cell)?))) {
        let (x, y) = centre(place);
        // The cursor's own row and column stand out.
        let style = |of: fn(Cell) -> usize| match cursor.map(of) == Some(of(cell)) {
            true => ACCENT,
            false => FAINT,
        };
        let (number, letter) = (format!("{:>2}", cell.row() + 1), cell.letter().to_string());
        canvas.put(area.x, y, &number, style(Cell::row));
        canvas.put(x, area.bottom() - 1, &letter, style(Cell::column));
        match (position.at(cell), signs.get(&cell)) {
            (Some(mark), _) => draw_mark(mark, line.contains(&cell), place, canvas),
            (_, Some((sign, style))) => {
                canvas.put(x - (sign.len() as u16 - 1) / 2, y, sign, *style)
            }
            _ => canvas.put(x, y, "·", FAINT),
        }
        canvas.on_click(place, Action::Play(Step::Place(cell)));
    }
    let (last, line) = (screen.last_move(), line.into_iter().filter_map(place));
    draw_brackets(cursor.and_then(place), last.and_then(place), line, canvas);
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    for (is_more, x, y, arrow) in [
        (top > 0, right, area.y, "↑"),
        (top + grid.rows < rules.height(), right, bottom - 1, "↓"),
        (left > 0, area.x + 1, bottom, "←"),
        (left + grid.columns < rules.width(), right, bottom, "→"),
    ] {
        canvas.put(x, y, if is_more { arrow } else { "" }, ACCENT);
    }
}

/// In a review the cursor only points out a better move, or one that is being typed; a finished game needs none.
fn cursor(screen: &Screen) -> Option<Cell> {
    let is_shown = match screen.study() {
        Some(_) => screen.mistake().is_some() || !screen.typed.is_empty(),
        None => screen.game().result().is_none(),
    };
    is_shown.then_some(screen.cursor)
}

/// What free cells show in place of a dot. A later sign replaces an earlier one.
fn signs(screen: &Screen, grid: Grid) -> HashMap<Cell, (String, Style)> {
    let (game, overlay, mut signs) = (screen.game(), &screen.overlay, HashMap::new());
    if grid.is_roomy() && game.rules().cell_count() <= MOST_NUMBERED_CELLS {
        let cells = game.rules().cells().zip(1..);
        signs.extend(cells.map(|(cell, number): (_, u8)| (cell, (number.to_string(), FAINT))));
    }
    let forbidden = game.position().forbidden_cells();
    signs.extend(forbidden.map(|(cell, _)| (cell, ("!".into(), BAD))));
    if game.branches().len() > 1 && screen.study().is_some() && !game.is_plain() {
        let cells = game.branches().into_iter().filter_map(Step::cell);
        signs.extend(cells.map(|cell| (cell, ("+".into(), ACCENT))));
    }
    let top = overlay.values.iter().map(|it| it.1.percent()).max();
    for &(cell, outlook) in &overlay.values {
        let text = value_text(outlook, grid.is_roomy());
        signs.insert(cell, (text, value_style(outlook, top.unwrap_or(0))));
    }
    let lettered = overlay.lines.iter().zip('A'..);
    signs.extend(lettered.map(|(line, letter)| (line.cell(), (letter.into(), GOOD))));
    signs
}

fn draw_grid_lines(grid: Grid, area: Rect, canvas: &mut Canvas) {
    let (left, pitch) = (area.x + MARGIN, grid.pitch());
    let grid_line = vec!["─".repeat(grid.cell.width.into()); grid.columns].join("┼");
    for y in area.y..area.bottom() - 1 {
        for across in 1..grid.columns as u16 {
            canvas.put(left + across * pitch.width - 1, y, "│", FAINT);
        }
        if (y - area.y) % pitch.height == grid.cell.height {
            canvas.put(left, y, &grid_line, FAINT);
        }
    }
}

fn draw_brackets(
    cursor: Option<Rect>,
    last: Option<Rect>,
    line: impl Iterator<Item = Rect>,
    canvas: &mut Canvas,
) {
    match last {
        // The cursor's brackets take the place of at least one of these.
        Some(last) if cursor.is_some_and(|it| it.height == 1 && it.intersects(last)) => {
            let mark = Rect::new(centre(last).0, last.y, 1, 1);
            canvas.buffer.set_style(mark, Style::new().underlined());
        }
        Some(last) => flank(last, ["(", ")"], STRONG, canvas),
        None => {}
    }
    line.for_each(|place| flank(place, ["*", "*"], STRONG, canvas));
    match cursor {
        Some(place) if place.height == 1 => flank(place, ["[", "]"], ACCENT, canvas),
        Some(place) => {
            for (y, corners) in [(place.y, ["┏", "┓"]), (place.bottom() - 1, ["┗", "┛"])] {
                let edge = Rect::new(place.x, y, place.width, 1);
                flank(edge, corners, ACCENT, canvas);
            }
        }
        None => {}
    }
}

fn draw_mark(mark: Mark, is_in_line: bool, place: Rect, canvas: &mut Canvas) {
    let style = match is_in_line {
        true => style_of(mark).reversed(),
        false => style_of(mark),
    };
    let (x, y) = centre(place);
    let picture = match (place.height, mark) {
        (5.., _) => large_mark(mark),
        (3.., Mark::X) => ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
        (3.., Mark::O) => ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
        _ => return canvas.put(x, y, &mark.to_string(), style),
    };
    for strip in place.rows() {
        let part = picture.get(usize::from((strip.y + 1).wrapping_sub(y)));
        canvas.widget(strip, Line::styled(*part.unwrap_or(&""), style).centered());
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
