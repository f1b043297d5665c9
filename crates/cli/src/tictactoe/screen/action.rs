//! What a key or a click asks for.

use parlour_tictactoe::Cell;
use ratatui::crossterm::event::KeyCode;

use super::form::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// So many steps to the right and up.
    Arrow(isize, isize),
    Type(char),
    Erase,
    Enter,
    Escape,
    Command(Command),
    /// A click on the board.
    Play(Cell),
    /// A click on the start screen: go to this field, and change it by so many steps.
    Adjust(Field, isize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Undo,
    Redo,
    Hint,
    Values,
    Save,
    Review,
    Rematch,
    New,
    Quit,
}

/// Each command with its key and its label.
pub(super) const COMMANDS: [(Command, char, &str); 9] = [
    (Command::Undo, 'u', "undo"),
    (Command::Redo, 'r', "redo"),
    (Command::Hint, 'h', "hint"),
    (Command::Values, 'v', "values"),
    (Command::Save, 's', "save"),
    (Command::Review, 'w', "review"),
    (Command::Rematch, 'm', "rematch"),
    (Command::New, 'n', "new"),
    (Command::Quit, 'q', "quit"),
];

impl Action {
    pub(super) fn of_key(key: KeyCode) -> Option<Self> {
        Some(match key {
            KeyCode::Left => Self::Arrow(-1, 0),
            KeyCode::Right => Self::Arrow(1, 0),
            KeyCode::Up | KeyCode::BackTab => Self::Arrow(0, 1),
            KeyCode::Down | KeyCode::Tab => Self::Arrow(0, -1),
            KeyCode::Char(symbol) => Self::Type(symbol),
            KeyCode::Backspace | KeyCode::Delete => Self::Erase,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            _ => return None,
        })
    }
}

impl Command {
    /// A small letter that names a column starts a coordinate, so there the command needs its capital.
    pub(super) fn of_letter(letter: char, columns: usize) -> Option<Self> {
        let is_column = ('a'..='z').take(columns).any(|column| column == letter);
        let (command, ..) = COMMANDS
            .iter()
            .find(|(_, key, _)| key.eq_ignore_ascii_case(&letter))?;
        (!is_column).then_some(*command)
    }
}
