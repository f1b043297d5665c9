//! The commands, and choosing a cell or a side.

use anyhow::{bail, ensure};
use parlour_tictactoe::{Cell, Step};

use super::action::{Action, CHOICES, Command, Flow};
use super::state::{Mode, Overlay, Prompt, Screen};
use super::{form::Form, worker::Topic};

/// On a board with no more cells than this, one digit is a whole move.
const SINGLE_DIGITS: usize = 9;
const LONGEST_CELL_NAME: usize = 3;

impl Screen {
    pub(super) fn run_command(&mut self, command: Command) -> anyhow::Result<Flow> {
        use Command::*;
        let was_reviewing = self.study().is_some();
        self.typed.clear();
        if matches!(command, Undo | Redo | Save | Review | Rematch | New) {
            self.return_to_play();
        }
        let game = &mut self.session.game;
        let is_over = game.result().is_some();
        match command {
            Undo => self.session.undo()?,
            Redo => self.session.redo()?,
            Hint if is_over => bail!("the game is over, but you can review it"),
            Hint => self.wants_hint = true,
            Values => self.toggle(Topic::Values),
            Analysis => self.toggle(Topic::Analysis),
            Save => {
                let usual = self.session.files.usual();
                let path = usual.unwrap_or("tictactoe.toml".into());
                self.prompt = Some((Prompt::FileName, path.display().to_string()));
            }
            Review if was_reviewing => {}
            Review => self.begin_review(),
            Rematch if is_over => self.begin(self.session.game.rematch()),
            Rematch => bail!("finish this game first, or start a new one"),
            New => self.form = Some(Form::like(game)),
            Edit => self.begin_editing(),
            Quit => return Ok(Flow::Leave),
            MainLine | Promote if game.is_on_main_line() => bail!("this is the main line"),
            MainLine => {
                game.go_to_main_line();
                if !self.session.in_play().is_on_main_line() {
                    self.session.home = Some(self.game().main_line().steps().to_vec());
                }
            }
            Promote => {
                game.promote();
                self.session.home = Some(game.whole_line().steps().to_vec());
                let news = "This is now the main line, and the old one is a variation.";
                self.message = Some(Ok(news.into()));
            }
            Delete if game.steps().is_empty() => bail!("there is no move to delete"),
            Delete => self.prompt = Some((Prompt::Deletion, String::new())),
            Comment => self.prompt = Some((Prompt::Comment, game.comment().to_owned())),
            PlayOn => (self.mode, self.session.home) = (Mode::Playing, None),
        }
        Ok(Flow::Stay)
    }

    fn toggle(&mut self, topic: Topic) {
        let is_shown = self.overlay.topic.as_ref() == Some(&topic);
        self.overlay = Overlay::on((!is_shown).then_some(topic));
    }

    pub(super) fn act_in_play(&mut self, action: Action) -> anyhow::Result<()> {
        match action {
            Action::Arrow(right, up) => self.move_cursor(right, up),
            Action::Enter | Action::Type(' ') if self.typed.is_empty() => {
                self.choose(Step::Place(self.cursor))?;
            }
            Action::Type(letter) if !self.game().choices().is_empty() => {
                let choice = CHOICES.iter().find(|it| it.1.eq_ignore_ascii_case(&letter));
                // Any other letter is refused as a move is.
                self.choose(choice.map_or(Step::Place(self.cursor), |it| it.0))?;
            }
            action => self.act_on_board(action)?,
        }
        Ok(())
    }

    /// Typing a cell's name and clicking a cell, which work in a review too.
    pub(super) fn act_on_board(&mut self, action: Action) -> anyhow::Result<()> {
        let rules = self.game().rules();
        match action {
            Action::Escape => self.typed.clear(),
            Action::Erase => drop(self.typed.pop()),
            Action::Enter | Action::Type(' ') if !self.typed.is_empty() => {
                let typed = std::mem::take(&mut self.typed);
                self.choose(Step::Place(rules.parse_cell(&typed)?))?;
            }
            Action::Type(symbol) if symbol.is_ascii_alphanumeric() => {
                if symbol.is_ascii_alphabetic() || self.typed.len() == LONGEST_CELL_NAME {
                    self.typed.clear();
                }
                self.typed.push(symbol.to_ascii_lowercase());
                self.cursor = rules.parse_cell(&self.typed).unwrap_or(self.cursor);
                if self.typed.parse::<u8>().is_ok() && rules.cell_count() <= SINGLE_DIGITS {
                    self.act_on_board(Action::Enter)?;
                }
            }
            Action::Play(step) => self.choose(step)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn move_cursor(&mut self, right: isize, up: isize) {
        let column = self.cursor.column().saturating_add_signed(right);
        let next = Cell::new(column, self.cursor.row().saturating_add_signed(up));
        let next = next.filter(|&cell| self.game().rules().contains(cell));
        (self.cursor, self.typed) = (next.unwrap_or(self.cursor), String::new());
    }

    /// A person's step.
    fn choose(&mut self, step: Step) -> anyhow::Result<()> {
        (self.cursor, self.typed) = (step.cell().unwrap_or(self.cursor), String::new());
        if self.study().is_none() {
            if self.game().computer_to_move().is_some() {
                return Ok(());
            }
            let is_due = step.cell().is_none() || self.game().choices().is_empty();
            ensure!(is_due, "choose a side first: press x or o");
        }
        self.take(&[step])
    }

    pub(super) fn take(&mut self, steps: &[Step]) -> anyhow::Result<()> {
        if let Some(sides) = self.session.take(steps)? {
            self.message = Some(Ok(sides));
        }
        Ok(())
    }
}
