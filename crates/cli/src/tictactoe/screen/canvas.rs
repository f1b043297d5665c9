//! What every screen draws with: clipped text, the palette, and the places that can be clicked.

use parlour_tictactoe::Mark;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::action::Action;

const SMALLEST_WINDOW: Size = Size::new(34, 14);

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
    pub(super) key: String,
    pub(super) label: &'static str,
    pub(super) action: Option<Action>,
}

impl Key {
    pub(super) fn new(key: &str, label: &'static str, action: Option<Action>) -> Self {
        Self {
            key: key.to_owned(),
            label,
            action,
        }
    }

    fn line(&self) -> Line<'_> {
        Line::from_iter([
            Span::styled(&self.key, ACCENT),
            format!(" {}", self.label).into(),
        ])
    }

    /// With the gap that follows it.
    fn width(&self) -> u16 {
        self.line().width() as u16 + 2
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

#[derive(Default)]
pub(super) struct Targets(Vec<(Rect, Action)>);

impl Targets {
    /// What was drawn last at this place, if a click there does anything.
    pub(super) fn at(&self, x: u16, y: u16) -> Option<Action> {
        let hit = self
            .0
            .iter()
            .rfind(|(area, _)| area.contains(Position::new(x, y)));
        hit.map(|&(_, action)| action)
    }
}

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    targets: Targets,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer) -> Self {
        Self {
            buffer,
            targets: Targets::default(),
        }
    }

    pub(super) fn area(&self) -> Rect {
        self.buffer.area
    }

    pub(super) fn into_targets(self) -> Targets {
        self.targets
    }

    /// Says so, and returns true, if the window is too small for any screen.
    pub(super) fn asks_for_more_room(&mut self) -> bool {
        let (area, Size { width, height }) = (self.area(), SMALLEST_WINDOW);
        let is_too_small = area.width < width || area.height < height;
        if is_too_small {
            let needs =
                format!("Enlarge the window to {width}×{height}, or press Ctrl-C and use --plain.");
            self.paragraph(area, needs);
        }
        is_too_small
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
        self.widget(
            area,
            Paragraph::new(text).centered().wrap(Wrap { trim: true }),
        );
    }

    pub(super) fn on_click(&mut self, area: Rect, action: Action) {
        self.targets.0.push((area, action));
    }

    /// Lists the keys along the bottom of the window.
    pub(super) fn keys(&mut self, keys: &[Key]) {
        let window = self.area();
        let rows = key_rows(keys, window.width);
        for (y, row) in (window.bottom() - rows.len() as u16..).zip(rows) {
            let mut x = (window.width + 2).saturating_sub(row.iter().map(Key::width).sum()) / 2;
            for key in row {
                let area = Rect::new(x, y, key.width() - 2, 1);
                self.widget(area, key.line());
                self.targets
                    .0
                    .extend(key.action.map(|action| (area, action)));
                x += key.width();
            }
        }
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
