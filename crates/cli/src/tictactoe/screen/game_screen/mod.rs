//! The state of a game on screen. Each mode's keys have a file of their own.

mod editing;
mod playing;
mod reviewing;
mod saving;

use parlour_tictactoe::{Cell, Game, Outlook, Position, Variation};

pub(super) use self::reviewing::{Prompt, Study};
use super::action::{Action, Command};
use super::worker::{Answer, Question};
use crate::output::escaped;
use crate::tictactoe::files::Files;
use crate::tictactoe::wording::{CellNames, sentence};

/// A larger board shows dots in its free cells.
pub(super) const MOST_NUMBERED_CELLS: usize = 25;
/// With more moves than this, only the best few values are shown, or they would bury the marks.
const MOST_VALUES: usize = 25;
const BEST_FEW: usize = 5;

pub(super) struct GameScreen {
    pub(super) game: Game,
    pub(super) mode: Mode,
    pub(super) cursor: Cell,
    /// How many columns and rows have scrolled off to the left and the top.
    pub(super) scroll: (usize, usize),
    /// The start of a cell's name.
    pub(super) typed: String,
    pub(super) message: Option<Message>,
    pub(super) overlay: Overlay,
    wants_hint: bool,
}

pub(super) enum Mode {
    Playing,
    /// Asking for a file's name; `warned` once the player has been told that it exists.
    Saving {
        name: String,
        warned: bool,
    },
    Reviewing(Box<Study>),
    /// Setting up a problem, in place of this game.
    Editing(Box<Game>),
}

/// What the coach shows of the position in view.
pub(super) enum Overlay {
    None,
    /// The moves' values, once they are known.
    Values(Option<Vec<(Cell, Outlook)>>),
    Analysis {
        lines: Vec<Variation>,
        is_final: bool,
    },
}

pub(super) enum Message {
    Info(String),
    Error(String),
}

/// What the game screen asks the app to do.
pub(super) enum Request {
    Begin(Box<Game>),
    Form,
    Hurry,
    Quit,
}

impl Overlay {
    const NEW_VALUES: Self = Self::Values(None);
    const NEW_ANALYSIS: Self = Self::Analysis {
        lines: Vec::new(),
        is_final: false,
    };

    /// Forgets what it knew, since another position is in view.
    fn reset(&mut self) {
        match self {
            Self::None => {}
            Self::Values(_) => *self = Self::NEW_VALUES,
            Self::Analysis { .. } => *self = Self::NEW_ANALYSIS,
        }
    }

    fn toggle(&mut self, new: Self) {
        let is_shown = std::mem::discriminant(self) == std::mem::discriminant(&new);
        *self = if is_shown { Self::None } else { new };
    }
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
            overlay: Overlay::None,
            wants_hint: false,
        };
        screen.after_change(files);
        screen
    }

    /// The game where play stands, whatever is on show.
    pub(super) fn game_in_play(&self) -> Game {
        match &self.mode {
            Mode::Reviewing(study) => study.home.restored(&self.game),
            Mode::Editing(real) => Game::clone(real),
            Mode::Playing | Mode::Saving { .. } => self.game.clone(),
        }
    }

    /// How many moves are on show.
    pub(super) fn ply(&self) -> usize {
        self.game.moves().len()
    }

    pub(super) fn position(&self) -> Position {
        self.game.position().clone()
    }

    pub(super) fn last_move(&self) -> Option<Cell> {
        self.game.moves().last().copied()
    }

    pub(super) fn names(&self) -> CellNames {
        CellNames::new(self.game.rules(), MOST_NUMBERED_CELLS)
    }

    pub(super) fn takes_text(&self) -> bool {
        let prompt = self.study().and_then(|study| study.prompt.as_ref());
        matches!(self.mode, Mode::Saving { .. }) || matches!(prompt, Some(Prompt::Comment(_)))
    }

    pub(super) fn question(&self) -> Option<Question> {
        let game = || Box::new(self.game.clone());
        match (&self.mode, self.game.computer_to_move(), &self.overlay) {
            (Mode::Reviewing(study), ..) if !study.review.is_finished() && !self.wants_hint => {
                Some(Question::Review(study.review.clone()))
            }
            (Mode::Playing, Some(level), _) => Some(Question::Turn(game(), level)),
            (Mode::Playing | Mode::Reviewing(_), ..) if self.wants_hint => {
                Some(Question::Hint(game(), self.names()))
            }
            (.., Overlay::Values(None)) => Some(Question::Values(self.position())),
            (
                ..,
                Overlay::Analysis {
                    is_final: false, ..
                },
            ) => Some(Question::Analysis(self.position())),
            _ => None,
        }
    }

    pub(super) fn receive(&mut self, answer: Answer, files: &mut Files) {
        let is_final = !matches!(answer, Answer::Deepening(_));
        match answer {
            Answer::Turn(steps) => self.take(&steps, files),
            Answer::Hint(advice) => {
                self.wants_hint = false;
                if let Some(advice) = advice {
                    self.cursor = advice.cell.unwrap_or(self.cursor);
                    self.message = Some(Message::Info(advice.text));
                }
            }
            Answer::Values(values) => self.overlay = Overlay::Values(Some(worth_showing(values))),
            Answer::Deepening(lines) | Answer::Analysis(lines) => {
                self.overlay = Overlay::Analysis { lines, is_final };
            }
            Answer::Review(review) => self.receive_review(review),
        }
    }

    pub(super) fn act(&mut self, action: Action, files: &mut Files) -> Option<Request> {
        self.message = None;
        if self.answered(action, files) {
            return None;
        }
        let action = match action {
            Action::Tab(way) if self.study().is_none() => Action::Arrow(0, -way),
            action => action,
        };
        let command = match action {
            _ if matches!(self.mode, Mode::Editing(_)) => None,
            Action::Command(command) => Some(command),
            _ if self.takes_text() => None,
            Action::Type(letter) if !self.starts_a_cell(letter) => self.command_of(letter),
            Action::Enter => self.typed_command(),
            _ => None,
        };
        match (command, &self.mode) {
            (Some(command), _) => return self.run_command(command, files),
            (None, Mode::Playing) => return self.act_in_play(action, files),
            (None, Mode::Editing(_)) => return self.act_in_editor(action),
            (None, Mode::Saving { .. }) => self.act_in_saving(action, files),
            (None, Mode::Reviewing(_)) => self.act_in_review(action, files),
        }
        None
    }

    fn command_of(&self, letter: char) -> Option<Command> {
        Command::of_letter(letter, self.study().is_some())
    }

    fn run_command(&mut self, command: Command, files: &mut Files) -> Option<Request> {
        use Command::*;
        let was_reviewing = self.study().is_some();
        self.typed.clear();
        if matches!(command, Undo | Redo | Save | Review | Rematch | New | Quit) {
            self.return_to_play();
        }
        let is_over = self.game.result().is_some();
        match command {
            Undo if self.game.undo() => self.after_change(files),
            Undo => self.refuse("there is no move to undo"),
            Redo if self.game.redo() => self.after_change(files),
            Redo => self.refuse("there is no move to redo"),
            Hint if is_over => self.refuse("the game is over, but you can review it"),
            Hint => self.wants_hint = true,
            Values => self.overlay.toggle(Overlay::NEW_VALUES),
            Analysis => self.overlay.toggle(Overlay::NEW_ANALYSIS),
            Save => self.begin_saving(files),
            Review if was_reviewing => {}
            Review => self.begin_review(),
            Rematch if is_over => return Some(Request::Begin(self.game.rematch().into())),
            Rematch => self.refuse("finish this game first, or start a new one"),
            New => return Some(Request::Form),
            Edit => self.begin_editing(),
            Quit => return Some(Request::Quit),
            MainLine | Promote | Delete | Comment | PlayOn => self.run_in_review(command, files),
        }
        None
    }

    /// Forgets what was known of the old position, and saves the new one.
    fn after_change(&mut self, files: &mut Files) {
        self.overlay.reset();
        self.wants_hint = false;
        self.autosave(files);
    }

    fn autosave(&mut self, files: &mut Files) {
        match files.autosave(&self.game_in_play()) {
            Ok(None) => {}
            Ok(Some(note)) => self.inform(&format!("Note: {note}.")),
            Err(error) => self.refuse(format_args!("{error:#}")),
        }
    }

    fn inform(&mut self, text: &str) {
        self.message = Some(Message::Info(escaped(text).into_owned()));
    }

    fn refuse(&mut self, cause: impl ToString) {
        self.message = Some(Message::Error(escaped(&sentence(cause)).into_owned()));
    }
}

/// All of a few values. Of many, the best few, without those that lose while another does not.
fn worth_showing(mut values: Vec<(Cell, Outlook)>) -> Vec<(Cell, Outlook)> {
    if values.len() > MOST_VALUES {
        values.sort_by(|(_, one), (_, other)| other.chance().total_cmp(&one.chance()));
        let surviving = values.partition_point(|(_, outlook)| outlook.chance() > 0.0);
        values.truncate(if surviving == 0 {
            BEST_FEW
        } else {
            surviving.min(BEST_FEW)
        });
    }
    values
}
