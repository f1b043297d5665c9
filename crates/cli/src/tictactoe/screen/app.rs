//! Which screen is showing, and where each event goes.

use parlour_tictactoe::Game;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::action::Action;
use super::canvas::{Canvas, Targets};
use super::form::{Exit, Form};
use super::game_screen::{GameScreen, Request};
use super::worker::{Answer, Question};
use super::{form_view, game_view};
use crate::tictactoe::files::Files;
use crate::tictactoe::start::Start;

/// What the event loop should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flow {
    Stay,
    /// Have the computer answer now.
    Hurry,
    Suspend,
    Interrupt,
    Leave,
}

pub(super) struct App {
    /// The start screen, while it is showing. A game may be waiting behind it.
    form: Option<Form>,
    screen: Option<GameScreen>,
    files: Files,
    /// What the last frame offered to the mouse.
    targets: Targets,
}

impl App {
    pub(super) fn new(start: Start, files: Files) -> Self {
        let mut app = Self {
            form: None,
            screen: None,
            files,
            targets: Targets::default(),
        };
        match start {
            // The start screen could change the rules under a set-up or moves that were given.
            Start::New(new_game) if new_game.is_complete() || !new_game.moves.is_empty() => {
                app.begin(new_game.game())
            }
            Start::New(new_game) => app.form = Some(Form::new(new_game)),
            Start::Resumed(game) => app.begin(*game),
        }
        app
    }

    pub(super) fn game(&self) -> Option<Game> {
        self.screen.as_ref().map(GameScreen::game_in_play)
    }

    pub(super) fn files(&self) -> &Files {
        &self.files
    }

    /// What the computer should be thinking about.
    pub(super) fn question(&self) -> Option<Question> {
        self.screen
            .as_ref()
            .filter(|_| self.form.is_none())?
            .question()
    }

    pub(super) fn receive(&mut self, answer: Answer) {
        if let Some(screen) = &mut self.screen {
            screen.receive(answer, &mut self.files);
        }
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer);
        match (&self.form, &mut self.screen) {
            _ if canvas.asks_for_more_room() => {}
            (Some(form), screen) => form_view::draw(form, screen.is_some(), &mut canvas),
            (None, Some(screen)) => {
                screen.scroll = game_view::scroll_to_cursor(screen, canvas.area());
                game_view::draw(screen, &mut canvas);
            }
            (None, None) => {}
        }
        self.targets = canvas.into_targets();
    }

    pub(super) fn handle(&mut self, event: &Event) -> Flow {
        match event {
            Event::Key(key) if !key.is_release() => self.handle_key(key),
            Event::Mouse(mouse) => self
                .action_of(mouse)
                .map_or(Flow::Stay, |action| self.act(action)),
            Event::Paste(text) if self.takes_text() => {
                for symbol in text.chars().filter(|symbol| !symbol.is_control()) {
                    self.act(Action::Type(symbol));
                }
                Flow::Stay
            }
            _ => Flow::Stay,
        }
    }

    fn handle_key(&mut self, key: &KeyEvent) -> Flow {
        // Control with Alt is how some keyboards type ordinary characters.
        let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        match key.code {
            KeyCode::Char('c') if is_control => Flow::Interrupt,
            KeyCode::Char('d') if is_control => Flow::Leave,
            KeyCode::Char('z') if is_control => Flow::Suspend,
            KeyCode::Char('h') if is_control => self.act(Action::Erase),
            KeyCode::Char('j') if is_control => self.act(Action::Enter),
            KeyCode::Char(_) if is_control => Flow::Stay,
            code => Action::of_key(code).map_or(Flow::Stay, |action| self.act(action)),
        }
    }

    fn action_of(&self, mouse: &MouseEvent) -> Option<Action> {
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.targets.at(mouse.column, mouse.row),
            MouseEventKind::ScrollUp => Some(Action::Arrow(0, 1)),
            MouseEventKind::ScrollDown => Some(Action::Arrow(0, -1)),
            MouseEventKind::ScrollLeft => Some(Action::Arrow(-1, 0)),
            MouseEventKind::ScrollRight => Some(Action::Arrow(1, 0)),
            _ => None,
        }
    }

    fn takes_text(&self) -> bool {
        match &self.form {
            Some(form) => form.takes_text(),
            None => self.screen.as_ref().is_some_and(GameScreen::takes_text),
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        if let Some(form) = &mut self.form {
            match form.act(action) {
                None => {}
                Some(Exit::Start(game)) => self.begin(*game),
                Some(Exit::Back) if self.screen.is_some() => self.form = None,
                Some(Exit::Back | Exit::Quit) => return Flow::Leave,
            }
        } else if let Some(screen) = &mut self.screen {
            match screen.act(action, &mut self.files) {
                None => {}
                Some(Request::Begin(game)) => self.begin(*game),
                Some(Request::Form) => self.form = Some(Form::like(&screen.game)),
                Some(Request::Hurry) => return Flow::Hurry,
                Some(Request::Quit) => return Flow::Leave,
            }
        }
        Flow::Stay
    }

    fn begin(&mut self, game: Game) {
        // A game with nothing in it has no claim to its file.
        if self.game().is_some_and(|old| {
            !old.notation().is_empty() || old.earlier_score() != game.earlier_score()
        }) {
            self.files.begin_next_game();
        }
        self.screen = Some(GameScreen::new(game, &mut self.files));
        self.form = None;
    }
}
