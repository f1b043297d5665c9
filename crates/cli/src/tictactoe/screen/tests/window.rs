//! A window that the tests press keys in, and look at.

use std::{path::Path, sync::atomic::AtomicBool};

use parlour_tictactoe::{Game, Level, Mark, Player, Rules};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{buffer::Buffer, layout::Rect};

use crate::tictactoe::screen::{game_view, state::Screen, worker};
use crate::tictactoe::{computer::Computer, files::Files, options::Effort};

const REPEATABLE: Effort = Effort {
    time: None,
    nodes: Some(5_000),
    seed: Some(1),
};

pub(super) fn five() -> Rules {
    Rules::new(15, 15, 5).unwrap()
}

/// Ada, who is X, against Bo.
pub(super) fn game(rules: Rules, level: Option<Level>) -> Game {
    let players = [Player::person("Ada"), Player::new("Bo", level)];
    Game::new(rules, players, Mark::X)
}

/// Two people at a square board.
pub(super) fn square(side: usize, connect: usize) -> Window {
    Window::after("", game(Rules::new(side, side, connect).unwrap(), None))
}

pub(super) struct Window {
    pub(super) screen: Screen,
    area: Rect,
}

impl Window {
    fn new(game: Game, has_questions: bool) -> Self {
        let screen = Screen::new(game, has_questions, Files::default());
        let area = Rect::new(0, 0, 80, 24);
        Self { screen, area }
    }

    pub(super) fn form(rules: Rules) -> Self {
        Self::new(Game::new(rules, Default::default(), Mark::X), true)
    }

    pub(super) fn after(moves: &str, mut game: Game) -> Self {
        game.play_moves(moves).unwrap();
        Self::new(game, false)
    }

    pub(super) fn against_the_best() -> Self {
        Self::after("", game(Rules::default(), Some(Level::Best)))
    }

    pub(super) fn resized(mut self, width: u16, height: u16) -> Self {
        self.area = Rect::new(0, 0, width, height);
        self
    }

    /// Presses keys, with signs for those that have no character, and lets the computer answer each.
    pub(super) fn press(mut self, keys: &str) -> Self {
        for symbol in keys.chars() {
            self.screen.handle(&key(symbol));
            let mut computer = Computer::new(REPEATABLE);
            while let Some(question) = self.screen.question() {
                let receive = |answer| self.screen.receive(answer);
                worker::answer(&mut computer, question, &AtomicBool::new(false), receive);
            }
            self.text();
        }
        self
    }

    /// Clicks the start of the first place that shows this text.
    pub(super) fn click(mut self, text: &str) -> Self {
        let screen = self.text();
        let find =
            |(row, line): (u16, &str)| Some((row, line[..line.find(text)?].chars().count() as u16));
        let (row, column) = (0..).zip(screen.lines()).find_map(find).unwrap();
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.screen.handle(&Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers,
        }));
        self
    }

    /// The screen without its colours.
    pub(super) fn text(&mut self) -> String {
        let mut buffer = Buffer::empty(self.area);
        game_view::draw(&mut self.screen, &mut buffer);
        let rows = buffer.content.chunks(usize::from(self.area.width).max(1));
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub(super) fn game(&self) -> Game {
        self.screen.session.in_play()
    }

    pub(super) fn moves(&self) -> Vec<String> {
        Vec::from_iter(self.game().moves().iter().map(ToString::to_string))
    }

    #[track_caller]
    pub(super) fn shows(mut self, text: &str) -> Self {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    pub(super) fn looks_like(mut self, snapshot: &str) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tictactoe/screen/tests");
        let expected = snapbox::Data::read_from(&folder.join(format!("{snapshot}.txt")), None);
        snapbox::assert_data_eq!(self.text(), expected.raw());
    }
}

pub(super) fn key(symbol: char) -> Event {
    let code = match symbol {
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '\t' => KeyCode::Tab,
        '⌫' => KeyCode::Backspace,
        '⎋' => KeyCode::Esc,
        '\n' => KeyCode::Enter,
        _ => KeyCode::Char(symbol),
    };
    Event::Key(code.into())
}
