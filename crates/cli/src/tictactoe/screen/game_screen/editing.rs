//! Setting up a problem. The game on show is the problem so far, and the mode keeps the real one.

use parlour_tictactoe::{Cell, Mark, Setup, Step};

use super::{GameScreen, Mode, Overlay, Request};
use crate::tictactoe::screen::action::Action;

impl GameScreen {
    /// Starts from the position on show, without a move that ended the game.
    pub(super) fn begin_editing(&mut self) {
        let plies = self
            .ply()
            .saturating_sub(self.game.result().is_some().into());
        let position = self.game.position_after(plies);
        self.return_to_play();
        let real = self.game.clone();
        self.game = real.clone().following(real.score()).with_position(position);
        (self.mode, self.overlay) = (Mode::Editing(real.into()), Overlay::None);
    }

    pub(super) fn act_in_editor(&mut self, action: Action) -> Option<Request> {
        let (setup, turn) = (Setup::from(self.game.position()), self.game.mover(1));
        match action {
            Action::Arrow(right, up) => self.move_cursor(right, up),
            Action::Play(Step::Place(cell)) => self.cycle(cell),
            Action::Type(' ') => self.cycle(self.cursor),
            Action::Type('x' | 'X') => self.write(&[Some(Mark::X)]),
            Action::Type('o' | 'O') => self.write(&[Some(Mark::O)]),
            Action::Erase => self.write(&[None]),
            Action::Type('t' | 'T') => drop(self.set_up(&setup, turn.other())),
            Action::Type('c' | 'C') => drop(self.set_up(&Setup::new(setup.size()), turn)),
            Action::Enter | Action::Escape => {
                if let Mode::Editing(real) = std::mem::replace(&mut self.mode, Mode::Playing) {
                    let problem = std::mem::replace(&mut self.game, *real);
                    return (action == Action::Enter).then(|| Request::Begin(problem.into()));
                }
            }
            _ => {}
        }
        None
    }

    /// Changes a cell from free to X, to O and to free again.
    fn cycle(&mut self, cell: Cell) {
        self.cursor = cell;
        let round = [Some(Mark::X), Some(Mark::O), None];
        let done = match self.game.position().at(cell) {
            None => 0,
            Some(Mark::X) => 1,
            Some(Mark::O) => 2,
        };
        self.write(&round[done..]);
    }

    /// Puts in the cursor's cell the first of these that leaves a game to play.
    fn write(&mut self, marks: &[Option<Mark>]) {
        for &mark in marks {
            let mut setup = Setup::from(self.game.position());
            setup.clear(self.cursor);
            let is_put = mark.is_none_or(|mark| setup.put(self.cursor, mark).is_ok());
            if is_put && self.set_up(&setup, self.game.mover(1)) {
                return;
            }
        }
    }

    fn set_up(&mut self, setup: &Setup, turn: Mark) -> bool {
        match self.game.clone().with_setup(setup, turn) {
            Ok(game) if game.result().is_none() => self.game = game,
            _ => {
                self.refuse("that would end the game before it began");
                return false;
            }
        }
        true
    }
}
