//! Setting up a problem.

use anyhow::Context;
use parlour_tictactoe::{Mark, Setup, Step};

use super::action::Action;
use super::state::{Mode, Overlay, Screen};

impl Screen {
    /// Starts from the position on show, without a move that ended the game.
    pub(super) fn begin_editing(&mut self) {
        let is_over = self.game().result().is_some();
        let plies = self.ply().saturating_sub(is_over.into());
        let position = self.game().position_after(plies);
        self.return_to_play();
        self.mode = Mode::Editing(self.game().rematch().with_position(position).into());
        (self.overlay, self.wants_hint) = (Overlay::default(), false);
    }

    pub(super) fn act_in_editor(&mut self, action: Action) -> anyhow::Result<()> {
        let (setup, turn) = (Setup::from(self.game().position()), self.game().mover(1));
        match action {
            Action::Arrow(right, up) => self.move_cursor(right, up),
            Action::Play(Step::Place(cell)) => {
                self.cursor = cell;
                self.act_in_editor(Action::Type(' '))?;
            }
            // From free to X, to O and to free again, past any mark that would end the game.
            Action::Type(' ') => {
                let round = [None, Some(Mark::X), Some(Mark::O), None].into_iter();
                let held = self.game().position().at(self.cursor);
                let mut next = round.skip_while(|&mark| mark != held).skip(1);
                next.any(|mark| self.write(mark).is_ok());
            }
            Action::Type('x' | 'X') => self.write(Some(Mark::X))?,
            Action::Type('o' | 'O') => self.write(Some(Mark::O))?,
            Action::Erase => self.write(None)?,
            Action::Type('t' | 'T') => self.set_up(&setup, turn.other())?,
            Action::Type('c' | 'C') => self.set_up(&Setup::new(setup.size()), turn)?,
            Action::Enter => self.begin(self.game().clone()),
            Action::Escape => self.mode = Mode::Playing,
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, mark: Option<Mark>) -> anyhow::Result<()> {
        let mut setup = Setup::from(self.game().position());
        let held = setup.get_mut(self.cursor);
        *held.context("that is off the board")? = mark;
        self.set_up(&setup, self.game().mover(1))
    }

    fn set_up(&mut self, setup: &Setup, turn: Mark) -> anyhow::Result<()> {
        let problem = self.game().clone().with_setup(setup, turn).ok();
        let problem = problem.filter(|problem| problem.result().is_none());
        let problem = problem.context("that would end the game before it began")?;
        self.mode = Mode::Editing(problem.into());
        Ok(())
    }
}
