//! A board as lines of plain text.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use parlour_tictactoe::{Cell, Mark, Position};

use super::wording::joined;
use crate::output::{FAINT, Output};

/// A larger board shows dots, since so many numbers would hide the marks.
pub(super) const MOST_NUMBERED_CELLS: usize = 100;

const FORBIDDEN: Style = AnsiColor::Magenta.on_default().bold();

/// Draws the board, with a line's marks in brackets and, among dots, the `last` move in parentheses.
/// A forbidden cell shows `!`, and a line below gives the reasons.
pub(super) fn draw(position: &Position, last: Option<Cell>, out: &mut Output) -> io::Result<()> {
    let rules = position.rules();
    let is_numbered = rules.cell_count() <= MOST_NUMBERED_CELLS;
    let (bar, gap) = if is_numbered { ("|", " ") } else { ("", "") };
    let border = format!("   +{}\n", "---+".repeat(rules.width()));
    let border = if is_numbered { &border } else { "" };
    let faint = out.style(FAINT);
    let line: Vec<_> = position.winning_cells().collect();
    let forbidden: BTreeMap<_, _> = position.forbidden_cells().collect();
    write!(out, "\n{border}")?;
    let cells = Vec::from_iter(rules.cells());
    for row in cells.chunks(rules.width()) {
        let mut text = format!("{faint}{:>2}{faint:#} {bar}", row[0].row() + 1);
        for &cell in row {
            let (style, symbol) = match (position.at(cell), rules.number(cell)) {
                (Some(mark), _) if line.contains(&cell) => (style_of(mark), format!("[{mark}]")),
                (Some(mark), _) if last == Some(cell) && !is_numbered => {
                    (style_of(mark), format!("({mark})"))
                }
                (Some(mark), _) => (style_of(mark), mark.to_string()),
                (None, _) if forbidden.contains_key(&cell) => (FORBIDDEN, "!".to_owned()),
                (None, Some(number)) if is_numbered => (FAINT, number.to_string()),
                (None, _) => (FAINT, ".".to_owned()),
            };
            let style = out.style(style);
            text += &format!("{style}{symbol:^3}{style:#}{bar}");
        }
        write!(out, "{}\n{border}", text.trim_end())?;
    }
    let letter = |cell: &Cell| format!("{gap} {}", cell.letter());
    let letters = joined(cells[..rules.width()].iter().map(letter), " ");
    writeln!(out, "   {faint}{letters}{faint:#}\n")?;
    if let Some(mark) = position.to_move().filter(|_| !forbidden.is_empty()) {
        let named = |(cell, foul)| format!("{cell} ({foul})");
        let cells = joined(forbidden.iter().map(named), ", ");
        writeln!(out, "Forbidden to {mark} (!): {cells}\n")?;
    }
    Ok(())
}

fn style_of(mark: Mark) -> Style {
    match mark {
        Mark::X => AnsiColor::Red.on_default().bold(),
        Mark::O => AnsiColor::Cyan.on_default().bold(),
    }
}
