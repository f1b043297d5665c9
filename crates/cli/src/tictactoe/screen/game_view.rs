//! Draws the window. A game has a title, the board and its panel, what is going on, and the keys.

use parlour_tictactoe::{Opening, Player, Rules};
use ratatui::layout::{Constraint::Length, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, style::Style, widgets::Paragraph};

use super::canvas::{ACCENT, BAD, Canvas, FAINT, GOOD, STRONG, shortened, style_of};
use super::state::{Mode, Prompt, Screen, Study};
use super::{board_view, form_view, grid::Grid, keys, panel_view, worker::Topic};
use crate::{output::escaped, tictactoe::wording::joined};

const SMALLEST_WINDOW: (u16, u16) = (34, 14);
const NAME_WIDTH: usize = 24;
/// Two lines this wide hold any message; a narrower window gives it three.
const WIDE_WINDOW: u16 = 56;

/// It also scrolls the board to the cursor, and notes what can be clicked.
pub(super) fn draw(screen: &mut Screen, buffer: &mut Buffer) {
    let (window, (width, height), targets) = (buffer.area, SMALLEST_WINDOW, Vec::new());
    let mut canvas = Canvas { buffer, targets };
    if window.width < width || window.height < height {
        let advice = "or press Ctrl-C and use --plain";
        let request = format!("Enlarge the window to {width}×{height}, {advice}.");
        canvas.paragraph(window, request);
    } else if let Some(form) = &screen.form {
        form_view::draw(form, screen.has_begun, &mut canvas);
    } else {
        draw_game(screen, &mut canvas);
    }
    screen.targets = canvas.targets;
}

fn draw_game(screen: &mut Screen, canvas: &mut Canvas) {
    let (mut room, rules) = (canvas.area(), screen.game().rules());
    let keys = canvas.keys(&keys::on_offer(screen));
    room.height -= keys.max(keys::rows_to_keep(screen, room.width));
    let (grid, [top, board, panel, head, foot]) = layout(rules, room);
    screen.scroll = grid.scrolled(screen.scroll, screen.cursor, rules);
    canvas.paragraph(top, title(screen, room.width));
    if let Some((Prompt::Comment, text)) = &screen.prompt {
        return draw_comment(text, board.union(foot), canvas);
    }
    board_view::draw(screen, grid, board, canvas);
    match panel.height {
        1 => panel_view::draw_summary(screen, panel, canvas),
        _ => panel_view::draw(screen, panel, canvas),
    }
    canvas.widget(head, headline(screen, room.width).centered());
    canvas.paragraph(foot, remark(screen, grid));
}

/// The places of the title, the board, the panel, the headline and the remark. The panel is beside
/// the board if there is room, or else one line above it.
fn layout(rules: Rules, room: Rect) -> (Grid, [Rect; 5]) {
    use panel_view::{LEAST_HEIGHT, WIDTH};
    let is_wide = room.width >= WIDE_WINDOW;
    let remark = if is_wide { 2 } else { 3 };
    let height = room.height - 2 - remark;
    let beside = Grid::fitting(rules, Size::new(room.width - WIDTH, height));
    let below = Grid::fitting(rules, Size::new(room.width, height - 1));
    let has_panel = is_wide && beside.columns == rules.width() && height >= LEAST_HEIGHT;
    let (grid, body) = match has_panel {
        true => (beside, beside.size().height.max(LEAST_HEIGHT)),
        false => (below, below.size().height + 1),
    };
    let (size, gap) = (grid.size(), u16::from(height >= body + 2));
    let rows = Layout::vertical([1, gap, body, gap, 1, remark]).flex(Flex::Center);
    let [title, _, body, _, headline, remark] = rows.areas(room);
    let [mut panel, mut board] = Layout::vertical([1, size.height]).areas(body);
    if has_panel {
        let spacing = (room.width - size.width - WIDTH).min(3);
        let columns = Layout::horizontal([size.width, WIDTH]).spacing(spacing);
        [board, panel] = columns.flex(Flex::Center).areas(body);
    }
    let board = board.centered(Length(size.width), Length(size.height));
    (grid, [title, board, panel, headline, remark])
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

fn title(screen: &Screen, width: u16) -> Line<'static> {
    let terms = screen.game().terms();
    let mut line = Line::styled(terms.rules.to_string(), STRONG);
    let opening = (terms.opening != Opening::Free).then(|| terms.opening.to_string());
    let levels = terms.players.iter().filter_map(Player::level);
    let details = opening
        .into_iter()
        .chain(levels.map(|it| format!("level {it}")));
    if width >= WIDE_WINDOW {
        line.extend(details.map(|it| Span::styled(format!("  ·  {it}"), FAINT.not_bold())));
    }
    line
}

fn headline(screen: &Screen, width: u16) -> Line<'static> {
    let game = screen.game();
    let typed = match screen.typed.as_str() {
        "" => Span::default(),
        typed => Span::styled(format!(": {typed}_"), ACCENT),
    };
    match (&screen.mode, game.position().to_move()) {
        (Mode::Reviewing(_), _) => {
            let what = ["Review", "Variation"][usize::from(screen.is_in_variation())];
            let (ply, last) = (screen.ply(), game.whole_line().moves().len());
            let place = Span::styled(format!("{what}: move {ply} of {last}"), STRONG);
            Line::from_iter([place, typed])
        }
        _ if let Some((_, name)) = &screen.prompt => {
            let name = escaped(name);
            let hidden = name.chars().count().saturating_sub(usize::from(width) - 11);
            let tail: String = name.chars().skip(hidden).collect();
            Line::from_iter(["Save as: ".into(), Span::styled(tail + "_", ACCENT)])
        }
        (Mode::Editing(_), _) => Line::styled(format!("Set up: {} to move", game.mover(1)), STRONG),
        (Mode::Playing, Some(mark)) => {
            let name = shortened(game.player_to_act().map_or("", Player::name), NAME_WIDTH);
            let name = Span::styled(name, game.instruction().map_or(style_of(mark), |_| STRONG));
            let task = match game.choices() {
                _ if game.computer_to_move().is_some() => " is thinking…".to_owned(),
                [] if game.moves_to_place() > 0 => format!(" to place an {mark}"),
                [] => format!(" ({mark}) to move"),
                _ => " to choose".to_owned(),
            };
            Line::from_iter([name, task.into(), typed])
        }
        (Mode::Playing, None) => {
            let result = game.result().unwrap_or_default();
            Line::styled(shortened(&result, width.into()), GOOD)
        }
    }
}

fn remark(screen: &Screen, grid: Grid) -> Line<'static> {
    let comment = screen.game().comment().replace('\n', " ");
    let faint = |text: &str| Line::styled(text.to_owned(), FAINT);
    match (&screen.message, &screen.prompt, &screen.mode) {
        (Some(Ok(news)), ..) => escaped(news).into_owned().into(),
        (Some(Err(refusal)), ..) => Line::styled(escaped(refusal).into_owned(), BAD),
        (_, Some((Prompt::Deletion, _)), _) => {
            Line::styled("Delete this move, and all that follows it?", BAD)
        }
        (_, Some(_), _) => faint("Carry on later with --resume and this name."),
        (.., Mode::Editing(_)) => faint("A click or Space changes a cell: X, then O, then free."),
        _ if let Some((_, label)) = screen.typed_command() => {
            faint(&format!("Type the row, or press Enter for {label}."))
        }
        (.., Mode::Reviewing(study)) => review_remark(screen, study),
        _ if !comment.is_empty() && screen.overlay.topic.is_none() => comment.into(),
        _ => faint(&guidance(screen, grid)),
    }
}

fn review_remark(screen: &Screen, Study { review, .. }: &Study) -> Line<'static> {
    let (game, names) = (screen.game(), screen.session.names());
    let mistake = screen.mistake().map(|it| it.worded(|cell| names.of(cell)));
    let lines = mistake.as_deref().into_iter().chain(game.comment().lines());
    let said = joined(lines, " ");
    let (text, style) = match (screen.is_judged(), game.result()) {
        _ if !said.is_empty() => (said, Style::new()),
        (false, Some(result)) => (result, GOOD),
        (false, None) => (
            "Click or type a cell to move for either side.".into(),
            FAINT,
        ),
        _ if review.is_finished() => (review.summary(), Style::new()),
        _ => (format!("Studying move {}…", review.judged() + 1), FAINT),
    };
    Line::styled(text, style)
}

/// What the player can do now, when there is nothing else to say.
fn guidance(screen: &Screen, grid: Grid) -> String {
    let (game, overlay) = (screen.game(), &screen.overlay);
    let Some(mark) = game.position().to_move() else {
        return "Press m for a rematch, or w for a review.".into();
    };
    let forbidden: Vec<_> = game.position().forbidden_cells().collect();
    let at_cursor = forbidden.iter().find(|&&(cell, _)| cell == screen.cursor);
    let lettered = overlay.lines.iter().zip('A'..);
    let lines = lettered.map(|(it, letter)| format!("{letter}: {}, {}.", it.cell(), it.verdict()));
    match (screen.question(), &overlay.topic) {
        (Some((Topic::Turn(_), _)), _) => "Press Esc to make it move now.".into(),
        _ if !overlay.lines.is_empty() => joined(lines, " "),
        (Some(_), _) => "Thinking… Press Esc to have the answer now.".into(),
        (_, Some(Topic::Values)) if grid.is_roomy() => {
            "A word is proved. A percentage is an estimate.".into()
        }
        (_, Some(Topic::Values)) => {
            "Proved: w wins, d draws, l loses. A digit is an estimate: your chances in ten.".into()
        }
        _ if let Some(instruction) = game.instruction() => instruction,
        _ if let Some((cell, foul)) = at_cursor => {
            format!("{cell} is forbidden to {mark}: {foul}.")
        }
        _ if !forbidden.is_empty() => format!("A cell with ! is forbidden to {mark}."),
        _ if game.is_plain() => {
            "Press a cell's number, click it, or use the arrows and Enter.".into()
        }
        _ => "Click a cell, or pick it by arrows or name (like b2) and press Enter.".into(),
    }
}
