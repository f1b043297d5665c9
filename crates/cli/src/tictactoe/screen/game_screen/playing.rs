//! Choosing a cell, or a side.

use parlour_tictactoe::{Cell, Step};

use super::{GameScreen, Mode, Request};
use crate::tictactoe::files::Files;
use crate::tictactoe::screen::action::{Action, CHOICES, Command};

/// On a board with no more cells than this, one digit is a whole move.
const SINGLE_DIGITS: usize = 9;
const LONGEST_CELL_NAME: usize = 3;

impl GameScreen {
    /// Whether this letter, in either case, would start a cell's name. Its command then needs Enter.
    pub(in super::super) fn starts_a_cell(&self, letter: char) -> bool {
        let is_playing = matches!(self.mode, Mode::Playing)
            && self.game.position().to_move().is_some()
            && self.game.choices().is_empty();
        (is_playing || self.study().is_some()) && self.names_a_column(letter)
    }

    pub(in super::super) fn names_a_column(&self, letter: char) -> bool {
        let mut columns = ('a'..='z').take(self.game.rules().width());
        columns.any(|column| column.eq_ignore_ascii_case(&letter))
    }

    /// The command whose letter is all that has been typed.
    pub(in super::super) fn typed_command(&self) -> Option<Command> {
        self.command_of(self.typed.parse().ok()?)
    }

    pub(super) fn act_in_play(&mut self, action: Action, files: &mut Files) -> Option<Request> {
        match action {
            Action::Arrow(right, up) => self.move_cursor(right, up),
            Action::Escape if self.typed.is_empty() => return Some(Request::Hurry),
            Action::Enter | Action::Type(' ') if self.typed.is_empty() => {
                self.choose(Step::Place(self.cursor), files);
            }
            Action::Type(letter) if !self.game.choices().is_empty() => {
                let mut choices = CHOICES.into_iter();
                match choices.find(|(_, key, _)| key.eq_ignore_ascii_case(&letter)) {
                    Some((choice, ..)) => self.choose(choice, files),
                    None => self.refuse_until_chosen(),
                }
            }
            action => self.act_on_board(action, files),
        }
        None
    }

    /// Typing a cell's name and clicking a cell, which work in a review too.
    pub(super) fn act_on_board(&mut self, action: Action, files: &mut Files) {
        match action {
            Action::Escape => self.typed.clear(),
            Action::Erase => drop(self.typed.pop()),
            Action::Enter | Action::Type(' ') if !self.typed.is_empty() => self.choose_typed(files),
            Action::Type(symbol) if symbol.is_ascii_alphanumeric() => self.type_in(symbol, files),
            Action::Play(step) => self.choose(step, files),
            _ => {}
        }
    }

    pub(super) fn move_cursor(&mut self, right: isize, up: isize) {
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
        let typed = std::mem::take(&mut self.typed);
        match self.game.rules().parse_cell(&typed) {
            Ok(cell) => self.choose(Step::Place(cell), files),
            Err(error) => self.refuse(error),
        }
    }

    /// A person's step.
    fn choose(&mut self, step: Step, files: &mut Files) {
        self.cursor = step.cell().unwrap_or(self.cursor);
        self.typed.clear();
        if self.study().is_some() {
            self.try_step(step, files);
        } else if step.cell().is_some() && !self.game.choices().is_empty() {
            self.refuse_until_chosen();
        } else if self.game.computer_to_move().is_none() {
            self.take(&[step], files);
        }
    }

    fn refuse_until_chosen(&mut self) {
        if self.game.computer_to_move().is_none() {
            self.refuse("choose a side first: press x or o");
        }
    }

    pub(super) fn take(&mut self, steps: &[Step], files: &mut Files) {
        if let Err(error) = steps.iter().try_for_each(|&step| self.game.step(step)) {
            return self.refuse(self.names().refusal(error));
        }
        self.cursor = self.last_move().unwrap_or(self.cursor);
        if steps.iter().any(|step| matches!(step, Step::Take(_))) {
            self.inform(&self.game.sides());
        }
        self.after_change(files);
    }
}
