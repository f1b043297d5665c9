//! Draws the score and the list of moves beside the board.

use parlour_tictactoe::Mark;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::canvas::{ACCENT, BAD, Canvas, FAINT, STRONG, shortened, style_of};
use super::game_screen::GameScreen;

pub(super) const WIDTH: u16 = 23;
/// The score, and two rounds of moves, each in a frame.
pub(super) const LEAST_HEIGHT: u16 = 9;
const NAME_WIDTH: usize = 13;

pub(super) fn draw(screen: &GameScreen, area: Rect, canvas: &mut Canvas) {
    let [score, moves] = Layout::vertical([Constraint::Length(5), Constraint::Fill(1)]).areas(area);
    canvas.widget(
        score,
        Paragraph::new(score_lines(screen)).block(frame(" Score ")),
    );
    let rounds = screen.game.moves().len().div_ceil(2);
    let room = usize::from(moves.height.saturating_sub(2));
    let current = screen.ply().div_ceil(2);
    let first = (current + room / 2).min(rounds).saturating_sub(room) + 1;
    let lines: Vec<_> = (first..=rounds)
        .take(room)
        .map(|round| round_line(screen, round))
        .collect();
    canvas.widget(moves, Paragraph::new(lines).block(frame(" Moves ")));
}

/// The score and the last move, for a window too narrow for the panel.
pub(super) fn summary(screen: &GameScreen) -> Line<'static> {
    let score = screen.game.score();
    let mut spans = Vec::new();
    for mark in screen.game.marks() {
        spans.extend([mark_span(mark), format!(" {}  ", score.wins(mark)).into()]);
    }
    spans.push(format!("drawn {}", score.draws()).into());
    spans.extend(
        screen
            .last_move()
            .map(|cell| Span::styled(format!("  last {cell}"), FAINT)),
    );
    spans.into()
}

fn frame(title: &str) -> Block<'_> {
    let title = Span::styled(title, Style::new().not_dim());
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(FAINT)
        .title(title)
}

fn score_lines(screen: &GameScreen) -> Vec<Line<'static>> {
    let (game, to_move) = (&screen.game, screen.position().to_move());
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

/// One move by each side, after the number of the first; a mistake has a question mark.
fn round_line(screen: &GameScreen, round: usize) -> Line<'static> {
    let mut line = Line::default();
    for ply in [2 * round - 1, 2 * round] {
        let Some(cell) = screen.game.moves().get(ply - 1) else {
            break;
        };
        let style = style_of(screen.game.mover(ply)).not_bold();
        let style = if ply == screen.ply() {
            style.bold().underlined()
        } else {
            style
        };
        let query = if screen.mistake_at(ply).is_some() {
            "?"
        } else {
            " "
        };
        let padding = " ".repeat(3 - cell.to_string().len());
        line.push_span(Span::styled(format!("{ply:>4} "), FAINT));
        line.push_span(Span::styled(cell.to_string(), style));
        line.push_span(Span::styled(format!("{query}{padding} "), BAD));
    }
    line
}

fn mark_span(mark: Mark) -> Span<'static> {
    Span::styled(mark.to_string(), style_of(mark))
}
