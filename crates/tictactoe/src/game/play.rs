//! Taking steps, and taking them back.

use std::sync::Arc;

use super::error::{MovesError, StepError};
use super::tree::{Node, ROOT};
use super::{reader::Reader, state::Game};
use crate::{cell::Cell, opening::Step, position::MoveError};

impl Game {
    /// Plays a move for whoever's turn it is, as [`step`](Self::step) does.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.carry_on(|game| game.place(cell))
    }

    /// Takes a step for whoever's turn it is. A refused step changes nothing.
    ///
    /// After an undo in a game still in play, the step becomes the main line, and what was undone
    /// stays as a variation. In a finished game, or off the main line, it is the variation.
    /// A move made when a swap2 choice is due takes the side that is to move.
    pub fn step(&mut self, step: Step) -> Result<(), StepError> {
        self.carry_on(|game| game.take(step))
    }

    /// Takes a step as a trial, which leaves the main line as it is, even at its end.
    pub fn try_step(&mut self, step: Step) -> Result<(), StepError> {
        let end = Some(self.current).filter(|&node| node == self.tree.main_end());
        self.take(step)?;
        if let Some(end) = end.filter(|&end| !self.tree.stops_at(end)) {
            Arc::make_mut(&mut self.tree).stop_at(end);
        }
        Ok(())
    }

    pub(super) fn take(&mut self, step: Step) -> Result<(), StepError> {
        match step {
            Step::Place(cell) => return Ok(self.place(cell)?),
            Step::Pass if self.can_pass() => self.position.pass(),
            _ if self.choices().contains(&step) => {}
            _ => return Err(StepError::NotOffered(step)),
        }
        self.descend(step);
        Ok(())
    }

    /// Plays a list of steps: all, or none.
    ///
    /// Steps are numbers, coordinates and swap2 choices, separated by spaces, commas or `_`, such as
    /// `5 a3 9`. Coordinates may run together, as in `h8i9j10`, or be numbered, as in `1. h8 i9 2. j10`.
    /// The list may hold all that [`notation`](Self::notation) writes.
    pub fn play_moves(&mut self, moves: &str) -> Result<(), MovesError> {
        let mut reader = Reader::new(self.rules(), self.first());
        reader.earlier = self.moves.len();
        let draft = reader.read(moves)?;
        let mut game = self.clone();
        game.graft(&draft, |_| false)?;
        *self = game;
        Ok(())
    }

    /// Whether a person has taken a step.
    pub fn can_undo(&self) -> bool {
        self.last_step_by_a_person().is_some()
    }

    /// Goes back before the last step by a person, and the computer's reply. False if there is none.
    pub fn undo(&mut self) -> bool {
        let index = self.last_step_by_a_person();
        let node = index.map(|index| self.line()[index]);
        node.inspect(|&node| self.visit(node)).is_some()
    }

    /// Whether a step is known to follow the current position, other than as a trial at the game's end.
    pub fn can_redo(&self) -> bool {
        !self.tree.children(self.current).is_empty() && !self.tree.stops_at(self.current)
    }

    /// Plays again what the last [`undo`](Self::undo) took back. False if there is nothing.
    pub fn redo(&mut self) -> bool {
        let could_redo = self.can_redo();
        for node in self.line().split_off(self.steps.len() + 1) {
            if !self.can_redo() {
                break;
            }
            self.visit(node);
            if self.computer_to_move().is_none() {
                break;
            }
        }
        could_redo
    }

    /// Makes a node the current one.
    pub(super) fn visit(&mut self, node: Node) {
        self.is_swapped = false;
        self.steps.clear();
        self.moves.clear();
        for node in self.tree.path(node) {
            self.note(self.tree.step(node));
        }
        self.position = self.position_after(self.moves.len());
        self.stand_at(node);
    }

    /// Whether a step taken here goes on with the game, and does not start a variation.
    pub(super) fn is_in_play(&self) -> bool {
        self.is_on_main_line() && !(self.can_redo() && self.outcome().is_some())
    }

    fn carry_on<E>(&mut self, take: impl FnOnce(&mut Self) -> Result<(), E>) -> Result<(), E> {
        let is_in_play = self.is_in_play();
        take(self)?;
        if is_in_play {
            self.verdict = None;
            self.make_main(false);
        }
        Ok(())
    }

    /// Makes the steps so far the main line. If they are new to it, or `is_end`, it ends with them,
    /// since moves that were only tried after them have not been played.
    pub(super) fn make_main(&mut self, is_end: bool) {
        if (self.promote() || is_end) && self.can_redo() {
            Arc::make_mut(&mut self.tree).stop_at(self.current);
        }
    }

    fn place(&mut self, cell: Cell) -> Result<(), MoveError> {
        let choice = self.position.to_move().map(Step::Take);
        let implied = choice.filter(|choice| self.choices().contains(choice));
        self.position.play(cell)?;
        for step in implied.into_iter().chain([Step::Place(cell)]) {
            self.descend(step);
        }
        Ok(())
    }

    /// Goes down the tree by a legal step, which the position has taken already.
    fn descend(&mut self, step: Step) {
        let known = self.tree.child(self.current, step);
        let node = known.unwrap_or_else(|| Arc::make_mut(&mut self.tree).add(self.current, step));
        self.note(step);
        self.stand_at(node);
    }

    fn note(&mut self, step: Step) {
        match step {
            Step::Place(cell) => self.moves.push(cell),
            Step::Take(mark) => self.is_swapped = self.actor(self.steps.len()) != mark,
            Step::PlaceTwo | Step::Pass => {}
        }
        self.steps.push(step);
    }

    fn stand_at(&mut self, node: Node) {
        self.current = node;
        if node != ROOT && !self.tree.ancestors(self.furthest).any(|up| up == node) {
            self.furthest = node;
        }
    }

    fn last_step_by_a_person(&self) -> Option<usize> {
        (0..self.steps.len()).rfind(|&index| self.player(self.actor(index)).level().is_none())
    }
}
