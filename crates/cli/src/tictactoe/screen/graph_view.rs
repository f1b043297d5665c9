//! Draws a review's evaluations: a bar for each move, as high as the chances of the side that started.

use std::ops::RangeInclusive;

use parlour_tictactoe::Mistake;
use ratatui::layout::Rect;

use super::action::Action;
use super::canvas::{ACCENT, BAD, Canvas, FAINT, style_of};
use super::state::{Screen, Study};
use crate::tictactoe::graph::{bar, outlooks_for};
use crate::tictactoe::wording::short_outlook;

const WIDEST_BAR: usize = 3;

/// Such as `X's chances: 62%`, for the move on show.
pub(super) fn title(screen: &Screen, study: &Study) -> String {
    let mark = screen.game().first();
    let outlooks = outlooks_for(mark, &study.review);
    let index = screen.ply().checked_sub(1).filter(|_| screen.is_judged());
    match index.and_then(|index| outlooks.get(index)) {
        Some(&outlook) => format!("{mark}'s chances: {}", short_outlook(outlook)),
        None => format!("{mark}'s chances"),
    }
}

/// Given more than one row, the last points to the move on show, and to mistakes.
pub(super) fn draw(screen: &Screen, study: &Study, area: Rect, canvas: &mut Canvas) {
    let mark = screen.game().first();
    let outlooks = outlooks_for(mark, &study.review);
    let rows = (area.height - 1).max(1);
    let moves = study.judged.moves().len();
    for (x, plies) in (area.x..).zip(columns(moves, area.width.into())) {
        let mut mistakes = study.review.mistakes().iter().map(Mistake::ply);
        let mistake = mistakes.find(|ply| plies.contains(ply));
        let shown = Some(screen.ply()).filter(|ply| plies.contains(ply) && screen.is_judged());
        let ply = shown.or(mistake).unwrap_or(*plies.end());
        canvas.on_click(Rect::new(x, area.y, 1, area.height), Action::Show(ply));
        let Some(&outlook) = outlooks.get(ply - 1) else {
            canvas.put(x, area.y + rows - 1, "·", FAINT);
            continue;
        };
        let style = match outlook.percent() {
            _ if shown.is_some() => ACCENT,
            50 => FAINT,
            51.. => style_of(mark),
            _ => style_of(mark.other()),
        };
        for row in 0..rows {
            let part = bar(outlook, row.into(), rows.into()).to_string();
            canvas.put(x, area.y + rows - 1 - row, &part, style);
        }
        match (shown, mistake) {
            _ if rows == area.height => {}
            (Some(_), _) => canvas.put(x, area.y + rows, "▲", ACCENT),
            (None, Some(_)) => canvas.put(x, area.y + rows, "?", BAD),
            (None, None) => {}
        }
    }
}

/// The moves in each column: a short game's bars are wider, and a long game's moves share one.
fn columns(moves: usize, width: usize) -> impl Iterator<Item = RangeInclusive<usize>> {
    let count = match width.checked_div(moves) {
        None => 0,
        Some(0) => width,
        Some(each) => moves * each.min(WIDEST_BAR),
    };
    (0..count).map(move |column| {
        let first = column * moves / count + 1;
        first..=((column + 1) * moves / count).max(first)
    })
}
