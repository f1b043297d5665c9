//! Draws what stands beside the board: the score or a review's graph, above the moves or an analysis.

use parlour_tictactoe::{Mark, Step, Variation};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};

use super::canvas::{ACCENT, BAD, Canvas, FAINT, GOOD, STRONG, shortened, style_of};
use super::{graph_view, state::Screen, worker::Topic};
use crate::tictactoe::wording::joined;

pub(super) const WIDTH: u16 = 23;
/// The score, and two rounds of moves, each in a frame.
pub(super) const LEAST_HEIGHT: u16 = 9;
const NAME_WIDTH: usize = 13;
const SCORE_HEIGHT: u16 = 5;
const TITLE_WIDTH: u16 = 18;
const TALLEST_GRAPH: u16 = 9;

pub(super) fn draw(screen: &Screen, area: Rect, canvas: &mut Canvas) {
    let split = |top| Layout::vertical([Constraint::Length(top), Constraint::Fill(1)]).areas(area);
    let rest = if let Some(study) = screen.study() {
        let [graph, rest] = split((area.height / 2).clamp(SCORE_HEIGHT, TALLEST_GRAPH));
        let title = format!(" {} ", graph_view::title(screen, study));
        canvas.widget(graph, frame(&title));
        graph_view::draw(screen, study, frame("").inner(graph), canvas);
        rest
    } else {
        let [score, rest] = split(SCORE_HEIGHT);
        let lines = score_lines(screen);
        canvas.widget(score, Paragraph::new(lines).block(frame(" Score ")));
        rest
    };
    match screen.overlay.topic {
        Some(Topic::Analysis) => draw_analysis(&screen.overlay.lines, rest, canvas),
        _ => draw_moves(screen, rest, canvas),
    }
}

/// Each line's first move and outlook, and as much of the play after it as fits.
fn draw_analysis(lines: &[Variation], area: Rect, canvas: &mut Canvas) {
    let title = match lines.first() {
        Some(line) => format!(" Analysis, depth {} ", line.depth()),
        None => " Analysis ".to_owned(),
    };
    canvas.widget(area, frame(&title));
    let inner = frame("").inner(area);
    let height = (inner.height / lines.len().max(1) as u16).max(1);
    let tops = (inner.y..inner.bottom()).step_by(height.into());
    for ((line, letter), y) in lines.iter().zip('A'..).zip(tops) {
        let head = Line::from_iter([
            Span::styled(letter.to_string(), GOOD),
            Span::styled(format!(" {} {}", line.cell(), line.verdict()), STRONG),
        ]);
        let play = Line::styled(joined(line.moves().iter().skip(1), " "), FAINT);
        let text = Paragraph::new(vec![head, play]).wrap(Wrap { trim: true });
        canvas.widget(Rect { y, height, ..inner }.intersection(inner), text);
    }
}

/// Two moves a line, each after its number. A mistake has `?`, and a move with alternatives `+`.
fn draw_moves(screen: &Screen, area: Rect, canvas: &mut Canvas) {
    let game = match screen.study() {
        Some(_) => &screen.game().whole_line(),
        None => screen.game(),
    };
    let (rounds, room) = (game.moves().len().div_ceil(2), area.height - 2);
    let mut lines = vec![Line::default(); rounds];
    for entry in game.entries().into_iter().take(game.steps().len()) {
        let Some(ply) = entry.ply else {
            continue;
        };
        let mover = game.mover(ply);
        let name = screen.session.names().as_pressed(entry.step);
        let style = match ply == screen.ply() {
            true => style_of(mover).underlined(),
            false => style_of(mover).not_bold(),
        };
        let review = screen.review_of(&game.moves()[..ply]);
        let is_mistake = review.is_some_and(|review| review.mistake_at(ply).is_some());
        let (name, has_others) = match game.is_plain() {
            // A cell's number needs the mark before it, to be told from the move's.
            true => (format!("{mover} {name}"), false),
            false => (name, !entry.others.is_empty()),
        };
        let signs = "?".repeat(is_mistake.into()) + &"+".repeat(has_others.into());
        let signs = Span::styled(format!("{signs:0$}", 5 - name.len()), BAD);
        let number = Span::styled(format!("{ply:>4} "), FAINT);
        lines[(ply - 1) / 2].extend([number, Span::styled(name, style), signs]);
    }
    let last = (screen.ply().div_ceil(2) as u16 + room / 2).min(rounds as u16);
    let list = Paragraph::new(lines).scroll((last.saturating_sub(room), 0));
    let title = match screen.is_in_variation() {
        true => " Variation ",
        false => " Moves ",
    };
    canvas.widget(area, list.block(frame(title)));
}

/// One line in place of the panel, for a window too narrow for that.
pub(super) fn draw_summary(screen: &Screen, area: Rect, canvas: &mut Canvas) {
    let Some(study) = screen.study() else {
        return canvas.paragraph(area, summary(screen));
    };
    let parts = [Constraint::Length(TITLE_WIDTH), Constraint::Fill(1)];
    let [title, graph] = Layout::horizontal(parts).areas(area);
    canvas.widget(title, Line::from(graph_view::title(screen, study)));
    graph_view::draw(screen, study, graph, canvas);
}

/// The score and the last move.
fn summary(screen: &Screen) -> Line<'static> {
    let (score, mut line) = (screen.game().score(), Line::default());
    for mark in screen.game().marks() {
        line.extend([mark_span(mark), format!(" {}  ", score.wins(mark)).into()]);
    }
    line.push_span(format!("drawn {}", score.draws));
    if let Some(cell) = screen.last_move() {
        let name = screen.session.names().as_pressed(Step::Place(cell));
        line.push_span(Span::styled(format!("  last {name}"), FAINT));
    }
    line
}

pub(super) fn frame(title: &str) -> Block<'_> {
    let title = Span::styled(title, Style::new().not_dim());
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(FAINT)
        .title(title)
}

fn score_lines(screen: &Screen) -> Vec<Line<'static>> {
    let (game, score) = (screen.game(), screen.game().score());
    let row = |pointer, mark, name: &str, count: u32| {
        let name = Span::raw(format!(" {}", shortened(name, NAME_WIDTH)));
        let count = format!("{count:>0$}", NAME_WIDTH + 5 - name.width());
        let (pointer, count) = (Span::styled(pointer, ACCENT), Span::styled(count, STRONG));
        Line::from_iter([pointer, mark, name, count])
    };
    let [one, two] = game.marks().map(|mark| {
        // In a swap2 opening the mark to move says nothing of whose turn it is.
        let is_due = game.position().to_move() == Some(mark) && game.instruction().is_none();
        let (pointer, name) = (if is_due { "▸" } else { " " }, game.player(mark).name());
        row(pointer, mark_span(mark), name, score.wins(mark))
    });
    vec![one, two, row(" ", " ".into(), "drawn", score.draws)]
}

fn mark_span(mark: Mark) -> Span<'static> {
    Span::styled(mark.to_string(), style_of(mark))
}
