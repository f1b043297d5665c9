//! Draws what stands beside the board: the score or a review's graph, above the moves or an analysis.

use parlour_tictactoe::{Game, Mark, Step, Variation};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};

use super::canvas::{ACCENT, BAD, Canvas, FAINT, GOOD, STRONG, shortened, style_of};
use super::game_screen::{GameScreen, Overlay};
use super::graph_view;
use crate::tictactoe::study::{alternatives, is_plain, whole_line};
use crate::tictactoe::wording::joined;

pub(super) const WIDTH: u16 = 23;
/// The score, and two rounds of moves, each in a frame.
pub(super) const LEAST_HEIGHT: u16 = 9;
const NAME_WIDTH: usize = 13;
const SCORE_HEIGHT: u16 = 5;
const TITLE_WIDTH: u16 = 18;
const TALLEST_GRAPH: u16 = 9;

pub(super) fn draw(screen: &GameScreen, area: Rect, canvas: &mut Canvas) {
    let split = |top| Layout::vertical([Constraint::Length(top), Constraint::Fill(1)]).areas(area);
    let rest = if let Some(study) = screen.study() {
        let [graph, rest] = split((area.height / 2).clamp(SCORE_HEIGHT, TALLEST_GRAPH));
        let title = format!(" {} ", graph_view::title(screen, study));
        canvas.widget(graph, frame(&title));
        graph_view::draw(screen, study, frame("").inner(graph), canvas);
        rest
    } else {
        let [score, rest] = split(SCORE_HEIGHT);
        canvas.widget(
            score,
            Paragraph::new(score_lines(screen)).block(frame(" Score ")),
        );
        rest
    };
    match &screen.overlay {
        Overlay::Analysis { lines, .. } => draw_analysis(lines, rest, canvas),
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

fn draw_moves(screen: &GameScreen, area: Rect, canvas: &mut Canvas) {
    let game = match screen.study() {
        Some(_) => &whole_line(&screen.game),
        None => &screen.game,
    };
    let title = if screen.is_in_variation() {
        " Variation "
    } else {
        " Moves "
    };
    let rounds = game.moves().len().div_ceil(2);
    let room = usize::from(area.height.saturating_sub(2));
    let current = screen.ply().div_ceil(2);
    let first = (current + room / 2).min(rounds).saturating_sub(room) + 1;
    let lines: Vec<_> = (first..=rounds)
        .take(room)
        .map(|round| round_line(screen, game, round))
        .collect();
    canvas.widget(area, Paragraph::new(lines).block(frame(title)));
}

/// One line in place of the panel, for a window too narrow for that.
pub(super) fn draw_summary(screen: &GameScreen, area: Rect, canvas: &mut Canvas) {
    let Some(study) = screen.study() else {
        return canvas.paragraph(area, summary(screen));
    };
    let parts = [Constraint::Length(TITLE_WIDTH), Constraint::Fill(1)];
    let [title, graph] = Layout::horizontal(parts).areas(area);
    canvas.widget(title, Line::from(graph_view::title(screen, study)));
    graph_view::draw(screen, study, graph, canvas);
}

/// The score and the last move.
fn summary(screen: &GameScreen) -> Line<'static> {
    let score = screen.game.score();
    let mut spans = Vec::new();
    for mark in screen.game.marks() {
        spans.extend([mark_span(mark), format!(" {}  ", score.wins(mark)).into()]);
    }
    spans.push(format!("drawn {}", score.draws()).into());
    spans.extend(screen.last_move().map(|cell| {
        Span::styled(
            format!("  last {}", screen.names().as_pressed(Step::Place(cell))),
            FAINT,
        )
    }));
    spans.into()
}

pub(super) fn frame(title: &str) -> Block<'_> {
    let title = Span::styled(title, Style::new().not_dim());
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(FAINT)
        .title(title)
}

fn score_lines(screen: &GameScreen) -> Vec<Line<'static>> {
    let game = &screen.game;
    // In a swap2 opening the mark to move says nothing of whose turn it is.
    let to_move = game
        .position()
        .to_move()
        .filter(|_| game.instruction().is_none());
    let row = |lead: [Span<'static>; 2], name: &str, count: u32| {
        let name = Span::raw(shortened(name, NAME_WIDTH));
        let count = format!("{count:>width$}", width = NAME_WIDTH + 4 - name.width());
        Line::from_iter(
            lead.into_iter()
                .chain([" ".into(), name, Span::styled(count, STRONG)]),
        )
    };
    let player = |mark| {
        let pointer = Span::styled(if to_move == Some(mark) { "▸" } else { " " }, ACCENT);
        row(
            [pointer, mark_span(mark)],
            game.player(mark).name(),
            game.score().wins(mark),
        )
    };
    let [one, two] = game.marks().map(player);
    vec![
        one,
        two,
        row([" ".into(), " ".into()], "drawn", game.score().draws()),
    ]
}

/// Two moves of a game, each after its number. A mistake has `?`, and a move with alternatives `+`.
fn round_line(screen: &GameScreen, game: &Game, round: usize) -> Line<'static> {
    let mut line = Line::default();
    for ply in [2 * round - 1, 2 * round] {
        let Some(step) = game.moves().get(ply - 1).copied().map(Step::Place) else {
            break;
        };
        let (mover, name) = (game.mover(ply), screen.names().as_pressed(step));
        let style = match ply == screen.ply() {
            true => style_of(mover).underlined(),
            false => style_of(mover).not_bold(),
        };
        let study = screen.study();
        let judged = study.filter(|study| study.moves.starts_with(&game.moves()[..ply]));
        let is_mistake = judged.is_some_and(|study| study.review.mistake_at(ply).is_some());
        let index = game.steps().iter().position(|&other| other == step);
        let has_others = index.is_some_and(|index| !alternatives(game, index).is_empty());
        // A cell's number needs the mark before it, to be told from the move's.
        let name = if is_plain(game) {
            format!("{mover} {name}")
        } else {
            name
        };
        let signs =
            "?".repeat(is_mistake.into()) + &"+".repeat((has_others && !is_plain(game)).into());
        let width = 5 - name.len();
        line.push_span(Span::styled(format!("{ply:>4} "), FAINT));
        line.push_span(Span::styled(name, style));
        line.push_span(Span::styled(format!("{signs:width$}"), BAD));
    }
    line
}

fn mark_span(mark: Mark) -> Span<'static> {
    Span::styled(mark.to_string(), style_of(mark))
}
