//! Draws the start screen.

use parlour_tictactoe::{Mark, Opening};
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::action::{Action, Field};
use super::canvas::{ACCENT, Canvas, FAINT, Key, STRONG, large_mark, shortened, style_of};
use super::form::{Form, GAMES, RULES};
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
    let escape = if can_go_back { "back" } else { "quit" };
    let mut room = canvas.area();
    room.height -= canvas.keys(&[
        Key::new("↑↓", "choose", None),
        Key::new("←→", "change", None),
        Key::new("Enter", "play", Action::Enter),
        Key::new("Esc", escape, Action::Escape),
    ]);
    let gap = u16::from(room.height >= ROOMY_HEIGHT);
    let emblem = EMBLEM_HEIGHT * u16::from(room.height >= ROOMY_HEIGHT + EMBLEM_HEIGHT);
    let area = room.centered(Length(WIDTH), Length(ROOMY_HEIGHT + emblem));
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
    let (pointer, style, value_style, arrow_style) = match has_focus {
        true => ("▸", ACCENT, STRONG.reversed(), ACCENT),
        false => (" ", Style::new(), STRONG, FAINT),
    };
    canvas.put(area.x, area.y, &format!("{pointer} {label}"), style);
    canvas.on_click(area, Action::Adjust(field, 0));
    let left = Rect::new(area.x + 1 + LABEL_WIDTH, area.y, 2, 1);
    let middle = Rect::new(left.right(), area.y, VALUE_WIDTH, 1);
    let right = Rect::new(middle.right(), area.y, 2, 1);
    let value = Line::styled(shortened(&value, VALUE_WIDTH.into()), value_style);
    canvas.widget(middle, value.centered());
    if !matches!(field, Field::Name(_)) {
        for (area, arrow, steps) in [(left, "‹ ", -1), (right, " ›", 1)] {
            canvas.put(area.x, area.y, arrow, arrow_style);
            canvas.on_click(area, Action::Adjust(field, steps));
        }
        canvas.on_click(middle, Action::Adjust(field, has_focus.into()));
    }
}

fn label_and_value(form: &Form, field: Field) -> (&'static str, String) {
    let (terms, rules) = (&form.terms, form.terms.rules);
    let name = |player: usize| match form.focus == field {
        true => format!("{}_", escaped(&form.names[player])),
        false => form.game().terms().players[player].name().to_owned(),
    };
    match field {
        Field::Opponent => match form.level {
            Some(level) => ("Opponent", format!("computer, {level}")),
            None => ("Opponent", "a friend".into()),
        },
        Field::Name(player) => (["Your name", "Their name"][player], name(player)),
        Field::Mark => ("Your mark", terms.mark.to_string()),
        Field::Starter if terms.first == terms.mark => ("First move", "you".into()),
        Field::Starter => ("First move", "the computer".into()),
        Field::Game => ("Game", form.named.map_or("custom", |it| GAMES[it].0).into()),
        Field::Width => ("Width", rules.width().to_string()),
        Field::Height => ("Height", rules.height().to_string()),
        Field::Connect => ("In a row", rules.connect().to_string()),
        Field::Misere if rules.is_misere() => ("A line", "loses".into()),
        Field::Misere => ("A line", "wins".into()),
        Field::Rule => ("Rule", rule(form).0.into()),
        Field::Opening => ("Opening", terms.opening.to_string()),
    }
}

/// The row of `RULES` that is in force.
fn rule(form: &Form) -> (&'static str, u64, &'static str) {
    let number = form.terms.rules.gomocup_rule();
    let rule = RULES.into_iter().find(|rule| rule.1 == number);
    rule.unwrap_or(RULES[0])
}

fn remark(form: &Form) -> String {
    let is_free = form.terms.opening == Opening::Free;
    let text = match (form.focus, form.level) {
        (Field::Opponent, None) => "Two people share the keyboard.",
        (Field::Opponent, Some(level)) => level.description(),
        (Field::Name(_), _) => "Type a name.",
        (Field::Mark, _) => "Either mark may start.",
        (Field::Starter, _) => "In a rematch the other one starts.",
        (Field::Game, _) if form.named.is_none() => "Set your own below.",
        (Field::Game, _) => return form.terms.rules.to_string(),
        (Field::Width | Field::Height, _) => "From 3 to 26 cells.",
        (Field::Connect, _) => "How many marks make a line.",
        (Field::Misere, _) => "If a line loses, that is misère.",
        (Field::Rule, _) => rule(form).2,
        (Field::Opening, _) if is_free => "You take turns from the start.",
        (Field::Opening, _) => "One opens, the other picks a side.",
    };
    text.to_owned()
}
