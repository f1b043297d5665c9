//! What every screen draws with: clipped text, the palette, and the places that can be clicked.

use parlour_tictactoe::Mark;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::action::Action;

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const ACCENT: Style = STRONG.fg(Color::Yellow);
pub(super) const GOOD: Style = STRONG.fg(Color::Green);
pub(super) const BAD: Style = STRONG.fg(Color::Magenta);

pub(super) const fn style_of(mark: Mark) -> Style {
    match mark {
        Mark::X => STRONG.fg(Color::Red),
        Mark::O => STRONG.fg(Color::Cyan),
    }
}

pub(super) const fn large_mark(mark: Mark) -> [&'static str; 3] {
    match mark {
        Mark::X => ["▀█▄ ▄█▀", "  ███  ", "▄█▀ ▀█▄"],
        Mark::O => ["▄█▀▀▀█▄", "██   ██", "▀█▄▄▄█▀"],
    }
}

/// A key, what it does, and that as an action for the mouse.
pub(super) struct Key {
    line: Line<'static>,
    action: Option<Action>,
}

impl Key {
    pub(super) fn new(key: impl ToString, label: &str, action: impl Into<Option<Action>>) -> Self {
        let key = Span::styled(key.to_string(), ACCENT);
        Self {
            line: Line::from_iter([key, format!(" {label}").into()]),
            action: action.into(),
        }
    }

    /// With the gap that follows it.
    fn width(&self) -> u16 {
        self.line.width() as u16 + 2
    }
}

/// The keys, in as many rows as this width needs.
pub(super) fn key_rows(keys: &[Key], width: u16) -> Vec<&[Key]> {
    let mut used = keys.first().map_or(0, Key::width);
    let rows = keys.chunk_by(|_, next| {
        let fits = used + next.width() <= width + 2;
        used = if fits { used } else { 0 } + next.width();
        fits
    });
    rows.collect()
}

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) targets: Vec<(Rect, Action)>,
}

impl Canvas<'_> {
    pub(super) fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Anything that falls outside the window is dropped.
    pub(super) fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub(super) fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        let span = Span::styled(text, style);
        self.widget(Rect::new(x, y, span.width() as u16, 1), span);
    }

    /// Centred and wrapped.
    pub(super) fn paragraph<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        let paragraph = Paragraph::new(text).centered();
        self.widget(area, paragraph.wrap(Wrap { trim: true }));
    }

    pub(super) fn on_click(&mut self, area: Rect, action: Action) {
        self.targets.push((area, action));
    }

    /// Lists the keys along the bottom of the window, and returns how many rows they take.
    pub(super) fn keys(&mut self, keys: &[Key]) -> u16 {
        let window = self.area();
        let rows = key_rows(keys, window.width);
        for (y, row) in (window.bottom() - rows.len() as u16..).zip(&rows) {
            let mut x = (window.width + 2).saturating_sub(row.iter().map(Key::width).sum()) / 2;
            for key in *row {
                let area = Rect::new(x, y, key.width() - 2, 1);
                self.widget(area, &key.line);
                self.targets.extend(key.action.map(|action| (area, action)));
                x += key.width();
            }
        }
        rows.len() as u16
    }
}

/// A user's text within so many columns, with `…` where it is cut.
pub(super) fn shortened(text: &str, columns: usize) -> String {
    let mut shown: String = text.chars().take(2 * columns).collect();
    if shown.len() == text.len() && Span::raw(text).width() <= columns {
        return shown;
    }
    while Span::raw(&shown).width() >= columns && shown.pop().is_some() {}
    shown + "…"
}
