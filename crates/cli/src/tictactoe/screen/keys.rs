//! The keys that the game screen lists along its bottom.

use super::action::{Action, CHOICES, COMMANDS, Command};
use super::canvas::{Key, key_rows};
use super::game_screen::{GameScreen, MOST_NUMBERED_CELLS, Mode};

pub(super) fn on_offer(screen: &GameScreen) -> Vec<Key> {
    let choices = screen.game.choices();
    let listed =
        |wanted: &[Command]| commands(screen, |command| wanted.contains(&command), |_| false);
    let mut keys = Vec::new();
    match screen.mode {
        Mode::Playing if choices.is_empty() || screen.game.computer_to_move().is_some() => {
            keys = commands(screen, |_| true, |letter| screen.starts_a_cell(letter));
        }
        Mode::Playing => {
            for (choice, letter, label) in CHOICES {
                let key = Key::new(&letter.to_string(), label, Some(Action::Play(choice)));
                keys.extend(choices.contains(&choice).then_some(key));
            }
            keys.extend(listed(&[Command::Undo, Command::Hint, Command::Quit]));
        }
        Mode::Saving { .. } => keys.extend([
            Key::new("Enter", "save", Some(Action::Enter)),
            Key::new("Esc", "cancel", Some(Action::Escape)),
        ]),
        Mode::Reviewing { .. } => {
            keys.extend([
                Key::new("←", "back", Some(Action::Arrow(-1, 0))),
                Key::new("→", "on", Some(Action::Arrow(1, 0))),
                Key::new("↑↓", "mistakes", Some(Action::Arrow(0, -1))),
            ]);
            keys.extend(listed(&[Command::Values, Command::Analysis]));
            keys.push(Key::new("Esc", "close", Some(Action::Escape)));
        }
    }
    keys
}

/// The rows of the longest list of keys. Room is always kept for them, so that the board never jumps.
pub(super) fn rows_to_keep(screen: &GameScreen, width: u16) -> u16 {
    let longest = commands(screen, |_| true, |letter| screen.names_a_column(letter));
    key_rows(&longest, width).len() as u16
}

pub(super) fn label(command: Command) -> &'static str {
    let found = COMMANDS.into_iter().find(|&(listed, ..)| listed == command);
    found.map_or("", |(.., label)| label)
}

/// A small board does not list the analysis, which adds little to its proved values.
fn commands(
    screen: &GameScreen,
    is_wanted: impl Fn(Command) -> bool,
    needs_enter: impl Fn(char) -> bool,
) -> Vec<Key> {
    let is_small = screen.game.rules().cell_count() <= MOST_NUMBERED_CELLS;
    let is_listed = |command| is_wanted(command) && !(is_small && command == Command::Analysis);
    let listed = COMMANDS
        .into_iter()
        .filter(|&(command, ..)| is_listed(command));
    listed
        .map(|(command, letter, label)| {
            let enter = if needs_enter(letter) { "⏎" } else { "" };
            Key::new(
                &format!("{letter}{enter}"),
                label,
                Some(Action::Command(command)),
            )
        })
        .collect()
}
