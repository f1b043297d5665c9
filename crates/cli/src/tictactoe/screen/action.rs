//! What a key or a click asks for.

use parlour_tictactoe::{Mark, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// So many steps to the right and up.
    Arrow(isize, isize),
    /// 1 for Tab, and -1 for Shift-Tab.
    Tab(isize),
    Type(char),
    Erase,
    Enter,
    Escape,
    Command(Command),
    /// A click on the board, or on a swap2 choice.
    Play(Step),
    /// A click on the review's graph: show the board after so many moves.
    Show(usize),
    /// A click on the start screen: go to this field, and change it by so many steps.
    Adjust(Field, isize),
}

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

/// A line of the start screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Opponent,
    /// Of player 1 or player 2, counted from 0.
    Name(usize),
    Mark,
    Game,
    Width,
    Height,
    Connect,
    Misere,
    Rule,
    Opening,
    Starter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Undo,
    Redo,
    Hint,
    Values,
    Analysis,
    Save,
    Review,
    Rematch,
    New,
    Edit,
    Quit,
    MainLine,
    Promote,
    Delete,
    Comment,
    PlayOn,
}

/// Each command with its key and its label.
pub(super) const COMMANDS: [(Command, char, &str); 11] = [
    (Command::Undo, 'u', "undo"),
    (Command::Redo, 'r', "redo"),
    (Command::Hint, 'h', "hint"),
    (Command::Values, 'v', "values"),
    (Command::Analysis, 'a', "analysis"),
    (Command::Save, 's', "save"),
    (Command::Review, 'w', "review"),
    (Command::Rematch, 'm', "rematch"),
    (Command::New, 'n', "new"),
    (Command::Edit, 'e', "edit"),
    (Command::Quit, 'q', "quit"),
];

/// The commands of a review, which there take these keys from any other.
pub(super) const REVIEW_COMMANDS: [(Command, char, &str); 5] = [
    (Command::MainLine, 'm', "main line"),
    (Command::Promote, 'p', "promote"),
    (Command::Delete, 'd', "delete"),
    (Command::Comment, 'c', "comment"),
    (Command::PlayOn, 'g', "go on"),
];

/// Each swap2 choice with its key and its label.
pub(super) const CHOICES: [(Step, char, &str); 3] = [
    (Step::Take(Mark::X), 'x', "play as X"),
    (Step::Take(Mark::O), 'o', "play as O"),
    (Step::PlaceTwo, 't', "place two more"),
];

impl Command {
    /// The command of this key, with its label.
    pub(super) fn of_letter(letter: char, is_reviewing: bool) -> Option<(Self, &'static str)> {
        let letter = if letter == '?' { 'h' } else { letter };
        let own = REVIEW_COMMANDS.into_iter().filter(|_| is_reviewing);
        let mut commands = own.chain(COMMANDS);
        let found = commands.find(|(_, key, _)| key.eq_ignore_ascii_case(&letter));
        found.map(|(command, _, label)| (command, label))
    }
}
