//! The keys that the game screen lists along its bottom.

use super::action::{Action, CHOICES, COMMANDS, Command, REVIEW_COMMANDS};
use super::canvas::{Key, key_rows};
use super::game_screen::{GameScreen, MOST_NUMBERED_CELLS, Mode, Prompt};
use crate::tictactoe::study::{alternatives, is_plain};

pub(super) fn on_offer(screen: &GameScreen) -> Vec<Key> {
    let choices = screen.game.choices();
    let listed = |wanted: &[Command]| {
        commands(
            screen,
            |command| wanted.contains(&command),
            |letter| screen.starts_a_cell(letter),
        )
    };
    let mut keys = Vec::new();
    match &screen.mode {
        Mode::Playing if choices.is_empty() || screen.game.computer_to_move().is_some() => {
            keys = commands(screen, is_for_play, |letter| screen.starts_a_cell(letter));
        }
        Mode::Playing => {
            for (choice, letter, label) in CHOICES {
                let key = Key::new(&letter.to_string(), label, Some(Action::Play(choice)));
                keys.extend(choices.contains(&choice).then_some(key));
            }
            keys.extend(listed(&[Command::Undo, Command::Hint, Command::Quit]));
        }
        Mode::Saving { .. } => keys = confirming("save"),
        Mode::Reviewing(study) if study.prompt.is_some() => {
            let is_deleting = matches!(study.prompt, Some(Prompt::Deletion));
            keys = confirming(if is_deleting { "delete" } else { "keep" });
        }
        Mode::Reviewing(_) => {
            let game = &screen.game;
            keys.extend([
                Key::new("←", "back", Some(Action::Arrow(-1, 0))),
                Key::new("→", "on", Some(Action::Arrow(1, 0))),
            ]);
            if screen.is_judged() {
                keys.push(Key::new("↑↓", "mistakes", Some(Action::Arrow(0, -1))));
            }
            if screen.mistake().is_some() {
                keys.push(Key::new("Enter", "try the better", Some(Action::Enter)));
            }
            if !is_plain(game) {
                let mut indices = 0..game.steps().len();
                let has_branches = indices.any(|index| !alternatives(game, index).is_empty());
                keys.extend(has_branches.then(|| Key::new("Tab", "branch", Some(Action::Tab(1)))));
                keys.extend(listed(&[Command::Comment, Command::PlayOn]));
            }
            if screen.is_in_variation() {
                keys.extend(listed(&[
                    Command::MainLine,
                    Command::Promote,
                    Command::Delete,
                ]));
            }
            keys.extend(listed(&[Command::Values, Command::Analysis]));
            keys.push(Key::new("Esc", "close", Some(Action::Escape)));
        }
        Mode::Editing(_) => {
            let typing = |letter: char, label| {
                Key::new(&letter.to_string(), label, Some(Action::Type(letter)))
            };
            keys.extend([typing('x', "put X"), typing('o', "put O")]);
            keys.push(Key::new("Del", "erase", Some(Action::Erase)));
            keys.extend([typing('t', "turn"), typing('c', "clear")]);
            keys.extend(confirming("play"));
        }
    }
    keys
}

fn confirming(label: &'static str) -> Vec<Key> {
    vec![
        Key::new("Enter", label, Some(Action::Enter)),
        Key::new("Esc", "cancel", Some(Action::Escape)),
    ]
}

/// The rows for the keys: never fewer than play can need, so that the board does not jump between moves.
pub(super) fn rows_to_keep(screen: &GameScreen, width: u16) -> u16 {
    let longest = commands(screen, is_for_play, |letter| screen.names_a_column(letter));
    let rows = |keys: &[Key]| key_rows(keys, width).len() as u16;
    rows(&longest).max(rows(&on_offer(screen)))
}

pub(super) fn label(command: Command) -> &'static str {
    let found = COMMANDS
        .into_iter()
        .chain(REVIEW_COMMANDS)
        .find(|&(listed, ..)| listed == command);
    found.map_or("", |(.., label)| label)
}

fn is_for_play(command: Command) -> bool {
    COMMANDS.iter().any(|&(listed, ..)| listed == command)
}

/// A small board does not list the analysis, which adds little to its proved values, or the editor.
fn commands(
    screen: &GameScreen,
    is_wanted: impl Fn(Command) -> bool,
    needs_enter: impl Fn(char) -> bool,
) -> Vec<Key> {
    let is_small = screen.game.rules().cell_count() <= MOST_NUMBERED_CELLS;
    let is_listed = |command| {
        is_wanted(command) && !(is_small && matches!(command, Command::Analysis | Command::Edit))
    };
    let listed = REVIEW_COMMANDS
        .into_iter()
        .chain(COMMANDS)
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
