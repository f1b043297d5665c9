//! Draws a game: the title, the board and its panel, what is going on, and the keys.

use parlour_tictactoe::Status;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::action::{Action, COMMANDS, Command};
use super::board_view::{self, Grid};
use super::canvas::{ACCENT, BAD, Canvas, FAINT, GOOD, Key, STRONG, key_rows, shortened, style_of};
use super::game_screen::{GameScreen, Message, Mode};
use super::panel_view;
use super::worker::Question;
use crate::output::escaped;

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
        // Room is kept for the longest list of keys, so that the board never jumps.
        let keys = key_rows(&commands(screen), window.width).len() as u16;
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
    board_view::draw(screen, areas.grid, areas.board, canvas);
    if areas.panel.height > 1 {
        panel_view::draw(screen, areas.panel, canvas);
    } else {
        canvas.paragraph(areas.panel, panel_view::summary(screen));
    }
    canvas.widget(
        areas.headline,
        headline(screen, areas.headline.width).centered(),
    );
    canvas.paragraph(areas.remark, remark(screen, areas.grid));
    canvas.keys(&keys(screen));
}

fn title(screen: &GameScreen, width: u16) -> Line<'static> {
    let game = &screen.game;
    let mut line = Line::styled(game.rules().to_string(), STRONG);
    if width >= WIDE_WINDOW {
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
        Span::styled(
            shortened(game.player(mark).name(), NAME_WIDTH),
            style_of(mark),
        )
    };
    match (&screen.mode, game.position().status()) {
        (Mode::Saving { name, .. }, _) => {
            let name = escaped(name);
            let hidden = name.chars().count().saturating_sub(usize::from(width) - 11);
            let tail: String = name.chars().skip(hidden).collect();
            Line::from_iter(["Save as: ".into(), Span::styled(tail + "_", ACCENT)])
        }
        (Mode::Reviewing { ply, .. }, _) => Line::styled(
            format!("Review: move {ply} of {}", game.moves().len()),
            STRONG,
        ),
        (Mode::Playing, Status::ToMove(mark)) if game.computer_to_move().is_some() => {
            Line::from_iter([name(mark), " is thinking…".into()])
        }
        (Mode::Playing, Status::ToMove(mark)) => {
            let typed = if screen.typed.is_empty() {
                String::new()
            } else {
                format!(": {}_", screen.typed)
            };
            Line::from_iter([
                name(mark),
                format!(" ({mark}) to move").into(),
                Span::styled(typed, ACCENT),
            ])
        }
        (Mode::Playing, _) => Line::styled(
            shortened(&game.result().unwrap_or_default(), width.into()),
            GOOD,
        ),
    }
}

fn remark(screen: &GameScreen, grid: Grid) -> Line<'static> {
    let (text, style) = match (&screen.message, &screen.mode) {
        (Some(Message::Error(text)), _) => (text.clone(), BAD),
        (Some(Message::Info(text)), _) => (text.clone(), Style::new()),
        (None, Mode::Reviewing { review, ply }) => match screen.mistake_at(*ply) {
            Some(mistake) => (mistake.to_string(), Style::new()),
            None if review.is_finished() => (review.summary(), Style::new()),
            None => (format!("Studying move {}…", review.judged() + 1), FAINT),
        },
        (None, _) => (guidance(screen, grid), FAINT),
    };
    Line::styled(text, style)
}

/// What the player can do now, when there is nothing else to say.
fn guidance(screen: &GameScreen, grid: Grid) -> String {
    let key = |letter| key_shown(letter, screen);
    match screen.question() {
        _ if screen.takes_text() => "Carry on later with --resume and this name.".into(),
        _ if screen.game.result().is_some() => format!(
            "Press {} for a rematch, or {} for a review.",
            key('m'),
            key('w')
        ),
        Some(Question::Move(..)) => "Press Esc to make it move now.".into(),
        Some(_) => "Thinking… Press Esc to have the answer now.".into(),
        None if screen.shows_values && grid.has_words() => {
            "A word is proved. A percentage is an estimate.".into()
        }
        None if screen.shows_values => {
            "Proved: w wins, d draws, l loses. A digit is an estimate: your chances in ten.".into()
        }
        None if screen.game.rules().cell_count() <= 9 => {
            "Press a cell's number, click it, or use the arrows and Enter.".into()
        }
        None => "Click a cell, or pick it by arrows or name (like b2) and press Enter.".into(),
    }
}

fn keys(screen: &GameScreen) -> Vec<Key> {
    match screen.mode {
        Mode::Playing => commands(screen),
        Mode::Saving { .. } => {
            vec![
                Key::new("Enter", "save", Some(Action::Enter)),
                Key::new("Esc", "cancel", Some(Action::Escape)),
            ]
        }
        Mode::Reviewing { .. } => vec![
            Key::new("←", "back", Some(Action::Arrow(-1, 0))),
            Key::new("→", "on", Some(Action::Arrow(1, 0))),
            Key::new("↑↓", "mistakes", Some(Action::Arrow(0, -1))),
            Key::new(
                &key_shown('v', screen),
                "values",
                Some(Action::Command(Command::Values)),
            ),
            Key::new("Esc", "close", Some(Action::Escape)),
        ],
    }
}

fn commands(screen: &GameScreen) -> Vec<Key> {
    let key = |(command, letter, label)| {
        Key::new(
            &key_shown(letter, screen),
            label,
            Some(Action::Command(command)),
        )
    };
    COMMANDS.map(key).into()
}

/// Once a column has the letter of any command, all are shown as the capitals that always work.
fn key_shown(letter: char, screen: &GameScreen) -> String {
    let columns = screen.game.rules().width();
    let all_are_free = COMMANDS
        .iter()
        .all(|&(_, letter, _)| Command::of_letter(letter, columns).is_some());
    if all_are_free {
        letter
    } else {
        letter.to_ascii_uppercase()
    }
    .to_string()
}
