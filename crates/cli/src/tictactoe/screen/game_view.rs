//! Draws a game: the title, the board and its panel, what is going on, and the keys.

use parlour_tictactoe::{Opening, Status};
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::canvas::{ACCENT, BAD, Canvas, FAINT, GOOD, STRONG, shortened, style_of};
use super::game_screen::{GameScreen, Message, Mode, Overlay, Prompt, Study};
use super::worker::Question;
use super::{board_view, grid::Grid, keys, panel_view};
use crate::output::escaped;
use crate::tictactoe::{study::whole_line, wording::joined};

const NAME_WIDTH: usize = 24;
/// Two lines this wide hold any message; a narrower window gives it three.
const WIDE_WINDOW: u16 = 56;

/// Where everything goes.
struct Areas {
    grid: Grid,
    title: Rect,
    board: Rect,
    /// Beside the board if there is room, or else one line above it.
    panel: Rect,
    headline: Rect,
    remark: Rect,
}

impl Areas {
    fn new(screen: &GameScreen, window: Rect) -> Self {
        let rules = screen.game.rules();
        let keys = keys::rows_to_keep(screen, window.width);
        let remark = if window.width >= WIDE_WINDOW { 2 } else { 3 };
        let height = window.height - 2 - remark - keys;
        let beside = Grid::fitting(rules, Size::new(window.width - panel_view::WIDTH, height));
        let has_panel = beside.is_as_wide_as(rules)
            && height >= panel_view::LEAST_HEIGHT
            && window.width >= WIDE_WINDOW;
        let grid = if has_panel {
            beside
        } else {
            Grid::fitting(rules, Size::new(window.width, height - 1))
        };
        let Size {
            width: board_width,
            height: board_height,
        } = grid.size();
        let body = if has_panel {
            board_height.max(panel_view::LEAST_HEIGHT)
        } else {
            board_height + 1
        };
        let gap = u16::from(height >= body + 2);
        let above_keys = Rect {
            height: window.height - keys,
            ..window
        };
        let [title, _, body, _, headline, remark] =
            Layout::vertical([1, gap, body, gap, 1, remark])
                .flex(Flex::Center)
                .areas(above_keys);
        let [board, panel] = if has_panel {
            let spacing = (window.width - board_width - panel_view::WIDTH).min(3);
            Layout::horizontal([board_width, panel_view::WIDTH])
                .spacing(spacing)
                .flex(Flex::Center)
                .areas(body)
        } else {
            let [summary, board] = Layout::vertical([1, board_height]).areas(body);
            [board, summary]
        };
        let board = board.centered(
            Constraint::Length(board_width),
            Constraint::Length(board_height),
        );
        Self {
            grid,
            title,
            board,
            panel,
            headline,
            remark,
        }
    }
}

/// How far the board must scroll, in this window, for the cursor to be seen.
pub(super) fn scroll_to_cursor(screen: &GameScreen, window: Rect) -> (usize, usize) {
    Areas::new(screen, window).grid.scroll_to_cursor(screen)
}

pub(super) fn draw(screen: &GameScreen, canvas: &mut Canvas) {
    let areas = Areas::new(screen, canvas.area());
    canvas.paragraph(areas.title, title(screen, areas.title.width));
    canvas.keys(&keys::on_offer(screen));
    if let Some(Prompt::Comment(text)) = screen.study().and_then(|study| study.prompt.as_ref()) {
        return draw_comment(text, areas.board.union(areas.remark), canvas);
    }
    board_view::draw(screen, areas.grid, areas.board, canvas);
    if areas.panel.height > 1 {
        panel_view::draw(screen, areas.panel, canvas);
    } else {
        panel_view::draw_summary(screen, areas.panel, canvas);
    }
    canvas.widget(
        areas.headline,
        headline(screen, areas.headline.width).centered(),
    );
    canvas.paragraph(areas.remark, remark(screen, areas.grid));
}

/// A comment that is being written takes the board's place. If it is too long, its end is shown.
fn draw_comment(text: &str, area: Rect, canvas: &mut Canvas) {
    let block = panel_view::frame(" Comment ");
    let inner = block.inner(area);
    let (mut lines, mut last) = (Vec::new(), Line::default());
    for symbol in text.chars().chain(['_']) {
        let span = Span::raw(symbol.to_string());
        if symbol == '\n' || last.width() + span.width() > inner.width.into() {
            lines.push(std::mem::take(&mut last));
        }
        last.extend((symbol != '\n').then_some(span));
    }
    lines.push(last);
    let lines = lines.split_off(lines.len().saturating_sub(inner.height.into()));
    canvas.widget(area, Paragraph::new(lines).block(block));
}

fn title(screen: &GameScreen, width: u16) -> Line<'static> {
    let game = &screen.game;
    let mut line = Line::styled(game.rules().to_string(), STRONG);
    if width >= WIDE_WINDOW {
        if game.opening() != Opening::Free {
            line.push_span(Span::styled(
                format!("  ·  {}", game.opening()),
                FAINT.not_bold(),
            ));
        }
        let levels = game
            .marks()
            .into_iter()
            .filter_map(|mark| game.player(mark).level());
        line.extend(
            levels.map(|level| Span::styled(format!("  ·  level {level}"), FAINT.not_bold())),
        );
    }
    line
}

fn headline(screen: &GameScreen, width: u16) -> Line<'static> {
    let game = &screen.game;
    let name = |mark| {
        let name = game.player_to_act().map_or("", |player| player.name());
        let style = if game.instruction().is_some() {
            STRONG
        } else {
            style_of(mark)
        };
        Span::styled(shortened(name, NAME_WIDTH), style)
    };
    let typed = match screen.typed.as_str() {
        "" => Span::default(),
        typed => Span::styled(format!(": {typed}_"), ACCENT),
    };
    match (&screen.mode, game.position().status()) {
        (Mode::Saving { name, .. }, _) => {
            let name = escaped(name);
            let hidden = name.chars().count().saturating_sub(usize::from(width) - 11);
            let tail: String = name.chars().skip(hidden).collect();
            Line::from_iter(["Save as: ".into(), Span::styled(tail + "_", ACCENT)])
        }
        (Mode::Reviewing(_), _) => {
            let what = if screen.is_in_variation() {
                "Variation"
            } else {
                "Review"
            };
            let (ply, last) = (screen.ply(), whole_line(game).moves().len());
            Line::from_iter([
                Span::styled(format!("{what}: move {ply} of {last}"), STRONG),
                typed,
            ])
        }
        (Mode::Editing(_), _) => Line::styled(format!("Set up: {} to move", game.mover(1)), STRONG),
        (Mode::Playing, Status::ToMove(mark)) if game.computer_to_move().is_some() => {
            Line::from_iter([name(mark), " is thinking…".into()])
        }
        (Mode::Playing, Status::ToMove(mark)) => {
            let task = match game.choices() {
                [] if game.moves_to_place() > 0 => format!(" to place an {mark}"),
                [] => format!(" ({mark}) to move"),
                _ => " to choose".to_owned(),
            };
            Line::from_iter([name(mark), task.into(), typed])
        }
        (Mode::Playing, _) => Line::styled(
            shortened(&game.result().unwrap_or_default(), width.into()),
            GOOD,
        ),
    }
}

fn remark(screen: &GameScreen, grid: Grid) -> Line<'static> {
    let comment = screen.game.comment().replace('\n', " ");
    let (text, style) = match (&screen.message, &screen.mode) {
        (Some(Message::Error(text)), _) => (text.clone(), BAD),
        (Some(Message::Info(text)), _) => (text.clone(), Style::new()),
        (None, Mode::Editing(_)) => {
            let how = "A click or Space changes a cell: X, then O, then free.";
            (how.to_owned(), FAINT)
        }
        (None, Mode::Saving { .. }) => {
            ("Carry on later with --resume and this name.".into(), FAINT)
        }
        (None, _) if let Some(command) = screen.typed_command() => (
            format!("Type the row, or press Enter for {}.", keys::label(command)),
            FAINT,
        ),
        (None, Mode::Reviewing(study)) => review_remark(screen, study),
        (None, Mode::Playing) if !comment.is_empty() && matches!(screen.overlay, Overlay::None) => {
            (comment, Style::new())
        }
        (None, Mode::Playing) => (guidance(screen, grid), FAINT),
    };
    Line::styled(text, style)
}

fn review_remark(screen: &GameScreen, study: &Study) -> (String, Style) {
    let mistake = screen
        .mistake()
        .map(|it| it.worded(|cell| screen.names().of(cell)));
    let comment = screen.game.comment().lines().map(str::to_owned);
    let said = joined(mistake.into_iter().chain(comment), " ");
    match screen.game.result() {
        _ if study.prompt.is_some() => ("Delete this move, and all that follows it?".into(), BAD),
        _ if !said.is_empty() => (said, Style::new()),
        Some(result) if !screen.is_judged() => (result, GOOD),
        None if !screen.is_judged() => (
            "Click or type a cell to move for either side.".into(),
            FAINT,
        ),
        _ if study.review.is_finished() => (study.review.summary(), Style::new()),
        _ => (
            format!("Studying move {}…", study.review.judged() + 1),
            FAINT,
        ),
    }
}

/// What the player can do now, when there is nothing else to say.
fn guidance(screen: &GameScreen, grid: Grid) -> String {
    let (game, position) = (&screen.game, screen.game.position());
    let Some(mark) = position.to_move() else {
        return "Press m for a rematch, or w for a review.".into();
    };
    let forbidden: Vec<_> = position.forbidden_cells().collect();
    let at_cursor = forbidden.iter().find(|&&(cell, _)| cell == screen.cursor);
    match (
        screen.question(),
        &screen.overlay,
        game.instruction(),
        at_cursor,
    ) {
        (Some(Question::Turn(..)), ..) => "Press Esc to make it move now.".into(),
        (_, Overlay::Analysis { lines, .. }, ..) if !lines.is_empty() => {
            let lettered = lines.iter().zip('A'..);
            joined(
                lettered.map(|(line, letter)| {
                    format!("{letter}: {}, {}.", line.cell(), line.verdict())
                }),
                " ",
            )
        }
        (Some(_), ..) => "Thinking… Press Esc to have the answer now.".into(),
        (_, Overlay::Values(_), ..) if grid.has_words() => {
            "A word is proved. A percentage is an estimate.".into()
        }
        (_, Overlay::Values(_), ..) => {
            "Proved: w wins, d draws, l loses. A digit is an estimate: your chances in ten.".into()
        }
        (.., Some(instruction), _) => instruction,
        (.., Some((cell, foul))) => format!("{cell} is forbidden to {mark}: {foul}."),
        _ if !forbidden.is_empty() => format!("A cell with ! is forbidden to {mark}."),
        _ if game.rules().cell_count() <= 9 => {
            "Press a cell's number, click it, or use the arrows and Enter.".into()
        }
        _ => "Click a cell, or pick it by arrows or name (like b2) and press Enter.".into(),
    }
}
