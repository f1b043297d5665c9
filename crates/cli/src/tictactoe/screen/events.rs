//! Where each key, click and answer goes, and what must follow any of them.

use std::path::Path;

use anyhow::ensure;
use parlour_tictactoe::{Cell, Game, Outlook};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::action::{Action, Command, Field, Flow};
use super::state::{MOST_NUMBERED_CELLS, Mode, Overlay, Prompt, Screen};
use super::{form::Form, worker::Answer};
use crate::tictactoe::{file_names::path_typed, files::Files, session::Session, wording::sentence};

/// With more moves than this, only the best few values are shown, or they would bury the marks.
const MOST_VALUES: usize = 25;
const BEST_FEW: usize = 5;

impl Screen {
    pub(super) fn new(game: Game, has_questions: bool, files: Files) -> Self {
        // The start screen could change the rules under a set-up or moves that were given.
        let has_begun = !has_questions || !game.notation().is_empty();
        let mut screen = Self {
            form: (!has_begun).then(|| Form::new(game.terms().clone())),
            has_begun,
            mode: Mode::Playing,
            prompt: None,
            cursor: first_cursor(&game),
            scroll: [0, 0],
            typed: String::new(),
            message: None,
            overlay: Overlay::default(),
            wants_hint: false,
            targets: Vec::new(),
            session: Session::new(game, files, MOST_NUMBERED_CELLS),
        };
        screen.change(|_| Ok(Flow::Stay));
        screen
    }

    pub(super) fn begin(&mut self, game: Game) {
        (self.form, self.has_begun, self.mode) = (None, true, Mode::Playing);
        (self.cursor, self.overlay) = (first_cursor(&game), Overlay::default());
        self.session.begin(game);
    }

    pub(super) fn handle(&mut self, event: &Event) -> Flow {
        match event {
            Event::Key(key) if !key.is_release() => return self.handle_key(key),
            Event::Mouse(mouse) if let Some(action) = self.action_of(mouse) => {
                return self.act(action);
            }
            Event::Paste(text) if self.takes_text() => {
                for symbol in text.chars().filter(|symbol| !symbol.is_control()) {
                    self.act(Action::Type(symbol));
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn handle_key(&mut self, key: &KeyEvent) -> Flow {
        // Control with Alt is how some keyboards type ordinary characters.
        let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        self.act(match (key.code, is_control) {
            (KeyCode::Char('c'), true) => return Flow::Interrupt,
            (KeyCode::Char('d'), true) => return Flow::Leave,
            (KeyCode::Char('z'), true) => return Flow::Suspend,
            (KeyCode::Char('h'), true) | (KeyCode::Backspace | KeyCode::Delete, _) => Action::Erase,
            (KeyCode::Char('j'), true) | (KeyCode::Enter, _) => Action::Enter,
            (KeyCode::Char(symbol), false) => Action::Type(symbol),
            (KeyCode::Left, _) => Action::Arrow(-1, 0),
            (KeyCode::Right, _) => Action::Arrow(1, 0),
            (KeyCode::Up, _) => Action::Arrow(0, 1),
            (KeyCode::Down, _) => Action::Arrow(0, -1),
            (KeyCode::Tab, _) => Action::Tab(1),
            (KeyCode::BackTab, _) => Action::Tab(-1),
            (KeyCode::Esc, _) => Action::Escape,
            _ => return Flow::Stay,
        })
    }

    /// A click is for what was drawn last at its place.
    fn action_of(&self, mouse: &MouseEvent) -> Option<Action> {
        let (place, mut targets) = ((mouse.column, mouse.row).into(), self.targets.iter());
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => targets.rfind(|it| it.0.contains(place))?.1,
            MouseEventKind::ScrollUp => Action::Arrow(0, 1),
            MouseEventKind::ScrollDown => Action::Arrow(0, -1),
            MouseEventKind::ScrollLeft => Action::Arrow(-1, 0),
            MouseEventKind::ScrollRight => Action::Arrow(1, 0),
            _ => return None,
        })
    }

    fn takes_text(&self) -> bool {
        let focus = self.form.as_ref().map(|form| form.focus);
        self.prompt.is_some() || matches!(focus, Some(Field::Name(_)))
    }

    fn act(&mut self, action: Action) -> Flow {
        self.message = None;
        if let Mode::Reviewing(study) = &mut self.mode {
            study.has_browsed = true;
        }
        let action = match action {
            Action::Tab(way) if self.study().is_none() => Action::Arrow(0, -way),
            action => action,
        };
        self.change(|screen| screen.dispatch(action))
    }

    fn dispatch(&mut self, action: Action) -> anyhow::Result<Flow> {
        let (is_reviewing, takes_text) = (self.study().is_some(), self.takes_text());
        let command = match action {
            Action::Command(command) => Some(command),
            Action::Type(key) if !self.starts_a_cell(key) => {
                Command::of_letter(key, is_reviewing).map(|it| it.0)
            }
            Action::Enter => self.typed_command().map(|it| it.0),
            _ => None,
        };
        match (&mut self.form, action) {
            (Some(form), Action::Enter) => {
                let game = form.game();
                self.begin(game);
            }
            (Some(_), Action::Escape) if self.has_begun => self.form = None,
            (Some(_), Action::Escape) => return Ok(Flow::Leave),
            (Some(_), Action::Type('q' | 'Q')) if !takes_text => return Ok(Flow::Leave),
            (Some(form), _) => form.act(action),
            _ if let Some((prompt, text)) = self.prompt.take() => {
                self.answer(prompt, text, action)?
            }
            _ if matches!(self.mode, Mode::Editing(_)) => self.act_in_editor(action)?,
            _ if let Some(command) = command => return self.run_command(command),
            _ if is_reviewing => self.act_in_review(action)?,
            (_, Action::Escape) if self.typed.is_empty() => return Ok(Flow::Hurry),
            _ => self.act_in_play(action)?,
        }
        Ok(Flow::Stay)
    }

    /// Takes one key of the answer to a prompt, which stays open until it is done with.
    fn answer(&mut self, prompt: Prompt, mut text: String, action: Action) -> anyhow::Result<()> {
        match (prompt, action) {
            (Prompt::Deletion, Action::Enter) => drop(self.session.game.delete()),
            (Prompt::Comment, Action::Enter) => self.session.game.set_comment(&text),
            (Prompt::Deletion, _) | (_, Action::Escape) => {}
            (_, Action::Enter) => {
                let (path, session) = (path_typed(text.trim()), &mut self.session);
                let must_ask = prompt == Prompt::FileName && session.files.would_overwrite(&path);
                self.prompt = match must_ask {
                    true => Some((Prompt::Replacement, text)),
                    false => Some((prompt, text)),
                };
                ensure!(path != Path::new(""), "type a name for the file");
                ensure!(
                    !must_ask,
                    "that file exists: press Enter again to replace it, or change the name"
                );
                self.message = Some(Ok(session.files.save(&path, &session.game)?));
                self.prompt = None;
            }
            _ => {
                match action {
                    Action::Type(symbol) => text.push(symbol),
                    Action::Erase => drop(text.pop()),
                    _ => {}
                }
                let is_comment = prompt == Prompt::Comment;
                self.prompt = Some((if is_comment { prompt } else { Prompt::FileName }, text));
            }
        }
        Ok(())
    }

    pub(super) fn receive(&mut self, answer: Answer) {
        self.change(|screen| {
            let overlay = &mut screen.overlay;
            match answer {
                Answer::Turn(steps) => screen.take(&steps)?,
                Answer::Hint(advice) => {
                    let cell = advice.as_ref().and_then(|advice| advice.cell);
                    (screen.cursor, screen.wants_hint) = (cell.unwrap_or(screen.cursor), false);
                    screen.message = advice.map(|advice| Ok(advice.text));
                }
                Answer::Values(values) => {
                    (overlay.values, overlay.is_final) = (worth_showing(values), true)
                }
                Answer::Deepening(lines) => overlay.lines = lines,
                Answer::Analysis(lines) => (overlay.lines, overlay.is_final) = (lines, true),
                Answer::Review(review) => screen.receive_review(*review),
            }
            Ok(Flow::Stay)
        });
    }

    /// Makes a change, or shows why it is refused. Then forgets what was known of any position that
    /// is no longer in view, and saves the game.
    fn change(&mut self, change: impl FnOnce(&mut Self) -> anyhow::Result<Flow>) -> Flow {
        let before = self.game().position().clone();
        let flow = change(self).inspect_err(|cause| self.message = Some(Err(sentence(cause))));
        if *self.game().position() != before {
            self.overlay = Overlay::on(self.overlay.topic.take());
            (self.typed, self.wants_hint) = (String::new(), false);
            self.point_out();
        }
        match self.has_begun.then(|| self.session.autosave()) {
            Some(Ok(Some(note))) => self.message = Some(Ok(format!("Note: {note}."))),
            Some(Err(cause)) => self.message = Some(Err(sentence(cause))),
            _ => {}
        }
        flow.unwrap_or(Flow::Stay)
    }
}

/// The last move, or else the centre.
fn first_cursor(game: &Game) -> Cell {
    let centre = Cell::new(game.rules().width() / 2, game.rules().height() / 2);
    let last = game.moves().last().copied();
    last.or(centre).expect("a board has a centre")
}

/// All of a few values. Of many, the best few, without those that lose while another does not.
fn worth_showing(mut values: Vec<(Cell, Outlook)>) -> Vec<(Cell, Outlook)> {
    if values.len() > MOST_VALUES {
        values.sort_by(|(_, one), (_, other)| other.chance().total_cmp(&one.chance()));
        let all_lose = values[0].1.chance() == 0.0;
        values.truncate(BEST_FEW);
        values.retain(|(_, outlook)| all_lose || outlook.chance() > 0.0);
    }
    values
}
