//! Taking steps, and taking them back.

use super::Game;
use crate::notation::move_names;
use crate::{Cell, CellError, MoveError, Step};

/// Why a list of moves cannot be played. Moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// This move names no cell.
    #[error("move {0}: {1}")]
    Unreadable(usize, CellError),
    /// This move is against the rules.
    #[error("move {0}: {1}")]
    Refused(usize, MoveError),
    /// This swap2 choice, which comes before this move, is not on offer there.
    #[error("move {0}: the choice {1} is not on offer here")]
    NotOffered(usize, Step),
}

/// Why a step is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The move is against the rules.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// It is not one of the game's [choices](Game::choices).
    #[error("the choice {0} is not on offer now")]
    NotOffered(Step),
}

impl Game {
    /// Plays a move for whoever's turn it is. A refused move changes nothing.
    ///
    /// If a swap2 choice is due, the player who has it takes the side that is to move.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let choice = self.position.to_move().map(Step::Take);
        let implied = choice.filter(|choice| self.choices().contains(choice));
        self.position.play(cell)?;
        for step in implied.into_iter().chain([Step::Place(cell)]) {
            self.push(step);
        }
        self.undone.clear();
        Ok(())
    }

    /// Makes a move or a swap2 choice for whoever's turn it is. A refused step changes nothing.
    pub fn step(&mut self, step: Step) -> Result<(), StepError> {
        match step {
            Step::Place(cell) => self.play(cell)?,
            _ if self.choices().contains(&step) => {
                self.push(step);
                self.undone.clear();
            }
            _ => return Err(StepError::NotOffered(step)),
        }
        Ok(())
    }

    /// Plays numbers, coordinates and swap2 choices parted by spaces, commas or `_`, such as
    /// `5 a3 9`: all, or none. Coordinates may run together, as in `h8i9j10`.
    pub fn play_moves(&mut self, moves: &str) -> Result<(), MovesError> {
        let mut game = self.clone();
        game.play_named(move_names(moves))?;
        *self = game;
        Ok(())
    }

    /// Plays the steps with these names, up to the first that fails.
    pub(crate) fn play_named<'a>(
        &mut self,
        names: impl Iterator<Item = &'a str>,
    ) -> Result<(), MovesError> {
        let earlier_moves = self.moves.len();
        for name in names {
            let ply = self.moves.len() - earlier_moves + 1;
            let step = self.rules().parse_cell(name).map(Step::Place);
            let step = step.or_else(|error| {
                Step::choice_named(name).ok_or(MovesError::Unreadable(ply, error))
            })?;
            self.step(step).map_err(|error| match error {
                StepError::Move(error) => MovesError::Refused(ply, error),
                StepError::NotOffered(step) => MovesError::NotOffered(ply, step),
            })?;
        }
        Ok(())
    }

    /// Whether a person has taken a step.
    pub fn can_undo(&self) -> bool {
        self.last_step_by_a_person().is_some()
    }

    /// Takes back the last step by a person, with the computer's reply. False if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(index) = self.last_step_by_a_person() else {
            return false;
        };
        for step in self.steps.split_off(index).into_iter().rev() {
            match step {
                Step::Place(_) => drop(self.moves.pop()),
                Step::Take(_) => self.set_swapped(false),
                Step::PlaceTwo => {}
            }
            self.undone.push(step);
        }
        self.position = self.position_after(self.moves.len());
        true
    }

    /// Whether a step has been taken back, and none taken since.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Plays again what the last [`undo`](Self::undo) took back. False if there is nothing.
    pub fn redo(&mut self) -> bool {
        let could_redo = self.can_redo();
        while let Some(step) = self.undone.pop() {
            self.push(step);
            self.position = self.position_after(self.moves.len());
            if self.computer_to_move().is_none() {
                break;
            }
        }
        could_redo
    }

    /// Records a legal step in all but the position.
    fn push(&mut self, step: Step) {
        match step {
            Step::Place(cell) => self.moves.push(cell),
            Step::Take(mark) => self.set_swapped(self.actor(self.steps.len()) != mark),
            Step::PlaceTwo => {}
        }
        self.steps.push(step);
    }

    fn last_step_by_a_person(&self) -> Option<usize> {
        (0..self.steps.len()).rfind(|&index| self.player(self.actor(index)).level().is_none())
    }
}
