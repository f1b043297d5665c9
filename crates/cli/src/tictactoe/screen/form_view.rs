//! Draws the start screen.

use parlour_tictactoe::{Mark, Opening};
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::action::{Action, Field};
use super::canvas::{
    ACCENT, Canvas, FAINT, Key, STRONG, key_rows, large_mark, shortened, style_of,
};
use super::form::Form;
use crate::output::escaped;

const LABEL_WIDTH: u16 = 12;
const VALUE_WIDTH: u16 = 17;
/// A pointer, a label, and a value between two arrows.
const WIDTH: u16 = 1 + LABEL_WIDTH + VALUE_WIDTH + 4;
const EMBLEM_HEIGHT: u16 = 4;
/// The title, all the fields of a custom game, a remark, and the gaps between them.
/// Room is kept for them, so that nothing jumps when they appear.
const ROOMY_HEIGHT: u16 = 16;

pub(super) fn draw(form: &Form, can_go_back: bool, canvas: &mut Canvas) {
    let keys = [
        Key::new("↑↓", "choose", None),
        Key::new("←→", "change", None),
        Key::new("Enter", "play", Some(Action::Enter)),
        Key::new(
            "Esc",
            if can_go_back { "back" } else { "quit" },
            Some(Action::Escape),
        ),
    ];
    canvas.keys(&keys);
    let mut room = canvas.area();
    room.height -= key_rows(&keys, room.width).len() as u16;
    let gap = u16::from(room.height >= ROOMY_HEIGHT);
    let emblem = if room.height >= ROOMY_HEIGHT + EMBLEM_HEIGHT {
        EMBLEM_HEIGHT
    } else {
        0
    };
    let area = room.centered(
        Constraint::Length(WIDTH),
        Constraint::Length(ROOMY_HEIGHT + emblem),
    );
    if emblem > 0 {
        draw_emblem(area, canvas);
    }
    let row = |y| Rect::new(room.x, y, room.width, 1);
    let mut y = area.y + emblem;
    canvas.paragraph(row(y), Line::styled("T I C · T A C · T O E", STRONG));
    for field in form.fields() {
        y += 1 + gap * u16::from(matches!(field, Field::Opponent | Field::Game));
        draw_field(form, field, Rect::new(area.x, y, WIDTH, 1), canvas);
    }
    let remark_row = row(y + 1 + gap).intersection(room);
    canvas.paragraph(remark_row, Line::styled(remark(form), FAINT));
}

fn draw_emblem(area: Rect, canvas: &mut Canvas) {
    for (row, strip) in area.rows().take(3).enumerate() {
        let marks = [Mark::X, Mark::O, Mark::X]
            .map(|mark| Span::styled(format!(" {} ", large_mark(mark)[row]), style_of(mark)));
        canvas.widget(strip, Line::from_iter(marks).centered());
    }
}

fn draw_field(form: &Form, field: Field, area: Rect, canvas: &mut Canvas) {
    let has_focus = form.focus == field;
    let (label, value) = label_and_value(form, field);
    let (pointer, style) = if has_focus {
        ("▸", ACCENT)
    } else {
        (" ", Style::new())
    };
    canvas.put(area.x, area.y, &format!("{pointer} {label}"), style);
    canvas.on_click(area, Action::Adjust(field, 0));
    let left = Rect::new(area.x + 1 + LABEL_WIDTH, area.y, 2, 1);
    let middle = Rect::new(left.right(), area.y, VALUE_WIDTH, 1);
    let right = Rect::new(middle.right(), area.y, 2, 1);
    let value_style = if has_focus { STRONG.reversed() } else { STRONG };
    canvas.widget(
        middle,
        Line::styled(shortened(&value, VALUE_WIDTH.into()), value_style).centered(),
    );
    if !matches!(field, Field::Name(_)) {
        for (area, arrow, steps) in [(left, "‹ ", -1), (right, " ›", 1)] {
            canvas.put(
                area.x,
                area.y,
                arrow,
                if has_focus { ACCENT } else { FAINT },
            );
            canvas.on_click(area, Action::Adjust(field, steps));
        }
        canvas.on_click(middle, Action::Adjust(field, has_focus.into()));
    }
}

fn label_and_value(form: &Form, field: Field) -> (&'static str, String) {
    let (new_game, rules) = (&form.new_game, form.new_game.rules);
    let either = |condition, yes: &str, no: &str| if condition { yes } else { no }.to_owned();
    match field {
        Field::Opponent => (
            "Opponent",
            new_game
                .level
                .map_or("a friend".into(), |level| format!("computer, {level}")),
        ),
        Field::Name(player) => (
            ["Your name", "Their name"][player],
            name_shown(form, player),
        ),
        Field::Mark => ("Your mark", new_game.mark.unwrap_or(Mark::X).to_string()),
        Field::Starter => (
            "First move",
            either(new_game.computer_first, "the computer", "you"),
        ),
        Field::Game => ("Game", form.game_name().unwrap_or("custom").to_owned()),
        Field::Width => ("Width", rules.width().to_string()),
        Field::Height => ("Height", rules.height().to_string()),
        Field::Connect => ("In a row", rules.connect().to_string()),
        Field::Misere => ("A line", either(rules.is_misere(), "loses", "wins")),
        Field::Rule => ("Rule", form.rule().0.to_owned()),
        Field::Opening => ("Opening", new_game.opening.to_string()),
    }
}

fn name_shown(form: &Form, player: usize) -> String {
    let typed = escaped(form.new_game.names[player].as_deref().unwrap_or_default());
    if form.focus == Field::Name(player) {
        return format!("{typed}_");
    }
    let game = form.new_game.game();
    game.player(game.marks()[player]).name().to_owned()
}

fn remark(form: &Form) -> String {
    let is_free = form.new_game.opening == Opening::Free;
    let text = match (form.focus, form.new_game.level) {
        (Field::Opponent, None) => "Two people share the keyboard.",
        (Field::Opponent, Some(level)) => level.description(),
        (Field::Name(_), _) => "Type a name.",
        (Field::Mark, _) => "Either mark may start.",
        (Field::Starter, _) => "In a rematch the other one starts.",
        (Field::Game, _) if form.game_name().is_none() => "Set your own below.",
        (Field::Game, _) => return form.new_game.rules.to_string(),
        (Field::Width | Field::Height, _) => "From 3 to 26 cells.",
        (Field::Connect, _) => "How many marks make a line.",
        (Field::Misere, _) => "If a line loses, that is misère.",
        (Field::Rule, _) => form.rule().1,
        (Field::Opening, _) if is_free => "You take turns from the start.",
        (Field::Opening, _) => "One opens, the other picks a side.",
    };
    text.to_owned()
}
