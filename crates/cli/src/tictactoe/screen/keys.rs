//! The keys that the game screen lists along its bottom.

use super::action::{Action, CHOICES, COMMANDS, Command, REVIEW_COMMANDS};
use super::canvas::{Key, key_rows};
use super::state::{MOST_NUMBERED_CELLS, Mode, Prompt, Screen};

pub(super) fn on_offer(screen: &Screen) -> Vec<Key> {
    use Command::*;
    let game = screen.game();
    let listed = |wanted: &[Command]| commands(screen, wanted, Screen::starts_a_cell);
    let confirming = |label| {
        let cancel = Key::new("Esc", "cancel", Action::Escape);
        vec![Key::new("Enter", label, Action::Enter), cancel]
    };
    let mut keys = Vec::new();
    match (&screen.prompt, &screen.mode) {
        (Some((Prompt::Deletion, _)), _) => keys = confirming("delete"),
        (Some((Prompt::Comment, _)), _) => keys = confirming("keep"),
        (Some(_), _) => keys = confirming("save"),
        (_, Mode::Playing) if game.choices().is_empty() || game.computer_to_move().is_some() => {
            keys = listed(&COMMANDS.map(|it| it.0));
        }
        (_, Mode::Playing) => {
            let choices = CHOICES
                .into_iter()
                .filter(|it| game.choices().contains(&it.0));
            keys.extend(choices.map(|(step, key, label)| Key::new(key, label, Action::Play(step))));
            keys.extend(listed(&[Undo, Hint, Quit]));
        }
        (_, Mode::Reviewing(_)) => {
            keys.push(Key::new("←", "back", Action::Arrow(-1, 0)));
            keys.push(Key::new("→", "on", Action::Arrow(1, 0)));
            if screen.is_judged() {
                keys.push(Key::new("↑↓", "mistakes", Action::Arrow(0, -1)));
            }
            if screen.mistake().is_some() {
                keys.push(Key::new("Enter", "try the better", Action::Enter));
            }
            if !game.is_plain() {
                let so_far = &game.entries()[..game.steps().len()];
                let has_branches = so_far.iter().any(|entry| !entry.others.is_empty());
                keys.extend(has_branches.then(|| Key::new("Tab", "branch", Action::Tab(1))));
                keys.extend(listed(&[Comment, PlayOn]));
            }
            if screen.is_in_variation() {
                keys.extend(listed(&[MainLine, Promote, Delete]));
            }
            keys.extend(listed(&[Values, Analysis]));
            keys.push(Key::new("Esc", "close", Action::Escape));
        }
        (_, Mode::Editing(_)) => {
            let typing = |letter, label| Key::new(letter, label, Action::Type(letter));
            keys.extend([typing('x', "put X"), typing('o', "put O")]);
            keys.push(Key::new("Del", "erase", Action::Erase));
            keys.extend([typing('t', "turn"), typing('c', "clear")]);
            keys.extend(confirming("play"));
        }
    }
    keys
}

/// The most rows that the keys can need in play. They are kept, so that the board does not jump between moves.
pub(super) fn rows_to_keep(screen: &Screen, width: u16) -> u16 {
    let longest = commands(screen, &COMMANDS.map(|it| it.0), Screen::names_a_column);
    key_rows(&longest, width).len() as u16
}

/// A small board does not list the analysis, which adds little to its proved values, or the editor.
fn commands(
    screen: &Screen,
    wanted: &[Command],
    needs_enter: fn(&Screen, char) -> bool,
) -> Vec<Key> {
    let is_small = screen.game().rules().cell_count() <= MOST_NUMBERED_CELLS;
    let mut keys = Vec::new();
    for (command, letter, label) in REVIEW_COMMANDS.into_iter().chain(COMMANDS) {
        let is_left_out = is_small && matches!(command, Command::Analysis | Command::Edit);
        if wanted.contains(&command) && !is_left_out {
            let key = format!("{letter}{}", "⏎".repeat(needs_enter(screen, letter).into()));
            keys.push(Key::new(key, label, Action::Command(command)));
        }
    }
    keys
}
