//! The state of a game on screen, and how each action changes it.

use parlour_tictactoe::{Cell, Game, Mistake, Outlook, Position, Review};

use super::action::{Action, Command};
use super::worker::{Answer, Question};
use crate::output::escaped;
use crate::tictactoe::files::{Files, path_typed};
use crate::tictactoe::wording::sentence;

/// On a board with no more cells than this, one digit is a whole move.
const SINGLE_DIGITS: usize = 9;
const LONGEST_CELL_NAME: usize = 3;

pub(super) struct GameScreen {
    pub(super) game: Game,
    pub(super) mode: Mode,
    pub(super) cursor: Cell,
    /// How many columns and rows have scrolled off to the left and the top.
    pub(super) scroll: (usize, usize),
    /// The start of a cell's name.
    pub(super) typed: String,
    pub(super) message: Option<Message>,
    pub(super) shows_values: bool,
    /// The values of the moves in the position on show, once they are known.
    pub(super) values: Option<Vec<(Cell, Outlook)>>,
    wants_hint: bool,
}

pub(super) enum Mode {
    Playing,
    /// Asking for a file's name; `warned` once the player has been told that it exists.
    Saving {
        name: String,
        warned: bool,
    },
    /// Showing the board after `ply` moves.
    Reviewing {
        review: Box<Review>,
        ply: usize,
    },
}

pub(super) enum Message {
    Info(String),
    Error(String),
}

/// What the game screen asks the app to do.
pub(super) enum Request {
    Start(Game),
    Form,
    Hurry,
    Quit,
}

impl GameScreen {
    pub(super) fn new(game: Game, files: &mut Files) -> Self {
        let rules = game.rules();
        let centre = Cell::new(rules.width() / 2, rules.height() / 2);
        let cursor = game
            .moves()
            .last()
            .copied()
            .or(centre)
            .expect("a board has a centre");
        let mut screen = Self {
            game,
            mode: Mode::Playing,
            cursor,
            scroll: (0, 0),
            typed: String::new(),
            message: None,
            shows_values: false,
            values: None,
            wants_hint: false,
        };
        screen.after_change(files);
        screen
    }

    /// How many moves are on show.
    pub(super) fn ply(&self) -> usize {
        match self.mode {
            Mode::Reviewing { ply, .. } => ply,
            _ => self.game.moves().len(),
        }
    }

    pub(super) fn position(&self) -> Position {
        self.game.position_after(self.ply())
    }

    pub(super) fn last_move(&self) -> Option<Cell> {
        self.game.moves()[..self.ply()].last().copied()
    }

    /// What the review, if one is showing, holds against this move.
    pub(super) fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        let Mode::Reviewing { review, .. } = &self.mode else {
            return None;
        };
        review
            .mistakes()
            .iter()
            .find(|mistake| mistake.ply() == ply)
    }

    pub(super) fn takes_text(&self) -> bool {
        matches!(self.mode, Mode::Saving { .. })
    }

    pub(super) fn question(&self) -> Option<Question> {
        match (&self.mode, self.game.computer_to_move()) {
            (Mode::Reviewing { review, .. }, _) if !review.is_finished() => {
                Some(Question::Review(review.clone()))
            }
            (Mode::Playing, Some(level)) => Some(Question::Move(self.position(), level)),
            (Mode::Playing, None) if self.wants_hint => Some(Question::Hint(self.position())),
            _ if self.shows_values && self.values.is_none() => {
                Some(Question::Values(self.position()))
            }
            _ => None,
        }
    }

    pub(super) fn receive(&mut self, answer: Answer, files: &mut Files) {
        match answer {
            Answer::Move(cell) => self.play(cell, files),
            Answer::Hint(hint) => {
                (self.cursor, self.wants_hint) = (hint.cell(), false);
                self.message = Some(Message::Info(hint.to_string()));
            }
            Answer::Values(values) => self.values = Some(values),
            Answer::Review(review) => {
                let ply = self.ply();
                let first_mistake = review
                    .mistakes()
                    .first()
                    .map(Mistake::ply)
                    .filter(|_| review.is_finished());
                self.mode = Mode::Reviewing { review, ply };
                // A player who has not begun to browse is taken to what matters.
                if let Some(mistake) = first_mistake.filter(|_| ply == self.game.moves().len()) {
                    self.go_to_ply(mistake);
                }
            }
        }
    }

    pub(super) fn act(&mut self, action: Action, files: &mut Files) -> Option<Request> {
        self.message = None;
        let columns = self.game.rules().width();
        let command = match action {
            Action::Command(command) => Some(command),
            Action::Type(letter) if !self.takes_text() => Command::of_letter(letter, columns),
            _ => None,
        };
        match (command, &self.mode) {
            (Some(command), _) => return self.run_command(command, files),
            (None, Mode::Playing) => return self.act_in_play(action, files),
            (None, Mode::Saving { .. }) => self.act_in_saving(action, files),
            (None, Mode::Reviewing { .. }) => self.act_in_review(action),
        }
        None
    }

    fn run_command(&mut self, command: Command, files: &mut Files) -> Option<Request> {
        let is_over = self.game.result().is_some();
        let was_reviewing = matches!(self.mode, Mode::Reviewing { .. });
        self.typed.clear();
        if command != Command::Values {
            self.return_to_play();
        }
        match command {
            Command::Undo if self.game.undo() => self.after_change(files),
            Command::Undo => self.refuse("there is no move to undo"),
            Command::Redo if self.game.redo() => self.after_change(files),
            Command::Redo => self.refuse("there is no move to redo"),
            Command::Hint if is_over => self.refuse("the game is over, but you can review it"),
            Command::Hint => self.wants_hint = true,
            Command::Values => self.shows_values ^= true,
            Command::Save => {
                let name = files
                    .usual()
                    .map_or("tictactoe.toml".into(), |path| path.display().to_string());
                self.mode = Mode::Saving {
                    name,
                    warned: false,
                };
            }
            Command::Review if was_reviewing => {}
            Command::Review => {
                self.mode = Mode::Reviewing {
                    review: Box::new(Review::new(&self.game)),
                    ply: self.ply(),
                };
            }
            Command::Rematch if is_over => return Some(Request::Start(self.game.rematch())),
            Command::Rematch => self.refuse("finish this game first, or start a new one"),
            Command::New => return Some(Request::Form),
            Command::Quit => return Some(Request::Quit),
        }
        None
    }

    fn act_in_play(&mut self, action: Action, files: &mut Files) -> Option<Request> {
        match action {
            Action::Arrow(right, up) => self.move_cursor(right, up),
            Action::Escape if self.typed.is_empty() => return Some(Request::Hurry),
            Action::Escape => self.typed.clear(),
            Action::Erase => drop(self.typed.pop()),
            Action::Enter | Action::Type(' ') if self.typed.is_empty() => {
                self.choose(self.cursor, files)
            }
            Action::Enter | Action::Type(' ') => self.choose_typed(files),
            Action::Type(symbol) if symbol.is_ascii_alphanumeric() => self.type_in(symbol, files),
            Action::Play(cell) => self.choose(cell, files),
            _ => {}
        }
        None
    }

    fn move_cursor(&mut self, right: isize, up: isize) {
        let column = self.cursor.column().saturating_add_signed(right);
        let next = Cell::new(column, self.cursor.row().saturating_add_signed(up));
        self.cursor = next
            .filter(|&cell| self.game.rules().contains(cell))
            .unwrap_or(self.cursor);
        self.typed.clear();
    }

    fn type_in(&mut self, symbol: char, files: &mut Files) {
        let rules = self.game.rules();
        if symbol.is_ascii_alphabetic() || self.typed.len() == LONGEST_CELL_NAME {
            self.typed.clear();
        }
        self.typed.push(symbol.to_ascii_lowercase());
        self.cursor = rules.parse_cell(&self.typed).unwrap_or(self.cursor);
        if self.typed.len() == 1 && symbol.is_ascii_digit() && rules.cell_count() <= SINGLE_DIGITS {
            self.choose_typed(files);
        }
    }

    fn choose_typed(&mut self, files: &mut Files) {
        match self
            .game
            .rules()
            .parse_cell(&std::mem::take(&mut self.typed))
        {
            Ok(cell) => self.choose(cell, files),
            Err(error) => self.refuse(error),
        }
    }

    /// A person's move.
    fn choose(&mut self, cell: Cell, files: &mut Files) {
        self.cursor = cell;
        self.typed.clear();
        if self.game.computer_to_move().is_none() {
            self.play(cell, files);
        }
    }

    fn play(&mut self, cell: Cell, files: &mut Files) {
        match self.game.play(cell) {
            Ok(()) => {
                self.cursor = cell;
                self.after_change(files);
            }
            Err(error) => self.refuse(error),
        }
    }

    fn act_in_saving(&mut self, action: Action, files: &mut Files) {
        let Mode::Saving { name, warned } = &mut self.mode else {
            return;
        };
        let was_warned = std::mem::take(warned);
        let path = path_typed(name.trim());
        match action {
            Action::Type(symbol) => name.push(symbol),
            Action::Erase => drop(name.pop()),
            Action::Escape => self.mode = Mode::Playing,
            Action::Enter if name.trim().is_empty() => self.refuse("type a name for the file"),
            Action::Enter if files.would_overwrite(&path) && !was_warned => {
                *warned = true;
                self.refuse(
                    "that file exists: press Enter again to replace it, or change the name",
                );
            }
            Action::Enter => match files.save(&path, &self.game) {
                Ok(()) => {
                    self.message = Some(Message::Info(format!("Saved to {}.", escaped(name))));
                    self.mode = Mode::Playing;
                }
                Err(error) => self.refuse(format_args!("{error:#}")),
            },
            _ => {}
        }
    }

    fn act_in_review(&mut self, action: Action) {
        let (ply, last) = (self.ply(), self.game.moves().len());
        let is_mistake = |ply: &usize| self.mistake_at(*ply).is_some();
        match action {
            Action::Arrow(0, 1..) => self.go_to_ply((0..ply).rfind(is_mistake).unwrap_or(0)),
            Action::Arrow(0, _) => self.go_to_ply((ply + 1..last).find(is_mistake).unwrap_or(last)),
            Action::Arrow(right, _) => self.go_to_ply(ply.saturating_add_signed(right).min(last)),
            Action::Escape | Action::Enter => self.return_to_play(),
            _ => {}
        }
    }

    /// Shows the board after so many moves of the review.
    fn go_to_ply(&mut self, shown: usize) {
        if let Mode::Reviewing { ply, .. } = &mut self.mode
            && *ply != shown
        {
            (*ply, self.values) = (shown, None);
        }
        let better = self.mistake_at(shown).map(Mistake::better);
        self.cursor = better.or(self.last_move()).unwrap_or(self.cursor);
    }

    fn return_to_play(&mut self) {
        if self.ply() != self.game.moves().len() {
            self.go_to_ply(self.game.moves().len());
        }
        self.mode = Mode::Playing;
    }

    /// Forgets what was known of the old position, and saves the new one.
    fn after_change(&mut self, files: &mut Files) {
        (self.values, self.wants_hint) = (None, false);
        if let Err(error) = files.autosave(&self.game) {
            self.refuse(format_args!("{error:#}"));
        }
    }

    fn refuse(&mut self, cause: impl ToString) {
        self.message = Some(Message::Error(escaped(&sentence(cause)).into_owned()));
    }
}
