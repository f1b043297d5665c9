//! Asking for a file's name.

use super::{GameScreen, Mode};
use crate::tictactoe::screen::action::Action;
use crate::tictactoe::{file_names::path_typed, files::Files};

impl GameScreen {
    pub(super) fn begin_saving(&mut self, files: &Files) {
        let usual = files.usual().map(|path| path.display().to_string());
        self.mode = Mode::Saving {
            name: usual.unwrap_or_else(|| "tictactoe.toml".into()),
            warned: false,
        };
    }

    pub(super) fn act_in_saving(&mut self, action: Action, files: &mut Files) {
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
                Ok(report) => {
                    self.inform(&report);
                    self.mode = Mode::Playing;
                }
                Err(error) => self.refuse(format_args!("{error:#}")),
            },
            _ => {}
        }
    }
}
